//! Shrinking games.
//!
//! Deleting lines does little here: the sides alternate, and pieces have to travel. So the
//! main strategy guesses which squares matter at the failure, and plans a new, short game
//! that sets up just those.

use super::guesses::{Guess, History};
use super::setup::{Setup, every_offset};
use crate::differential::mailbox::Mailbox;
use crate::duck::{Kind, Piece};
use crate::judge::Command;

/// The longest game that is planned for a guess.
const LONGEST_PLAN: usize = 120;
/// A longer game is worth the runs that it takes to try each guess all over the board.
const SHORT_ENOUGH: usize = 30;

type GameShrinker<'a> = super::Shrinker<'a, Command>;

pub(super) fn shrink(shrinker: &mut GameShrinker<'_>, wrong: Option<usize>) -> Option<()> {
    shrinker.shorten(wrong)?;
    loop {
        let before = shrinker.best_size();
        drop_invalid(shrinker)?;
        replan(shrinker)?;
        try_shortest(shrinker, History::of(&shrinker.best).races())?;
        drop_pairs(shrinker)?;
        shrinker.drop_runs(if shrinker.best.len() > 100 { 8 } else { 1 })?;
        if shrinker.best_size() == before {
            return Some(());
        }
    }
}

/// Invalid commands change nothing, so all but the last few can usually go at once.
fn drop_invalid(shrinker: &mut GameShrinker<'_>) -> Option<()> {
    let game = History::of(&shrinker.best);
    for spared in [1, 2, 4] {
        if shrinker.fails(&game.only(|i| game.is_legal(i) || i + spared >= game.moves.len()))? {
            break;
        }
    }
    Some(())
}

/// Drops two moves of a short game, if the others stay legal.
fn drop_pairs(shrinker: &mut GameShrinker<'_>) -> Option<()> {
    let legal = |game: &History| (0..game.moves.len()).filter(|&i| game.is_legal(i)).count();
    let game = History::of(&shrinker.best);
    let seconds = (0..game.moves.len().saturating_sub(1)).rev().filter(|_| game.moves.len() <= 60);
    for (first, second) in seconds.flat_map(|b| (0..b).rev().map(move |a| (a, b))) {
        let candidate = game.only(|index| index != first && index != second);
        if legal(&History::of(&candidate)) + 2 == legal(&game) && shrinker.fails(&candidate)? {
            return drop_pairs(shrinker);
        }
    }
    Some(())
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

fn reproduces(shrinker: &mut GameShrinker<'_>, guess: &[Setup], limit: usize) -> Option<bool> {
    plan(guess, limit).map_or(Some(false), |commands| shrinker.fails(&commands))
}

fn replan(shrinker: &mut GameShrinker<'_>) -> Option<()> {
    let limit = LONGEST_PLAN.min(2 * shrinker.best.len() + 10);
    let guesses = History::of(&shrinker.best).guesses();
    for guess in &guesses {
        if reproduces(shrinker, guess, limit)? {
            refine(shrinker, guess.clone())?;
            break;
        }
    }
    // A right guess can be hard to reach where it is, or be masked there by a bystander.
    for guess in guesses.iter().take(8) {
        if shrinker.best.len() > SHORT_ENOUGH {
            let squares = 0..guess[guess.len() - 1].squares.len();
            let swapped = squares.filter_map(|index| with_soldier(guess, index));
            try_shortest(shrinker, swapped.chain([guess.clone()]).flat_map(everywhere))?;
        }
    }
    Some(())
}

/// Lets go of squares, swaps pieces for handier ones, and moves the setup nearer to the start.
fn refine(shrinker: &mut GameShrinker<'_>, mut guess: Guess) -> Option<()> {
    let last = guess.len() - 1;
    for index in (0..guess[last].squares.len()).rev() {
        let mut candidate = guess.clone();
        // An empty square is cheap to keep, and what fills it could mask the fault.
        let was_filled = candidate[last].squares.remove(index).1.is_some();
        if was_filled && reproduces(shrinker, &candidate, LONGEST_PLAN)? {
            guess = candidate;
        }
    }
    let mut variants = vec![guess.clone()];
    for index in 0..guess[last].squares.len() {
        if let Some(candidate) = with_soldier(&variants[variants.len() - 1], index)
            && reproduces(shrinker, &candidate, LONGEST_PLAN)?
        {
            variants = vec![guess.clone(), candidate];
        }
    }
    try_shortest(shrinker, variants.into_iter().flat_map(everywhere))
}

/// Puts a soldier in place of a piece of the last setup: they are many, and can go anywhere.
fn with_soldier(guess: &[Setup], index: usize) -> Option<Guess> {
    let mut guess = guess.to_vec();
    let piece = guess.last_mut()?.squares[index].1.as_mut()?;
    let old = std::mem::replace(piece, Piece::new(piece.side(), Kind::Soldier));
    (old.kind() != Kind::Soldier).then_some(guess)
}

fn everywhere(guess: Guess) -> impl Iterator<Item = Guess> {
    every_offset().filter_map(move |by| guess.iter().map(|setup| setup.shifted(by)).collect())
}

/// Plans each guess, and tries the shortest games.
fn try_shortest(
    shrinker: &mut GameShrinker<'_>,
    guesses: impl IntoIterator<Item = Guess>,
) -> Option<()> {
    let (mut plans, mut limit) = (Vec::new(), shrinker.best.len().saturating_sub(1));
    for guess in guesses {
        if let Some(commands) = plan(&guess, limit) {
            // Keep some longer ones, in case the shortest do not fail.
            limit = limit.min(commands.len() + 6);
            plans.push(commands);
        }
    }
    plans.sort_by_key(Vec::len);
    for commands in plans.iter().take(40) {
        if commands.len() >= shrinker.best.len() || shrinker.fails(commands)? {
            break;
        }
    }
    Some(())
}
