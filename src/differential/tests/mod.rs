//! Tests of the harness itself, and those that need the reference's own types.

#[cfg(feature = "cli")]
mod catalogue;
mod depth;
mod exhaustive;
mod oracles;
mod search;
