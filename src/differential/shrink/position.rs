//! Shrinking a position, by taking pieces off the board.
//!
//! No game need lead to a position, so any pieces can go as long as one captain stays.

use super::chunks::delete_chunks;
use crate::differential::inputs::Position;
use crate::duck::{Kind, Piece, Side, Square};
use crate::model::mailbox::Mailbox;
use std::convert::Infallible;

/// A position that still fails, and would not without any one of its pieces.
pub(super) fn shrink_position(
    position: &Position,
    fails: &mut dyn FnMut(&Position) -> bool,
) -> Position {
    let turn = position.0.turn;
    let mut pieces: Vec<_> = position.0.pieces().collect();

    // Once a piece has gone, one that was needed before may be needed no longer.
    loop {
        let Ok(fewer) = delete_chunks::<_, Infallible>(pieces.clone(), |candidate| {
            let has_captain = candidate.iter().any(|(_, piece)| piece.kind() == Kind::Captain);
            let is_failing = has_captain && fails(&position_of(turn, &candidate));
            Ok(is_failing.then_some(candidate))
        });
        if fewer == pieces {
            return position_of(turn, &pieces);
        }
        pieces = fewer;
    }
}

fn position_of(turn: Side, pieces: &[(Square, Piece)]) -> Position {
    let mut board = Mailbox::empty(turn);
    for &(square, piece) in pieces {
        board.put(square, Some(piece));
    }
    Position(board)
}
