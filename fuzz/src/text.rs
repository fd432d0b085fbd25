//! Help with raw text.

use crate::{overwrite as replace, suits_the_reference};
use duckcube::differential::{OddMazes, Target};
use libfuzzer_sys::arbitrary::{Arbitrary, Result, Unstructured};
use libfuzzer_sys::fuzzer_mutate;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::fmt;

/// Raw bytes, which `cargo fuzz` shows as text and not as a list of numbers.
pub struct Text<'a>(pub &'a [u8]);

impl<'a> Arbitrary<'a> for Text<'a> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        bytes.bytes(bytes.len()).map(Text)
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.0.split(|&byte| byte == b'\n');
        lines.try_for_each(|line| writeln!(f, "{}", line.escape_ascii()))
    }
}

/// libFuzzer's own mutations, after a fresh start in one case of eight from a short text of
/// the `typed` target. Byte by byte it would take minutes to spell a wide maze or ten rows.
pub fn mutate_text(typed: Target, data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let (mut bytes, mut size) = ([0; 32], size);
    ChaCha8Rng::seed_from_u64(seed.into()).fill_bytes(&mut bytes);
    let (start, bytes) = (bytes[0] < 32, &bytes[1..=1 + usize::from(bytes[1] % 30)]);
    let is_quick = || {
        let mazes = OddMazes::arbitrary_take_rest(Unstructured::new(bytes));
        typed != Target::CubeMazes || mazes.is_ok_and(|mazes| suits_the_reference(&mazes))
    };
    if start && is_quick() {
        size = replace(data, most, &typed.decode(bytes));
    }
    // A custom mutator switches off libFuzzer's slow growth, which keeps runs short.
    fuzzer_mutate(data, size, most.min(size + 40))
}
