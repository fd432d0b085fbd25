//! Shrinking a failing input while it stays valid and keeps failing.
//!
//! Every input is a list: of commands, mazes, pieces or bytes. A *pass* proposes smaller lists,
//! which are called *candidates*. The [`Shrinker`] goes round the passes, and keeps each candidate
//! that still fails. If the statement allows the original it allows every candidate, so a solution
//! is never blamed for an input that it need not handle.
//!
//! `shrinker` is that loop, with the passes that suit any list. `duck`, with `short_games`, and
//! `cube` add their own, and `typed` is the public call.

mod cube;
mod duck;
mod short_games;
mod shrinker;
mod typed;

pub use cube::MAZES;
pub use duck::GAME;
pub use shrinker::{Shrinker, Strategy, Trial};
pub use typed::{Shrink, shrink};

use crate::differential::model::rows::{Rows, rows_of, to_input};
use crate::judge::Input;

/// Shrinks an input of either problem. `wrong_case` is its first wrongly answered case, if known.
///
/// An [`Input`] holds the core's mazes. Where the core itself is the suspect, use [`MAZES`], which
/// does without them.
pub fn shrink_input(
    input: &Input,
    wrong_case: Option<usize>,
    test: &mut dyn FnMut(&Input) -> Trial,
) -> Input {
    match input {
        Input::Cube(mazes) => {
            let mazes: Vec<Rows> = mazes.iter().map(rows_of).collect();
            to_input(&MAZES.shrink(&mazes, wrong_case, &mut |mazes| test(&to_input(mazes))))
        }
        Input::Duck(commands) => {
            let mut test_game = |game: &[_]| test(&Input::Duck(game.to_vec()));
            Input::Duck(GAME.shrink(commands, wrong_case, &mut test_game))
        }
    }
}
