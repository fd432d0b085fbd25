//! Steered duck chess games.
//!
//! Uniformly random commands are almost all invalid, and uniformly random legal moves rarely
//! block or check. So each command first draws an [`Intent`], and then one of the commands that
//! serve it in the current position. A game's [`Style`] says how often it draws each intent.

use super::intent::{Intent, pick_command};
use crate::differential::inputs::{Choices, Moves};
use crate::differential::model::mailbox::Mailbox;
use crate::duck::Kind;
use crate::judge::Problem;
use std::iter::repeat_n;

/// A short game has at least this many commands, unless it ends.
const SHORTEST_GAME: usize = 10;
/// Roughly where short games end and those of middling length begin.
const SHORT_GAME_SPAN: usize = 200;
/// Commands after the end all get the same answer, so a few are enough. Noise does not count.
const MOST_COMMANDS_AFTER_THE_END: usize = 12;

/// Some intents, each with how often it is drawn, relative to the others.
#[derive(Clone, Copy)]
pub(super) struct Weights(pub(super) &'static [(Intent, usize)]);

impl Weights {
    pub(super) fn draw(self, choices: &mut Choices<'_>) -> Intent {
        let mut lots = self.0.iter().flat_map(|&(intent, weight)| repeat_n(intent, weight));
        lots.nth(choices.below(lots.clone().count())).expect("there are that many")
    }
}

/// A mix of intents.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) name: &'static str,
    weights: Weights,
}

pub(super) const STYLES: [Style; 6] = [
    // Commands that are invalid for one reason only.
    Style {
        name: "near-misses",
        weights: Weights(&[
            (Intent::Noise, 1),
            (Intent::Quiet, 10),
            (Intent::Capture, 1),
            (Intent::Aim, 1),
            (Intent::Interpose, 1),
            (Intent::Calm, 1),
            (Intent::Stroll, 1),
            (Intent::Blocked, 8),
            (Intent::OwnTarget, 3),
            (Intent::WrongSide, 2),
            (Intent::Stray, 6),
        ]),
    },
    // Checks that come, are blocked and go.
    Style {
        name: "checks",
        weights: Weights(&[
            (Intent::Noise, 1),
            (Intent::Quiet, 4),
            (Intent::Capture, 1),
            (Intent::Aim, 10),
            (Intent::Interpose, 5),
            (Intent::Calm, 10),
            (Intent::Stroll, 6),
            (Intent::Blocked, 1),
        ]),
    },
    // Next to no captures, so that legs stay blocked.
    Style {
        name: "crowded",
        weights: Weights(&[
            (Intent::Noise, 1),
            (Intent::Quiet, 20),
            (Intent::Aim, 2),
            (Intent::Interpose, 2),
            (Intent::Calm, 4),
            (Intent::Stroll, 2),
            (Intent::Blocked, 4),
            (Intent::OwnTarget, 1),
            (Intent::WrongSide, 1),
            (Intent::Stray, 1),
        ]),
    },
    // Many captures, so that the board opens up.
    Style {
        name: "endgame",
        weights: Weights(&[
            (Intent::Noise, 1),
            (Intent::Quiet, 6),
            (Intent::Capture, 8),
            (Intent::Aim, 3),
            (Intent::Interpose, 1),
            (Intent::Calm, 4),
            (Intent::Stroll, 4),
            (Intent::Blocked, 1),
            (Intent::OwnTarget, 1),
            (Intent::WrongSide, 1),
            (Intent::Stray, 2),
        ]),
    },
    // A captain is soon taken.
    Style {
        name: "finish",
        weights: Weights(&[
            (Intent::Noise, 1),
            (Intent::Quiet, 6),
            (Intent::Capture, 1),
            (Intent::Aim, 6),
            (Intent::Interpose, 1),
            (Intent::Calm, 1),
            (Intent::Stroll, 8),
            (Intent::TakeCaptain, 6),
            (Intent::Blocked, 1),
            (Intent::OwnTarget, 1),
            (Intent::WrongSide, 1),
            (Intent::Stray, 1),
        ]),
    },
    // Half of the commands are any two squares.
    Style {
        name: "noise",
        weights: Weights(&[
            (Intent::Noise, 9),
            (Intent::Quiet, 4),
            (Intent::Capture, 1),
            (Intent::TakeCaptain, 1),
            (Intent::WrongSide, 1),
            (Intent::Stray, 2),
        ]),
    },
];

/// A game that the statement allows.
pub(super) fn for_statement(choices: &mut Choices<'_>, style: Style) -> Moves {
    let length = choose_length(choices);
    // Only this kind takes a captain on purpose. Left to chance, a car would end nearly every game.
    let featured = choices.pick(&Kind::ALL);

    let mut board = Mailbox::start();
    let mut commands = Vec::new();
    let mut commands_after_the_end = 0;
    while commands.len() < length {
        let intent = style.weights.draw(choices);
        let choice = choices.wide();
        if board.is_over() && intent != Intent::Noise {
            commands_after_the_end += 1;
        }
        if commands_after_the_end > MOST_COMMANDS_AFTER_THE_END {
            break;
        }

        let mv = pick_command(&intent.options(&board, featured), choice);
        board.play(mv);
        commands.push(mv);
    }
    Moves(commands)
}

/// Short, middling, or the most that the statement allows, with equal chances.
fn choose_length(choices: &mut Choices<'_>) -> usize {
    let longest = Problem::Duck.max_cases();
    let short = SHORTEST_GAME + choices.below(SHORT_GAME_SPAN);
    let middling = SHORT_GAME_SPAN + choices.wide() % (longest - SHORT_GAME_SPAN);
    choices.pick(&[short, middling, longest])
}
