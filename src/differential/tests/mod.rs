//! Tests of the harness itself, and those that need the reference's own types.

mod depth;
mod exhaustive;
mod oracles;
