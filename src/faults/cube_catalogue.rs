//! The faults of Roll The Cube that are planted, with the names that reports give them.

use super::cube::{CubeFault, Keys};
use super::fault::{Fault, Model};
use crate::cube::Key;

/// Every fault, the broad ones first.
pub(crate) fn catalogue() -> Vec<Fault> {
    let mut all = vec![
        broad(CubeFault::HoleStaysOpen, "a filled hole stays open"),
        broad(CubeFault::HoleBecomesWall, "a filled hole becomes an obstacle"),
        broad(
            CubeFault::ForgetsWhichHole,
            "once a ball is gone, the visited set forgets which hole it filled",
        ),
        broad(CubeFault::Overlap(Keys::All), "the balls overlap against a wall"),
        broad(CubeFault::RearWaits(Keys::All), "the rear ball waits although the front one moves"),
        broad(CubeFault::WallStopsBoth, "a wall in front of one ball stops both"),
        broad(CubeFault::MisspeltSorry, "the Sorry line is misspelt"),
        narrow(CubeFault::OwnHoleOnly, "each ball may take only its own hole"),
        narrow(CubeFault::OneDropAPress, "only one ball can drop in a press"),
        narrow(CubeFault::DropTogether, "the balls must drop in the same press"),
        narrow(CubeFault::FirstDropWins, "the first drop found is taken for the best"),
        narrow(CubeFault::Slides, "a ball rolls on until something stops it"),
        narrow(CubeFault::StaleVisited, "the visited set is not cleared between mazes"),
        narrow(CubeFault::StaleWalls, "the walls of the previous maze are not cleared"),
        narrow(CubeFault::FourBitCoordinates, "the visited set keeps only 4 bits of a coordinate"),
        narrow(CubeFault::SkipsLastMaze, "the 100th maze is not answered"),
    ];
    for key in Key::ALL {
        let keys = Keys::Only(key);
        all.extend([
            narrow(CubeFault::KeyMissing(key), format!("{key} is never tried")),
            narrow(
                CubeFault::Overlap(keys),
                format!("the balls overlap against a wall going {key}"),
            ),
            narrow(CubeFault::RearWaits(keys), format!("the rear ball waits going {key}")),
        ]);
    }
    for (side, limit) in [(16, 128), (20, 256)] {
        all.extend([
            narrow(CubeFault::Rows(side), format!("only {side} rows are kept")),
            narrow(CubeFault::Columns(side), format!("only {side} columns are kept")),
            narrow(
                CubeFault::CounterBelow(limit),
                format!("the press counter overflows at {limit}"),
            ),
        ]);
    }
    for depth in [50, 100, 200] {
        let name = format!("the search gives up at {depth} presses");
        all.push(narrow(CubeFault::DepthBelow(depth), name));
    }
    for size in [1000, 10_000, 65_536, 100_000] {
        all.push(narrow(CubeFault::QueueOf(size), format!("the queue holds {size} states")));
    }
    all
}

/// A fault that is still recognisable in a program that has other mistakes too.
fn broad(fault: CubeFault, name: impl Into<String>) -> Fault {
    Fault { name: name.into(), is_narrow: false, model: Model::Cube(fault) }
}

/// A fault that some other mistake could pass for.
fn narrow(fault: CubeFault, name: impl Into<String>) -> Fault {
    Fault { name: name.into(), is_narrow: true, model: Model::Cube(fault) }
}
