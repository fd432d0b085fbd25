//! Shrinking games.
//!
//! Deleting lines does little here: the sides alternate, and pieces have to travel. So the
//! main strategy guesses which squares matter at the failure, and plans a new, short game
//! that sets up just those.

use super::guesses::{Guess, History};
use crate::differential::mailbox::{Mailbox, shifted};
use crate::model::planner::{Setup, every_offset};
use crate::{duck::Kind, duck::Piece, duck::Square, judge::Command};

/// The longest game that is planned for a guess.
const LONGEST_PLAN: usize = 120;

type GameShrinker<'a> = super::Shrinker<'a, Command>;

pub(super) fn round(shrinker: &mut GameShrinker<'_>) -> Option<()> {
    // Invalid commands change nothing, so all but the last two can usually go at once.
    shrinker.fails(&History::of(&shrinker.best).without_invalid(2))?;
    replan(shrinker)?;
    try_shortest(shrinker, History::of(&shrinker.best).races())?;
    shrinker.drop_runs()
}

/// The commands that play the setups in turn, if at most `limit` do.
fn plan(guess: &[Setup], limit: usize) -> Option<Vec<Command>> {
    let (mut game, mut commands) = (Mailbox::start(), Vec::new());
    for setup in guess {
        for mv in setup.plan(&game, limit.checked_sub(commands.len())?)? {
            game.play(mv);
            commands.push(mv.coordinates());
        }
    }
    Some(commands)
}

fn replan(shrinker: &mut GameShrinker<'_>) -> Option<()> {
    let limit = LONGEST_PLAN.min(2 * shrinker.best.len() + 10);
    for guess in History::of(&shrinker.best).guesses() {
        if shrinker.fails(&plan(&guess, limit).unwrap_or_default())? {
            return refine(shrinker, guess);
        }
    }
    Some(())
}

/// Swaps pieces for handier ones, and moves the setup nearer to the start.
fn refine(shrinker: &mut GameShrinker<'_>, guess: Guess) -> Option<()> {
    let mut variants = vec![guess.clone()];
    for index in 0..guess.last()?.squares.len() {
        if let Some(candidate) = with_soldier(variants.last()?, index)
            && shrinker.fails(&plan(&candidate, LONGEST_PLAN).unwrap_or_default())?
        {
            variants = vec![guess.clone(), candidate];
        }
    }
    // Each mirror image has its own turn, since a fault may lie in one direction alone.
    for (rows, columns) in [(0, 0), (9, 0), (0, 8), (9, 8)] {
        let flip = |on: Square| Square::new((rows - on.row()).abs(), (columns - on.column()).abs());
        let moved = |setup: &Setup, by| setup.moved(|on| shifted(flip(on)?, by));
        let placed = |(by, guess): (_, &Guess)| guess.iter().map(|it| moved(it, by)).collect();
        let places = every_offset().flat_map(|by| variants.iter().map(move |guess| (by, guess)));
        try_shortest(shrinker, places.filter_map(placed).collect())?;
    }
    Some(())
}

/// Puts a soldier in place of a piece of the last setup: they are many, and can go anywhere.
fn with_soldier(guess: &[Setup], index: usize) -> Option<Guess> {
    let mut guess = guess.to_vec();
    let piece = guess.last_mut()?.squares[index].1.as_mut()?;
    let old = std::mem::replace(piece, Piece::new(piece.side(), Kind::Soldier));
    (old.kind() != Kind::Soldier).then_some(guess)
}

/// Plans each guess, and tries the shortest games.
fn try_shortest(shrinker: &mut GameShrinker<'_>, guesses: Vec<Guess>) -> Option<()> {
    let (mut plans, mut limit) = (Vec::new(), shrinker.best.len().saturating_sub(1));
    for guess in guesses {
        let Some(commands) = plan(&guess, limit) else { continue };
        // Keep some longer ones, in case the shortest do not fail.
        limit = limit.min(commands.len() + 6);
        plans.push(commands);
    }
    plans.sort_by_key(Vec::len);
    for commands in plans.iter().take(40) {
        if commands.len() >= shrinker.best.len() || shrinker.fails(commands)? {
            break;
        }
    }
    Some(())
}
