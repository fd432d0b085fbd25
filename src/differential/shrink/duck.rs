//! Shrinking games.
//!
//! Deleting commands does little here: the sides alternate and pieces have to travel, so without
//! one move most of the later ones are invalid. The main strategy therefore starts afresh:
//!
//! 1. *Guess* which squares and commands matter to the failure.
//! 2. Have the planner make a new game that sets up just those, and see whether it fails.
//! 3. If so, *refine* the guess: try handier pieces, and places that are quicker to reach.

use super::guesses::{Guess, guesses};
use super::history::History;
use super::races::races;
use super::shrinker::{Judge, Shrinker, Stopped, Strategy};
use crate::duck::{Kind, Piece};
use crate::judge::{Command, Problem};
use crate::model::mailbox::Mailbox;
use crate::model::planner::{Setup, every_offset};
use crate::model::reflection::Reflection;

/// The last command is the one that fails, and an invalid one just before it may be the cause.
const SPARED_COMMANDS: usize = 2;
/// The longest game that is planned for a guess.
const LONGEST_PLAN: usize = 120;
/// A guess may take twice the commands of the best game, and this many more. Its first plan can
/// well be longer than that game, and only become shorter once it is refined.
const UNREFINED_SLACK: usize = 10;
/// How much longer than the shortest so far a plan may be and still be kept, in case the shortest
/// ones pass.
const RUNNER_UP_SLACK: usize = 6;
/// The most plans that are offered out of one batch of guesses.
const MOST_PLANS_OFFERED: usize = 40;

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

    let races = races(&History::of(shrinker.best()));
    offer_shortest(shrinker, &races)?;

    shrinker.delete_cases()
}

fn first_failing_guess(shrinker: &mut Shrinker<'_, Command>) -> Result<Option<Guess>, Stopped> {
    let limit = LONGEST_PLAN.min(2 * shrinker.best().len() + UNREFINED_SLACK);
    for guess in guesses(&History::of(shrinker.best())) {
        if offer_guess(shrinker, &guess, limit)? {
            return Ok(Some(guess));
        }
    }
    Ok(None)
}

/// Looks for a shorter game among the variants of a guess that fails.
fn refine(shrinker: &mut Shrinker<'_, Command>, guess: Guess) -> Result<(), Stopped> {
    let with_soldiers = replace_with_soldiers(shrinker, &guess)?;
    let mut variants = vec![guess];
    variants.extend(with_soldiers);

    // Each mirror image is a batch of its own. A fault may lie in one direction alone, and then
    // the shorter plans of the other images would crowd out those that fail.
    for reflection in Reflection::ALL {
        offer_shortest(shrinker, &in_every_place(&variants, reflection))?;
    }
    Ok(())
}

/// The guess with a soldier for each piece of its last setup whose kind turns out not to matter,
/// or `None` if all do. Soldiers are many, and can go anywhere.
fn replace_with_soldiers(
    shrinker: &mut Shrinker<'_, Command>,
    guess: &Guess,
) -> Result<Option<Guess>, Stopped> {
    let last = guess.len() - 1;
    let mut simplest: Option<Guess> = None;
    for (index, required) in guess[last].squares.iter().enumerate() {
        let Some(piece) = required.piece else { continue };
        if piece.kind() == Kind::Soldier {
            continue;
        }
        let mut candidate = simplest.as_ref().unwrap_or(guess).clone();
        candidate[last].squares[index].piece = Some(Piece::new(piece.side(), Kind::Soldier));
        if offer_guess(shrinker, &candidate, LONGEST_PLAN)? {
            simplest = Some(candidate);
        }
    }
    Ok(simplest)
}

/// One mirror image of each guess, in every place where it fits on the board.
fn in_every_place(guesses: &[Guess], reflection: Reflection) -> Vec<Guess> {
    let reflected: Vec<Guess> = guesses
        .iter()
        .map(|guess| guess.iter().map(|setup| setup.reflected(reflection)).collect())
        .collect();

    let mut placed = Vec::new();
    for offset in every_offset() {
        for guess in &reflected {
            if let Some(shifted) = guess.iter().map(|setup| setup.shifted(offset)).collect() {
                placed.push(shifted);
            }
        }
    }
    placed
}

/// Says whether the guess has a plan within the limit, and that plan fails.
fn offer_guess(
    shrinker: &mut Shrinker<'_, Command>,
    guess: &[Setup],
    limit: usize,
) -> Result<bool, Stopped> {
    match plan(guess, limit) {
        Some(commands) => shrinker.offer(&commands),
        None => Ok(false),
    }
}

/// Plans a batch of guesses, and offers the shortest games until one fails.
fn offer_shortest(shrinker: &mut Shrinker<'_, Command>, guesses: &[Guess]) -> Result<(), Stopped> {
    let mut plans = Vec::new();
    let mut limit = shrinker.best().len().saturating_sub(1);
    for guess in guesses {
        if let Some(commands) = plan(guess, limit) {
            limit = limit.min(commands.len() + RUNNER_UP_SLACK);
            plans.push(commands);
        }
    }

    plans.sort_by_key(Vec::len);
    for commands in plans.iter().take(MOST_PLANS_OFFERED) {
        if commands.len() >= shrinker.best().len() {
            break;
        }
        if shrinker.offer(commands)? {
            break;
        }
    }
    Ok(())
}

/// A game that plays the setups of a guess in turn, if the planner finds one within the limit.
fn plan(guess: &[Setup], limit: usize) -> Option<Vec<Command>> {
    let mut board = Mailbox::start();
    let mut commands = Vec::new();
    for setup in guess {
        let room = limit.checked_sub(commands.len())?;
        for mv in setup.plan(&board, room)? {
            board.play(mv);
            commands.push(mv.coordinates());
        }
    }
    Some(commands)
}
