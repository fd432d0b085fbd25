//! Mazes of up to 32x32 that are too large for the reference: the tuned searches against the
//! textbook one, which `cube_mazes` holds to the reference.
#![no_main]

use duckcube::differential::OddMazes;
use duckcube::differential::oracle::{Authority, shipped};
use duckcube_fuzz::{mutate_large_mazes, suits_cube_large};
use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};

fuzz_target!(|mazes: OddMazes| -> Corpus {
    if !suits_cube_large(&mazes) {
        return Corpus::Reject;
    }
    // Replaying a route takes no search, so the reference still does that.
    shipped::mazes(mazes.mazes(), Authority::BreadthFirst).unwrap();
    Corpus::Keep
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_large_mazes(data, size, max_size, seed)
});
