//! A failing game, replayed so that the shrinker can look at any of its positions.

use crate::duck::{Move, Square};
use crate::judge::Command;
use crate::model::mailbox::Mailbox;
use crate::model::planner::Setup;

/// The commands of a game, and the positions between them.
pub(super) struct History {
    pub(super) moves: Vec<Move>,
    /// The position before each move, and then the one after the last.
    pub(super) positions: Vec<Mailbox>,
}

impl History {
    /// Commands with a square off the board are left out.
    pub(super) fn of(commands: &[Command]) -> History {
        let moves: Vec<Move> =
            commands.iter().copied().filter_map(Move::from_coordinates).collect();
        let mut board = Mailbox::start();
        let mut positions = vec![board.clone()];
        for &mv in &moves {
            board.play(mv);
            positions.push(board.clone());
        }
        History { moves, positions }
    }

    pub(super) fn final_position(&self) -> &Mailbox {
        &self.positions[self.moves.len()]
    }

    /// The aims after the last command, and then those before it, since a finished game has few.
    pub(super) fn final_aims(&self) -> impl Iterator<Item = (&Mailbox, Move)> {
        let last_two = self.positions.iter().rev().take(2);
        last_two.flat_map(|board| board.aims().map(move |aim| (board, aim)))
    }

    /// The legal commands, and the last `spared` ones whatever they are.
    pub(super) fn without_invalid(&self, spared: usize) -> Vec<Command> {
        let first_spared = self.moves.len().saturating_sub(spared);
        let mut commands = Vec::new();
        for (index, &mv) in self.moves.iter().enumerate() {
            if index >= first_spared || self.positions[index].is_legal(mv) {
                commands.push(mv.coordinates());
            }
        }
        commands
    }

    /// The setup for the last `count` commands, with some more squares as they were before those.
    /// With a count of 0 it is part of the final position, however that came about.
    pub(super) fn last_commands(&self, count: usize, more_squares: &[Square]) -> Setup {
        let first = self.moves.len().saturating_sub(count);
        Setup::of(&self.positions[first], &self.moves[first..], more_squares.iter().copied())
    }
}
