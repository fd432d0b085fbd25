//! Duck chess on a mailbox board, for making, naming and shrinking inputs.
//!
//! Those jobs cannot play their moves with the core, which may be what is broken, and the
//! reference is too slow for them. This borrows the core's value types and none of its rules.
//! It judges nothing, so a mistake here could weaken a test but never fail one.

use crate::duck::{Kind, Move, Piece, Side, Square};
use std::{collections::BTreeSet, num::NonZero, sync::LazyLock};

/// Rows and columns.
pub(crate) type Offset = (i32, i32);

/// An offset to move by, and its legs: what must be empty.
pub(crate) type Step = (Offset, Vec<Offset>);

/// A kind's steps, ascending.
pub(crate) fn steps(kind: Kind) -> &'static [Step] {
    static STEPS: LazyLock<[Vec<Step>; 7]> = LazyLock::new(|| {
        let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
        let all = |kind| BTreeSet::from_iter(signs.map(|(a, b)| quadrant(kind, a, b)).concat());
        Kind::ALL.map(|kind| all(kind).into_iter().collect())
    });
    &STEPS[kind as usize]
}

fn quadrant(kind: Kind, a: i32, b: i32) -> Vec<Step> {
    let ray = |x: i32, y: i32, n| ((n * x, n * y), (1..n).map(|i| (i * x, i * y)).collect());
    let duck = |offset, (x, y)| (offset, vec![(x, y), (x + a, y + b)]);
    match kind {
        Kind::Captain => vec![ray(a, 0, 1), ray(0, b, 1)],
        Kind::Guard => vec![ray(a, b, 1)],
        Kind::Elephant => vec![ray(a, b, 2)],
        Kind::Horse => vec![((2 * a, b), vec![(a, 0)]), ((a, 2 * b), vec![(0, b)])],
        Kind::Car => (1..=9).map(|n| ray(a, 0, n)).chain((1..=8).map(|n| ray(0, b, n))).collect(),
        Kind::Duck => vec![duck((3 * a, 2 * b), (a, 0)), duck((2 * a, 3 * b), (0, b))],
        Kind::Soldier => vec![ray(a, 0, 1), ray(0, b, 1), ray(a, b, 1)],
    }
}

/// By source, then target: which kinds move so, and over which squares.
static LINKS: LazyLock<Vec<([bool; 7], Vec<Square>)>> = LazyLock::new(|| {
    let mut links = vec![([false; 7], Vec::new()); Square::COUNT * Square::COUNT];
    for (kind, from) in Kind::ALL.into_iter().flat_map(|k| Square::all().map(move |s| (k, s))) {
        for (offset, legs) in steps(kind) {
            let Some(to) = shifted(from, *offset) else { continue };
            let (kinds, path) = &mut links[from.index() * Square::COUNT + to.index()];
            kinds[kind as usize] = true;
            *path = legs.iter().filter_map(|&leg| shifted(from, leg)).collect();
        }
    }
    links
});

pub(crate) fn shifted(from: Square, (rows, columns): Offset) -> Option<Square> {
    Square::new(from.row() + rows, from.column() + columns)
}

/// The square with this index, counting round the board again if need be.
pub(crate) fn wrapped(index: usize) -> Square {
    Square::from_index(index % Square::COUNT)
}

pub(crate) fn offset(Move { from, to }: Move) -> Offset {
    (to.row() - from.row(), to.column() - from.column())
}

/// Whether that kind makes this move on an empty board.
pub(crate) fn fits(kind: Kind, mv: Move) -> bool {
    LINKS[mv.from.index() * Square::COUNT + mv.to.index()].0[kind as usize]
}

/// The squares that must be empty, from the source on. Kinds that share a shape agree on them.
pub(crate) fn path(mv: Move) -> &'static [Square] {
    &LINKS[mv.from.index() * Square::COUNT + mv.to.index()].1
}

/// A kind's moves on an empty board, ascending.
pub(crate) fn moves_from(kind: Kind, from: Square) -> impl Iterator<Item = Move> {
    steps(kind).iter().filter_map(move |step| Some(Move { from, to: shifted(from, step.0)? }))
}

/// A position.
#[derive(Clone)]
pub(crate) struct Mailbox {
    squares: [Option<Piece>; Square::COUNT],
    /// A bit for each square that holds a piece.
    occupied: u128,
    captains: [Option<Square>; 2],
    pub(crate) turn: Side,
}

impl Mailbox {
    pub(crate) fn empty(turn: Side) -> Mailbox {
        Mailbox { squares: [None; Square::COUNT], occupied: 0, captains: [None; 2], turn }
    }

    pub(crate) fn start() -> Mailbox {
        use Kind::*;
        let mut board = Mailbox::empty(Side::Red);
        let back = (0..).zip([Car, Horse, Elephant, Guard, Captain]).map(|(y, kind)| (0, y, kind));
        for (x, y, kind) in back.chain([(2, 0, Duck)]).chain([0, 2, 4].map(|y| (3, y, Soldier))) {
            for column in [y, 8 - y] {
                board.put(wrapped(9 * x + column), Some(Piece::new(Side::Red, kind)));
                board.put(wrapped(9 * (9 - x) + column), Some(Piece::new(Side::Blue, kind)));
            }
        }
        board
    }

    pub(crate) fn put(&mut self, square: Square, piece: Option<Piece>) {
        self.captains = self.captains.map(|captain| captain.filter(|&on| on != square));
        if let Some(captain) = piece.filter(|piece| piece.kind() == Kind::Captain) {
            self.captains[captain.side() as usize] = Some(square);
        }
        self.squares[square.index()] = piece;
        self.occupied &= !(1 << square.index());
        self.occupied |= u128::from(piece.is_some()) << square.index();
    }

    pub(crate) fn at(&self, square: Square) -> Option<Piece> {
        self.squares[square.index()]
    }

    pub(crate) fn side_at(&self, square: Square) -> Option<Side> {
        self.at(square).map(Piece::side)
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        let mut rest = self.occupied;
        std::iter::from_fn(move || {
            let square = Square::from_index(NonZero::new(rest)?.trailing_zeros() as usize);
            rest &= rest - 1; // Clears the lowest set bit.
            Some((square, self.at(square)?))
        })
    }

    pub(crate) fn captain(&self, side: Side) -> Option<Square> {
        self.captains[side as usize]
    }

    pub(crate) fn is_over(&self) -> bool {
        self.captains.contains(&None)
    }

    pub(crate) fn is_clear(&self, mv: Move) -> bool {
        path(mv).iter().all(|&square| self.at(square).is_none())
    }

    /// Whether the source holds a piece of that shape, whoever is to move.
    pub(crate) fn has_shape(&self, mv: Move) -> bool {
        self.at(mv.from).is_some_and(|piece| fits(piece.kind(), mv))
    }

    /// Whether the piece could make the move if it were its turn.
    pub(crate) fn reaches(&self, mv: Move) -> bool {
        self.has_shape(mv) && self.side_at(mv.from) != self.side_at(mv.to) && self.is_clear(mv)
    }

    pub(crate) fn is_legal(&self, mv: Move) -> bool {
        self.side_at(mv.from) == Some(self.turn) && self.reaches(mv) && !self.is_over()
    }

    /// Says whether the command was legal.
    pub(crate) fn play(&mut self, mv: Move) -> bool {
        let legal = self.is_legal(mv);
        if legal {
            self.put(mv.to, self.at(mv.from));
            self.put(mv.from, None);
            self.turn = !self.turn;
        }
        legal
    }

    pub(crate) fn after(&self, mv: Move) -> Mailbox {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    pub(crate) fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let movers = self.pieces().filter(|(_, piece)| piece.side() == self.turn);
        let shaped = movers.flat_map(|(from, piece)| moves_from(piece.kind(), from));
        shaped.filter(|&mv| self.is_legal(mv))
    }

    /// From each piece to the enemy captain, whatever the shape.
    pub(crate) fn bearings(&self) -> impl Iterator<Item = Move> {
        self.pieces().filter_map(|(from, p)| Some(Move { from, to: self.captain(!p.side())? }))
    }

    /// The moves that would take a captain if nothing stood in their way, even after the end.
    pub(crate) fn aims(&self) -> impl Iterator<Item = Move> {
        self.bearings().filter(|&mv| self.has_shape(mv))
    }

    pub(crate) fn checks(&self) -> impl Iterator<Item = Move> {
        self.aims().filter(|&mv| self.is_clear(mv) && !self.is_over())
    }
}
