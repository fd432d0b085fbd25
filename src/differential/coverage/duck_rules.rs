//! The list of duck chess rules.
//!
//! The rules are as fine as the mistakes that people make. A solution types its offsets one by
//! one, often once for moving and again for the check test, and sometimes once for each side. So
//! most rules are about one offset of one piece in one [`Table`].
//!
//! A rule's index is its place in [`RULES`], and indices are a public promise. To add rules, add a
//! variant to [`DuckRule`] and a function that lists them, and call that last in [`RULES`].

use super::duck_meetings::list_meetings;
use super::duck_refusals::{Part, Refusal, Sender, list_refusals};
use super::rule::Rule;
use crate::differential::model::geometry::{Offset, Step, Table, steps};
use crate::differential::model::mailbox::Mailbox;
use crate::duck::{Kind, Piece, Side, Square};
use crate::judge::Problem;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::LazyLock;

/// A rule of duck chess. A *heading* is an offset without a car's distance; see [`heading`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum DuckRule {
    /// The piece moves, or gives check, by this offset.
    Reaches { table: Table, piece: Piece, offset: Offset },
    /// It does not when one leg is occupied. Legs count from 0, at the source.
    Blocked { table: Table, piece: Piece, offset: Offset, leg: usize, blocker: Blocker },
    /// It does when its source or its target lies on an edge.
    AtEdge { table: Table, kind: Kind, heading: Offset, edge: Edge },
    /// The piece does not reach this neighbouring square.
    WrongStep { table: Table, piece: Piece, offset: Offset },
    /// The kind does not reach a square this many rows and columns away, in any direction.
    WrongShape { table: Table, kind: Kind, rows: u32, columns: u32 },
    /// The kind does not leave a row at this end and come back in the next.
    Wraps { table: Table, kind: Kind, end: RowEnd },
    /// The piece captures an enemy.
    Captures { piece: Piece, heading: Offset },
    /// The piece does not land on its own side. With a heading of zero, it does not stand still.
    OntoFriend { piece: Piece, heading: Offset },
    /// The piece is named as the one captured.
    IsCaptured { piece: Piece },
    /// The piece does not move on the other side's turn.
    OutOfTurn { piece: Piece },
    /// The piece ends the game by taking the captain.
    Ends { piece: Piece },
    /// It does so while its own captain is attacked, which is no longer check.
    EndsInCheck { piece: Piece },
    /// The right piece starts on this square, which shows when it moves away.
    Opens { square: Square },
    /// The side gets the right answer in a situation that is about no piece in particular.
    Arises { side: Side, situation: Situation },
    /// The piece does not move, or give check, past one piece of this kind.
    BlockedByKind { table: Table, piece: Piece, kind: Kind, blocker: Blocker },
    /// The piece does not land on a friend of this kind.
    OntoKind { piece: Piece, friend: Kind },
    /// The piece captures this kind, and then it is check or it is not.
    CapturesKind { piece: Piece, victim: Kind, is_check: bool },
    /// The side's car captures a piece this many squares away.
    CarCaptures { side: Side, distance: u32 },
    /// A command that is invalid for this reason leaves a part of the state alone.
    LeavesAlone { sender: Sender, refusal: Refusal, part: Part },
    /// The game is still over after an invalid command, so the loser's move is refused too.
    StaysOver { loser: Side },
}

/// Whose piece stands in the way, as the moving piece sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Blocker {
    Friend,
    Enemy,
}

impl Blocker {
    pub(super) fn of(piece: Piece, mover: Side) -> Blocker {
        if piece.side() == mover { Blocker::Friend } else { Blocker::Enemy }
    }
}

/// An edge of the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Edge {
    FirstRow,
    LastRow,
    FirstColumn,
    LastColumn,
}

impl Edge {
    pub(super) const ALL: [Edge; 4] =
        [Edge::FirstRow, Edge::LastRow, Edge::FirstColumn, Edge::LastColumn];

    pub(super) fn contains(self, square: Square) -> bool {
        match self {
            Edge::FirstRow => square.row() == 0,
            Edge::LastRow => square.row() == i32::from(Square::ROWS) - 1,
            Edge::FirstColumn => square.column() == 0,
            Edge::LastColumn => square.column() == i32::from(Square::COLUMNS) - 1,
        }
    }
}

/// An end of a row. Column 0 is on the left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum RowEnd {
    Left,
    Right,
}

/// What can happen to the side that gives a command.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Situation {
    /// It names an empty square as the source.
    EmptySource,
    /// It moves after exactly one invalid command.
    SecondTry,
    /// It gives the only check, with a piece other than the one that moved.
    CheckByUnmovedPiece,
    /// It moves, and is then the only side in check.
    LeftInCheck,
    /// It gives two checks, and is in none.
    DoubleCheck,
    /// It moves, and then both sides are in check.
    MutualCheck,
    /// It captures the only piece that gave check.
    CheckerCaptured,
    /// It leaves nothing between the captains on their column, which matters in xiangqi only.
    CaptainsFacing,
    /// It gives a check that no reply escapes.
    Checkmate,
    /// It takes the captain on a square that another of its pieces attacks.
    SupportedEnd,
    /// It has lost, and tries a move that would otherwise be legal.
    LoserMoves,
    /// It has won, and tries a move that would otherwise be legal.
    WinnerMoves,
}

/// The most rows or columns that a wrong shape spans. A move over more columns than this is
/// nearer by way of the end of the row, and is a matter for [`DuckRule::Wraps`].
pub(super) const NEAR: i32 = 4;

/// The direction of a move. That is its offset, except that a car's distance does not count.
pub(super) fn heading(kind: Kind, offset: Offset) -> Offset {
    match kind {
        Kind::Car => Offset::new(offset.rows.signum(), offset.columns.signum()),
        _ => offset,
    }
}

/// The rule that forbids an offset which the piece does not have, if the offset is near enough
/// to have one.
pub(super) fn rule_against(table: Table, piece: Piece, offset: Offset) -> Option<DuckRule> {
    match offset.rows.abs().max(offset.columns.abs()) {
        1 => Some(DuckRule::WrongStep { table, piece, offset }),
        2..=NEAR => Some(DuckRule::WrongShape {
            table,
            kind: piece.kind(),
            rows: offset.rows.unsigned_abs(),
            columns: offset.columns.unsigned_abs(),
        }),
        _ => None,
    }
}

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
