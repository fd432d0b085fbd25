//! The valid inputs that a solution is tried on, and their right answers.
//!
//! The core is not trusted where something better is at hand:
//!
//! | sample | its answer |
//! | --- | --- |
//! | a case of a corpus | the one that is stored with it |
//! | any other game | the reference's |
//! | any other mazes | the core's, since the reference takes a second on a large one |
//!
//! In the last case the reference still confirms the answer before a solution is blamed.

use crate::differential::inputs::maze::to_input;
use crate::differential::oracle::reference_answers;
use crate::differential::{Moves, OddMazes, ParseInputError, Profile};
use crate::duck::Move;
use crate::judge::{self, Input, Problem};
use crate::model::rows::Rows;
use crate::reference::text;
use std::slice;

/// An input, and the exact text that a solution gets for it.
#[derive(Clone)]
pub(crate) struct Sample {
    pub(crate) input: Input,
    pub(crate) text: String,
    pub(crate) stored: Option<StoredAnswer>,
}

/// The answer that a corpus holds for a sample.
#[derive(Clone)]
pub(crate) struct StoredAnswer {
    /// The file of the sample's input, as a message names it.
    pub(super) case: String,
    pub(super) text: String,
}

impl StoredAnswer {
    pub(crate) fn new(case: String, bytes: &[u8]) -> StoredAnswer {
        StoredAnswer { case, text: clean_answer(bytes) }
    }
}

/// A stored answer without what an editor may have changed: encoding, line ends, blank lines and
/// spacing.
pub(crate) fn clean_answer(bytes: &[u8]) -> String {
    let mut answer = String::new();
    for line in text::visible(bytes).split(['\r', '\n']) {
        let words: Vec<&str> = line.split_whitespace().collect();
        if !words.is_empty() {
            answer += &words.join(" ");
            answer.push('\n');
        }
    }
    answer
}

/// What stands between two mazes. The statement allows both forms.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spacing {
    Tight,
    BlankLines,
}

impl Sample {
    pub(crate) fn new(input: Input, spacing: Spacing) -> Sample {
        let text = match spacing {
            Spacing::Tight => input.to_string(),
            Spacing::BlankLines => format!("{input:#}"),
        };
        Sample { input, text, stored: None }
    }

    pub(super) fn of_game(commands: Vec<Move>) -> Sample {
        Sample::new(Input::from(&Moves(commands)), Spacing::Tight)
    }

    pub(super) fn of_maze(maze: &Rows) -> Sample {
        Sample::new(to_input(slice::from_ref(maze)), Spacing::Tight)
    }

    /// What a solution must print for it.
    pub(crate) fn answer(&self) -> String {
        if let Some(stored) = &self.stored {
            return stored.text.clone();
        }
        match self.input.problem() {
            Problem::Duck => reference_answers(Problem::Duck, &self.text),
            Problem::Cube => {
                judge::solve_to_string(Problem::Cube, &self.text).expect("a sample is valid")
            }
        }
    }

    pub(crate) fn spacing(&self) -> Spacing {
        if self.text.contains("\n\n") { Spacing::BlankLines } else { Spacing::Tight }
    }
}

/// A case of the corpus, as `build.rs` embeds it.
pub(crate) struct BuiltInCase {
    pub(crate) name: &'static str,
    pub(crate) input: &'static [u8],
    pub(crate) answer: &'static [u8],
}

impl BuiltInCase {
    fn sample(&self, problem: Problem) -> Sample {
        let case = format!("duckcube's corpus/{problem}/{}.in", self.name);
        let text = String::from_utf8_lossy(self.input).into_owned();
        let input = read_by_reference(problem, &text)
            .unwrap_or_else(|error| panic!("{case} is no valid input: {error}"));
        Sample { input, text, stored: Some(StoredAnswer::new(case, self.answer)) }
    }
}

/// The core's parser has no part in this, so a fault in it can neither lose a case nor alter one.
fn read_by_reference(problem: Problem, text: &str) -> Result<Input, ParseInputError> {
    match problem {
        Problem::Cube => Ok(to_input(text.parse::<OddMazes>()?.mazes())),
        Problem::Duck => Ok(Input::from(&text.parse::<Moves>()?)),
    }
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
    let mut samples: Vec<Sample> =
        built_in_cases(problem).iter().map(|case| case.sample(problem)).collect();
    samples.sort_by_key(|sample| sample.text.len());
    samples
}

/// The shortest of the built-in samples.
#[cfg(feature = "cli")]
pub(super) fn smallest(problem: Problem) -> Sample {
    built_in(problem).swap_remove(0)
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
        let spacing = if number.is_multiple_of(2) { Spacing::Tight } else { Spacing::BlankLines };
        Sample::new(input, spacing)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_embedded_corpus_does_not_depend_on_where_the_checkout_is() {
        let generated = include_str!(concat!(env!("OUT_DIR"), "/duck.rs"));
        assert!(generated.contains("\"corpus/duck/no-commands.in\""));
        assert!(!generated.contains(&format!("{}/corpus", env!("CARGO_MANIFEST_DIR"))));
    }
}
