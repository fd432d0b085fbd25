//! The passes for games.
//!
//! Deleting commands does little here: the sides alternate and pieces have to travel, so without
//! one move most of the later ones are invalid. The main pass therefore starts afresh. It guesses
//! which squares matter to the failure, and has the planner make a new game that sets up just those,
//! wherever on the board that is quickest.

use super::shrinker::{Candidates, Strategy, prefixes, without_chunks};
use crate::differential::model::mailbox::{Mailbox, START};
use crate::differential::model::planner::{Ending, Setup, on};
use crate::differential::model::territory::FROM_HOME;
use crate::duck::Move;
use crate::judge::internal::Command;

/// Fewer commands are better.
pub const GAME: Strategy<Command> = Strategy {
    size: <[Command]>::len,
    passes: &[prefixes, without_invalid, planned_afresh, without_chunks, short_cuts],
};

/// The last command is the one that fails, and an invalid one just before it may be the cause.
const SPARED_COMMANDS: usize = 2;

/// The longest game that is planned.
const LONGEST_PLAN: usize = 120;

/// Planning is dear, so each image of a guess is planned only in the places that look nearest.
const PLACES_PLANNED: usize = 8;

/// Invalid commands change nothing, so nearly all of them can usually go at once.
fn without_invalid(commands: Vec<Command>) -> Candidates<Command> {
    if !on("invalid") {
        return Box::new(std::iter::empty());
    }
    let (earlier, spared) = commands.split_at(commands.len().saturating_sub(SPARED_COMMANDS));
    let mut board = Mailbox::start();
    let mut legal = earlier.to_vec();
    legal.retain(|&command| Move::from_coordinates(command).is_some_and(|mv| board.play(mv)));
    legal.extend(spared);
    Box::new([legal].into_iter())
}

fn planned_afresh(commands: Vec<Command>) -> Candidates<Command> {
    if !on("afresh") {
        return Box::new(std::iter::empty());
    }
    let moves: Vec<Move> = commands.iter().copied().filter_map(Move::from_coordinates).collect();
    let limit = LONGEST_PLAN.min(commands.len().saturating_sub(1));
    let guesses = Ending::of(&moves).guesses();
    let games = guesses.into_iter().flat_map(move |guess| games_for(&guess, limit));
    Box::new(games.map(|game| game.into_iter().map(Move::coordinates).collect()))
}

/// Games within the limit for a guess, the shortest first: one where the guess is, since a fault may
/// lie in one part of the board, and one for each of its images, in the place that is quickest.
fn games_for(guess: &Setup, limit: usize) -> Vec<Vec<Move>> {
    let mut games = Vec::from_iter(guess.plan(&START, limit));
    for image in
        guess.images().into_iter().take(if on("images") { 8 } else { on("shift") as usize })
    {
        let mut places: Vec<(usize, Setup)> = image
            .everywhere()
            .filter_map(|place| Some((place.fewest_commands(&FROM_HOME)?, place)))
            .filter(|&(fewest_commands, _)| fewest_commands <= limit)
            .collect();
        places.sort_by_key(|&(fewest_commands, _)| fewest_commands);
        let nearest = places.iter().take(PLACES_PLANNED);
        games.extend(
            nearest.filter_map(|(_, place)| place.plan(&START, limit)).min_by_key(Vec::len),
        );
    }
    games.sort_by_key(Vec::len);
    games
}

/// Each game in which a piece skips one of its moves, and the other side the reply. The piece's next
/// command starts from where it then stands. An invalid command mostly stays so, wherever it starts,
/// so this takes away the moves that only brought its piece there.
fn short_cuts(commands: Vec<Command>) -> Candidates<Command> {
    if !on("cuts") {
        return Box::new(std::iter::empty());
    }
    Box::new((0..commands.len().saturating_sub(2)).map(move |first| {
        let mut rest = commands[first + 2..].to_vec();
        for skipped in &commands[first..first + 2] {
            let (source, target) = skipped.split_at(2);
            if let Some(next) = rest.iter_mut().find(|next| next.starts_with(target)) {
                next[..2].copy_from_slice(source);
            }
        }
        [&commands[..first], &rest].concat()
    }))
}
