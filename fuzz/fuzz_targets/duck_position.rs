//! Positions that no game need reach.
#![no_main]

use duckcube::differential::{Position, fuzzing, magnitudes, targets};
use duckcube_fuzz::mutate_position;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(|position: Position| {
    fuzzing::guide(&position.rules());
    targets::duck_position(&position).unwrap();
    fuzzing::climb(&magnitudes::of_position(&position));
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_position(data, size, max_size, seed)
});
