//! Where the pieces stand and what they attack.

use super::geometry::reach;
use super::piece::{Kind, Piece, Side};
use super::square::{Mask, Move, Square};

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

    /// Puts a piece on an empty square.
    pub(super) fn place(&mut self, square: Square, piece: Piece) {
        debug_assert!(self.get(square).is_none());
        self.cells[square.index()] = Some(piece);
        self.masks[Piece::code(Some(piece))] |= square.mask();
        self.masks[0] &= !square.mask();
    }

    /// Moves a piece, and returns it and what stood on its target.
    #[inline]
    pub(super) fn shift(&mut self, mv: Move) -> (Option<Piece>, Option<Piece>) {
        let moved = self.cells[mv.from.index()].take();
        let captured = core::mem::replace(&mut self.cells[mv.to.index()], moved);
        // The target leaves its old set, which is that of the empty squares if nothing is taken.
        self.masks[Piece::code(captured)] ^= mv.to.mask();
        self.masks[Piece::code(moved)] ^= mv.from.mask() | mv.to.mask();
        self.masks[0] |= mv.from.mask();
        (moved, captured)
    }

    pub(super) fn pieces(&self, side: Side, kind: Kind) -> Mask {
        self.masks[Piece::code(Some(Piece::new(side, kind)))]
    }

    pub(super) fn army(&self, side: Side) -> Mask {
        Kind::ALL.iter().fold(0, |army, &kind| army | self.pieces(side, kind))
    }

    pub(super) fn blockers(&self, mv: Move) -> Mask {
        mv.path_mask() & !self.masks[0]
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
            _ => kind
                .moves_from(from)
                .filter(|&mv| self.blockers(mv) == 0)
                .fold(0, |all, mv| all | mv.to.mask()),
        }
    }
}
