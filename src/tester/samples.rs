//! The valid inputs that a solution is tried on: the built-in corpus, and generated ones.

use crate::differential::{Moves, Profile};
use crate::{duck::Move, judge, judge::Input, judge::Problem};

/// An input, and the exact text that a solution gets for it.
#[derive(Clone)]
pub(crate) struct Sample {
    pub(crate) input: Input,
    pub(crate) text: String,
}

impl Sample {
    /// If `spaced`, blank lines stand between mazes. The statement allows both forms.
    pub(crate) fn new(input: Input, spaced: bool) -> Sample {
        Sample { text: if spaced { format!("{input:#}") } else { input.to_string() }, input }
    }

    pub(crate) fn read(problem: Problem, text: &[u8]) -> Option<Sample> {
        let input = Input::read(problem, text).ok()?.0;
        Some(Sample { input, text: str::from_utf8(text).ok()?.into() })
    }

    pub(crate) fn of_game(moves: Vec<Move>) -> Sample {
        Sample::new((&Moves(moves)).into(), false)
    }

    /// What the core prints for it.
    pub(crate) fn answer(&self) -> String {
        judge::solve_to_string(self.input.problem(), &self.text).expect("a sample is valid")
    }

    pub(crate) fn is_spaced(&self) -> bool {
        self.text.contains("\n\n")
    }
}

/// A case of the corpus, as `build.rs` embeds it.
pub(crate) struct BuiltInCase {
    pub(crate) name: &'static str,
    pub(crate) input: &'static [u8],
    pub(crate) answer: &'static [u8],
}

/// The cases that were in `corpus/PROBLEM/` at build time.
pub(crate) fn built_in_cases(problem: Problem) -> &'static [BuiltInCase] {
    match problem {
        Problem::Cube => include!(concat!(env!("OUT_DIR"), "/cube.rs")),
        Problem::Duck => include!(concat!(env!("OUT_DIR"), "/duck.rs")),
    }
}

/// Those cases, the shortest first.
pub(crate) fn built_in(problem: Problem) -> Vec<Sample> {
    let texts = built_in_cases(problem).iter().map(|case| case.input);
    let mut samples: Vec<_> = texts.filter_map(|text| Sample::read(problem, text)).collect();
    samples.sort_by_key(|sample| sample.text.len());
    samples
}

/// Stored samples, and then the endless generated ones that a seed stands for.
pub(crate) struct Series {
    pub(crate) problem: Problem,
    pub(crate) stored: Vec<Sample>,
    pub(crate) seed: u64,
}

impl Series {
    pub(crate) fn get(&self, at: usize) -> Sample {
        let Some(n) = at.checked_sub(self.stored.len()) else { return self.stored[at].clone() };
        let input = Profile::mixed(self.problem).generate(self.seed.rotate_left(32) ^ n as u64);
        Sample::new(input, n % 2 == 1)
    }
}
