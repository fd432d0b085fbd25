//! Sides, kinds and the one-byte piece.
//!
//! A piece is a side and a kind. Both are packed into one small number, its *code*:
//!
//! | | captain | guard | elephant | horse | car | duck | soldier |
//! | --- | --- | --- | --- | --- | --- | --- | --- |
//! | red | 2 | 4 | 6 | 8 | 10 | 12 | 14 |
//! | blue | 3 | 5 | 7 | 9 | 11 | 13 | 15 |
//!
//! Code 0 stands for an empty square, and 1 is unused. This pays in two ways:
//!
//! - Whatever stands on a square, nothing included, is an index into a table of 16 entries. So a
//!   look-up need not first ask whether the square is empty.
//! - A set of pieces is 16 bits, a [`PieceSet`]. One shift answers a question such as "is this a
//!   red piece that moves like that?".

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
        f.pad(match self {
            Side::Red => "red",
            Side::Blue => "blue",
        })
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
        f.pad(match self {
            Kind::Captain => "captain",
            Kind::Guard => "guard",
            Kind::Elephant => "elephant",
            Kind::Horse => "horse",
            Kind::Car => "car",
            Kind::Duck => "duck",
            Kind::Soldier => "soldier",
        })
    }
}

/// How many codes there are, and so the length of a table by code.
pub(super) const CODE_COUNT: usize = 16;
/// The code of an empty square.
pub(super) const EMPTY_CODE: usize = 0;

/// A set of pieces, with one bit for each code. The bit of [`EMPTY_CODE`] is never set.
pub(super) type PieceSet = u16;

const RED_PIECES: PieceSet = 0b0101_0101_0101_0100;
pub(super) const ALL_PIECES: PieceSet = pieces_of(Side::Red) | pieces_of(Side::Blue);

/// The seven pieces of a side.
pub(super) const fn pieces_of(side: Side) -> PieceSet {
    // Each of blue's codes is one higher than red's.
    RED_PIECES << side as u8
}

/// A piece, displayed as the judge names it: `red car`. An `Option<Piece>` is one byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(NonZeroU8);

// `None` takes the value that no piece has, so an `Option<Piece>` in memory is already its code.
const _: () = assert!(size_of::<Option<Piece>>() == size_of::<u8>());

impl Piece {
    /// The piece of that side and kind.
    pub const fn new(side: Side, kind: Kind) -> Piece {
        let code = 2 * (kind as u8 + 1) + side as u8;
        Piece(NonZeroU8::new(code).expect("codes start at 2"))
    }

    /// Its owner.
    pub const fn side(self) -> Side {
        match self.0.get() % 2 {
            0 => Side::Red,
            _ => Side::Blue,
        }
    }

    /// How it moves.
    pub const fn kind(self) -> Kind {
        Kind::ALL[self.0.get() as usize / 2 - 1]
    }

    /// Its FEN letter, a capital for red.
    pub const fn letter(self) -> char {
        const LETTER_BY_CODE: &[u8; CODE_COUNT] = b"..KkGgEeHhRrDdSs";
        LETTER_BY_CODE[self.0.get() as usize] as char
    }

    /// The code of what stands on a square: a table index below 16, and 0 for nothing.
    pub(crate) const fn code(piece: Option<Piece>) -> usize {
        match piece {
            Some(piece) => {
                let code = piece.0.get() as usize;
                debug_assert!(code < CODE_COUNT);
                // The remainder changes nothing, but spares every table a bounds check.
                code % CODE_COUNT
            }
            None => EMPTY_CODE,
        }
    }

    /// The set that holds just this piece.
    pub(super) const fn bit(self) -> PieceSet {
        1 << self.0.get()
    }

    /// All 14 pieces, in the order of their codes.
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
