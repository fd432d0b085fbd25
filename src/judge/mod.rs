//! The judges' text formats: [`solve`] an input, [`validate`] it, or hold it as an [`Input`].
//!
//! Text flows from the scanner (bytes to words) through the parser (words to cases) and a
//! solver to the writer. `stream` joins them.

mod error;
mod input;
mod parser;
mod scanner;
mod solve;
mod stream;
mod validate;
mod writer;

pub use error::{Error, InputError, TrailingText};
pub use input::Input;
pub use solve::{solve, solve_to_string};
pub use validate::validate;

#[cfg(feature = "cli")]
pub(crate) use solve::answer_all;
pub(crate) use {parser::Parser, stream::stream, writer::Writer};
#[cfg(feature = "differential")]
pub(crate) use {scanner::*, solve::play, solve::scratch_for, writer::*};

use core::fmt;

/// `xs ys xt yt`, possibly off the board.
pub(crate) type Command = [i32; 4];

/// The most rows, and the most columns, that the statement allows a maze.
pub(crate) const STATEMENT_SIDE: usize = 22;

/// One of the two contest problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Problem {
    /// HDU 3309, Roll The Cube: two balls in a maze.
    Cube,
    /// THUPC 2019, Duck Chess.
    Duck,
}

impl Problem {
    /// Both problems.
    pub const ALL: [Problem; 2] = [Problem::Cube, Problem::Duck];

    /// `cube` or `duck`.
    pub const fn name(self) -> &'static str {
        ["cube", "duck"][self as usize]
    }

    /// What an input counts on its first line.
    pub(crate) const fn case_noun(self) -> &'static str {
        ["maze", "command"][self as usize]
    }

    /// The strictest judge's limit, in bytes. Each allows one second.
    #[cfg(feature = "cli")]
    pub(crate) const fn memory_limit(self) -> u64 {
        [32 << 20, 128 << 20][self as usize]
    }

    /// The statement's limit on the count of cases.
    pub(crate) const fn max_cases(self) -> usize {
        [100, 1000][self as usize]
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
