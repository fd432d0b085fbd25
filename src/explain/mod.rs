//! Pictures and reasons for people.
//!
//! Pictures carry colour codes for the output stream to keep or strip, and read as well
//! without them. Sentences are plain.

// Without the binary only the reasons are used.
#![cfg_attr(not(feature = "cli"), expect(dead_code))]

pub(crate) mod cube;
pub(crate) mod duck;

use crate::{duck::Game, judge, judge::Input, judge::Problem};
use std::fmt;

/// One maze or command, explained.
pub(crate) struct Explanation {
    /// The judge's line.
    pub(crate) answer: String,
    pub(crate) picture: String,
    /// The rule behind the answer, in one sentence.
    pub(crate) reason: String,
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}Answer: {}\nWhy: {}.", self.picture, self.answer, self.reason)
    }
}

/// Explains the case with this index, for someone whose line for it is `wrong`.
pub(crate) fn case(input: &Input, index: usize, wrong: &str) -> Explanation {
    match input {
        Input::Cube(mazes) => cube::explain(&mazes[index]),
        Input::Duck(commands) => {
            let mut game = Game::new();
            commands[..index].iter().for_each(|&command| _ = judge::play(&mut game, command));
            duck::explain(&game, commands[index], Some(wrong))
        }
    }
}

/// How to read a problem's pictures.
pub(crate) fn legend(problem: Problem) -> &'static str {
    if problem == Problem::Cube { cube::LEGEND } else { duck::LEGEND }
}

/// `a`, `a and b`, `a, b and c`.
fn listed(items: impl Iterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
