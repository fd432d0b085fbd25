//! Brief games. The fuzzer keeps each one that puts a new rule of the game to the test.
#![no_main]

use duckcube::differential::{Moves, fuzzing, targets};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

fuzz_target!(|moves: Moves| {
    fuzzing::guide(&moves.rules());
    targets::duck_moves(&moves).unwrap();
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    fuzzing::mutate_game(data, size, max_size, seed, fuzzer_mutate)
});
