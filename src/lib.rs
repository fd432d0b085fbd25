//! Fast, differentially tested solvers for two contest problems: HDU 3309, Roll The Cube
//! ([`cube`]), and THUPC 2019 duck chess ([`duck`]). Neither needs `std` or allocates.
//!
//! # Two balls in a maze
//!
//! ```
//! use duckcube::cube::{Key, Maze, Solver};
//!
//! let maze = Maze::from_rows(&[
//!     "******",
//!     "*BBHH*",
//!     "******",
//! ])?;
//! let mut scratch = vec![0; Solver::scratch_words(22, 22)];
//! let mut solver = Solver::new(&mut scratch);
//! assert_eq!(solver.fewest_presses(&maze)?, Some(3));
//! assert_eq!(solver.shortest_route(&maze)?, Some(&[Key::Right; 3][..]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Duck chess
//!
//! ```
//! use duckcube::duck::{Game, Illegal, Move, Square};
//!
//! let mut game = Game::new();
//! let too_far = Move::from_coordinates([0, 0, 5, 0]).unwrap();
//! assert_eq!(game.play(too_far), Err(Illegal::Blocked(Square::new(2, 0).unwrap())));
//!
//! let outcome = game.play(Move::from_coordinates([0, 0, 1, 0]).unwrap())?;
//! assert_eq!(outcome.to_string(), "red car;NA;no;no");
//! assert_eq!(game.to_string(), "rhegkgehr/9/d7d/s1s1s1s1s/9/9/S1S1S1S1S/D7D/R8/1HEGKGEHR b");
//! # Ok::<(), Illegal>(())
//! ```
//!
//! # Features
//!
//! | feature | adds |
//! | --- | --- |
//! | none | `cube` and `duck`, which depend on `bitvec` alone |
//! | `std` | `judge`, for the judges' text formats, and the naive `reference` |
//! | `differential` | `std`, and `differential`: typed inputs, oracles, `check_solution` |
//! | `proptest` (default) | `differential`, and proptest strategies for its inputs |
//! | `cli` (default) | `differential`, and the `duckcube` binary |

#![cfg_attr(not(feature = "std"), no_std)]

pub mod cube;
pub mod duck;

#[cfg(feature = "std")]
pub mod judge;
#[cfg(feature = "std")]
mod printable;
#[cfg(feature = "std")]
pub mod reference;

#[cfg(feature = "differential")]
pub mod differential;
#[cfg(feature = "differential")]
mod explain;

#[cfg(feature = "cli")]
mod corpus;
#[cfg(feature = "cli")]
mod stress;

// The binary's entry point, and no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
