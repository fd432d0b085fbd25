//! Mazes of up to 32x32 that are too large for the reference: the tuned searches against the
//! textbook one, which `cube_mazes` holds to the reference.
#![no_main]

use duckcube::differential::OddMazes;
use duckcube::differential::oracle::{Authority, shipped};
use duckcube_fuzz::suits_the_reference;
use libfuzzer_sys::{Corpus, fuzz_target};

/// The pairs of cells in one 32x32 room. More would only make a run slower.
const MOST_PAIRS: usize = 1024 * 1024;

fuzz_target!(|mazes: OddMazes| -> Corpus {
    if suits_the_reference(&mazes) || mazes.pairs_of_cells() > MOST_PAIRS {
        return Corpus::Reject;
    }
    // Replaying a route takes no search, so the reference still does that.
    shipped::mazes(mazes.mazes(), Authority::BreadthFirst).unwrap();
    Corpus::Keep
});
