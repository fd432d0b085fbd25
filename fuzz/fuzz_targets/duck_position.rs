//! Positions that no game need reach.
#![no_main]

use duckcube::differential::{Position, oracle};
use duckcube::duck::Game;

libfuzzer_sys::fuzz_target!(|position: Position| {
    duckcube_fuzz::count(&position.rules());
    // Core equals reference on the FEN, the checks, and every command of every piece.
    oracle::position::<Game>(position.to_string().as_bytes()).unwrap();
});
