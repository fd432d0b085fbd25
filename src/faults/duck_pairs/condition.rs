//! What a slip can depend on.

use crate::duck::{Kind, Move, Piece, Side};
use crate::model::geometry::Offset;

/// A fact about a command, or about a line to a captain in the check test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Condition {
    /// The piece on the source is of this side.
    Side(Side),
    /// The piece on the source is of this kind.
    Kind(Kind),
    /// The signs of the rows and the columns that it spans.
    Direction(i32, i32),
    Distance(u32),
    FromRow(i32),
    FromColumn(i32),
    ToRow(i32),
    ToColumn(i32),
    /// Whether the target holds a piece.
    TargetIsTaken(bool),
    /// The piece on the target is of this kind.
    Target(Kind),
    /// The piece on the leg in question is of this kind.
    Blocker(Kind),
    BlockerIsFriend(bool),
    /// The command is invalid, and this is the first reason that the solution finds.
    Refused(Reason),
}

/// Why a command is invalid, in the order in which the solution asks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reason {
    AfterTheEnd,
    EmptySource,
    WrongSide,
    SameSquare,
    OwnTarget,
    WrongShape,
    Blocked,
}

/// What the solution knows at the point where it might slip.
#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub(super) mv: Move,
    pub(super) piece: Option<Piece>,
    pub(super) target: Option<Piece>,
    pub(super) blocker: Option<Piece>,
    pub(super) reason: Option<Reason>,
}

impl Condition {
    pub(super) fn holds(self, facts: Facts) -> bool {
        let Facts { mv, piece, target, blocker, reason } = facts;
        let offset = Offset::of(mv);
        match self {
            Condition::Side(side) => piece.map(Piece::side) == Some(side),
            Condition::Kind(kind) => piece.map(Piece::kind) == Some(kind),
            Condition::Direction(rows, columns) => {
                offset.rows.signum() == rows && offset.columns.signum() == columns
            }
            Condition::Distance(distance) => offset.distance() == distance,
            Condition::FromRow(row) => mv.from.row() == row,
            Condition::FromColumn(column) => mv.from.column() == column,
            Condition::ToRow(row) => mv.to.row() == row,
            Condition::ToColumn(column) => mv.to.column() == column,
            Condition::TargetIsTaken(is_taken) => target.is_some() == is_taken,
            Condition::Target(kind) => target.map(Piece::kind) == Some(kind),
            Condition::Blocker(kind) => blocker.map(Piece::kind) == Some(kind),
            Condition::BlockerIsFriend(is_friend) => {
                (blocker.map(Piece::side) == piece.map(Piece::side)) == is_friend
            }
            Condition::Refused(wanted) => reason == Some(wanted),
        }
    }
}
