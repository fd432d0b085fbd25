//! Typed inputs: what a fuzzer or proptest hands to an oracle.
//!
//! Each implements [`arbitrary::Arbitrary`] and prints as judge text or FEN, in `Debug` too.
//! None is made with the core's rules, so a saved finding means the same once the core is fixed.

/// `Arbitrary` by the type's `decode`, and `Debug` by its `Display`.
macro_rules! typed_input {
    ($($name:ident),*) => {$(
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
    )*};
}

mod choices;
pub(crate) mod maze;
mod moves;
mod position;

pub(crate) use choices::Choices;
pub use maze::{OddMazes, ValidMaze};
pub use moves::Moves;
pub use position::Position;
