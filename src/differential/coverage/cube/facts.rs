//! What a rule may ask about one maze of an input.

use super::events::Event;
use super::search::{Findings, Waiver, search};
use crate::model::floor::Floor;
use crate::model::rows::Rows;

/// A waiver takes a search of its own, so it is tried only in a maze with fewer states than this.
const WAIVER_STATE_LIMIT: usize = 2000;

/// One maze in its input, and what a search of it found.
pub(super) struct Facts<'a> {
    pub(super) rows: &'a Rows,
    /// The maze before it.
    pub(super) previous: Option<&'a Rows>,
    /// Its place in the input, from 1.
    pub(super) number: usize,
    pub(super) found: Findings,
    floor: Floor,
}

impl<'a> Facts<'a> {
    /// Searches the maze with this index.
    pub(super) fn of(mazes: &'a [Rows], index: usize) -> Facts<'a> {
        let rows = &mazes[index];
        let previous = mazes[..index].last();
        let floor = Floor::new(rows);
        let previous_floor = previous.map(|rows| Floor::new(rows));
        let found = search(&floor, previous_floor.as_ref(), None);
        Facts { rows, previous, number: index + 1, found, floor }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.found.answer.is_some()
    }

    pub(super) fn has_answer_of_at_least(&self, presses: usize) -> bool {
        self.found.answer.is_some_and(|answer| answer >= presses)
    }

    /// How many of the balls have some route on which they drop.
    pub(super) fn balls_that_can_drop(&self) -> usize {
        self.found.can_drop.into_iter().filter(|&can_drop| can_drop).count()
    }

    /// Whether a small maze would have another answer without the rule that is waived.
    pub(super) fn answer_changes_with(&self, waiver: Waiver) -> bool {
        let rule_at_work = match waiver {
            Waiver::Overlap(key) => Event::Collide(key),
            Waiver::HoleTakesBoth => Event::CrossFilledHole,
        };
        if !self.found.possible.contains(rule_at_work) || self.found.states >= WAIVER_STATE_LIMIT {
            return false;
        }
        search(&self.floor, None, Some(waiver)).answer != self.found.answer
    }
}
