//! The kinds of duck chess rule.
//!
//! The rules are as fine as the mistakes that people make. A solution types its offsets one by
//! one, often once for moving and again for the check test, and sometimes once for each side. So
//! most rules are about one offset of one piece in one [`Table`].

use crate::differential::model::geometry::{Offset, Table};
use crate::duck::{Kind, Piece, Side, Square};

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

/// The one reason why a command is invalid, in a game that is not over.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Refusal {
    EmptySource,
    WrongSide,
    OwnTarget,
    SameSquare,
    WrongShape,
    Blocked,
}

/// What an invalid command must leave as it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Turn,
    /// The piece on the source.
    Source,
    /// The piece on the target, which is not the like of the one on the source.
    TakenTarget,
    EmptyTarget,
    /// That the game goes on, although the target holds a captain.
    Game,
    /// Where the check test looks for the captain that was to move.
    Captain,
}

/// Whose command is refused.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Sender {
    /// It is this side's turn.
    Side(Side),
    /// A piece of this kind is on the source.
    Kind(Kind),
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
