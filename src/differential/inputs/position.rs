//! A duck chess position as a typed input, and what its bytes mean.
//!
//! Many positions take a long game to reach, and some cannot be reached at all, so this places
//! pieces directly.
//!
//! The first byte says who is to move. Each two after that are one piece: what it is, and where. A
//! piece that would make the position invalid is left out.

use crate::differential::model::geometry::wrapped;
use crate::differential::model::mailbox::Mailbox;
use crate::differential::translate;
use crate::duck::{Kind, Piece, Side, Square};
use crate::reference::fen;
use std::fmt;

/// A valid duck chess position, which no game need reach. It prints as FEN.
///
/// As a fuzzer's bytes it is one for the turn, then two for each piece: what it is, and where.
///
/// ```
/// use arbitrary::{Arbitrary, Unstructured};
/// use duckcube::differential::Position;
///
/// // Blue is to move. A red captain is on square 4, and a blue car on square 89.
/// let position = Position::arbitrary_take_rest(Unstructured::new(&[1, 0, 4, 9, 89]))?;
/// assert_eq!(position.to_string(), "8r/9/9/9/9/9/9/9/9/4K4 b");
/// # Ok::<(), arbitrary::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) Mailbox);

typed_input!(Position);

const MOST_PIECES_A_SIDE: usize = 16;

/// The kinds that a byte chooses from. The captain is there twice, because a position that lacks
/// one has no moves to compare.
const KINDS: [Kind; 8] = [
    Kind::Captain,
    Kind::Guard,
    Kind::Elephant,
    Kind::Horse,
    Kind::Car,
    Kind::Duck,
    Kind::Soldier,
    Kind::Captain,
];

impl Position {
    pub(crate) fn decode(bytes: &[u8]) -> Position {
        let (&turn, pieces) = bytes.split_first().unwrap_or((&0, &[]));
        let (records, _odd_byte) = pieces.as_chunks();

        let mut board = Mailbox::empty(side_for(turn));
        for &[what, place] in records {
            let piece = piece_for(what);
            let square = wrapped(place.into());
            if has_room(&board, piece, square) {
                board.put(square, Some(piece));
            }
        }
        ensure_a_captain(&mut board);
        Position(board)
    }

    /// The bytes that stand for a FEN, if it is valid.
    pub(crate) fn encode(fen: &str) -> Option<Vec<u8>> {
        let game = fen::read(fen)?;
        // The reference lists its sides and its kinds in the same order as the core.
        let mut bytes = vec![game.turn as u8];
        for (place, piece) in (0..).zip(game.grid.as_flattened()) {
            if let Some(piece) = piece {
                bytes.extend([2 * piece.kind as u8 + piece.side as u8, place]);
            }
        }
        Some(bytes)
    }
}

/// The lowest bit of a byte is a side.
fn side_for(byte: u8) -> Side {
    if byte.is_multiple_of(2) { Side::Red } else { Side::Blue }
}

/// The three bits above the side are a kind.
fn piece_for(byte: u8) -> Piece {
    Piece::new(side_for(byte), KINDS[usize::from(byte / 2) % KINDS.len()])
}

fn has_room(board: &Mailbox, piece: Piece, square: Square) -> bool {
    let army = board.pieces().filter(|(_, other)| other.side() == piece.side()).count();
    let is_second_captain = piece.kind() == Kind::Captain && board.captain(piece.side()).is_some();
    board.at(square).is_none() && army < MOST_PIECES_A_SIDE && !is_second_captain
}

/// A valid position has at least one captain.
fn ensure_a_captain(board: &mut Mailbox) {
    if Side::ALL.iter().any(|&side| board.captain(side).is_some()) {
        return;
    }
    // A side may be full, so a piece is promoted if there is one, instead of adding another.
    let first_piece = board.pieces().next();
    let (square, side) = match first_piece {
        Some((square, piece)) => (square, piece.side()),
        None => (wrapped(0), Side::Red),
    };
    board.put(square, Some(Piece::new(side, Kind::Captain)));
}

/// The reference writes the FEN, so that the core's writer can be compared with it.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&fen::write(&translate::position(self.0.pieces(), self.0.turn)))
    }
}
