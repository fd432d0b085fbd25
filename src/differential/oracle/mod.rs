//! Oracles: each runs an engine beside the reference, and returns the first [`Mismatch`].
//!
//! A test needs to know the right answer, and for a random input nobody has worked it out. An
//! *oracle* is whatever supplies it. Here that is the [reference](crate::reference), a second
//! solution that is too plain to hide a mistake. A mismatch means that one of the two is wrong, and
//! since they share no code it is nearly always the engine. A panic in the engine is a mismatch
//! too, which gives its message and its place. The panic itself is not printed: the oracles wrap
//! the panic hook just as [`check_solution`](crate::differential::check_solution#the-panic-hook)
//! does.
//!
//! The oracles compare state as well as output. A piece that is left on the wrong square then shows
//! at once, and not only if some later answer happens to depend on it.
//!
//! | oracle | input | engine |
//! | --- | --- | --- |
//! | [`game`] | commands from the starting position | a [`DuckEngine`] |
//! | [`position`] | any text as a FEN | a [`DuckEngine`] that reads and writes FEN |
//! | [`mazes`] | rows of mazes | a [`CubeEngine`] |
//! | [`reader`] | any bytes as judge text | a function like [`judge::solve`](crate::judge::solve()) |
//! | [`validator`] | any bytes as judge text | one like [`judge::validate`](crate::judge::validate()) |
//!
//! The engine is a parameter so that anyone's can be tested, and so that this project's tests can
//! hand each oracle a faulty one and see it fail. An engine need not offer everything, and what it
//! does not offer is not compared. This crate's own core is one more engine, in [`shipped`].

mod cube;
mod dirty_scratch;
mod duck;
#[cfg(test)]
mod every_move;
mod mismatch;
mod offered;
pub mod shipped;
mod text;

pub use cube::{Authority, CubeEngine, mazes};
pub use duck::{Depth, DuckEngine, game, position};
pub use mismatch::{Compared, Mismatch};
pub use text::{reader, validator};

use crate::differential::model::rows::rows_of;
use crate::judge::Input;

/// Compares this crate's solvers with the reference, as [`shipped::game`] does at full depth, or as
/// [`shipped::mazes`] does.
///
/// ```
/// use duckcube::{differential::compare, judge::Input};
///
/// compare(&Input::Duck(vec![[0, 0, 1, 0], [9, 4, 8, 4]]))?;
/// # Ok::<(), duckcube::differential::Mismatch>(())
/// ```
///
/// # Errors
///
/// The first disagreement, with the input cut off after it.
pub fn compare(input: &Input) -> Result<(), Mismatch> {
    match input {
        Input::Cube(all) => {
            let rows: Vec<_> = all.iter().map(rows_of).collect();
            shipped::mazes(&rows, Authority::Reference)
        }
        Input::Duck(commands) => shipped::commands(commands, Depth::LegalMoves),
    }
}
