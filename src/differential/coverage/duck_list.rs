//! The list of duck chess rules.
//!
//! A rule's index is its place in [`RULES`], and indices are a public promise. To add rules, add a
//! variant to [`DuckRule`] and a function that lists them, and call that last in [`RULES`].

use super::duck_meetings::list_meetings;
use super::duck_refusals::list_refusals;
use super::duck_rules::{Blocker, DuckRule, Edge, NEAR, RowEnd, Situation, heading, rule_against};
use super::rule::Rule;
use crate::differential::model::geometry::{Offset, Step, Table, steps};
use crate::differential::model::mailbox::Mailbox;
use crate::duck::{Piece, Side};
use crate::judge::Problem;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::LazyLock;

impl DuckRule {
    /// `None` if it is not in the list. A position that no game reaches can show such a rule, as
    /// when one elephant blocks another.
    pub(super) fn numbered(self) -> Option<Rule> {
        static NUMBERED: LazyLock<FxHashMap<DuckRule, Rule>> = LazyLock::new(|| {
            let numbers = (0..).map(|index| Rule::new(Problem::Duck, index));
            RULES.iter().copied().zip(numbers).collect()
        });
        NUMBERED.get(&self).copied()
    }
}

/// Every rule, in the order of their indices.
pub(super) static RULES: LazyLock<Vec<DuckRule>> = LazyLock::new(|| {
    let mut rules = Vec::new();
    for piece in Piece::all() {
        list_table(&mut rules, Table::Move, piece);
        list_table(&mut rules, Table::Check, piece);
        list_captures_and_turns(&mut rules, piece);
    }
    list_starting_squares(&mut rules);
    list_situations(&mut rules);
    list_meetings(&mut rules);
    list_refusals(&mut rules);
    // New rules go here, after all the others.

    // A rule about a kind or a heading comes up for several pieces or offsets. Its first place
    // is the one that counts.
    let mut listed = FxHashSet::default();
    rules.retain(|&rule| listed.insert(rule));
    rules
});

/// What one table says about one piece: where it goes, and where it does not.
fn list_table(rules: &mut Vec<DuckRule>, table: Table, piece: Piece) {
    let kind = piece.kind();
    for step in steps(kind) {
        list_step(rules, table, piece, step);
    }

    for rows in -NEAR..=NEAR {
        for columns in -NEAR..=NEAR {
            let offset = Offset::new(rows, columns);
            let is_a_step = steps(kind).iter().any(|step| step.offset == offset);
            if !is_a_step && let Some(rule) = rule_against(table, piece, offset) {
                rules.push(rule);
            }
        }
    }

    for end in [RowEnd::Left, RowEnd::Right] {
        rules.push(DuckRule::Wraps { table, kind, end });
    }
}

fn list_step(rules: &mut Vec<DuckRule>, table: Table, piece: Piece, step: &Step) {
    let offset = step.offset;
    rules.push(DuckRule::Reaches { table, piece, offset });

    for leg in 0..step.legs.len() {
        for blocker in [Blocker::Friend, Blocker::Enemy] {
            rules.push(DuckRule::Blocked { table, piece, offset, leg, blocker });
        }
    }

    let kind = piece.kind();
    for edge in Edge::ALL {
        rules.push(DuckRule::AtEdge { table, kind, heading: heading(kind, offset), edge });
    }
}

fn list_captures_and_turns(rules: &mut Vec<DuckRule>, piece: Piece) {
    for step in steps(piece.kind()) {
        let heading = heading(piece.kind(), step.offset);
        rules.push(DuckRule::Captures { piece, heading });
        rules.push(DuckRule::OntoFriend { piece, heading });
    }
    rules.push(DuckRule::OntoFriend { piece, heading: Offset::new(0, 0) });
    rules.push(DuckRule::IsCaptured { piece });
    rules.push(DuckRule::OutOfTurn { piece });
    rules.push(DuckRule::Ends { piece });
    rules.push(DuckRule::EndsInCheck { piece });
}

fn list_starting_squares(rules: &mut Vec<DuckRule>) {
    for (square, _) in Mailbox::start().pieces() {
        rules.push(DuckRule::Opens { square });
    }
}

fn list_situations(rules: &mut Vec<DuckRule>) {
    let situations = [
        Situation::EmptySource,
        Situation::SecondTry,
        Situation::CheckByUnmovedPiece,
        Situation::LeftInCheck,
        Situation::DoubleCheck,
        Situation::MutualCheck,
        Situation::CheckerCaptured,
        Situation::CaptainsFacing,
        Situation::Checkmate,
        Situation::SupportedEnd,
        Situation::LoserMoves,
        Situation::WinnerMoves,
    ];
    for situation in situations {
        for side in Side::ALL {
            rules.push(DuckRule::Arises { side, situation });
        }
    }
}
