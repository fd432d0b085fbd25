//! Where the pieces stand and what they attack.

use super::geometry::reach;
use super::piece::{Kind, Piece, Side};
use super::square::{Mask, Move, Square, squares};

/// One byte a square, and the same facts as masks for questions about many squares.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Board {
    cells: [Option<Piece>; Square::COUNT],
    /// The squares of each piece code. Code 0 holds the empty ones.
    masks: [Mask; 16],
}

const _: () = assert!(size_of::<Option<Piece>>() == size_of::<u8>());

impl Board {
    pub(super) fn empty() -> Board {
        let mut masks = [0; 16];
        masks[0] = Mask::MAX;
        Board { cells: [None; Square::COUNT], masks }
    }

    pub(super) fn get(&self, square: Square) -> Option<Piece> {
        self.cells[square.index()]
    }

    /// Returns what stood on the square before.
    #[inline]
    pub(super) fn replace(&mut self, square: Square, new: Option<Piece>) -> Option<Piece> {
        let old = core::mem::replace(&mut self.cells[square.index()], new);
        self.masks[Piece::code(old)] ^= square.mask();
        self.masks[Piece::code(new)] ^= square.mask();
        old
    }

    pub(super) fn pieces(&self, side: Side, kind: Kind) -> Mask {
        self.masks[Piece::code(Some(Piece::new(side, kind)))]
    }

    pub(super) fn army(&self, side: Side) -> Mask {
        Kind::ALL.iter().fold(0, |army, &kind| army | self.pieces(side, kind))
    }

    pub(super) fn captain(&self, side: Side) -> Option<Square> {
        squares(self.pieces(side, Kind::Captain)).next()
    }

    pub(super) fn is_clear(&self, mv: Move) -> bool {
        mv.path_mask() & !self.masks[0] == 0
    }

    /// The pieces of `side` that would attack `target` if nothing stood in their way.
    #[inline]
    pub(super) fn aimed_at(&self, target: Square, side: Side) -> Mask {
        let aimed = |&kind| reach(kind, target) & self.pieces(side, kind);
        Kind::ALL.iter().map(aimed).fold(0, |all, some| all | some)
    }

    /// The squares that a piece of that kind on `from` attacks, whoever stands on them.
    pub(super) fn attacks(&self, kind: Kind, from: Square) -> Mask {
        match kind {
            Kind::Captain | Kind::Guard | Kind::Soldier => reach(kind, from),
            _ => squares(reach(kind, from))
                .filter(|&to| self.is_clear(Move { from, to }))
                .fold(0, |all, to| all | to.mask()),
        }
    }
}
