//! Small mazes, one after another: A* and the breadth-first search against the reference.
#![no_main]

use duckcube::cube::Solver;
use duckcube::differential::OddMazes;
use duckcube::differential::oracle::{self, Authority};
use duckcube_fuzz::{MOST_PAIRS, count, scratch, tally};
use libfuzzer_sys::Corpus;

libfuzzer_sys::fuzz_target!(|mazes: OddMazes| -> Corpus {
    if mazes.pairs_of_cells() > MOST_PAIRS + 50 * mazes.mazes().len() {
        return Corpus::Reject; // `cube_large` has those. Many tiny mazes are fine here.
    }
    count(&mazes.rules());
    tally(mazes.mazes().len(), "mazes");
    // The fewest presses are the reference's, and it replays the solver's route.
    oracle::mazes(&mut Solver::new(&mut scratch()), mazes.mazes(), Authority::Reference).unwrap();
    Corpus::Keep
});
