//! Mazes with few open cells, one after another: every search against the reference.
#![no_main]

use duckcube::differential::oracle::{Authority, shipped};
use duckcube::differential::{OddMazes, fuzzing};
use duckcube_fuzz::suits_the_reference;
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|mazes: OddMazes| -> Corpus {
    if !suits_the_reference(&mazes) {
        return Corpus::Reject; // `cube_large` takes these.
    }
    fuzzing::guide(&mazes.rules());
    // The three searches and `solve` give the reference's answers, and it replays each route.
    shipped::mazes(mazes.mazes(), Authority::Reference).unwrap();
    Corpus::Keep
});
