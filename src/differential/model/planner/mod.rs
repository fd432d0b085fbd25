//! Planning a short duck chess game that brings chosen pieces to chosen squares.
//!
//! A judge input cannot start from a position: it has to get there by legal moves. But only a few
//! squares matter to any one rule or fault. A [`Setup`] says what those squares must hold, and a
//! *plan* is a list of commands that brings that about. The shrinker plans a short game in place of
//! a long one, and the corpus strings many setups into one game. Both take their setups from the
//! [`Ending`] of a game that they have.
//!
//! `plan` chooses the moves one at a time, along the routes that `route` finds. It is greedy, so a
//! plan need not be the shortest, and it may find none where one exists. That is harmless, because
//! every caller has other setups to try.

mod ending;
mod plan;
mod route;
mod setup;

pub use ending::Ending;
pub use setup::Setup;
