//! Which rules of Roll The Cube a maze shows.
//!
//! A maze shows what *every* shortest solution does. If some shortest solution gets by without
//! crossing a filled hole, then a program that cannot cross one still prints the right answer.
//!
//! `events` names the things that a solution can do, and `facts` finds those that every shortest
//! solution does. `rules` lists the rules, each as a question about the facts of a maze.

mod events;
mod facts;
mod rules;

use super::rule::{Rule, Sighting};
use crate::differential::model::rows::Rows;
use crate::judge::Problem;
use facts::Facts;

pub(super) use rules::RULES;

/// The rules that each maze of one input shows.
pub(crate) fn in_mazes(mazes: &[Rows]) -> Vec<Sighting> {
    let mut sightings = Vec::new();
    for case in 0..mazes.len() {
        let facts = Facts::of(mazes, case);
        for (index, rule) in (0..).zip(RULES.iter()) {
            if rule.is_shown_by(&facts) {
                sightings.push(Sighting {
                    rule: Rule::new(Problem::Cube, index),
                    case,
                    line_to_captain: None,
                });
            }
        }
    }
    sightings
}
