//! How duck chess pieces move on an empty board, as lists of offsets and legs.
//!
//! A *leg* is a square that a piece passes, and that must be empty. [`steps`] lists each kind's
//! moves the way a contestant would type them. [`fits`] and [`path`] answer the same questions
//! about two given squares, from a table that is built from those lists.

use crate::duck::{Kind, Move, Square};
use std::collections::BTreeSet;
use std::fmt;
use std::sync::LazyLock;

/// Whether a piece's steps are used to make a move or to look for check. Contestants' programs
/// often have a table for each, with a mistake in only one, so the harness tests the two apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Table {
    Move,
    Check,
}

/// The way from one square to another, displayed as `(rows,columns)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset {
    pub rows: i32,
    pub columns: i32,
}

impl Offset {
    pub const fn new(rows: i32, columns: i32) -> Offset {
        Offset { rows, columns }
    }

    /// From the source of a move to its target.
    pub fn of(mv: Move) -> Offset {
        Offset::new(mv.to.row() - mv.from.row(), mv.to.column() - mv.from.column())
    }

    /// The rows or the columns that it spans, whichever are more.
    pub fn distance(self) -> u32 {
        self.rows.unsigned_abs().max(self.columns.unsigned_abs())
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.rows, self.columns)
    }
}

/// One way for a piece to move.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub offset: Offset,
    /// The squares that must be empty, as offsets from the source, the nearest first.
    pub legs: Vec<Offset>,
}

impl Step {
    /// A move of `length` squares in a straight line, which passes all but the last.
    fn straight(rows: i32, columns: i32, length: i32) -> Step {
        let after = |squares: i32| Offset::new(squares * rows, squares * columns);
        Step { offset: after(length), legs: (1..length).map(after).collect() }
    }
}

/// A kind's steps, in ascending order of their offsets.
pub fn steps(kind: Kind) -> &'static [Step] {
    static STEPS: LazyLock<[Vec<Step>; Kind::ALL.len()]> =
        LazyLock::new(|| Kind::ALL.map(steps_in_every_quadrant));
    &STEPS[kind as usize]
}

fn steps_in_every_quadrant(kind: Kind) -> Vec<Step> {
    // Neighbouring quadrants share their straight steps, and the set keeps one of each.
    let mut all = BTreeSet::new();
    for a in [1, -1] {
        for b in [1, -1] {
            all.extend(steps_in_quadrant(kind, a, b));
        }
    }
    all.into_iter().collect()
}

/// The steps whose rows have the sign `a`, and whose columns have the sign `b`.
fn steps_in_quadrant(kind: Kind, a: i32, b: i32) -> Vec<Step> {
    let at = Offset::new;
    match kind {
        Kind::Captain => vec![Step::straight(a, 0, 1), Step::straight(0, b, 1)],
        Kind::Guard => vec![Step::straight(a, b, 1)],
        Kind::Elephant => vec![Step::straight(a, b, 2)],
        Kind::Horse => vec![
            Step { offset: at(2 * a, b), legs: vec![at(a, 0)] },
            Step { offset: at(a, 2 * b), legs: vec![at(0, b)] },
        ],
        Kind::Car => {
            let along_column = (1..Square::ROWS).map(|length| Step::straight(a, 0, length.into()));
            let along_row = (1..Square::COLUMNS).map(|length| Step::straight(0, b, length.into()));
            along_column.chain(along_row).collect()
        }
        Kind::Duck => vec![
            Step { offset: at(3 * a, 2 * b), legs: vec![at(a, 0), at(2 * a, b)] },
            Step { offset: at(2 * a, 3 * b), legs: vec![at(0, b), at(a, 2 * b)] },
        ],
        Kind::Soldier => {
            vec![Step::straight(a, 0, 1), Step::straight(0, b, 1), Step::straight(a, b, 1)]
        }
    }
}

/// A car that crosses a whole column passes this many squares.
const MOST_LEGS: usize = Square::ROWS as usize - 2;

/// What [`steps`] says about one source and one target. It holds no `Vec`, so that the whole table
/// stays in the processor's cache.
#[derive(Clone, Copy)]
struct Link {
    /// By kind: whether it moves from the one to the other.
    fits: [bool; Kind::ALL.len()],
    /// Kinds that share an offset agree on its legs, so one list serves them all.
    legs: [Square; MOST_LEGS],
    leg_count: u8,
}

static LINKS: LazyLock<Vec<Link>> = LazyLock::new(|| {
    let unlinked =
        Link { fits: [false; Kind::ALL.len()], legs: [wrapped(0); MOST_LEGS], leg_count: 0 };
    let mut links = vec![unlinked; Square::COUNT * Square::COUNT];
    for kind in Kind::ALL {
        for from in Square::all() {
            for step in steps(kind) {
                let Some(to) = shifted(from, step.offset) else { continue };
                let link = &mut links[link_index(Move { from, to })];
                link.fits[kind as usize] = true;
                link.leg_count = step.legs.len() as u8;
                for (square, &leg) in link.legs.iter_mut().zip(&step.legs) {
                    *square = shifted(from, leg).expect("a leg lies between two squares");
                }
            }
        }
    }
    links
});

fn link_index(mv: Move) -> usize {
    mv.from.index() * Square::COUNT + mv.to.index()
}

/// Whether that kind makes this move on an empty board.
#[inline]
pub fn fits(kind: Kind, mv: Move) -> bool {
    LINKS[link_index(mv)].fits[kind as usize]
}

/// The legs of a move, from the source on. There are none if no kind moves like that.
#[inline]
pub fn path(mv: Move) -> &'static [Square] {
    let link = &LINKS[link_index(mv)];
    &link.legs[..link.leg_count.into()]
}

/// The squares that decide whether a move is legal: its legs, its source and its target.
pub fn used_by(mv: Move) -> impl Iterator<Item = Square> {
    path(mv).iter().copied().chain([mv.from, mv.to])
}

/// A kind's moves on an empty board, in ascending order.
pub fn moves_from(kind: Kind, from: Square) -> impl Iterator<Item = Move> {
    /// By kind and source.
    static TARGETS: LazyLock<[Vec<Vec<Square>>; Kind::ALL.len()]> = LazyLock::new(|| {
        Kind::ALL.map(|kind| Square::all().map(|from| targets(kind, from)).collect())
    });
    TARGETS[kind as usize][from.index()].iter().map(move |&to| Move { from, to })
}

fn targets(kind: Kind, from: Square) -> Vec<Square> {
    steps(kind).iter().filter_map(|step| shifted(from, step.offset)).collect()
}

/// The square at an offset from another, or `None` off the board.
pub fn shifted(from: Square, offset: Offset) -> Option<Square> {
    Square::new(from.row() + offset.rows, from.column() + offset.columns)
}

/// The square with this index, counting round the board again if the index is too large.
pub fn wrapped(index: usize) -> Square {
    Square::from_index(index % Square::COUNT)
}
