//! Positions that no game need reach.
#![no_main]

use duckcube::differential::{Position, fuzzing, magnitudes, targets};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|position: Position| {
    fuzzing::guide(&position.rules());
    targets::duck_position(&position).unwrap();
    fuzzing::climb(&magnitudes::of_position(&position));
});
