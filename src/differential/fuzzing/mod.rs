//! What makes a fuzz target strong: guidance by rules, and a mutator for games.
//!
//! A fuzzer keeps the inputs that reach new code. But a duck chess engine is mostly tables, and the
//! same few lines run whichever entry is looked up, so new code soon runs out while most rules have
//! never been tried. [`guide`] makes each [`Rule`](super::Rule) count as code of its own.
//! [`mutate_game`] then adds the moves that random bytes seldom make, such as the one that puts a
//! blocker between a car and a captain.
//!
//! A whole target for `cargo fuzz` looks like this:
//!
//! ```text
//! use duckcube::differential::{Moves, fuzzing};
//! use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
//!
//! fuzz_target!(|moves: Moves| {
//!     fuzzing::guide(&moves.rules());
//!     let input = moves.to_string();
//!     assert_eq!(my_solution(&input), duckcube::reference::duck::solve(&input).unwrap());
//! });
//!
//! fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
//!     fuzzing::mutate_game(data, size, max_size, seed, fuzzer_mutate)
//! });
//! ```
//!
//! Both are plain, safe Rust, and need nothing of the linker or the platform.

mod damage;
mod guidance;
mod limits;
mod mutator;

#[doc(hidden)]
pub use damage::damage;
pub use guidance::{climb, guide};
pub use limits::texts_at_limits;
pub use mutator::mutate_game;
