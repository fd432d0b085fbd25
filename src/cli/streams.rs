//! Input, output, and what becomes of their errors.

use super::args::Source;
use crate::judge::{self, Reader, shown_path};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;

/// How a command that did its job ends.
#[derive(Clone, Copy)]
pub(super) enum Status {
    Fine,
    Finding,
}

/// Why a command stopped early.
pub(super) enum Failure {
    /// Nobody is listening any more, which is no error.
    ClosedPipe,
    Message(String),
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Message(message)
    }
}

pub(super) fn write_failure(error: io::Error) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => judge::Error::Write(error).to_string().into(),
    }
}

/// Writes to standard output, without `print!`'s panic. Colour survives on a terminal only.
pub(super) fn print(text: impl Display) -> Result<Status, Failure> {
    let mut stdout = anstream::stdout().lock();
    stdout
        .write_all(text.to_string().as_bytes())
        .and_then(|()| stdout.flush())
        .map_err(write_failure)?;
    Ok(Status::Fine)
}

/// Prints a finding. A closed pipe must not turn it into success.
pub(super) fn print_finding(text: impl Display) -> Result<Status, Failure> {
    match print(text) {
        Ok(_) | Err(Failure::ClosedPipe) => Ok(Status::Finding),
        failure => failure,
    }
}

/// Writes a line to standard error. If even that fails, the exit status has to tell.
pub(super) fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

impl Source {
    pub(super) fn is_stdin(&self) -> bool {
        self.file == Path::new("-")
    }

    pub(super) fn name(&self) -> String {
        if self.is_stdin() { "standard input".into() } else { shown_path(&self.file) }
    }

    /// The input, and whether someone is typing it.
    pub(super) fn open(&self) -> Result<(Box<dyn Read>, bool), Failure> {
        if self.is_stdin() {
            return Ok((Box::new(io::stdin().lock()), io::stdin().is_terminal()));
        }
        let file =
            File::open(&self.file).map_err(|error| self.failure(judge::Error::Read(error)))?;
        let terminal = file.is_terminal();
        Ok((Box::new(file), terminal))
    }

    pub(super) fn failure(&self, error: judge::Error) -> Failure {
        match error {
            judge::Error::Write(error) => write_failure(error),
            _ => format!("{}: {error}", self.name()).into(),
        }
    }

    /// Streams the cases through `work`, and warns of text after the last one.
    pub(super) fn stream<T>(
        &self,
        output: &mut dyn Write,
        work: impl FnOnce(&mut Reader<'_>) -> Result<T, judge::Error>,
    ) -> Result<T, Failure> {
        let (mut input, terminal) = self.open()?;
        let (result, trailing) = Reader::run(self.problem, &mut input, output, terminal, work)
            .map_err(|error| self.failure(error))?;
        if let Some(trailing) = trailing {
            note(format_args!("warning: {}: {trailing}", self.name()));
        }
        Ok(result)
    }
}
