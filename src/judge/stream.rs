//! One pass over an input, with its answers going out as it is read.

use super::{Error, Parser, Problem, TrailingText, Writer, scanner::Scanner};
use std::io::{ErrorKind, Read, Write};

/// Lets `work` take the cases, and writes its answers even if it fails. At a `terminal` it
/// does not wait to see what follows the last case.
///
/// The streams are tied: pending answers are written just before each wait for input, so they
/// go out in bulk and yet never late.
pub(crate) fn stream<T>(
    problem: Problem,
    input: &mut dyn Read,
    output: &mut dyn Write,
    terminal: bool,
    work: impl FnOnce(&mut Parser<'_>, &Writer<'_>) -> Result<T, Error>,
) -> Result<(T, Option<TrailingText>), Error> {
    let writer = Writer::new(output);
    let mut refill = |buffer: &mut [u8]| loop {
        writer.flush()?;
        match input.read(buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result.map_err(Error::Read),
        }
    };
    let mut parser = Parser::new(problem, Scanner::new(&mut refill)?)?;
    let result = work(&mut parser, &writer);
    writer.flush()?;
    Ok((result?, if terminal { None } else { parser.finish()? }))
}
