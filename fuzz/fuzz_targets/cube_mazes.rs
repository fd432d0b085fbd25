//! Mazes with few open cells, one after another: every search against the reference.
#![no_main]

use duckcube::differential::model::rows::suit_the_reference;
use duckcube::differential::{OddMazes, fuzzing, targets};
use duckcube_fuzz::mutate_small_mazes;
use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};

fuzz_target!(|mazes: OddMazes| -> Corpus {
    if !suit_the_reference(mazes.mazes()) {
        return Corpus::Reject;
    }
    fuzzing::guide(&mazes.rules());
    targets::cube_mazes(&mazes).unwrap();
    Corpus::Keep
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_small_mazes(data, size, max_size, seed)
});
