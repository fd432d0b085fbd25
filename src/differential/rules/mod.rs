//! Rule coverage: which rules an input shows.
//!
//! The core is mostly tables, so code coverage cannot tell one rule from the next. An input
//! *shows* a rule when an answer depends on that rule alone: one check and no other, one
//! blocker and no other. A solution that has the rule wrong then prints a wrong line.

pub(crate) mod cube;
pub(crate) mod duck;
mod duck_wording;

use crate::duck::Move;
use crate::judge::Problem;
use std::fmt;

/// One rule of a problem. It prints as a sentence.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule {
    is_duck: bool,
    index: u16,
}

impl Rule {
    /// Every rule that a valid input can show, in the order of their indices.
    pub fn all(problem: Problem) -> impl ExactSizeIterator<Item = Rule> {
        let is_duck = problem == Problem::Duck;
        let count = if is_duck { duck::RULES.len() } else { cube::RULES.len() };
        (0..count as u16).map(move |index| Rule { is_duck, index })
    }

    /// Its number within its problem, from 0. Later releases only add numbers.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// What it has in common with its neighbours, then the rule itself.
    pub(crate) fn wording(self) -> (String, String) {
        match self.is_duck {
            true => duck::RULES[self.index()].wording(),
            false => cube::RULES[self.index()].wording(),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.wording().1)
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Where an input shows a rule.
#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    pub(crate) rule: Rule,
    /// The maze or command, from 0.
    pub(crate) case: usize,
    /// For a rule of check: from the piece in question to the captain, after the command.
    pub(crate) bearing: Option<Move>,
}
