//! Positions that no game need reach.
#![no_main]

use duckcube::differential::{Position, fuzzing, targets};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|position: Position| {
    fuzzing::guide(&position.rules());
    targets::duck_position(&position).unwrap();
});
