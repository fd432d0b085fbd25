//! Games of up to 1,000 commands, compared in full.
#![no_main]

use duckcube::differential::{Moves, fuzzing, magnitudes, targets};
use duckcube_fuzz::mutate_long_game;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(|moves: Moves| {
    fuzzing::guide(&moves.rules());
    targets::duck_long(&moves).unwrap();
    fuzzing::climb(&magnitudes::of_game(&moves));
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_long_game(data, size, max_size, seed)
});
