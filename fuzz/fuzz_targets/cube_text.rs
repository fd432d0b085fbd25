//! Any bytes as cube judge text.
#![no_main]

use duckcube::differential::{Target, targets};
use duckcube_fuzz::{Text, mutate_text};
use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};

fuzz_target!(|text: Text<'_>| -> Corpus {
    if text.has_much_land() {
        return Corpus::Reject;
    }
    targets::cube_text(text.0).unwrap();
    Corpus::Keep
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_text(Target::CubeText, data, size, max_size, seed)
});
