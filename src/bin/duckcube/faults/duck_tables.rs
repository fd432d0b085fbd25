//! A duck chess solution's tables, with faults planted in them.
//!
//! The tables answer one question: does this piece reach that square? Without a fault, it does if
//! it has a step with that offset, the step's legs are empty, and it would not land on a friend.

use super::duck_faults::{Blockers, Scope, TableFault};
use duckcube::differential::model::geometry::{Offset, Step, Table, fits, shifted, steps};
use duckcube::differential::model::mailbox::Mailbox;
use duckcube::duck::{Move, Piece, Square};

/// The table for moving and the table for the check test.
#[derive(Default)]
pub(super) struct Tables<'a> {
    faults: Vec<(&'a Scope, TableFault)>,
}

impl<'a> Tables<'a> {
    /// Where the scopes of two faults overlap, the one that was planted first applies.
    pub(super) fn plant(&mut self, scope: &'a Scope, fault: TableFault) {
        self.faults.push((scope, fault));
    }

    /// Whether a table lets `piece`, which stands on the source, reach the target.
    pub(super) fn reaches(&self, table: Table, board: &Mailbox, piece: Piece, mv: Move) -> bool {
        let offset = Offset::of(mv);
        let fault = self.fault_in_entry(table, piece, offset);

        let lands_on_friend = table == Table::Move && board.side_at(mv.to) == Some(piece.side());
        if lands_on_friend {
            match fault {
                Some(TableFault::StandsStill) => return mv.from == mv.to,
                Some(TableFault::TakesOwn) => {}
                _ => return false,
            }
        }

        let mover = Mover { board, piece, from: mv.from, fault };
        match fault {
            // This is nearly every look-up, and the model's own table answers it at once.
            None => fits(piece.kind(), mv) && board.is_clear(mv),
            Some(TableFault::Missing) => false,
            Some(TableFault::Extra) => true,
            Some(TableFault::ShunsRow(row)) => mv.to.row() != row && mover.can_step(offset),
            Some(TableFault::ShunsColumn(column)) => {
                mv.to.column() != column && mover.can_step(offset)
            }
            Some(TableFault::Wraps) => same_in_flat_array(offset).any(|same| mover.can_step(same)),
            Some(_) => mover.can_step(offset),
        }
    }

    fn fault_in_entry(&self, table: Table, piece: Piece, offset: Offset) -> Option<TableFault> {
        let (_, fault) =
            self.faults.iter().find(|(scope, _)| scope.contains(table, piece, offset))?;
        Some(*fault)
    }
}

/// The offsets that lead to the same index when the board is one flat array, this one among them.
fn same_in_flat_array(offset: Offset) -> impl Iterator<Item = Offset> {
    let row_length = i32::from(Square::COLUMNS);
    (-1..=1).map(move |rows| Offset::new(offset.rows - rows, offset.columns + rows * row_length))
}

/// A piece on a board, and the fault in the table entry that is being looked up for it.
struct Mover<'a> {
    board: &'a Mailbox,
    piece: Piece,
    from: Square,
    fault: Option<TableFault>,
}

impl Mover<'_> {
    /// Whether the piece has a step with this offset, and finds none of its legs blocked.
    fn can_step(&self, offset: Offset) -> bool {
        let steps = steps(self.piece.kind());
        let Ok(index) = steps.binary_search_by_key(&offset, |step| step.offset) else {
            return false;
        };
        let step = &steps[index];
        (0..step.legs.len()).all(|leg| self.passes(step, leg))
    }

    /// Whether the piece gets past the leg with this index.
    fn passes(&self, step: &Step, leg: usize) -> bool {
        let right = step.legs[leg];
        let looked_at = match self.fault {
            Some(TableFault::LegMirrored) => Offset::new(right.rows, -right.columns),
            Some(TableFault::LegDiagonal) => {
                Offset::new(step.offset.rows.signum(), step.offset.columns.signum())
            }
            _ => right,
        };
        let blocker = shifted(self.from, looked_at).and_then(|square| self.board.at(square));
        let Some(blocker) = blocker else { return true };

        match self.fault {
            Some(TableFault::Jumps { leg: faulty_leg, over }) => {
                faulty_leg.is_none_or(|faulty_leg| faulty_leg == leg)
                    && self.is_among(over, blocker)
            }
            Some(TableFault::JumpsLastLeg) => leg + 1 == step.legs.len(),
            _ => false,
        }
    }

    fn is_among(&self, blockers: Blockers, blocker: Piece) -> bool {
        match blockers {
            Blockers::All => true,
            Blockers::Friends => blocker.side() == self.piece.side(),
            Blockers::Enemies => blocker.side() != self.piece.side(),
        }
    }
}
