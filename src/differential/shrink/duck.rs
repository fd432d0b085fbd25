//! Shrinking games.
//!
//! Deleting commands does little here: the sides alternate and pieces have to travel, so without
//! one move most of the later ones are invalid. The main strategy therefore starts afresh:
//!
//! 1. *Guess* which squares and commands matter to the failure.
//! 2. Have the planner make a new game that sets up just those, and see whether it fails.
//! 3. If so, *refine* the guess: try handier pieces, and places that are quicker to reach.
//!
//! Two kinds of failure have shorter games than that can find, and `races` and `spoilers` try those.

use super::guesses::{Guess, guesses, plan};
use super::history::History;
use super::placements::refine;
use super::races::races;
use super::shrinker::{Judge, Shrinker, Stopped, Strategy};
use super::spoilers::move_spoiler_to_the_start;
use crate::judge::{Command, Problem};

/// The last command is the one that fails, and an invalid one just before it may be the cause.
const SPARED_COMMANDS: usize = 2;
/// The longest game that is planned for a guess.
const LONGEST_PLAN: usize = 120;
/// A guess may take twice the commands of the best game, and this many more. Its first plan can
/// well be longer than that game, and only become shorter once it is refined.
const UNREFINED_SLACK: usize = 10;
/// The most races that a round offers.
const MOST_RACES: usize = 40;

/// The shortest game that is seen to fail. `wrong_case` is the first wrongly answered command, if
/// known.
pub(crate) fn shrink_game(
    commands: &[Command],
    wrong_case: Option<usize>,
    judge: &mut Judge<'_, [Command]>,
) -> Vec<Command> {
    Strategy { problem: Problem::Duck, size, round }.shrink(commands, wrong_case, judge)
}

pub(super) fn size(commands: &[Command]) -> usize {
    commands.len()
}

fn round(shrinker: &mut Shrinker<'_, Command>) -> Result<(), Stopped> {
    // Invalid commands change nothing, so nearly all of them can usually go at once.
    let without_invalid = History::of(shrinker.best()).without_invalid(SPARED_COMMANDS);
    shrinker.offer(&without_invalid)?;

    if let Some(guess) = first_failing_guess(shrinker)? {
        refine(shrinker, guess)?;
    }

    offer_races(shrinker)?;
    shrinker.delete_cases()?;
    move_spoiler_to_the_start(shrinker)
}

fn first_failing_guess(shrinker: &mut Shrinker<'_, Command>) -> Result<Option<Guess>, Stopped> {
    let limit = LONGEST_PLAN.min(2 * shrinker.best().len() + UNREFINED_SLACK);
    for guess in guesses(&History::of(shrinker.best())) {
        if let Some(commands) = plan(&guess, limit)
            && shrinker.offer(&commands)?
        {
            return Ok(Some(guess));
        }
    }
    Ok(None)
}

/// Offers the shortest races, until one fails.
fn offer_races(shrinker: &mut Shrinker<'_, Command>) -> Result<(), Stopped> {
    let limit = shrinker.best().len().saturating_sub(1);
    let races = races(&History::of(shrinker.best()));
    let mut games: Vec<_> = races.iter().filter_map(|race| plan(race, limit)).collect();
    games.sort_by_key(Vec::len);

    for game in games.iter().take(MOST_RACES) {
        if shrinker.offer(game)? {
            break;
        }
    }
    Ok(())
}
