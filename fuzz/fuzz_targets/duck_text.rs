//! Any bytes as duck judge text.
#![no_main]

use duckcube::differential::{Target, oracle};
use duckcube::judge::{self, Problem::Duck};
use duckcube_fuzz::{Text, mutate_text};

libfuzzer_sys::fuzz_target!(|text: Text<'_>| {
    // A naive reader decides what each parser must accept and refuse, in chunks of any size.
    oracle::reader(Duck, text.0, |input, output| judge::solve(Duck, input, output)).unwrap();
    oracle::validator(Duck, text.0, |input| judge::validate(Duck, input)).unwrap();
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_text(Target::DuckMoves, data, size, most, seed)
});
