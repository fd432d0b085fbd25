//! Any bytes as a FEN.
#![no_main]

use duckcube::differential::{Target, oracle};
use duckcube::duck::Game;
use duckcube_fuzz::{Text, mutate_text};

libfuzzer_sys::fuzz_target!(|text: Text<'_>| {
    // Core and reference accept the same texts, and then agree on every command.
    oracle::position::<Game>(text.0).unwrap();
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_text(Target::DuckPosition, data, size, most, seed)
});
