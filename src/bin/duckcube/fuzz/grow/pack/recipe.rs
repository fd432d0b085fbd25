//! How to show a rule again, learnt from a game that showed it once.

use duckcube::differential::coverage::Sighting;
use duckcube::differential::model::mailbox::Mailbox;
use duckcube::differential::model::planner::{Ending, Setup};
use duckcube::duck::Move;

/// A capture takes a piece away from later setups, which is counted as so many more commands.
const CAPTURE_COST: usize = 6;

pub(super) struct Recipe<'a> {
    /// The fuzzer's game, up to the command that shows the rule.
    pub(super) original_game: &'a [Move],
    /// Whether it takes a captain, after which a game can show little more.
    pub(super) ends_the_game: bool,
    pub(super) cost: usize,
    /// The setups to choose from at the first attempt in a game, and at the second.
    ///
    /// The first hold only the squares that the rule is about, and lie all over the board, so one
    /// is usually near. But they can leave out something that mattered. The second stays where it
    /// was in the original game, and also holds the captains and all that points at them.
    attempts: [Vec<Setup>; 2],
    pub(super) attempts_made: usize,
}

impl Recipe<'_> {
    pub(super) fn new(game: &[Move], sighting: Sighting) -> Recipe<'_> {
        let original_game = &game[..=sighting.case];
        let ending = Ending::of(original_game);
        let after = ending.board();

        // A legal move that follows an invalid command may be about that command.
        let two_before = Mailbox::start().after_all(&game[..sighting.case.saturating_sub(1)]);
        let follows_refusal = sighting.case > 0 && !two_before.is_legal(game[sighting.case - 1]);
        let has_captured = after.pieces().count() < two_before.pieces().count();

        let aims: Vec<Move> = after.aims().collect();
        let least = match sighting.line_to_captain {
            Some(line) => ending.setup(0, &[line]),
            None if after.is_over() => ending.setup(1, &aims),
            None => ending.setup(1 + usize::from(follows_refusal), &[]),
        };
        let most = ending.setup(1 + usize::from(follows_refusal), &ending.bearing_on_check());
        Recipe {
            original_game,
            ends_the_game: after.is_over(),
            cost: if has_captured && sighting.line_to_captain.is_none() { CAPTURE_COST } else { 0 },
            attempts: [least.everywhere().collect(), vec![most]],
            attempts_made: 0,
        }
    }

    pub(super) fn setups_to_try(&self) -> &[Setup] {
        self.attempts.get(self.attempts_made).map_or(&[], Vec::as_slice)
    }
}
