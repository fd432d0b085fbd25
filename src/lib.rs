#![doc = include_str!("../docs/library.md")]
#![cfg_attr(not(feature = "std"), no_std)]

// The first ring: the two solutions, their judge text, and the reference.
pub mod cube;
pub mod duck;
#[cfg(feature = "std")]
pub mod judge;
#[cfg(feature = "std")]
pub mod reference;

// The second ring tests the first. The third is the binary, in `bin/duckcube`.
#[cfg(feature = "differential")]
pub mod differential;
