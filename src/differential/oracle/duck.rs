//! The oracles for duck chess.
//!
//! Both play the engine and the reference in lockstep. [`game`] goes deep, along one line of
//! commands from the start. [`position`] goes wide, and tries every piece on every target.

use super::mismatch::{Compared, Mismatch, Same, guarded, same, same_lists};
use super::offered::{not_offered, offered};
use crate::differential::inputs::Moves;
use crate::differential::translate::{self, piece_on, point};
use crate::duck::{Illegal, Move, Piece, Side, Square};
use crate::judge::internal::Command;
use crate::reference::{duck as naive, fen};
use std::fmt::{Display, Write};
use std::str::FromStr;

/// A duck chess engine, as the oracles see it. The core's [`Game`](crate::duck::Game) is one.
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

    /// Why it would refuse the command, or `None` if it would not.
    fn refusal(&self, mv: Move) -> Option<Illegal> {
        let _ = mv;
        not_offered()
    }

    /// The number of sequences of two moves.
    fn perft_2(&self) -> u64 {
        not_offered()
    }

    /// Holds whatever else the engine keeps or can be asked to its board. The oracles call this
    /// wherever they compare the legal moves, once they have found the board right.
    ///
    /// # Errors
    ///
    /// What does not fit, in one line.
    fn cross_check(&self) -> Result<(), String> {
        Ok(())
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
    answers(start, &moves.coordinates(), depth).map(drop)
}

/// [`game`], for commands that may be off the board. It also returns the reference's output.
pub(super) fn answers<E: DuckEngine>(
    start: fn() -> E,
    commands: &[Command],
    depth: Depth,
) -> Result<String, Mismatch> {
    // This lives outside the closure so that it survives a panic.
    let mut played = 0;
    let compared = guarded(|| {
        let mut engine = start();
        let mut naive = naive::Game::new();
        let mut output = String::new();
        for &command in commands {
            played += 1;
            let turn_before = naive.turn;
            output += &same_answer(&mut engine, &mut naive, command)?;
            output.push('\n');
            same_board(&engine, &naive)?;
            if naive.turn != turn_before && depth == Depth::LegalMoves {
                same_in_depth(&engine, &naive)?;
            }
        }
        Ok(output)
    });
    compared.map_err(|difference| {
        Mismatch::in_case("command", played, &difference, judge_text(&commands[..played]))
    })
}

/// The text is written here, and not by `judge::Input`, which is itself under test.
pub(super) fn judge_text(commands: &[Command]) -> String {
    let mut text = format!("{}\n", commands.len());
    for [xs, ys, xt, yt] in commands {
        writeln!(text, "{xs} {ys} {xt} {yt}").expect("a string takes any text");
    }
    text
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
        same_in_depth(&engine, &naive)?;
        same_on_every_command(&engine, &naive)
    });
    compared.map_err(|difference| Mismatch::on_bytes(difference, fen))
}

/// Tries each piece of either side on each of the 90 targets.
fn same_on_every_command(engine: &impl DuckEngine, naive: &naive::Game) -> Same {
    // A refused command must change nothing, so one copy takes them all, and its board is compared
    // at the end.
    let mut refusing = engine.clone();
    for mv in commands_to_try(naive) {
        let compared = if naive.is_legal(point(mv.from), point(mv.to)) {
            same_after(engine.clone(), naive.clone(), mv)
        } else {
            same_answer(&mut refusing, &mut naive.clone(), mv.coordinates()).map(drop)
        };
        compared.map_err(|difference| format!("after {mv}, {difference}"))?;
    }
    same_board(&refusing, naive)
        .map_err(|difference| format!("after the illegal commands, {difference}"))?;

    if let Some(sequences) = offered(|| engine.perft_2()) {
        same("perft 2", sequences, naive.perft(2))?;
    }
    Ok(())
}

/// Every command from a square that holds a piece. From an empty square all targets are refused
/// alike, so one stands for them all.
fn commands_to_try(naive: &naive::Game) -> Vec<Move> {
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

/// Plays a command on both, and returns the reference's answer.
pub(super) fn same_answer(
    engine: &mut impl DuckEngine,
    naive: &mut naive::Game,
    command: Command,
) -> Same<String> {
    let [xs, ys, xt, yt] = command;
    if let Some(mv) = Move::from_coordinates(command) {
        let refusal = naive.refusal((xs, ys), (xt, yt));
        if let Some(accepts) = offered(|| engine.accepts(mv)) {
            same("the command is legal", accepts, refusal.is_none())?;
        }
        if let Some(reason) = offered(|| engine.refusal(mv)) {
            same("the reason for refusing", reason.map(translate::refusal), refusal)?;
        }
    }
    let answer = naive.step((xs, ys), (xt, yt));
    same("the answer", &engine.answer(command), &answer)?;
    Ok(answer)
}

fn same_board(engine: &impl DuckEngine, naive: &naive::Game) -> Same {
    let (board, turn) = engine.board();
    for (square, piece) in Square::all().zip(board) {
        same(format_args!("the piece on {square}"), piece, piece_on(naive, square))?;
    }
    same("the turn", turn, translate::side(naive.turn))
}

fn same_in_depth(engine: &impl DuckEngine, naive: &naive::Game) -> Same {
    if let Some(checkers) = offered(|| engine.checkers()) {
        same("who gives check", checkers.into_iter().map(point).collect(), naive.checkers())?;
    }
    if let Some(moves) = offered(|| engine.moves()) {
        let moves: Vec<_> = moves.iter().map(|mv| (point(mv.from), point(mv.to))).collect();
        same_lists("the list of legal moves", &moves, &naive.legal_moves())?;
    }
    engine.cross_check()
}
