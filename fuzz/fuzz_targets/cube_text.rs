//! Any bytes as cube judge text.
#![no_main]

use duckcube::differential::{Target, fuzzing, magnitudes, targets};
use duckcube::judge::Problem;
use duckcube_fuzz::{Text, mutate_text};
use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target};

fuzz_target!(|text: Text<'_>| -> Corpus {
    if !targets::suits(Target::CubeText, text.0) {
        return Corpus::Reject;
    }
    targets::cube_text(text.0).unwrap();
    fuzzing::climb(&magnitudes::of_text(Problem::Cube, text.0));
    text.kept_if_short()
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_text(Target::CubeText, data, size, max_size, seed)
});
