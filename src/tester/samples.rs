//! The valid inputs that a solution is tried on: the built-in corpus, and generated ones.

use crate::differential::{Moves, Profile};
use crate::duck::Move;
use crate::judge::{self, Input, Problem};

/// An input, and the exact text that a solution gets for it.
#[derive(Clone)]
pub(crate) struct Sample {
    pub(crate) input: Input,
    pub(crate) text: String,
}

impl Sample {
    /// If `spaced`, blank lines stand between mazes. The statement allows both forms.
    pub(crate) fn new(input: Input, spaced: bool) -> Sample {
        let text = if spaced { format!("{input:#}") } else { input.to_string() };
        Sample { input, text }
    }

    /// The sample with exactly this text, or `None` if the text is malformed.
    fn read(problem: Problem, text: &[u8]) -> Option<Sample> {
        let (input, _trailing_text) = Input::read(problem, text).ok()?;
        let text = str::from_utf8(text).ok()?.to_string();
        Some(Sample { input, text })
    }

    pub(super) fn of_game(commands: Vec<Move>) -> Sample {
        Sample::new(Input::from(&Moves(commands)), false)
    }

    /// What the core prints for it.
    pub(crate) fn answer(&self) -> String {
        judge::solve_to_string(self.input.problem(), &self.text).expect("a sample is valid")
    }

    /// Whether blank lines stand between its mazes.
    pub(crate) fn is_spaced(&self) -> bool {
        self.text.contains("\n\n")
    }
}

/// A case of the corpus, as `build.rs` embeds it.
pub(crate) struct BuiltInCase {
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only an export reads it"))]
    pub(crate) name: &'static str,
    pub(crate) input: &'static [u8],
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only an export reads it"))]
    pub(crate) answer: &'static [u8],
}

/// The cases that were in `corpus/PROBLEM/` at build time.
pub(crate) fn built_in_cases(problem: Problem) -> &'static [BuiltInCase] {
    match problem {
        Problem::Cube => include!(concat!(env!("OUT_DIR"), "/cube.rs")),
        Problem::Duck => include!(concat!(env!("OUT_DIR"), "/duck.rs")),
    }
}

/// The built-in cases as samples, the shortest first.
pub(crate) fn built_in(problem: Problem) -> Vec<Sample> {
    let mut samples: Vec<Sample> = built_in_cases(problem)
        .iter()
        .filter_map(|case| Sample::read(problem, case.input))
        .collect();
    samples.sort_by_key(|sample| sample.text.len());
    samples
}

/// An endless sequence of samples: the stored ones, and then generated ones.
///
/// A sample depends only on the seed and its index, so threads may take them in any order.
pub(super) struct Series {
    pub(super) problem: Problem,
    pub(super) stored: Vec<Sample>,
    pub(super) seed: u64,
}

impl Series {
    pub(super) fn get(&self, index: usize) -> Sample {
        match self.stored.get(index) {
            Some(sample) => sample.clone(),
            None => self.generated(index - self.stored.len()),
        }
    }

    fn generated(&self, number: usize) -> Sample {
        // The seed goes in the high half, so that neighbouring seeds share no samples.
        let sample_seed = self.seed.rotate_left(32) ^ number as u64;
        let input = Profile::mixed(self.problem).generate(sample_seed);
        let spaced = number % 2 == 1;
        Sample::new(input, spaced)
    }
}
