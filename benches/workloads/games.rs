//! Games of duck chess of any length.

use super::Random;
use duckcube::duck::{Game, Illegal, Kind, Move, Square};
use duckcube::judge::Input;

/// Captures stop at this many pieces, since a crowded board has more blocked moves and checks.
const FEWEST_PIECES: usize = 20;

/// Random commands very often move the wrong side or land on a friend. One in so many is kept.
const EASY_REFUSAL_ODDS: usize = 70;

/// A crowded game that never ends, in which about half of the commands are legal.
pub fn game(command_count: usize, seed: u64) -> Vec<Move> {
    let mut random = Random::new(seed);
    let squares: Vec<Square> = Square::all().collect();
    let mut game = Game::new();
    let mut commands = Vec::new();

    while commands.len() < command_count {
        let command = Move { from: random.pick(&squares), to: random.pick(&squares) };
        let mut next = game.clone();
        let is_kept = match next.play(command).map(|outcome| outcome.captured) {
            Ok(None) | Err(Illegal::Blocked(_)) => true,
            Ok(Some(victim)) => {
                victim.kind() != Kind::Captain && game.pieces().count() > FEWEST_PIECES
            }
            Err(Illegal::OwnPieceOnTarget | Illegal::WrongSide) => {
                random.below(EASY_REFUSAL_ODDS) == 0
            }
            Err(_) => false,
        };
        if is_kept {
            game = next;
            commands.push(command);
        }
    }
    commands
}

pub fn game_text(commands: &[Move]) -> String {
    Input::Duck(commands.iter().map(|command| command.coordinates()).collect()).to_string()
}
