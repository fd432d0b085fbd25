//! The oracles for duck chess.
//!
//! Both play the engine and the reference in lockstep. [`game`] goes deep, along one line of
//! commands from the start. [`position`] goes wide, and tries every command in one position.

use super::mismatch::{Compared, Difference, Same, guarded, same};
use crate::differential::inputs::Moves;
use crate::duck::{Game, Kind, Move, Piece, Side, Square};
use crate::judge::{self, Command, Input};
use crate::reference::{duck as naive, fen};
use std::fmt::Display;
use std::str::FromStr;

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
    let all: Vec<Command> = moves.commands().iter().map(|mv| mv.coordinates()).collect();
    commands(start, &all, depth)
}

/// [`game`], for commands that may be off the board.
pub(super) fn commands<E: DuckEngine>(start: fn() -> E, all: &[Command], depth: Depth) -> Compared {
    // It is counted out here so that a panic, too, is put down to the right command.
    let mut played = 0;
    let compared = guarded(|| {
        let mut engine = start();
        let mut naive = naive::Game::new();
        for &command in all {
            played += 1;
            let was_legal = same_answer(&mut engine, &mut naive, command)?;
            same_board(&engine, &naive)?;
            if was_legal && depth == Depth::LegalMoves {
                same_checks_and_moves(&engine, &naive)?;
            }
        }
        Ok(())
    });
    compared.map_err(|difference| {
        let reproducer = Input::Duck(all[..played].to_vec()).to_string();
        difference.in_case("command", played, reproducer)
    })
}

/// Takes any text as a FEN, and compares whether it is valid, then every command from there.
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
    let mut replies = 0;
    for from in Square::all().filter(|&square| piece_on(naive, square).is_some()) {
        for to in Square::all() {
            let mv = Move { from, to };
            let is_legal = naive.is_legal(point(from), point(to));
            same("a command is legal", (mv, engine.accepts(mv)), (mv, is_legal))?;
            if is_legal {
                replies += same_after(engine.clone(), naive.clone(), mv)
                    .map_err(|Difference(what)| Difference(format!("after {mv}, {what}")))?;
            }
        }
    }
    // The core's perft takes a short cut at depth 2.
    same("perft 2", engine.perft_2(), replies)
}

/// Plays a legal move on both, and returns the number of replies to it.
fn same_after(mut engine: impl DuckEngine, mut naive: naive::Game, mv: Move) -> Same<u64> {
    same_answer(&mut engine, &mut naive, mv.coordinates())?;
    same_board(&engine, &naive)?;
    Ok(engine.moves().len() as u64)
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

fn same_board(engine: &impl DuckEngine, naive: &naive::Game) -> Same {
    let (board, turn) = engine.board();
    for (square, piece) in Square::all().zip(board) {
        same(format_args!("the piece on {square}"), piece, piece_on(naive, square))?;
    }
    same("the turn", turn, side(naive.turn))
}

fn same_checks_and_moves(engine: &impl DuckEngine, naive: &naive::Game) -> Same {
    let checkers: Vec<_> = engine.checkers().into_iter().map(point).collect();
    same("who gives check", checkers, naive.checkers())?;

    // Two lists of 45 moves would be unreadable, so the first entries that differ stand for them.
    let got: Vec<_> = engine.moves().iter().map(|mv| (point(mv.from), point(mv.to))).collect();
    let expected = naive.legal_moves();
    let agreed = got.iter().zip(&expected).take_while(|(got, expected)| got == expected).count();
    same("the next in the list of legal moves", got.get(agreed), expected.get(agreed))
}

// The reference shares no type with the core, so these translate between them.

fn point(square: Square) -> naive::Point {
    (square.row(), square.column())
}

fn piece_on(naive: &naive::Game, square: Square) -> Option<Piece> {
    let piece = naive.grid[square.row() as usize][square.column() as usize]?;
    Some(Piece::new(side(piece.side), kind(piece.kind)))
}

fn side(side: naive::Side) -> Side {
    match side {
        naive::Side::Red => Side::Red,
        naive::Side::Blue => Side::Blue,
    }
}

fn kind(kind: naive::Kind) -> Kind {
    match kind {
        naive::Kind::Captain => Kind::Captain,
        naive::Kind::Guard => Kind::Guard,
        naive::Kind::Elephant => Kind::Elephant,
        naive::Kind::Horse => Kind::Horse,
        naive::Kind::Car => Kind::Car,
        naive::Kind::Duck => Kind::Duck,
        naive::Kind::Soldier => Kind::Soldier,
    }
}
