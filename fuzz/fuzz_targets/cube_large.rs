//! Mazes of up to 32x32 that are too large for the reference: the tuned searches against the
//! textbook one, which `cube_mazes` holds to the reference.
#![no_main]

use duckcube::differential::{OddMazes, fuzzing, magnitudes, targets};
use duckcube_fuzz::{mutate_large_mazes, suit_cube_large};
use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};

fuzz_target!(|mazes: OddMazes| -> Corpus {
    if !suit_cube_large(&mazes) {
        return Corpus::Reject;
    }
    targets::cube_large(&mazes).unwrap();
    fuzzing::climb(&magnitudes::of_mazes(&mazes));
    Corpus::Keep
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_large_mazes(data, size, max_size, seed)
});
