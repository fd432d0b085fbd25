//! A node of the search, packed into one word.

use super::maze::{CELLS, Cell};

/// A number of presses. Signed and 16 bits wide, because every x86-64 and AArch64
/// processor compares eight of those at once.
pub(super) type Presses = i16;

/// The distance to a hole that cannot be reached. No answer is as large: one ball walks to
/// its hole and then the other, in under `CELLS` presses each.
pub(super) const FAR: Presses = 2 * CELLS as Presses;

/// The four coordinates of two balls, as one number, are below this.
pub(super) const PAIRS: usize = CELLS * CELLS;

/// Two balls and the presses that brought them there.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct State(pub(super) u32);

impl State {
    /// The balls are interchangeable, so they are stored in order.
    pub(super) fn new([a, b]: [Cell; 2], presses: Presses) -> State {
        State::from_ordered([a.min(b), a.max(b)], presses)
    }

    pub(super) fn from_ordered([low, high]: [Cell; 2], presses: Presses) -> State {
        State(presses as u32 * PAIRS as u32 + u32::from(low.0) * CELLS as u32 + u32::from(high.0))
    }

    pub(super) fn balls(self) -> [Cell; 2] {
        [self.pair() / CELLS, self.pair() % CELLS].map(|index| Cell(index as u16))
    }

    pub(super) fn presses(self) -> Presses {
        (self.0 / PAIRS as u32) as Presses
    }

    /// Its bit in the visited set.
    pub(super) fn pair(self) -> usize {
        self.0 as usize % PAIRS
    }
}

/// A value for each key if the first ball takes hole 0, then for each if it takes hole 1.
pub(super) type Lanes = [i16; LANES];
pub(super) const LANES: usize = 8;

/// What each of the four keys does to a state.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    /// By key: the next state, or the same one if a ball drops or the two collide.
    pub(super) states: [State; 4],
    /// By key, twice over: the next state's presses plus its bound.
    pub(super) levels: Lanes,
}
