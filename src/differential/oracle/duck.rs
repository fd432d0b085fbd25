//! The oracles for duck chess.
//!
//! Both play the engine and the reference in lockstep. [`game`] goes deep, along one line of
//! commands from the start. [`position`] goes wide, and tries every piece on every target.

use super::mismatch::{Compared, Same, guarded, same};
use super::offered::{not_offered, offered};
use super::translate::{piece_on, point, side};
use crate::differential::inputs::Moves;
use crate::duck::{Game, Move, Piece, Side, Square};
use crate::judge::{self, Command};
use crate::reference::{duck as naive, fen};
use std::fmt::Display;
use std::str::FromStr;

/// A duck chess engine, as the oracles see it. The core's [`Game`] is one.
///
/// Only [`answer`](DuckEngine::answer) and [`board`](DuckEngine::board) are required. Any other
/// method that an engine leaves out is not compared: its default body only tells the oracle to skip
/// that comparison, so do not call it yourself.
pub trait DuckEngine: Clone {
    /// Plays `xs ys xt yt`, which may be off the board, and returns the judge's line.
    fn answer(&mut self, command: [i32; 4]) -> String;

    /// What stands on each square, in ascending order, and who is to move.
    fn board(&self) -> ([Option<Piece>; 90], Side);

    /// The squares of the pieces that give check, ascending.
    fn checkers(&self) -> Vec<Square> {
        not_offered()
    }

    /// The legal moves, ascending.
    fn moves(&self) -> Vec<Move> {
        not_offered()
    }

    /// Whether it would accept the command.
    fn accepts(&self, mv: Move) -> bool {
        let _ = mv;
        not_offered()
    }

    /// The number of sequences of two moves.
    fn perft_2(&self) -> u64 {
        not_offered()
    }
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
    /// After a legal command, also who gives check and every legal move. That takes ten times as
    /// long.
    LegalMoves,
}

/// Plays a game on the engine that `start` makes and on the reference.
///
/// ```
/// use arbitrary::{Arbitrary, Unstructured};
/// use duckcube::differential::Moves;
/// use duckcube::differential::oracle::{self, Depth};
/// use duckcube::duck::Game;
///
/// let moves = Moves::arbitrary_take_rest(Unstructured::new(b"any bytes are a game")).unwrap();
/// oracle::game(Game::new, &moves, Depth::LegalMoves)?;
/// # Ok::<(), duckcube::differential::Mismatch>(())
/// ```
///
/// # Errors
///
/// The first disagreement. Its reproducer is the game, cut off after the command in question.
pub fn game<E: DuckEngine>(start: fn() -> E, moves: &Moves, depth: Depth) -> Compared {
    // This lives outside the closure so that it survives a panic.
    let mut played = 0;
    let compared = guarded(|| {
        let mut engine = start();
        let mut naive = naive::Game::new();
        for mv in moves.commands() {
            played += 1;
            let was_legal = same_answer(&mut engine, &mut naive, mv.coordinates())?;
            same_board(&engine, &naive)?;
            if was_legal && depth == Depth::LegalMoves {
                same_checks_and_moves(&engine, &naive)?;
            }
        }
        Ok(())
    });
    compared.map_err(|difference| {
        let reproducer = Moves(moves.commands()[..played].to_vec()).to_string();
        difference.in_case("command", played, reproducer)
    })
}

/// Takes any text as a FEN, and compares whether it is valid, then the command of each piece to
/// each square.
///
/// ```
/// use duckcube::{differential::oracle, duck::Game};
///
/// oracle::position::<Game>(b"4k4/9/9/9/9/9/9/9/9/R3K4 w")?;
/// oracle::position::<Game>(b"both must refuse this")?;
/// # Ok::<(), duckcube::differential::Mismatch>(())
/// ```
///
/// # Errors
///
/// The first disagreement.
pub fn position<E: DuckEngine + FromStr + Display>(fen: &[u8]) -> Compared {
    let text = String::from_utf8_lossy(fen);
    let compared = guarded(|| {
        let engine = text.parse::<E>();
        let naive = fen::read(&text);
        same("the FEN is valid", engine.is_ok(), naive.is_some())?;
        let (Ok(engine), Some(naive)) = (engine, naive) else { return Ok(()) };

        same("the FEN, written back", engine.to_string(), fen::write(&naive))?;
        same_board(&engine, &naive)?;
        same_checks_and_moves(&engine, &naive)?;
        same_on_every_command(&engine, &naive)
    });
    compared.map_err(|difference| difference.on_bytes(fen))
}

/// Tries each piece of either side on each of the 90 targets.
fn same_on_every_command(engine: &impl DuckEngine, naive: &naive::Game) -> Same {
    // A refused command must change nothing, so one copy takes them all, and its board is compared
    // at the end.
    let mut refusing = engine.clone();
    for mv in commands_to_try(naive) {
        let is_legal = naive.is_legal(point(mv.from), point(mv.to));
        if let Some(accepts) = offered(|| engine.accepts(mv)) {
            same("a command is legal", (mv, accepts), (mv, is_legal))?;
        }
        let compared = if is_legal {
            same_after(engine.clone(), naive.clone(), mv)
        } else {
            same_answer(&mut refusing, &mut naive.clone(), mv.coordinates()).map(drop)
        };
        compared.map_err(|difference| difference.prefixed(format_args!("after {mv}")))?;
    }
    same_board(&refusing, naive)
        .map_err(|difference| difference.prefixed("after the illegal commands"))?;

    if let Some(sequences) = offered(|| engine.perft_2()) {
        same("perft 2", sequences, naive.perft(2))?;
    }
    Ok(())
}

/// Every command from a square that holds a piece. From an empty square all targets are refused
/// alike, so one stands for them all.
pub(super) fn commands_to_try(naive: &naive::Game) -> Vec<Move> {
    let mut commands = Vec::new();
    for from in Square::all() {
        match piece_on(naive, from) {
            Some(_) => commands.extend(Square::all().map(|to| Move { from, to })),
            None => commands.push(Move { from, to: from }),
        }
    }
    commands
}

fn same_after(mut engine: impl DuckEngine, mut naive: naive::Game, mv: Move) -> Same {
    same_answer(&mut engine, &mut naive, mv.coordinates())?;
    same_board(&engine, &naive)
}

/// Plays a command on both, and says whether it was legal.
pub(super) fn same_answer(
    engine: &mut impl DuckEngine,
    naive: &mut naive::Game,
    command: Command,
) -> Same<bool> {
    let [xs, ys, xt, yt] = command;
    let turn_before = naive.turn;
    same("the answer", engine.answer(command), naive.step((xs, ys), (xt, yt)))?;
    Ok(naive.turn != turn_before)
}

pub(super) fn same_board(engine: &impl DuckEngine, naive: &naive::Game) -> Same {
    let (board, turn) = engine.board();
    for (square, piece) in Square::all().zip(board) {
        same(format_args!("the piece on {square}"), piece, piece_on(naive, square))?;
    }
    same("the turn", turn, side(naive.turn))
}

pub(super) fn same_checks_and_moves(engine: &impl DuckEngine, naive: &naive::Game) -> Same {
    if let Some(checkers) = offered(|| engine.checkers()) {
        same("who gives check", checkers.into_iter().map(point).collect(), naive.checkers())?;
    }
    let Some(moves) = offered(|| engine.moves()) else { return Ok(()) };

    // Two lists of dozens of moves would be unreadable, so the first entries that differ stand for them.
    let got: Vec<_> = moves.iter().map(|mv| (point(mv.from), point(mv.to))).collect();
    let expected = naive.legal_moves();
    let agreed = got.iter().zip(&expected).take_while(|(got, expected)| got == expected).count();
    same("the next in the list of legal moves", got.get(agreed), expected.get(agreed))
}
