//! Standard output, standard error and the exit status.
//!
//! Commands print through these functions, because `print!` panics if the write fails. A closed
//! pipe, as in `duckcube gen duck | head -1`, ends a command quietly. Any other failure to write,
//! such as a full disk, is an error.

use anyhow::{Error, Result};
use duckcube::judge;
use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};

/// How a command that did its job ends, and its exit status.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    Fine = 0,
    /// It found something wrong with what it was asked to check.
    Finding = 1,
}

/// Nobody is listening any more. It stops a command, and is no error.
#[derive(Debug)]
pub(super) struct ClosedPipe;

impl Display for ClosedPipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the output was closed")
    }
}

impl std::error::Error for ClosedPipe {}

/// What a failed write to standard output means for the command.
pub(super) fn write_failure(error: io::Error) -> Error {
    match error.kind() {
        ErrorKind::BrokenPipe => ClosedPipe.into(),
        _ => judge::Error::Write(error).into(),
    }
}

/// Writes to standard output. Colour survives on a terminal only.
pub(super) fn print(text: impl Display) -> Result<Status> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(text.to_string().as_bytes()).map_err(write_failure)?;
    stdout.flush().map_err(write_failure)?;
    Ok(Status::Fine)
}

/// Prints the result of a check. A closed pipe must not turn a finding into success.
pub(super) fn print_verdict(text: impl Display, is_finding: bool) -> Result<Status> {
    if !is_finding {
        return print(text);
    }
    match print(text) {
        Err(error) if !error.is::<ClosedPipe>() => Err(error),
        _ => Ok(Status::Finding),
    }
}

/// Writes a line to standard error. If even that fails, the exit status has to tell.
pub(super) fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}
