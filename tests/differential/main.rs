//! Tests of the harness itself, through its public API.

mod exhaustive;
mod inputs;
mod shrink;
mod solution;

use arbitrary::{Arbitrary, Unstructured};
use duckcube::differential::Target;

/// The typed input that a fuzz target would get for this text.
fn typed<T: for<'a> Arbitrary<'a>>(target: Target, text: &str) -> T {
    from_bytes(&target.encode(text.as_bytes()).unwrap())
}

fn from_bytes<T: for<'a> Arbitrary<'a>>(bytes: &[u8]) -> T {
    T::arbitrary_take_rest(Unstructured::new(bytes)).unwrap()
}

fn random_bytes(seed: u64, count: usize) -> Vec<u8> {
    use rand_chacha::rand_core::{Rng, SeedableRng};
    let mut bytes = vec![0; count];
    rand_chacha::ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut bytes);
    bytes
}
