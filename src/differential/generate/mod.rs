//! Bytes to inputs. The generators know no fuzzer, and accept any bytes.

pub(super) mod games;
pub(super) mod mazes;
pub(super) mod positions;

use crate::judge::{Input, Problem};
use arbitrary::Unstructured;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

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
        let count = match problem {
            Problem::Cube => mazes::PROFILES.len(),
            Problem::Duck => 1 + games::STYLES.len(),
        };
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
        // Unlike `StdRng`, ChaCha's raw stream is the same everywhere.
        let mut bytes = vec![0; 16 * 1024];
        ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut bytes);
        let mut dice = Dice::new(&bytes);
        match self.problem {
            Problem::Cube => mazes::for_statement(&mut dice, self.index),
            Problem::Duck => games::for_statement(&mut dice, self.index.checked_sub(1)),
        }
    }
}

/// Choices read from bytes. Each takes a fixed number of them, so that a fuzzer's change to
/// one choice leaves the others in place. When the bytes run out, every choice is 0.
struct Dice<'a>(Unstructured<'a>);

impl<'a> Dice<'a> {
    fn new(bytes: &'a [u8]) -> Dice<'a> {
        Dice(Unstructured::new(bytes))
    }

    fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    /// One byte, as a number below `bound`.
    fn below(&mut self, bound: usize) -> usize {
        usize::from(self.0.arbitrary::<u8>().unwrap_or(0)) % bound
    }

    /// Two bytes, the low one first.
    fn wide(&mut self) -> usize {
        self.below(256) + 256 * self.below(256)
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}
