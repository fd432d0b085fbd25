//! Typed inputs: what a fuzzer or proptest hands to an oracle.
//!
//! A fuzzer makes bytes, and almost no bytes are a game or a maze. So each type here has a
//! *decoder* that gives every string of bytes a meaning, and no run is wasted on a parser's error.
//! The decoders share three aims:
//!
//! - A small change to the bytes is a small change to the input, so that a fuzzer can build on what
//!   it has found. That is why a command or a piece is a record of a fixed width.
//! - Every input can be encoded as bytes, so that a stored case can seed a fuzzer.
//! - None uses the core's rules, so a saved finding means the same once the core is fixed.
//!
//! Each type implements [`arbitrary::Arbitrary`], and prints as judge text or FEN, in `Debug` too.
//! `FromStr` reads that text back.

/// Implements `Arbitrary` by the type's `decode`, and `Debug` by its `Display`. A fuzzer and
/// proptest both report a failing input with `Debug`, and judge text is what a person can use.
macro_rules! typed_input {
    ($name:ident) => {
        impl<'a> arbitrary::Arbitrary<'a> for $name {
            fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<$name> {
                <&[u8]>::arbitrary(bytes).map($name::decode)
            }

            fn arbitrary_take_rest(bytes: arbitrary::Unstructured<'a>) -> arbitrary::Result<$name> {
                Ok($name::decode(bytes.take_rest()))
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}

mod choices;
mod maze;
pub(super) mod maze_bytes;
pub(super) mod maze_layout;
mod move_bytes;
mod moves;
mod parse;
mod position;

pub(crate) use choices::Choices;
pub use maze::{OddMazes, ValidMaze};
pub use moves::Moves;
pub use parse::ParseInputError;
pub use position::Position;
