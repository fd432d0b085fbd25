//! The mistakes that a solution to Roll The Cube can make.
//!
//! One common mistake is left out, because no input that the statement allows can show it: reading
//! rows character by character, which breaks only on CRLF or trailing spaces.

use duckcube::cube::Key;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CubeFault {
    None,

    // Mistakes in reading a maze.
    /// Only this many rows are kept, and the rest are wall.
    Rows(usize),
    /// Only this many columns are kept, and the rest are wall.
    Columns(usize),
    /// The walls of earlier mazes still stand where this one has land.
    StaleWalls,

    // Mistakes in a press.
    HoleBecomesWall,
    /// A ball that runs into a held ball ends on the same cell.
    Overlap(Keys),
    /// A ball does not roll into the cell that the other one leaves.
    RearWaits(Keys),
    WallStopsBoth,
    HoleStaysOpen,
    /// The first ball may take only the first hole, and the second only the second.
    OwnHoleOnly,
    OneDropAPress,
    /// A press repeats until nothing moves.
    Slides,

    // Mistakes in the search.
    KeyMissing(Key),
    /// A press that drops only one ball is never made.
    DropTogether,
    /// The search commits to the first drop that it finds.
    FirstDropWins,
    /// It gives up rather than find an answer of this many presses.
    DepthBelow(usize),
    /// States after this many are lost.
    QueueOf(usize),

    // Mistakes in the visited set.
    ForgetsWhichHole,
    FourBitCoordinates,
    StaleVisited,

    // Mistakes in the output.
    /// The count of presses wraps round to 0 at this number.
    CounterBelow(usize),
    SkipsLastMaze,
    MisspeltSorry,
}

/// The keys for which a press is wrong.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keys {
    All,
    Only(Key),
}

impl Keys {
    pub(super) fn contains(self, key: Key) -> bool {
        self == Keys::All || self == Keys::Only(key)
    }
}
