//! Mazes with few open cells, one after another: every search against the reference.
#![no_main]

use duckcube::differential::{OddMazes, fuzzing, magnitudes, targets};
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|mazes: OddMazes| -> Corpus {
    if !targets::suit_the_reference(&mazes) {
        return Corpus::Reject;
    }
    fuzzing::guide(&mazes.rules());
    targets::cube_mazes(&mazes).unwrap();
    fuzzing::climb(&magnitudes::of_mazes(&mazes));
    Corpus::Keep
});
