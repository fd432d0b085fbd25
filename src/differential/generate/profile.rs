//! Named families of random inputs, and the way from a seed to an input.

use super::games::{self, STYLES};
use super::mazes;
use super::random::random_bytes;
use crate::differential::inputs::{Choices, Moves};
use crate::differential::model::rows::{Rows, to_input};
use crate::judge::{Input, Problem};

/// The random bytes behind one input. The longest game needs a fifth of them, and a list of mazes
/// ends early if they run out.
const BYTES_PER_INPUT: usize = 16 * 1024;

/// The index of each problem's mixed profile.
const MIXED: usize = 0;

/// A family of random inputs for one problem.
///
/// # Examples
///
/// ```
/// use duckcube::differential::{Profile, compare};
/// use duckcube::judge::Problem;
///
/// let tiny = Profile::all(Problem::Cube).find(|profile| profile.name() == "tiny").unwrap();
/// let input = tiny.generate(7);
/// assert_eq!(input, tiny.generate(7));
///
/// // The core and the reference agree on it.
/// compare(&input)?;
/// # Ok::<(), duckcube::differential::Mismatch>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    problem: Problem,
    /// Its place among the problem's [`names`].
    index: usize,
}

impl Profile {
    /// The profile that draws on all the others.
    pub const fn mixed(problem: Problem) -> Profile {
        Profile { problem, index: MIXED }
    }

    /// Every profile of a problem.
    pub fn all(problem: Problem) -> impl Iterator<Item = Profile> {
        (0..names(problem).len()).map(move |index| Profile { problem, index })
    }

    /// Its name for `duckcube gen --profile`.
    pub fn name(self) -> &'static str {
        names(self.problem)[self.index]
    }

    /// An input that the statement allows. Within a release, one seed gives one input on
    /// every platform.
    pub fn generate(self, seed: u64) -> Input {
        match self.problem {
            Problem::Cube => to_input(&self.mazes(seed)),
            Problem::Duck => Input::from(&self.game(seed)),
        }
    }

    /// What a cube profile generates, before the core has read it.
    pub(super) fn mazes(self, seed: u64) -> Vec<Rows> {
        let bytes = random_bytes(seed, BYTES_PER_INPUT);
        let (_, recipe) = &mazes::PROFILES[self.index];
        mazes::for_statement(&mut Choices::new(&bytes), recipe)
    }

    /// What a duck profile generates.
    pub(super) fn game(self, seed: u64) -> Moves {
        let bytes = random_bytes(seed, BYTES_PER_INPUT);
        let mut choices = Choices::new(&bytes);
        let style = match self.index {
            MIXED => choices.pick(&STYLES),
            index => STYLES[index - 1],
        };
        games::for_statement(&mut choices, style)
    }
}

/// The names of a problem's profiles. Duck chess has the mixed one, and then one for each style.
fn names(problem: Problem) -> Vec<&'static str> {
    match problem {
        Problem::Cube => mazes::PROFILES.map(|(name, _)| name).to_vec(),
        Problem::Duck => std::iter::once("mixed").chain(STYLES.map(|style| style.name)).collect(),
    }
}
