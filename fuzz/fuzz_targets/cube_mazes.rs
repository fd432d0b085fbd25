//! Mazes with few open cells, one after another: every search against the reference.
#![no_main]

use duckcube::differential::oracle::{Authority, shipped};
use duckcube::differential::{OddMazes, fuzzing};
use duckcube_fuzz::suits_the_reference;
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|mazes: OddMazes| -> Corpus {
    if !suits_the_reference(&mazes) {
        return Corpus::Reject;
    }
    fuzzing::guide(&mazes.rules());
    // A*, both breadth-first searches and `judge::solve` must give the reference's answers. The
    // reference also replays each route.
    shipped::mazes(mazes.mazes(), Authority::Reference).unwrap();
    Corpus::Keep
});
