//! What a whole judge input shows.

use super::duck_list;
use super::duck_rules::DuckRule;
use super::rule::{Rule, Sighting};
use super::{cube, duck};
use crate::differential::inputs::Moves;
use crate::differential::model::geometry::Table;
use crate::differential::model::rows::{Rows, rows_of};
use crate::judge::{Input, Problem};
use std::collections::BTreeSet;

/// Every place where an input shows a rule. A command with a square off the board shows nothing,
/// and is not counted as a case.
fn sightings(input: &Input) -> Vec<Sighting> {
    match input {
        Input::Cube(mazes) => {
            let mazes: Vec<Rows> = mazes.iter().map(rows_of).collect();
            cube::in_mazes(&mazes)
        }
        Input::Duck(commands) => duck::in_game(Moves::on_board(commands).commands()),
    }
}

/// The rules that an input shows at least once.
pub fn shown(input: &Input) -> BTreeSet<Rule> {
    sightings(input).iter().map(|sighting| sighting.rule).collect()
}

/// The rule that a shrunk failure is most likely about: the rarest that its last case shows.
pub fn most_telling(input: &Input) -> Option<Rule> {
    let in_last_case = sightings(input)
        .into_iter()
        .filter(|sighting| sighting.case + 1 == input.case_count())
        .map(|sighting| sighting.rule);
    match input.problem() {
        // Cube's rules are listed, and so sighted, with the commonplace ones first.
        Problem::Cube => in_last_case.max(),
        Problem::Duck => in_last_case.max_by_key(|rule| rarity(duck_list::RULES[rule.index()])),
    }
}

/// A rough rank of how seldom a command shows a rule. The rarest rank highest.
fn rarity(rule: DuckRule) -> u8 {
    match rule {
        DuckRule::EndsInCheck { .. } => 6,
        DuckRule::Ends { .. } => 5,
        DuckRule::Reaches { table: Table::Check, .. } | DuckRule::Blocked { .. } => 4,
        DuckRule::Captures { .. }
        | DuckRule::OntoFriend { .. }
        | DuckRule::OutOfTurn { .. }
        | DuckRule::Arises { .. } => 3,
        DuckRule::Reaches { table: Table::Move, .. } | DuckRule::WrongStep { .. } => 2,
        DuckRule::WrongShape { table: Table::Move, .. }
        | DuckRule::Wraps { table: Table::Move, .. } => 1,
        DuckRule::WrongShape { table: Table::Check, .. }
        | DuckRule::Wraps { table: Table::Check, .. }
        | DuckRule::AtEdge { .. }
        | DuckRule::IsCaptured { .. }
        | DuckRule::Opens { .. } => 0,
        // Each of these comes with a plainer rule from above, which makes the better name.
        DuckRule::BlockedByKind { .. }
        | DuckRule::OntoKind { .. }
        | DuckRule::CapturesKind { .. }
        | DuckRule::CarCaptures { .. }
        | DuckRule::LeavesAlone { .. }
        | DuckRule::StaysOver { .. } => 0,
    }
}

/// What would be rules if a legal game could show them, and why none can.
pub fn impossible(problem: Problem) -> Vec<&'static str> {
    match problem {
        Problem::Cube => vec![],
        Problem::Duck => vec![
            "a captain's check alone, since the other captain returns it; the two count as one",
            "an edge by side, since red's elephants never reach row 9, nor blue's row 0",
            "a guard that takes a guard, or meets an elephant of its own side, since guards keep \
             to squares of one colour",
            "an elephant that takes or blocks an elephant, since each side's reach only 12 squares",
            "a check blocked by the captain that it aims at, or by a piece that then gives check \
             itself",
            "a captain that lands on a friendly captain, since a side has only one",
            "the turn or the board after the end, since every later answer is the same",
        ],
    }
}
