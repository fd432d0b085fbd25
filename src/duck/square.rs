//! Squares, sets of squares, and moves.
//!
//! The 90 squares are numbered row by row, and that *index* is all that a [`Square`] holds. It is
//! checked once, when the square is made, so the rules never ask whether a square is on the board.
//!
//! A set of squares is a [`Mask`], in which bit `i` stands for the square with index `i`. Union is
//! `|` and intersection is `&`, so a question about many squares, such as "is any square of this
//! path occupied?", needs no loop.

use core::fmt;

/// A square of the board, displayed as `(row,column)`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Rows are numbered from 0, on red's side.
    pub const ROWS: u8 = 10;
    /// Columns are numbered from 0.
    pub const COLUMNS: u8 = 9;
    pub(crate) const COUNT: usize = Square::ROWS as usize * Square::COLUMNS as usize;
    pub(super) const FIRST: Square = Square(0);

    /// The square at the judge's `x y`, or `None` off the board.
    pub const fn new(row: i32, column: i32) -> Option<Square> {
        // As unsigned, a negative number is too large as well.
        if (row as u32) < Square::ROWS as u32 && (column as u32) < Square::COLUMNS as u32 {
            Some(Square(row as u8 * Square::COLUMNS + column as u8))
        } else {
            None
        }
    }

    /// The judge's `x`.
    pub const fn row(self) -> i32 {
        (self.0 / Square::COLUMNS) as i32
    }

    /// The judge's `y`.
    pub const fn column(self) -> i32 {
        (self.0 % Square::COLUMNS) as i32
    }

    /// Every square, in ascending order: by row, then by column.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..Square::COUNT).map(Square::from_index)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: usize) -> Square {
        debug_assert!(index < Square::COUNT);
        Square(index as u8)
    }

    /// The set that holds just this square.
    pub(super) const fn mask(self) -> Mask {
        MASKS[self.index()]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row(), self.column())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of squares, one bit each.
pub(super) type Mask = u128;

/// Each square's bit, by index. Loading one is faster than shifting 128 bits.
static MASKS: [Mask; Square::COUNT] = {
    let mut masks = [0; Square::COUNT];
    let mut index = 0;
    while index < Square::COUNT {
        masks[index] = 1 << index;
        index += 1;
    }
    masks
};

/// The squares of a set, in ascending order.
pub(super) fn squares(mut mask: Mask) -> impl Iterator<Item = Square> {
    core::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let lowest = Square(mask.trailing_zeros() as u8);
        // This clears the lowest set bit.
        mask &= mask - 1;
        Some(lowest)
    })
}

/// A command whose squares are both on the board, legal or not. Displayed as the judge's
/// `xs ys xt yt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it is to land.
    pub to: Square,
}

impl Move {
    /// The move for the judge's `xs ys xt yt`, or `None` if a square is off the board.
    pub const fn from_coordinates([xs, ys, xt, yt]: [i32; 4]) -> Option<Move> {
        match (Square::new(xs, ys), Square::new(xt, yt)) {
            (Some(from), Some(to)) => Some(Move { from, to }),
            _ => None,
        }
    }

    /// The judge's `xs ys xt yt`.
    pub const fn coordinates(self) -> [i32; 4] {
        [self.from.row(), self.from.column(), self.to.row(), self.to.column()]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [xs, ys, xt, yt] = self.coordinates();
        write!(f, "{xs} {ys} {xt} {yt}")
    }
}
