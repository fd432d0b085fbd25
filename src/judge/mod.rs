//! The judges' text formats: [`solve`] an input, [`validate`] it, or hold it as an [`Input`].
//!
//! An input is a count followed by that many *cases*, which are mazes or duck chess commands. Each
//! case is answered by one line. [`validate`] is *strict*: it accepts only the statement's exact
//! layout. Everything else is *lenient*, and reads words as `scanf` does.
//!
//! A lenient reading holds one case at a time. Its stages are private modules, which `stream`
//! joins in this order:
//!
//! | stage | what it does |
//! | --- | --- |
//! | `encoding` | turns the input's bytes into UTF-8 |
//! | `buffer` | reads that in blocks, and hands out characters |
//! | `scanner` | joins characters into words, and counts lines and columns |
//! | `parser` | makes cases of words, or says what is wrong with them |
//! | `solve` | answers each case |
//! | `writer` | collects the answers, and writes them in bulk |
//!
//! Reading and writing can cost more than solving, so there are three fast paths, none of which
//! changes a result. `plain_command` and `plain_row` parse a line in the statement's layout
//! straight from the buffer, and `duck_lines` formats each distinct answer only once.

mod buffer;
mod capacities;
mod duck_lines;
mod encoding;
mod error;
mod input;
mod parser;
mod plain_command;
mod plain_row;
mod printable;
mod problem;
mod scanner;
mod solve;
mod stream;
mod validate;
mod writer;

pub use error::{Error, InputError, TrailingText};
pub use input::Input;
pub use problem::Problem;
pub use solve::{solve, solve_to_string};
pub use validate::validate;
#[cfg(feature = "differential")]
pub(crate) use {capacities::Capacities, stream::stream_with};

/// What the harness and the binary build on. It is no part of the API, and changes freely.
#[doc(hidden)]
pub mod internal {
    pub use crate::judge::parser::Parser;
    pub use crate::judge::printable::excerpt;
    pub use crate::judge::problem::{Command, STATEMENT_SIDE};
    pub use crate::judge::solve::{answer_all, play, scratch_for};
    pub use crate::judge::stream::{Origin, stream};
    pub use crate::judge::writer::{Writer, cube_line, duck_line};
}
