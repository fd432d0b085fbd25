//! The faults of Roll The Cube that are planted, with the names that reports give them.

use super::cube_faults::{CubeFault, Keys};
use super::{Fault, Mistake};
use duckcube::cube::Key;

/// Every fault, the broad ones first.
pub(super) fn catalogue() -> Vec<Fault> {
    let mut all = vec![
        named(CubeFault::HoleStaysOpen, "a filled hole stays open"),
        named(CubeFault::HoleBecomesWall, "a filled hole becomes an obstacle"),
        named(
            CubeFault::ForgetsWhichHole,
            "once a ball is gone, the visited set forgets which hole it filled",
        ),
        named(CubeFault::Overlap(Keys::All), "the balls overlap against a wall"),
        named(CubeFault::RearWaits(Keys::All), "the rear ball waits although the front one moves"),
        named(CubeFault::WallStopsBoth, "a wall in front of one ball stops both"),
        named(CubeFault::MisspeltSorry, "the Sorry line is misspelt"),
        named(CubeFault::OwnHoleOnly, "each ball may take only its own hole"),
        named(CubeFault::OneDropAPress, "only one ball can drop in a press"),
        named(CubeFault::DropTogether, "the balls must drop in the same press"),
        named(CubeFault::FirstDropWins, "the first drop found is taken for the best"),
        named(CubeFault::Slides, "a ball rolls on until something stops it"),
        named(CubeFault::StaleVisited, "the visited set is not cleared between mazes"),
        named(CubeFault::StaleWalls, "the walls of the previous maze are not cleared"),
        named(CubeFault::FourBitCoordinates, "the visited set keeps only 4 bits of a coordinate"),
        named(CubeFault::SkipsLastMaze, "the 100th maze is not answered"),
    ];
    for key in Key::ALL {
        let keys = Keys::Only(key);
        all.extend([
            named(CubeFault::KeyMissing(key), format!("{key} is never tried")),
            named(
                CubeFault::Overlap(keys),
                format!("the balls overlap against a wall going {key}"),
            ),
            named(CubeFault::RearWaits(keys), format!("the rear ball waits going {key}")),
        ]);
    }
    for (side, limit) in [(16, 128), (20, 256)] {
        all.extend([
            named(CubeFault::Rows(side), format!("only {side} rows are kept")),
            named(CubeFault::Columns(side), format!("only {side} columns are kept")),
            named(
                CubeFault::CounterBelow(limit),
                format!("the press counter overflows at {limit}"),
            ),
        ]);
    }
    for depth in [50, 100, 200] {
        let name = format!("the search gives up at {depth} presses");
        all.push(named(CubeFault::DepthBelow(depth), name));
    }
    for size in [1000, 10_000, 65_536, 100_000] {
        all.push(named(CubeFault::QueueOf(size), format!("the queue holds {size} states")));
    }
    all
}

fn named(fault: CubeFault, name: impl Into<String>) -> Fault {
    Fault { name: name.into(), mistake: Mistake::Cube(fault) }
}
