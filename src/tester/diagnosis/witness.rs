//! A failing game, seen from the command at which it fails.

use crate::differential::Moves;
use crate::duck::{Move, Square};
use crate::model::answer::Field;
use crate::model::geometry::used_by;
use crate::model::mailbox::Mailbox;
use crate::model::planner::Setup;
use crate::tester::failure::Failure;

/// A failing game, split at the command whose answer is wrong.
pub(super) struct Witness {
    /// The commands before the one that fails.
    pub(super) earlier: Vec<Move>,
    /// The position that they lead to.
    pub(super) before: Mailbox,
    pub(super) last: Move,
    /// If the program is wrong about check: the moves after the last command that would take a
    /// captain if nothing blocked them.
    pub(super) aims: Vec<Move>,
}

impl Witness {
    /// `None` for mazes, and for a game of no commands. A crash or a line too many is put down to
    /// the game's last command, since shrinking has dropped those that it does not need.
    pub(super) fn of(failure: &Failure) -> Option<Witness> {
        let game = Moves::of(&failure.sample.input)?;
        let count = failure.wrong_line.map_or(usize::MAX, |line| line + 1);
        let commands = &game.commands()[..count.min(game.commands().len())];
        let (&last, earlier) = commands.split_last()?;
        let before = Mailbox::start().after_all(earlier);

        let is_about_check = failure.symptom().field == Some(Field::Check);
        let aims = if is_about_check { before.after(last).aims().collect() } else { Vec::new() };
        Some(Witness { earlier: earlier.to_vec(), before, last, aims })
    }

    pub(super) fn commands(&self) -> Vec<Move> {
        [&self.earlier[..], &[self.last]].concat()
    }

    /// The last command and the aims.
    pub(super) fn deciding_moves(&self) -> impl Iterator<Item = Move> {
        self.aims.iter().copied().chain([self.last])
    }

    /// The squares that decide the answer.
    pub(super) fn deciding_squares(&self) -> Vec<Square> {
        self.deciding_moves().flat_map(used_by).collect()
    }

    /// The last command, with those squares as they are before it.
    pub(super) fn setup(&self) -> Setup {
        Setup::of(&self.before, &[self.last], self.deciding_squares())
    }
}
