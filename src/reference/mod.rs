//! Deliberately naive solutions that the fast core is checked against.
//!
//! They share no type, table or parser with the core, so that one mistake
//! cannot hide in both. Keep them obvious rather than quick.

pub mod cube;
pub mod duck;
#[cfg(feature = "differential")]
pub(crate) mod fen;
#[cfg(feature = "differential")]
pub(crate) mod text;

#[cfg(test)]
mod tests;
