//! Where each duck chess piece can ever stand, and how soon.
//!
//! A piece's *territory* is the squares that it can reach from where such pieces start. For most
//! kinds that is the whole board. But a guard keeps to squares of one colour, as on a chessboard,
//! and an elephant has only 12 squares, so some pieces never meet.

use super::geometry::moves_from;
use super::mailbox::Mailbox;
use crate::duck::{Kind, Piece, Side, Square};
use std::collections::VecDeque;
use std::sync::LazyLock;

/// How soon each kind of piece of a position can get to each square, if nothing is in its way.
pub struct Distances([[[Option<usize>; Square::COUNT]; Kind::ALL.len()]; Side::ALL.len()]);

/// Those of the starting position.
pub static FROM_HOME: LazyLock<Distances> = LazyLock::new(|| Distances::on(&Mailbox::start()));

impl Distances {
    /// A breadth-first search from all the pieces at once.
    pub fn on(board: &Mailbox) -> Distances {
        let mut distances = [[[None; Square::COUNT]; Kind::ALL.len()]; Side::ALL.len()];
        let mut queue: VecDeque<_> = board.pieces().map(|(on, piece)| (on, piece, 0)).collect();

        while let Some((square, piece, moves)) = queue.pop_front() {
            let known =
                &mut distances[piece.side() as usize][piece.kind() as usize][square.index()];
            if known.is_none() {
                *known = Some(moves);
                queue.extend(moves_from(piece.kind(), square).map(|mv| (mv.to, piece, moves + 1)));
            }
        }
        Distances(distances)
    }

    /// The fewest moves that bring such a piece to a square, or `None` if none can get there.
    pub fn moves(&self, piece: Piece, square: Square) -> Option<usize> {
        self.0[piece.side() as usize][piece.kind() as usize][square.index()]
    }
}

pub fn can_stand_on(piece: Piece, square: Square) -> bool {
    FROM_HOME.moves(piece, square).is_some()
}

/// The squares that such a piece can reach, in ascending order.
pub fn territory(piece: Piece) -> impl Iterator<Item = Square> {
    Square::all().filter(move |&square| can_stand_on(piece, square))
}

#[cfg(test)]
mod tests {
    use super::{Kind, Piece, territory};

    #[test]
    fn only_guards_and_elephants_are_confined() {
        for piece in Piece::all() {
            let expected = match piece.kind() {
                Kind::Guard => 45,
                Kind::Elephant => 12,
                _ => 90,
            };
            assert_eq!(territory(piece).count(), expected, "{piece}");
        }
    }
}
