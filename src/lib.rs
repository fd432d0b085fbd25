#![doc = include_str!("../docs/library.md")]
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
#[cfg(feature = "differential")]
mod model;
#[cfg(feature = "differential")]
mod tester;

#[cfg(feature = "cli")]
mod corpus;
#[cfg(feature = "cli")]
mod faults;
#[cfg(feature = "cli")]
mod progress;

// The binary's entry point, and no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
