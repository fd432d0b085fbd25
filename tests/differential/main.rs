//! Tests of the harness itself, through its public API.

#[path = "../dial/mod.rs"]
mod dial;
mod engines;
mod exhaustive;
mod inputs;
mod limits;
mod readers;
mod shrink;
#[path = "../small_mazes/mod.rs"]
mod small_mazes;
mod solution;

use arbitrary::{Arbitrary, Unstructured};
use dial::dial;
use duckcube::differential::oracle::Compared;
use duckcube::differential::{Mismatch, Target};

/// Asserts that `check` fails on `text` with these words, and just so on its own reproducer.
#[track_caller]
fn assert_caught(text: &str, words: &str, check: impl Fn(&str) -> Compared) -> Mismatch {
    let mismatch = check(text).unwrap_err();
    assert!(mismatch.difference().contains(words), "{mismatch}");
    assert_eq!(check(mismatch.reproducer()), Err(mismatch.clone()));
    mismatch
}

/// The typed input that a fuzz target would get for this text.
fn typed<T: for<'a> Arbitrary<'a>>(target: Target, text: &str) -> T {
    from_bytes(&target.encode(text.as_bytes()).unwrap())
}

fn from_bytes<T: for<'a> Arbitrary<'a>>(bytes: &[u8]) -> T {
    T::arbitrary_take_rest(Unstructured::new(bytes)).unwrap()
}

fn random_bytes(seed: u64, count: usize) -> Vec<u8> {
    use chacha20::rand_core::{Rng, SeedableRng};
    let mut bytes = vec![0; count];
    chacha20::ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut bytes);
    bytes
}
