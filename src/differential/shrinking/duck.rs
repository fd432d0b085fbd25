//! The passes for games.
//!
//! Deleting commands does little here: the sides alternate and pieces have to travel, so without
//! one move most of the later ones are invalid. The main pass therefore starts afresh. It guesses
//! which squares matter to the failure, and has the planner make a new game that sets up just
//! those, wherever on the board that is quickest. The last tries short games with other pieces.

use super::short_games;
use super::shrinker::{Candidates, Strategy, prefixes, without_chunks};
use crate::differential::inputs::Moves;
use crate::differential::model::mailbox::START;
use crate::differential::model::planner::{Ending, Setup};
use crate::differential::model::territory::FROM_HOME;
use crate::duck::Move;
use crate::judge::internal::Command;

/// Fewer commands are better.
pub const GAME: Strategy<Command> = Strategy {
    size: <[Command]>::len,
    passes: &[prefixes, planned_afresh, ending_in_any_move, without_chunks, short_cuts, from_stock],
};

/// The longest game that is planned.
const LONGEST_PLAN: usize = 120;

/// Planning is dear, so each image of a guess is planned only in the places that look nearest.
const PLACES_PLANNED: usize = 4;

fn planned_afresh(commands: Vec<Command>) -> Candidates<Command> {
    let Moves(moves) = Moves::on_board(&commands);
    let limit = LONGEST_PLAN.min(commands.len().saturating_sub(1));
    let guesses = Ending::of(&moves).guesses();
    Box::new(guesses.into_iter().flat_map(move |guess| games_for(&guess, limit)).map(as_commands))
}

/// The command before the last may have done harm that shows in whichever move comes next.
fn ending_in_any_move(commands: Vec<Command>) -> Candidates<Command> {
    let Moves(mut moves) = Moves::on_board(&commands);
    moves.pop();
    let limit = LONGEST_PLAN.min(commands.len().saturating_sub(2));
    let games = games_for(&Ending::of(&moves).setup(1, &[]), limit);
    Box::new(games.into_iter().map(|mut game| {
        game.extend(START.after_all(&game).legal_moves().next());
        as_commands(game)
    }))
}

fn as_commands(game: Vec<Move>) -> Vec<Command> {
    game.into_iter().map(Move::coordinates).collect()
}

/// Games within the limit for a guess, the shortest first: one where the guess is, since a fault
/// may lie in one part of the board, and one for each of its images, in the place that is quickest.
fn games_for(guess: &Setup, limit: usize) -> Vec<Vec<Move>> {
    let mut games = Vec::from_iter(guess.plan(&START, limit));
    for image in guess.images() {
        let mut places: Vec<(usize, Setup)> = image
            .everywhere()
            .filter_map(|place| Some((place.fewest_commands(&FROM_HOME)?, place)))
            .collect();
        places.sort_by_key(|&(fewest_commands, _)| fewest_commands);

        let mut shortest: Option<Vec<Move>> = None;
        for (fewest_commands, place) in places.into_iter().take(PLACES_PLANNED) {
            let limit = shortest.as_ref().map_or(limit, |game| game.len().saturating_sub(1));
            if fewest_commands <= limit {
                shortest = place.plan(&START, limit).or(shortest);
            }
        }
        games.extend(shortest);
    }
    games.sort_by_key(Vec::len);
    games
}

/// Each game in which a piece skips one of its moves, and the other side the reply. The next
/// command that names the square where it would have been names the one where it still stands. An
/// invalid command mostly stays so, and so this takes away the moves that only brought its pieces
/// there.
fn short_cuts(commands: Vec<Command>) -> Candidates<Command> {
    Box::new((0..commands.len().saturating_sub(2)).map(move |first| {
        let mut rest = commands[first + 2..].to_vec();
        for skipped in &commands[first..first + 2] {
            let (source, target) = skipped.split_at(2);
            let mut squares = rest.iter_mut().flat_map(|command| command.chunks_mut(2));
            if let Some(square) = squares.find(|square| *square == target) {
                square.copy_from_slice(source);
            }
        }
        [&commands[..first], &rest].concat()
    }))
}

/// This comes last, when the game is short and so few in the stock are shorter.
fn from_stock(commands: Vec<Command>) -> Candidates<Command> {
    short_games::ending_alike(Moves::on_board(&commands).commands())
}
