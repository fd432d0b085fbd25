//! Text of either problem, read and answered by the reference.
//!
//! The harness reads all text this way. A finding may be about the core's own parser, and must mean
//! the same whether or not that is fixed yet.

use crate::differential::model::rows::{Rows, to_input};
use crate::judge::internal::Command;
use crate::judge::{Input, Problem};
use crate::reference::{cube, duck, fen, text};

pub use text::{Ending, Reading, visible};

/// What the reference makes of some bytes.
pub fn read(problem: Problem, bytes: &[u8]) -> Reading {
    match problem {
        Problem::Cube => text::read_cube(bytes),
        Problem::Duck => text::read_duck(bytes),
    }
}

/// The reference's answers to clean judge text.
pub fn answers(problem: Problem, clean_text: &str) -> String {
    let answers = match problem {
        Problem::Cube => cube::solve(clean_text),
        Problem::Duck => duck::solve(clean_text),
    };
    answers.expect("the text is clean")
}

/// A new game, as a function from each command to its answer.
pub fn game() -> impl FnMut(Command) -> String {
    let mut game = duck::Game::new();
    move |[xs, ys, xt, yt]| game.step((xs, ys), (xt, yt))
}

/// The numbers of legal moves and of checks in a position, if the text is a FEN.
pub fn moves_and_checks(text: &str) -> Option<(usize, usize)> {
    fen::read(text).map(|game| (game.legal_moves().len(), game.checkers().len()))
}

/// The cases that were read of an input for this problem.
pub fn input(problem: Problem, reading: &Reading) -> Input {
    match problem {
        Problem::Cube => to_input(&mazes(reading)),
        Problem::Duck => Input::Duck(commands(reading)),
    }
}

/// The cases that were read of an input for cube. Each starts with a line for its size.
pub fn mazes(reading: &Reading) -> Vec<Rows> {
    reading.cases.iter().map(|maze| maze.lines().skip(1).map(String::from).collect()).collect()
}

/// The cases that were read of an input for duck chess.
pub fn commands(reading: &Reading) -> Vec<Command> {
    let command = |line: &String| {
        let mut numbers = line.split_whitespace().filter_map(|word| word.parse().ok());
        std::array::from_fn(|_| numbers.next().expect("a clean command has four numbers"))
    };
    reading.cases.iter().map(command).collect()
}
