//! Sides, kinds and the one-byte piece.

use core::fmt;
use core::num::NonZeroU8;
use core::ops::Not;

/// One of the two players. `!side` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Starts on rows 0 to 3 and moves first.
    Red,
    /// Starts on rows 6 to 9.
    Blue,
}

impl Side {
    /// Both sides, red first.
    pub const ALL: [Side; 2] = [Side::Red, Side::Blue];
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::Red => Side::Blue,
            Side::Blue => Side::Red,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["red", "blue"][*self as usize])
    }
}

/// How a piece moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// One step along a row or column. Its capture ends the game.
    Captain,
    /// One diagonal step.
    Guard,
    /// Two diagonal steps, the first onto an empty square.
    Elephant,
    /// A straight step onto an empty square, then a diagonal one outwards.
    Horse,
    /// Any distance along a row or column, over empty squares.
    Car,
    /// A straight step and two diagonal ones outwards, over empty squares.
    Duck,
    /// One step in any of the eight directions.
    Soldier,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Kind; 7] = [
        Kind::Captain,
        Kind::Guard,
        Kind::Elephant,
        Kind::Horse,
        Kind::Car,
        Kind::Duck,
        Kind::Soldier,
    ];
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = ["captain", "guard", "elephant", "horse", "car", "duck", "soldier"];
        f.pad(names[*self as usize])
    }
}

/// A piece, displayed as the judge names it: `red car`. An `Option<Piece>` is one byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(NonZeroU8);

impl Piece {
    /// A bit for each of red's codes. Blue's are one higher.
    pub(super) const RED_CODES: u16 = 0x5554;

    /// The piece of that side and kind.
    pub const fn new(side: Side, kind: Kind) -> Piece {
        // Codes 2 to 15 leave 0 for an empty square and put the side in the lowest bit.
        Piece(NonZeroU8::MIN.saturating_add(1 + 2 * kind as u8 + side as u8))
    }

    /// Its owner.
    pub const fn side(self) -> Side {
        Side::ALL[self.0.get() as usize % 2]
    }

    /// How it moves.
    pub const fn kind(self) -> Kind {
        Kind::ALL[self.0.get() as usize / 2 - 1]
    }

    /// Its FEN letter, a capital for red.
    pub const fn letter(self) -> char {
        b"..KkGgEeHhRrDdSs"[self.0.get() as usize] as char
    }

    /// A table index below 16 for what stands on a square; 0 for nothing.
    pub(crate) const fn code(piece: Option<Piece>) -> usize {
        match piece {
            Some(piece) => {
                debug_assert!(piece.0.get() < 16);
                // The remainder changes nothing, but spares every table a bounds check.
                piece.0.get() as usize % 16
            }
            None => 0,
        }
    }

    /// All 14 pieces.
    pub(crate) fn all() -> impl Iterator<Item = Piece> {
        let kinds = Kind::ALL.iter().copied();
        kinds.flat_map(|kind| Side::ALL.map(|side| Piece::new(side, kind)))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.side(), self.kind())
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
