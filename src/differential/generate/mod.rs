//! Steered random inputs, for where no coverage guides the way: `gen`, `test` and proptest.

mod games;
mod mazes;
mod mutation;
#[cfg(feature = "proptest")]
mod strategy;

use super::inputs::{Choices, maze::to_input};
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
