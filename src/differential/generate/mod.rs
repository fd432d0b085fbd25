//! Steered random inputs, for where no coverage guides the way: `gen`, `test` and proptest.

mod games;
pub(super) mod mazes;
pub(super) mod mutation;

use super::inputs::maze::to_input;
use crate::judge::{Input, Problem};
use rand_chacha::{ChaCha8Rng, rand_core::Rng, rand_core::SeedableRng};

/// A family of random inputs for one problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    problem: Problem,
    index: usize,
}

impl Profile {
    /// The profile that draws on all the others.
    pub const fn mixed(problem: Problem) -> Profile {
        Profile { problem, index: 0 }
    }

    /// Every profile of a problem.
    pub fn all(problem: Problem) -> impl Iterator<Item = Profile> {
        let count = [mazes::PROFILES.len(), 1 + games::STYLES.len()][problem as usize];
        (0..count).map(move |index| Profile { problem, index })
    }

    /// Its name for `duckcube gen --profile`.
    pub fn name(self) -> &'static str {
        match (self.problem, self.index) {
            (Problem::Cube, index) => mazes::PROFILES[index].0,
            (Problem::Duck, 0) => "mixed",
            (Problem::Duck, index) => games::STYLES[index - 1].0,
        }
    }

    /// An input that the statement allows. Within a release, one seed gives one input on
    /// every platform.
    pub fn generate(self, seed: u64) -> Input {
        let bytes = random_bytes(seed, 16 * 1024);
        let choices = &mut Choices::new(&bytes);
        match self.problem {
            Problem::Cube => to_input(&mazes::for_statement(choices, self.index)),
            Problem::Duck => (&games::for_statement(choices, self.index.checked_sub(1))).into(),
        }
    }
}

/// Unlike `StdRng`, ChaCha's raw stream is the same everywhere.
pub(super) fn random_bytes(seed: u64, count: usize) -> Vec<u8> {
    let mut bytes = vec![0; count];
    ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut bytes);
    bytes
}

/// A choice sequence. Each choice takes a fixed number of bytes, so that a change to one leaves
/// the others in place. When the bytes run out, every choice is 0.
pub(super) struct Choices<'a>(&'a [u8]);

impl<'a> Choices<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Choices<'a> {
        Choices(bytes)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    /// One byte, as a number below `bound`.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0.split_off_first().map_or(0, |&byte| usize::from(byte) % bound)
    }

    /// Two bytes, the low one first.
    pub(super) fn wide(&mut self) -> usize {
        self.below(256) + 256 * self.below(256)
    }

    pub(super) fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}
