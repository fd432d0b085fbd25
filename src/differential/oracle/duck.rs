//! Games and positions.

use super::{Compared, Difference, Same, guarded, same};
use crate::differential::Moves;
use crate::duck::{Game, Kind, Move, Piece, Side, Square};
use crate::judge::{self, Command, Input};
use crate::reference::{duck as naive, duck::Game as Naive, fen};
use std::{fmt::Display, str::FromStr};

/// A duck chess engine, as the oracles see it. The core's [`Game`] is one.
pub trait DuckEngine: Clone {
    /// Plays `xs ys xt yt`, which may be off the board, and returns the judge's line.
    fn answer(&mut self, command: [i32; 4]) -> String;
    /// What stands on each square, in ascending order, and who is to move.
    fn board(&self) -> ([Option<Piece>; 90], Side);
    /// The squares of the pieces that give check, ascending.
    fn checkers(&self) -> Vec<Square>;
    /// The legal moves, ascending.
    fn moves(&self) -> Vec<Move>;
    /// Whether it would accept the command.
    fn accepts(&self, mv: Move) -> bool;
    /// The number of sequences of two moves.
    fn perft_2(&self) -> u64;
}

impl DuckEngine for Game {
    fn answer(&mut self, command: Command) -> String {
        judge::duck_line(judge::play(self, command))
    }

    fn board(&self) -> ([Option<Piece>; 90], Side) {
        (std::array::from_fn(|index| self.piece_at(Square::from_index(index))), self.turn())
    }

    fn checkers(&self) -> Vec<Square> {
        self.checks().map(|check| check.from).collect()
    }

    fn moves(&self) -> Vec<Move> {
        self.legal_moves().collect()
    }

    fn accepts(&self, mv: Move) -> bool {
        self.is_legal(mv)
    }

    fn perft_2(&self) -> u64 {
        self.perft(2)
    }
}

/// How much [`game`] compares after each command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Depth {
    /// The answer, the board and the turn.
    Board,
    /// Also who gives check and every legal move, which takes ten times as long.
    LegalMoves,
}

/// Plays a game on the engine that `start` makes and on the reference.
/// A mismatch has the game cut off after the command in question.
pub fn game<E: DuckEngine>(start: fn() -> E, moves: &Moves, depth: Depth) -> Compared {
    commands(start, &moves.0.iter().map(|mv| mv.coordinates()).collect::<Vec<_>>(), depth)
}

pub(super) fn commands<E: DuckEngine>(start: fn() -> E, all: &[Command], depth: Depth) -> Compared {
    let mut played = 0;
    let compared = guarded(|| {
        let (mut engine, mut naive) = (start(), Naive::new());
        for &command in all {
            played += 1;
            let legal = same_answer(&mut engine, &mut naive, command)?;
            same_board(&engine, &naive)?;
            if legal && depth == Depth::LegalMoves {
                same_checks_and_moves(&engine, &naive)?;
            }
        }
        Ok(())
    });
    let cut = || Input::Duck(all[..played].into()).to_string();
    compared.map_err(|difference| difference.in_case("command", played, cut()))
}

/// Takes any text as a FEN, and compares whether it is valid, then every command from there.
pub fn position<E: DuckEngine + FromStr + Display>(fen: &[u8]) -> Compared {
    let text = String::from_utf8_lossy(fen);
    let compared = guarded(|| match (text.parse::<E>(), fen::read(&text)) {
        (Ok(engine), Some(naive)) => {
            same("the FEN, written back", engine.to_string(), fen::write(&naive))?;
            same_on_every_command(&engine, &naive)
        }
        (engine, naive) => same("the FEN is valid", engine.is_ok(), naive.is_some()),
    });
    compared.map_err(|difference| difference.on_bytes(fen))
}

fn same_on_every_command(engine: &impl DuckEngine, naive: &Naive) -> Same {
    same_board(engine, naive)?;
    same_checks_and_moves(engine, naive)?;
    let (mut replies, (board, _)) = (0, engine.board());
    let sources = Square::all().filter(|square| board[square.index()].is_some());
    for mv in sources.flat_map(|from| Square::all().map(move |to| Move { from, to })) {
        let legal = naive.is_legal(point(mv.from), point(mv.to));
        same("a command is legal", (mv, engine.accepts(mv)), (mv, legal))?;
        if legal {
            let (mut engine, mut naive) = (engine.clone(), naive.clone());
            let after = |Difference(what)| Difference(format!("after {mv}, {what}"));
            same_answer(&mut engine, &mut naive, mv.coordinates()).map_err(after)?;
            same_board(&engine, &naive).map_err(after)?;
            replies += engine.moves().len() as u64;
        }
    }
    // The core's perft takes a short cut at depth 2.
    same("perft 2", engine.perft_2(), replies)
}

/// Plays a command on both, and says whether it was legal.
pub(super) fn same_answer(game: &mut impl DuckEngine, naive: &mut Naive, c: Command) -> Same<bool> {
    let (turn, [xs, ys, xt, yt]) = (naive.turn, c);
    same("the answer", game.answer(c), naive.step((xs, ys), (xt, yt)))?;
    Ok(naive.turn != turn)
}

fn same_board(engine: &impl DuckEngine, naive: &Naive) -> Same {
    let (board, turn) = engine.board();
    // Both list their sides and their kinds in the same order.
    let piece = |naive::Piece { side, kind }| (Side::ALL[side as usize], Kind::ALL[kind as usize]);
    let expected =
        |on: usize| naive.grid.as_flattened()[on].map(piece).map(|p| Piece::new(p.0, p.1));
    if let Some(on) = (0..Square::COUNT).find(|&on| board[on] != expected(on)) {
        same(&format!("the piece on {}", Square::from_index(on)), board[on], expected(on))?;
    }
    same("the turn", turn, Side::ALL[naive.turn as usize])
}

fn same_checks_and_moves(engine: &impl DuckEngine, naive: &Naive) -> Same {
    same("who gives check", engine.checkers().into_iter().map(point).collect(), naive.checkers())?;
    let got: Vec<_> = engine.moves().iter().map(|mv| (point(mv.from), point(mv.to))).collect();
    let expected = naive.legal_moves();
    let equal = got.iter().zip(&expected).take_while(|(a, b)| a == b).count();
    same("the next in the list of legal moves", got.get(equal), expected.get(equal))
}

fn point(square: Square) -> naive::Point {
    (square.row(), square.column())
}
