//! Rule coverage: which rules an input shows.
//!
//! The core is mostly tables, so code coverage cannot tell one rule from the next. An input
//! *shows* a rule when an answer depends on that rule alone: one check and no other, one
//! blocker and no other. A solution that has the rule wrong then prints a wrong line.

pub(crate) mod cube;
pub(crate) mod duck;
mod duck_wording;

use super::inputs::{Moves, OddMazes, Position};
use crate::duck::Move;
use crate::judge::{Input, Problem, STATEMENT_SIDE};
use crate::model::rows::{Rows, inside, rows_of};
use std::{collections::BTreeSet, fmt};

/// One rule of a problem. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule(u16);

/// Inside a [`Rule`], duck's rules are numbered from here.
const FIRST_DUCK: u16 = 1 << 12;

impl Rule {
    /// Every rule that a valid input can show, in the order of their indices.
    pub fn all(problem: Problem) -> impl ExactSizeIterator<Item = Rule> {
        match problem {
            Problem::Cube => (0..cube::RULES.len() as u16).map(Rule),
            Problem::Duck => (FIRST_DUCK..FIRST_DUCK + duck::RULES.len() as u16).map(Rule),
        }
    }

    /// Its number within its problem, below 4,096. Later releases only add numbers.
    pub fn index(self) -> usize {
        (self.0 % FIRST_DUCK).into()
    }

    /// What it has in common with its neighbours.
    pub(crate) fn topic(self) -> String {
        self.wording().0
    }

    /// The topic, then the rule itself.
    fn wording(self) -> (String, String) {
        match cube::RULES.get(usize::from(self.0)) {
            Some(rule) => (rule.topic.into(), rule.sentence.clone()),
            None => duck::RULES[self.index()].wording(),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.wording().1)
    }
}

/// Where an input shows a rule.
#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    pub(crate) rule: Rule,
    /// The maze or command, from 0.
    pub(crate) case: usize,
    /// For a rule of check: from the piece in question to the captain, after the command.
    pub(crate) line_to_captain: Option<Move>,
}

/// A command with a square off the board shows nothing.
pub(crate) fn sightings(input: &Input) -> Vec<Sighting> {
    let on_board = |&command| Move::from_coordinates(command);
    match input {
        Input::Cube(mazes) => cube::in_mazes(&Vec::from_iter(mazes.iter().map(rows_of))),
        Input::Duck(game) => duck::in_game(&Vec::from_iter(game.iter().filter_map(on_board))),
    }
}

pub(crate) fn shown(input: &Input) -> BTreeSet<Rule> {
    sightings(input).iter().map(|seen| seen.rule).collect()
}

/// Of what the last case shows, the rule that a shrunk failure is most likely about.
pub(crate) fn most_telling(input: &Input) -> Option<Rule> {
    let last = sightings(input).into_iter().filter(|seen| seen.case + 1 == input.case_count());
    let rarity = |rule: Rule| (rule.0 >= FIRST_DUCK).then(|| duck::RULES[rule.index()].rarity());
    last.map(|seen| seen.rule).max_by_key(|&rule| rarity(rule))
}

/// What would be rules if a legal game could show them, and why none can.
pub(crate) fn impossible(problem: Problem) -> Vec<&'static str> {
    let lone = "a captain's check alone, since the other captain returns it; the two count as one";
    let edge = "an edge by side, since red's elephants never reach row 9, nor blue's row 0";
    if problem == Problem::Duck { vec![lone, edge] } else { vec![] }
}

impl Moves {
    /// The rules that the game shows, each as often as it does.
    pub fn rules(&self) -> Vec<Rule> {
        duck::in_game(&self.0).iter().map(|seen| seen.rule).collect()
    }
}

impl Position {
    /// The rules of check that the position shows.
    pub fn rules(&self) -> Vec<Rule> {
        duck::in_position(&self.0)
    }
}

impl OddMazes {
    /// The rules that the mazes show, each as often as they do, up to the first maze that the
    /// statement does not allow.
    pub fn rules(&self) -> Vec<Rule> {
        let fits = |rows: &Rows| rows.len().max(rows[0].len()) <= STATEMENT_SIDE;
        let valid = self.0.iter().take_while(|rows| fits(rows) && inside(rows).is_some()).count();
        cube::in_mazes(&self.0[..valid]).iter().map(|seen| seen.rule).collect()
    }
}
