//! Mazes of up to 32x32 that are too large for the reference: A* against the breadth-first search.
#![no_main]

use duckcube::cube::Solver;
use duckcube::differential::OddMazes;
use duckcube::differential::oracle::{self, Authority};
use duckcube_fuzz::{MOST_PAIRS, scratch, tally};
use libfuzzer_sys::Corpus;

libfuzzer_sys::fuzz_target!(|mazes: OddMazes| -> Corpus {
    if !(MOST_PAIRS..=1 << 20).contains(&mazes.pairs_of_cells()) {
        return Corpus::Reject; // Small enough for `cube_mazes`, or more than one full maze.
    }
    tally(mazes.mazes().len(), "mazes");
    // The fewest presses are those of the plain search, and the reference replays the route.
    oracle::mazes(&mut Solver::new(&mut scratch()), mazes.mazes(), Authority::BreadthFirst)
        .unwrap();
    Corpus::Keep
});
