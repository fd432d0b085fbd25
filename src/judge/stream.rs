//! One pass over an input, with its answers going out as it is read.
//!
//! The two streams are tied, like `cin` and `cout`: pending answers are written just before each
//! read. So a file's answers go out in bulk, and yet a typed line is answered at once.

use super::buffer::Buffer;
use super::capacities::Capacities;
use super::encoding::as_utf8;
use super::error::{Error, TrailingText};
use super::parser::Parser;
use super::problem::Problem;
use super::scanner::Scanner;
use super::writer::Writer;
use std::io::{self, ErrorKind, Read, Write};

/// Where an input comes from.
#[derive(Clone, Copy)]
pub enum Origin {
    /// It may be in any accepted encoding, and is checked for text after the last case.
    FileOrPipe,
    /// Someone is typing it, and must not be kept waiting. The run ends with the last case. The
    /// text is UTF-8 and bypasses the decoder, which would wait for a third byte after `0` and
    /// Enter.
    Terminal,
}

/// Lets `work` take the cases from a parser and give its answers to a writer. Returns its result,
/// and a warning if text follows the last case.
///
/// If `work` fails, the answers that it gave until then are still written.
pub fn stream<T>(
    problem: Problem,
    input: &mut dyn Read,
    origin: Origin,
    output: &mut dyn Write,
    work: impl FnOnce(&mut Parser<'_>, &Writer<'_>) -> Result<T, Error>,
) -> Result<(T, Option<TrailingText>), Error> {
    stream_with(Capacities::TUNED, problem, input, origin, output, work)
}

/// [`stream`], through buffers of any size.
pub(crate) fn stream_with<T>(
    capacities: Capacities,
    problem: Problem,
    input: &mut dyn Read,
    origin: Origin,
    output: &mut dyn Write,
    work: impl FnOnce(&mut Parser<'_>, &Writer<'_>) -> Result<T, Error>,
) -> Result<(T, Option<TrailingText>), Error> {
    let mut input = Uninterrupted(input);
    let text: &mut dyn Read = match origin {
        Origin::FileOrPipe => &mut as_utf8(input),
        Origin::Terminal => &mut input,
    };
    let writer = Writer::new(output, capacities);
    let mut read_text = |space: &mut [u8]| {
        writer.flush()?;
        text.read(space).map_err(Error::Read)
    };
    let mut parser = Parser::new(problem, Scanner::new(Buffer::new(&mut read_text, capacities)))?;

    let result = work(&mut parser, &writer);
    writer.flush()?;
    let value = result?;

    let trailing_text = match origin {
        Origin::FileOrPipe => parser.finish()?,
        Origin::Terminal => None,
    };
    Ok((value, trailing_text))
}

/// A stream that tries again when a signal interrupts a read. The decoder must not see such an
/// error, which at the end of the input makes it drop half a character in silence.
struct Uninterrupted<'a>(&'a mut dyn Read);

impl Read for Uninterrupted<'_> {
    fn read(&mut self, space: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(space) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => return result,
            }
        }
    }
}
