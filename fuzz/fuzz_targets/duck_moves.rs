//! Brief games. The fuzzer keeps each one that puts a new rule of the game to the test.
#![no_main]

use duckcube::differential::oracle::{Depth, shipped};
use duckcube::differential::{Moves, fuzzing};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

fuzz_target!(|moves: Moves| {
    fuzzing::guide(&moves.rules());
    // After each command the core equals the reference in its answer, its reason for a refusal, its
    // board and its turn. Then `solve` must print the same answers.
    shipped::game(&moves, Depth::Board).unwrap();
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    fuzzing::mutate_game(data, size, max_size, seed, fuzzer_mutate)
});
