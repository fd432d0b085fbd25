//! The oracles for this crate's own code: every public function, and each thing that it promises.
//!
//! The oracles of the parent module see an engine through a small trait, so that anyone's engine
//! fits. That leaves out much of what this crate ships, such as the reason for an illegal move, a
//! search in scratch space that is dirty or one word short, and the code that `duckcube solve`
//! really prints with. Each function here runs the general oracle's comparisons and adds those.
//! They are what the project's fuzz targets, properties and corpus run.

mod game;
mod mazes;
mod messages;
mod output;
mod position;
mod rows;
mod streams;
mod stretch;
#[cfg(test)]
pub(super) mod tests;
mod text;
#[cfg(test)]
pub(super) mod text_tests;

pub(super) use game::commands;
pub use game::game;
pub use mazes::mazes;
pub use position::position;
pub use text::text;
