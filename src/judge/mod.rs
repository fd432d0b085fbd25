//! The judges' text formats: [`solve`] an input, [`validate`] it, or hold it as an [`Input`].

mod error;
mod input;
mod reader;
mod scanner;
mod solve;
mod validate;

pub use error::{Error, InputError, TrailingText};
pub use input::Input;
pub use solve::solve;
pub use validate::validate;

#[cfg(feature = "cli")]
pub(crate) use {
    error::{excerpt, shown_path},
    reader::Reader,
    scanner::clean_lines,
    solve::cube_line,
};
#[cfg(feature = "differential")]
pub(crate) use {
    input::Command,
    solve::{duck_line, scratch_for},
};

use core::fmt;

/// The most rows, and the most columns, that the statement allows a maze.
pub(crate) const STATEMENT_SIDE: usize = 22;

/// One of the two contest problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// HDU 3309, Roll The Cube.
    Cube,
    /// THUPC 2019, Duck Chess.
    Duck,
}

impl Problem {
    /// Both problems.
    pub const ALL: [Problem; 2] = [Problem::Cube, Problem::Duck];

    /// `cube` or `duck`.
    pub const fn name(self) -> &'static str {
        match self {
            Problem::Cube => "cube",
            Problem::Duck => "duck",
        }
    }

    /// What an input counts on its first line.
    pub(crate) const fn case_noun(self) -> &'static str {
        match self {
            Problem::Cube => "maze",
            Problem::Duck => "command",
        }
    }

    /// The statement's limit on that count.
    pub(crate) const fn max_cases(self) -> usize {
        match self {
            Problem::Cube => 100,
            Problem::Duck => 1000,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
