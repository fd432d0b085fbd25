//! Positions that no game need reach.
#![no_main]

use duckcube::differential::oracle::shipped;
use duckcube::differential::{Position, fuzzing};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|position: Position| {
    fuzzing::guide(&position.rules());
    // The core equals the reference on the FEN, the checks, perft, and every command of every piece.
    shipped::position(position.to_string().as_bytes()).unwrap();
});
