//! Which squares decide the last answer of a game.
//!
//! Those are the squares of the last command, and the squares between a captain and the pieces that
//! point at it. (`mailbox.rs` defines *line*, *aim* and *check*.) A wrong solution may look at
//! others too, so an [`Ending`] offers several guesses.

use super::Setup;
use crate::differential::model::geometry::used_by;
use crate::differential::model::mailbox::Mailbox;
use crate::duck::{Move, Side};

/// The most commands that a setup keeps. One before the last may be invalid and have done harm.
const MOST_COMMANDS: usize = 2;

/// The last few commands of a game, and the position before them.
pub struct Ending<'a> {
    before: Mailbox,
    commands: &'a [Move],
}

impl Ending<'_> {
    pub fn of(game: &[Move]) -> Ending<'_> {
        let (earlier, commands) = game.split_at(game.len().saturating_sub(MOST_COMMANDS));
        Ending { before: Mailbox::start().after_all(earlier), commands }
    }

    /// The position after the last command.
    pub fn board(&self) -> Mailbox {
        self.before.after_all(self.commands)
    }

    /// The last `count` commands, with the squares of these lines as they were before those. With a
    /// count of 0 it is part of the final position, however that came about.
    pub fn setup(&self, count: usize, lines: &[Move]) -> Setup {
        let (earlier, kept) = self.commands.split_at(self.commands.len().saturating_sub(count));
        Setup::of(&self.before.after_all(earlier), kept, lines.iter().copied().flat_map(used_by))
    }

    /// The lines that decide whether the game ends in check. A captain's own square counts as one.
    pub fn bearing_on_check(&self) -> Vec<Move> {
        let board = self.board();
        let captains = Side::ALL.into_iter().filter_map(|side| board.captain(side));
        board.aims().chain(captains.map(|square| Move { from: square, to: square })).collect()
    }

    /// Setups that may lead to the same last answer for the same reason, the simplest first.
    pub fn guesses(&self) -> Vec<Setup> {
        let board = self.board();

        // The last command alone, and then each check, true or blocked, without it and with it.
        let mut guesses = vec![self.setup(1, &[])];
        for aim in board.aims() {
            guesses.extend([0, 1].map(|count| self.setup(count, &[aim])));
        }
        guesses.push(self.setup(MOST_COMMANDS, &[]));

        // All that bears on check, also before the last command, which a solution may remember.
        let earlier = &self.commands[..self.commands.len().saturating_sub(1)];
        let mut lines = self.bearing_on_check();
        lines.extend(self.before.after_all(earlier).aims());
        guesses.push(self.setup(1, &lines));

        // A check by a piece that does not move like that.
        guesses.extend(board.lines_to_captains().map(|line| self.setup(0, &[line])));
        guesses
    }
}
