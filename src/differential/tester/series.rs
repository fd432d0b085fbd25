//! The valid inputs that a solution is tried on, and their right answers.
//!
//! The core is not trusted where something better is at hand:
//!
//! | test | its answer |
//! | --- | --- |
//! | a case of a corpus | the one that is stored with it |
//! | any other game | the reference's |
//! | any other mazes | the core's, since the reference takes a second on a large one |
//!
//! In the last case the reference still confirms the answer before a solution is blamed.

use crate::differential::{Profile, by_reference};
use crate::judge::{self, Input, Problem};

/// An input, the exact text that a solution gets for it, and what it must print.
#[derive(Clone)]
pub struct Test {
    pub input: Input,
    pub text: String,
    pub answer: String,
    /// The file that it comes from, if it is stored, as a message names it.
    pub file: Option<String>,
}

impl Test {
    pub fn new(input: Input, has_blank_lines: bool) -> Test {
        let text = laid_out(&input, has_blank_lines);
        let answer = match input.problem() {
            Problem::Duck => by_reference::answers(Problem::Duck, &text),
            Problem::Cube => judge::solve_to_string(Problem::Cube, &text).expect("a test is valid"),
        };
        Test { input, text, answer, file: None }
    }

    /// The test for valid judge text that is stored with its answer.
    pub fn stored(problem: Problem, text: String, answer: String, file: String) -> Test {
        let input = by_reference::input(problem, &by_reference::read(problem, text.as_bytes()));
        Test { input, text, answer, file: Some(file) }
    }
}

/// An input as judge text. The statement allows a blank line between mazes, and allows none.
pub fn laid_out(input: &Input, has_blank_lines: bool) -> String {
    if has_blank_lines { format!("{input:#}") } else { input.to_string() }
}

pub fn has_blank_lines(text: &str) -> bool {
    text.trim().lines().any(|line| line.trim().is_empty())
}

/// The valid cases that were in `corpus/` at build time, the shortest first.
pub fn built_in(problem: Problem) -> Vec<Test> {
    // `build.rs` lists the name, the input and the answer of each.
    let cases: &[[&str; 3]] = match problem {
        Problem::Cube => include!(concat!(env!("OUT_DIR"), "/cube.rs")),
        Problem::Duck => include!(concat!(env!("OUT_DIR"), "/duck.rs")),
    };
    let test = |&[name, text, answer]: &[&str; 3]| {
        let file = format!("duckcube's corpus/{problem}/{name}.in");
        Test::stored(problem, text.into(), answer.into(), file)
    };
    let mut tests: Vec<Test> = cases.iter().map(test).collect();
    tests.sort_by_key(|test| test.text.len());
    tests
}

/// An endless sequence of tests: the stored ones, and then generated ones.
///
/// A test depends only on the seed and its index, so threads may take them in any order.
pub struct Series {
    pub problem: Problem,
    pub stored: Vec<Test>,
    pub seed: u64,
}

impl Series {
    pub fn get(&self, index: usize) -> Test {
        let Some(number) = index.checked_sub(self.stored.len()) else {
            return self.stored[index].clone();
        };
        // The seed goes in the high half, so that neighbouring seeds share no tests.
        let input =
            Profile::mixed(self.problem).generate(self.seed.rotate_left(32) ^ number as u64);
        Test::new(input, !number.is_multiple_of(2))
    }
}
