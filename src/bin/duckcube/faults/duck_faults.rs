//! The mistakes that can be planted in a duck chess solution.
//!
//! Contestants type a table of offsets and legs for moving, another for the check test, and a loop
//! around the two. A [`TableFault`] is a mistake in the table entries that its [`Scope`] picks out.
//! A [`RuleFault`] is a mistake in the loop.

use duckcube::differential::model::geometry::{Offset, Table};
use duckcube::duck::{Kind, Piece, Side, Square};

/// The table entries that a fault touches. A field that is `None` rules none of them out.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub(super) table: Option<Table>,
    pub(super) side: Option<Side>,
    pub(super) kind: Option<Kind>,
    pub(super) offsets: Option<Vec<Offset>>,
}

impl Scope {
    pub(super) fn contains(&self, table: Table, piece: Piece, offset: Offset) -> bool {
        self.kind.is_none_or(|kind| kind == piece.kind())
            && self.table.is_none_or(|only| only == table)
            && self.side.is_none_or(|side| side == piece.side())
            && self.offsets.as_ref().is_none_or(|offsets| offsets.contains(&offset))
    }
}

/// A mistake in table entries.
#[derive(Clone, Copy)]
pub(super) enum TableFault {
    /// The entry is not there.
    Missing,
    /// The offset is allowed, with no legs, though it is not the piece's.
    Extra,
    /// The piece passes over some blockers: on the leg with this index, or on any leg.
    Jumps { leg: Option<usize>, over: Blockers },
    /// The leg next to the target is not looked at.
    JumpsLastLeg,
    /// A leg's column offset has the wrong sign.
    LegMirrored,
    /// The leg is taken to lie diagonally from the source.
    LegDiagonal,
    /// A target in this row is thought to be off the board.
    ShunsRow(i32),
    /// A target in this column is thought to be off the board.
    ShunsColumn(i32),
    /// An offset past the end of a row comes back in the next.
    Wraps,
    /// The piece may land on its own side.
    TakesOwn,
    /// The piece may move to the square that it stands on.
    StandsStill,
}

/// The blockers that a piece wrongly passes over.
#[derive(Clone, Copy)]
pub(super) enum Blockers {
    All,
    Friends,
    Enemies,
}

/// A mistake outside the tables.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RuleFault {
    /// An attack on the winner's captain is still reported as check.
    LateCheck(Winner),
    /// An attack on the square where the loser's captain fell is reported as check.
    CapturedCaptainInCheck,
    /// The check test looks for the captains where they started.
    CaptainsNeverMove,
    /// A check against the side that just moved is missed.
    CheckByMoverOnly,
    /// A check by the side that just moved is missed.
    CheckByNextSideOnly,
    /// A check by any piece but the one that just moved is missed.
    CheckByMovedPieceOnly,
    /// When both sides are in check, neither is.
    ChecksCancel,
    /// A car looks up its column first, and a piece there ends its search in every direction.
    CarScanStops,
    /// Captains with nothing between them on a column are in check, as in xiangqi.
    FacingCaptains,
    /// A move that leaves its own captain in check is invalid, as in chess.
    SelfCheckRefused,
    /// Checkmate ends the game, as in chess.
    CheckmateEnds,
    /// The game goes on when this side's captain is captured.
    OutlivesCaptain(Side),
    /// Commands are still played after the end.
    PlaysOn,
    /// An invalid command passes the turn.
    InvalidPassesTurn,
    /// Either side may move at any time.
    IgnoresTurn,
    /// Each square is read as its column and then its row.
    ColumnFirst,
    /// The duck of this square starts one column nearer the middle.
    DuckStartsAside(Square),
}

/// Who must take the captain for a [`RuleFault::LateCheck`] to apply.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Winner {
    Anyone,
    Side(Side),
    Kind(Kind),
}
