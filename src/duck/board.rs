//! Where the pieces stand and what they attack.
//!
//! A plain board is an array of 90 cells. That answers "what stands here?" at once, but "where are
//! red's ducks?" or "is this path clear?" only with a loop. So the board also keeps, for each piece
//! code, the mask of the squares that hold it, and answers those with a few bit operations. Only
//! [`Board::place`] and [`Board::shift`] change a board, and they keep cells and masks in step.
//!
//! The board knows nothing of turns, and does not check that a move is legal.

use super::geometry::reach;
use super::piece::{CODE_COUNT, EMPTY_CODE, Kind, Piece, Side};
use super::square::{Mask, Move, Square};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Board {
    /// By square: what stands on it.
    cells: [Option<Piece>; Square::COUNT],
    /// By piece code: the squares that hold it. The empty squares have a mask too.
    masks: [Mask; CODE_COUNT],
}

/// What stood on the two squares of a move before it was made.
pub(super) struct Shifted {
    pub(super) moved: Option<Piece>,
    pub(super) captured: Option<Piece>,
}

impl Board {
    pub(super) fn empty() -> Board {
        let mut masks = [0; CODE_COUNT];
        masks[EMPTY_CODE] = Mask::MAX;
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
        self.masks[EMPTY_CODE] &= !square.mask();
    }

    /// Moves a piece, and removes whatever stood on its target.
    #[inline]
    pub(super) fn shift(&mut self, mv: Move) -> Shifted {
        debug_assert!(mv.from != mv.to, "a piece cannot stay where it is");
        let moved = self.cells[mv.from.index()].take();
        let captured = core::mem::replace(&mut self.cells[mv.to.index()], moved);

        // The target leaves its old mask. If nothing is captured, that is the mask of the empty
        // squares, so a capture needs no branch of its own.
        self.masks[Piece::code(captured)] ^= mv.to.mask();
        self.masks[Piece::code(moved)] ^= mv.from.mask() | mv.to.mask();
        self.masks[EMPTY_CODE] |= mv.from.mask();
        Shifted { moved, captured }
    }

    /// The squares of a side's pieces of one kind.
    pub(super) fn pieces(&self, side: Side, kind: Kind) -> Mask {
        self.masks[Piece::code(Some(Piece::new(side, kind)))]
    }

    /// The squares of all of a side's pieces.
    pub(super) fn army(&self, side: Side) -> Mask {
        let mut army = 0;
        for &kind in &Kind::ALL {
            army |= self.pieces(side, kind);
        }
        army
    }

    /// The occupied squares on a move's path.
    pub(super) fn blockers(&self, mv: Move) -> Mask {
        mv.path_mask() & !self.masks[EMPTY_CODE]
    }

    /// The pieces of `side` that would attack `target` if nothing stood in their way.
    ///
    /// It looks outwards from the target: a horse aims at it from a horse's move away, and so on.
    #[inline]
    pub(super) fn aimed_at(&self, target: Square, side: Side) -> Mask {
        let by_kind = Kind::ALL.iter().map(|&kind| reach(kind, target) & self.pieces(side, kind));
        by_kind.fold(0, |all, of_one_kind| all | of_one_kind)
    }

    /// The squares that a piece of that kind on `from` attacks, whoever stands on them.
    pub(super) fn attacks(&self, kind: Kind, from: Square) -> Mask {
        match kind {
            // A single step has no path, so nothing can block these.
            Kind::Captain | Kind::Guard | Kind::Soldier => reach(kind, from),
            Kind::Elephant | Kind::Horse | Kind::Car | Kind::Duck => kind
                .moves_from(from)
                .filter(|&mv| self.blockers(mv) == 0)
                .fold(0, |targets, mv| targets | mv.to.mask()),
        }
    }
}
