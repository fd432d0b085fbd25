//! Rule coverage: which rules an input shows.
//!
//! The core is mostly tables, so code coverage cannot tell one rule from the next. An input
//! *shows* a rule when an answer depends on that rule alone: one check and no other, one
//! blocker and no other. A solution that has the rule wrong then prints a wrong line.

pub(crate) mod cube;
pub(crate) mod duck;
mod duck_wording;

use super::inputs::maze::rows_of;
use crate::duck::Move;
use crate::judge::{Input, Problem};
use std::collections::BTreeSet;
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

/// A command with a square off the board shows nothing.
pub(crate) fn sightings(input: &Input) -> Vec<Sighting> {
    match input {
        Input::Cube(mazes) => cube::in_mazes(&mazes.iter().map(rows_of).collect::<Vec<_>>()),
        Input::Duck(commands) => duck::in_game(
            &commands.iter().filter_map(|&c| Move::from_coordinates(c)).collect::<Vec<_>>(),
        ),
    }
}

pub(crate) fn shown(input: &Input) -> BTreeSet<Rule> {
    sightings(input).iter().map(|seen| seen.rule).collect()
}

/// Of what the last case shows, the rule that a shrunk failure is most likely about.
pub(crate) fn most_telling(input: &Input) -> Option<Rule> {
    let last = sightings(input).into_iter().filter(|seen| seen.case + 1 == input.case_count());
    last.map(|seen| seen.rule).max_by_key(|rule| match rule.is_duck {
        true => duck::RULES[rule.index()].rarity(),
        false => u8::from(!matches!(
            cube::RULES[rule.index()],
            cube::CubeRule::Height(_) | cube::CubeRule::Width(_)
        )),
    })
}

/// What would be rules if a legal game could show them, and why none can.
pub(crate) fn impossible(problem: Problem) -> &'static [&'static str] {
    match problem {
        Problem::Cube => &[],
        Problem::Duck => &[
            "a captain's check alone, since the other captain always returns it; the pair counts instead",
            "an edge for one side, since red's elephants never reach row 9, nor blue's row 0; edges count by kind",
        ],
    }
}
