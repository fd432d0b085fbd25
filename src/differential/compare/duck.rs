//! Games and positions, core against reference.

use super::{Mismatch, same};
use crate::duck::{Game, Move, Piece, Square};
use crate::judge::{Command, duck_line, play};
use crate::reference::duck::{self as reference, Kind::*, Point, Side::*};
use crate::reference::fen;

const KINDS: [reference::Kind; 7] = [Captain, Guard, Elephant, Horse, Car, Duck, Soldier];

fn point(square: Square) -> Point {
    (square.row(), square.column())
}

pub(in crate::differential) fn naive_piece(piece: Piece) -> reference::Piece {
    reference::Piece {
        side: [Red, Blue][piece.side() as usize],
        kind: KINDS[piece.kind() as usize],
    }
}

pub(super) fn game(commands: &[Command]) -> Result<(), (usize, String)> {
    let (mut core, mut naive) = (Game::new(), reference::Game::new());
    for (index, &command) in commands.iter().enumerate() {
        let before = core.clone();
        let result = step(&mut core, &mut naive, command).and_then(|played| match played {
            true => state(&core, &naive).and_then(|()| moves(&core, &naive)),
            false => same("the position after an invalid command", &core, &before),
        });
        result.map_err(|difference| (index, difference))?;
    }
    Ok(())
}

/// Plays a command on both, and says whether it was valid.
pub(in crate::differential) fn step(
    core: &mut Game,
    naive: &mut reference::Game,
    command @ [xs, ys, xt, yt]: Command,
) -> Result<bool, String> {
    let outcome = play(core, command);
    same("the answer", duck_line(outcome), naive.step((xs, ys), (xt, yt)))?;
    Ok(outcome.is_some())
}

pub(in crate::differential) fn state(core: &Game, naive: &reference::Game) -> Result<(), String> {
    for (square, &expected) in Square::all().zip(naive.grid.as_flattened()) {
        same("a square", (square, core.piece_at(square).map(naive_piece)), (square, expected))?;
    }
    same("the turn", [Red, Blue][core.turn() as usize], naive.turn)?;
    same("the game is over", core.is_over(), naive.is_over())?;
    same("who gives check", core.checks().map(|mv| point(mv.from)).collect(), naive.checkers())
}

pub(in crate::differential) fn moves(core: &Game, naive: &reference::Game) -> Result<(), String> {
    let found: Vec<_> = core.legal_moves().map(|mv| (point(mv.from), point(mv.to))).collect();
    let expected = naive.legal_moves();
    if let Some(odd) =
        found.iter().chain(&expected).find(|mv| found.contains(mv) != expected.contains(mv))
    {
        same(&format!("{odd:?} is a legal move"), found.contains(odd), expected.contains(odd))?;
    }
    same("the legal moves", found, expected)
}

/// Compares on any text as a FEN: whether it is valid, and then every command from there.
pub(in crate::differential) fn position(bytes: &[u8]) -> Result<(), Mismatch> {
    let text = String::from_utf8_lossy(bytes);
    let result = match (text.parse::<Game>(), fen::read(&text)) {
        (Ok(core), Some(naive)) => every_command(&core, &naive),
        (core, naive) => same("the FEN is valid", core.is_ok(), naive.is_some()),
    };
    result.map_err(|difference| Mismatch::on_bytes(difference, bytes))
}

fn every_command(core: &Game, naive: &reference::Game) -> Result<(), String> {
    state(core, naive)?;
    moves(core, naive)?;
    same("the position read back from its FEN", core.to_string().parse().as_ref(), Ok(core))?;
    let mut replies = 0;
    for mv in core.pieces().flat_map(|(from, _)| Square::all().map(move |to| Move { from, to })) {
        let legal = naive.is_legal(point(mv.from), point(mv.to));
        same("a command is legal", (mv, core.is_legal(mv)), (mv, legal))?;
        if legal {
            let (mut core, mut naive) = (core.clone(), naive.clone());
            let after =
                step(&mut core, &mut naive, mv.coordinates()).and_then(|_| state(&core, &naive));
            after.map_err(|difference| format!("after {mv}, {difference}"))?;
            replies += core.legal_moves().count() as u64;
        }
    }
    // Perft takes a short cut at depth 2.
    same("perft 2", core.perft(2), replies)
}
