//! Any bytes as cube judge text.
#![no_main]

use duckcube::differential::{Target, oracle};
use duckcube::judge::{self, Problem::Cube};
use duckcube_fuzz::{Text, mutate_text};

libfuzzer_sys::fuzz_target!(|text: Text<'_>| {
    // A naive reader decides what each parser must accept and refuse, in chunks of any size.
    oracle::reader(Cube, text.0, |input, output| judge::solve(Cube, input, output)).unwrap();
    oracle::validator(Cube, text.0, |input| judge::validate(Cube, input)).unwrap();
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_text(Target::CubeMazes, data, size, most, seed)
});
