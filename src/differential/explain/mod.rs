//! Pictures and reasons for people: why a maze or a command gets its answer.
//!
//! `duckcube explain` prints an [`Explanation`] for each case of an input, and the tester prints
//! one for the case that a solution gets wrong.
//!
//! Pictures carry colour codes for the output stream to keep or strip, and read as well without
//! them. Sentences are plain text.

pub mod cube;
pub mod duck;
mod duck_picture;
mod explanation;

pub use explanation::Explanation;

use crate::duck::Game;
use crate::judge::Problem;
use crate::judge::{self, Input};

/// Explains the case with this index, for someone whose line for it is `wrong_line`.
pub fn case(input: &Input, index: usize, wrong_line: &str) -> Explanation {
    explained(input, index, Some(wrong_line))
}

/// The picture of the case with this index.
pub fn picture(input: &Input, index: usize) -> String {
    explained(input, index, None).picture
}

fn explained(input: &Input, index: usize, wrong_line: Option<&str>) -> Explanation {
    match input {
        Input::Cube(mazes) => cube::explain_briefly(&mazes[index]),
        Input::Duck(commands) => {
            let mut game = Game::new();
            for &command in &commands[..index] {
                judge::internal::play(&mut game, command);
            }
            duck::explain(&game, commands[index], wrong_line)
        }
    }
}

/// How to read a problem's pictures.
pub fn legend(problem: Problem) -> &'static str {
    match problem {
        Problem::Cube => cube::LEGEND,
        Problem::Duck => duck_picture::LEGEND,
    }
}
