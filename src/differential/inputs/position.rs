//! Positions.

use crate::differential::mailbox::{Mailbox, wrapped};
use crate::duck::{Kind, Piece, Side};
use crate::reference::{duck as naive, fen};
use std::{array, fmt};

/// A valid duck chess position, which no game need reach. It prints as FEN.
///
/// As fuzzer's bytes it is one for the turn, then two a piece: what it is, and where.
#[derive(Clone)]
pub struct Position(pub(crate) Mailbox);

typed_input!(Position);

impl Position {
    pub(crate) fn decode(bytes: &[u8]) -> Position {
        let (turn, pieces) = bytes.split_first().unwrap_or((&0, &[]));
        let mut board = Mailbox::empty(Side::ALL[usize::from(turn % 2)]);
        for &[what, on] in pieces.as_chunks().0 {
            // Of eight values two are captains: a position that lacks one has no moves.
            let kind = Kind::ALL[usize::from(what / 2 % 8 % 7)];
            let (side, square) = (Side::ALL[usize::from(what % 2)], wrapped(on.into()));
            let is_full = board.pieces().filter(|(_, piece)| piece.side() == side).count() == 16;
            let is_second_captain = kind == Kind::Captain && board.captain(side).is_some();
            if board.at(square).is_none() && !is_full && !is_second_captain {
                board.put(square, Some(Piece::new(side, kind)));
            }
        }
        if Side::ALL.map(|side| board.captain(side)) == [None; 2] {
            // Promoting a piece, if there is one, keeps its side within 16.
            let first = board.pieces().next().map(|(square, piece)| (square, piece.side()));
            let (square, side) = first.unwrap_or((wrapped(0), Side::Red));
            board.put(square, Some(Piece::new(side, Kind::Captain)));
        }
        Position(board)
    }

    /// The bytes that stand for a FEN, if it is valid.
    pub(crate) fn encode(fen: &str) -> Option<Vec<u8>> {
        let game = fen::read(fen)?;
        let squares = game.grid.as_flattened().iter().zip(0..);
        let record = |piece: naive::Piece, on| [2 * piece.kind as u8 + piece.side as u8, on];
        let pieces = squares.filter_map(|(&piece, on)| Some(record(piece?, on)));
        Some([game.turn as u8].into_iter().chain(pieces.flatten()).collect())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piece = |index| fen::piece(self.0.at(wrapped(index))?.letter());
        let grid = array::from_fn(|x| array::from_fn(|y| piece(9 * x + y)));
        let turn = [naive::Side::Red, naive::Side::Blue][self.0.turn as usize];
        f.write_str(&fen::write(&naive::Game { grid, turn }))
    }
}
