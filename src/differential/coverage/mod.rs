//! Rule coverage: which rules of a problem an input puts to the test.
//!
//! A *rule* is one small fact that a solution could get wrong by itself, such as "a red horse
//! going (2,1) is blocked by an enemy on its first square". Each problem has a fixed list of them.
//!
//! An input *shows* a rule when one of its answers depends on that rule alone, so that a solution
//! which has the rule wrong prints a wrong line. A move with one blocker shows that this blocker
//! counts. A move with two shows nothing: a solution that overlooks either still refuses the move.
//!
//! Code coverage cannot measure this. The core is mostly tables, so the same few lines run
//! whichever rule applies. The fuzzer therefore keeps inputs that show a new rule, and the corpus
//! is held to showing them all.
//!
//! | file | what it holds |
//! | --- | --- |
//! | `rule.rs` | [`Rule`], which is a place in a problem's list |
//! | `cube/` | the rules of Roll The Cube, and which of them a maze shows |
//! | `duck_rules.rs` | the kinds of duck chess rule |
//! | `duck_list.rs` | the list of them all |
//! | `duck_meetings.rs` | those about the kind of a blocker or a victim |
//! | `duck_refusals.rs` | those about what an invalid command leaves alone |
//! | `duck_wording.rs` | each duck chess rule in words |
//! | `duck.rs` | which of them a command shows |
//! | `survey.rs` | what a whole judge input shows |

mod cube;
pub mod duck;
mod duck_list;
mod duck_meetings;
mod duck_refusals;
mod duck_rules;
mod duck_wording;
mod rule;
mod survey;

pub use rule::Rule;
pub use rule::Sighting;
pub use survey::{impossible, most_telling, shown};

use crate::differential::inputs::{Moves, OddMazes, Position};
use crate::differential::model::rows::{Rows, inside};
use crate::judge::Problem;
use crate::judge::internal::STATEMENT_SIDE;
use std::fmt;

impl Rule {
    /// Every rule that a valid input can show, in the order of their indices.
    pub fn all(problem: Problem) -> impl ExactSizeIterator<Item = Rule> {
        let count = match problem {
            Problem::Cube => cube::RULES.len(),
            Problem::Duck => duck_list::RULES.len(),
        };
        (0..count).map(move |index| Rule::new(problem, index))
    }

    /// What it has in common with similar rules, such as "a horse is blocked".
    #[doc(hidden)]
    pub fn topic(self) -> String {
        match self.problem() {
            Problem::Cube => cube::RULES[self.index()].topic.to_string(),
            Problem::Duck => duck_wording::topic(duck_list::RULES[self.index()]),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.problem() {
            Problem::Cube => f.write_str(&cube::RULES[self.index()].sentence),
            Problem::Duck => f.write_str(&duck_wording::sentence(duck_list::RULES[self.index()])),
        }
    }
}

impl Moves {
    /// The rules that the game shows, each as often as it does.
    pub fn rules(&self) -> Vec<Rule> {
        rules_of(&duck::in_game(self.commands()))
    }
}

impl Position {
    /// The rules of check that the position shows.
    pub fn rules(&self) -> Vec<Rule> {
        rules_of(&duck::in_position(&self.0))
    }
}

impl OddMazes {
    /// The rules that the mazes show, each as often as they do, up to the first maze that the
    /// statement does not allow.
    pub fn rules(&self) -> Vec<Rule> {
        let allowed = self.0.iter().take_while(|rows| statement_allows(rows)).count();
        rules_of(&cube::in_mazes(&self.0[..allowed]))
    }
}

fn rules_of(sightings: &[Sighting]) -> Vec<Rule> {
    sightings.iter().map(|sighting| sighting.rule).collect()
}

/// Whether a maze is small enough, and has a complete border of wall.
fn statement_allows(rows: &Rows) -> bool {
    let longer_side = rows.len().max(rows[0].len());
    longer_side <= STATEMENT_SIDE && inside(rows).is_some()
}
