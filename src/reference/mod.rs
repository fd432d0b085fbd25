//! Deliberately naive solutions that the fast core is checked against.
//!
//! They share no type, table or parser with the core, so that one mistake
//! cannot hide in both. Keep them obvious rather than quick.
//!
//! [`cube`] and [`duck`] are the rules of the two problems, as programs. For the fuzz oracles there
//! are also private modules, which say what is a valid position (`fen`), which bytes are judge text
//! (`words`, `text` and `flaw`), and which of those the statements allow (`strict`). All of them
//! use the standard library alone.

pub mod cube;
pub mod duck;
#[cfg(feature = "differential")]
pub(crate) mod duck_queries;
#[cfg(feature = "differential")]
pub(crate) mod fen;
#[cfg(feature = "differential")]
pub(crate) mod flaw;
#[cfg(feature = "differential")]
pub(crate) mod strict;
#[cfg(feature = "differential")]
pub(crate) mod text;
#[cfg(feature = "differential")]
mod words;

#[cfg(test)]
mod tests;
