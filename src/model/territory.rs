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

/// By side, kind and square.
type Distances = [[[Option<usize>; Square::COUNT]; Kind::ALL.len()]; Side::ALL.len()];

/// A breadth-first search from all the starting squares at once.
static DISTANCES: LazyLock<Distances> = LazyLock::new(|| {
    let mut distances: Distances = [[[None; Square::COUNT]; Kind::ALL.len()]; Side::ALL.len()];
    let start = Mailbox::start();
    let mut queue: VecDeque<_> = start.pieces().map(|(square, piece)| (square, piece, 0)).collect();

    while let Some((square, piece, distance)) = queue.pop_front() {
        let known = &mut distances[piece.side() as usize][piece.kind() as usize][square.index()];
        if known.is_none() {
            *known = Some(distance);
            queue.extend(moves_from(piece.kind(), square).map(|mv| (mv.to, piece, distance + 1)));
        }
    }
    distances
});

/// The fewest moves that bring such a piece from the start to a square, if nothing is in its way.
/// `None` outside its territory.
pub(crate) fn moves_from_home(piece: Piece, square: Square) -> Option<usize> {
    DISTANCES[piece.side() as usize][piece.kind() as usize][square.index()]
}

pub(crate) fn can_stand_on(piece: Piece, square: Square) -> bool {
    moves_from_home(piece, square).is_some()
}

/// The squares that such a piece can reach, in ascending order.
pub(crate) fn territory(piece: Piece) -> impl Iterator<Item = Square> {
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
