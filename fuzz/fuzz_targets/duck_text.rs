//! Any bytes as duck judge text.
#![no_main]

use duckcube::differential::{Target, targets};
use duckcube_fuzz::{Text, mutate_text};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(|text: Text<'_>| {
    targets::duck_text(text.0).unwrap();
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_text(Target::DuckText, data, size, max_size, seed)
});
