//! Input, output, and what becomes of their errors.

use super::args::Source;
use crate::judge::{self, Parser, Writer};
use crate::printable::shown_path;
use anyhow::{Error, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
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

/// Nobody is listening any more. It stops a command, and is no error.
#[derive(Debug, thiserror::Error)]
#[error("the output was closed")]
pub(super) struct ClosedPipe;

fn write_failure(error: io::Error) -> Error {
    match error.kind() {
        ErrorKind::BrokenPipe => ClosedPipe.into(),
        _ => judge::Error::Write(error).into(),
    }
}

/// Writes to standard output, without `print!`'s panic. Colour survives on a terminal only.
pub(super) fn print(text: impl Display) -> Result<Status> {
    let mut stdout = anstream::stdout().lock();
    stdout
        .write_all(text.to_string().as_bytes())
        .and_then(|()| stdout.flush())
        .map_err(write_failure)?;
    Ok(Status::Fine)
}

/// Prints a finding. A closed pipe must not turn it into success.
pub(super) fn print_finding(text: impl Display) -> Result<Status> {
    match print(text) {
        Err(error) if !error.is::<ClosedPipe>() => Err(error),
        _ => Ok(Status::Finding),
    }
}

/// Writes a line to standard error. If even that fails, the exit status has to tell.
pub(super) fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// A bar on standard error, if that is a terminal. It vanishes when dropped.
pub(super) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:24}] {wide_msg}").expect("a valid template");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

impl Source {
    pub(super) fn is_stdin(&self) -> bool {
        self.file == Path::new("-")
    }

    pub(super) fn name(&self) -> String {
        if self.is_stdin() { "standard input".into() } else { shown_path(&self.file) }
    }

    /// The input, and whether someone is typing it.
    pub(super) fn open(&self) -> Result<(Box<dyn Read>, bool)> {
        if self.is_stdin() {
            return Ok((Box::new(io::stdin().lock()), io::stdin().is_terminal()));
        }
        let file =
            File::open(&self.file).map_err(|error| self.failure(judge::Error::Read(error)))?;
        let terminal = file.is_terminal();
        Ok((Box::new(file), terminal))
    }

    pub(super) fn failure(&self, error: judge::Error) -> Error {
        match error {
            judge::Error::Write(error) => write_failure(error),
            _ => Error::new(error).context(self.name()),
        }
    }

    /// Streams the cases through `work`, and warns of text after the last one.
    pub(super) fn stream<T>(
        &self,
        output: &mut dyn Write,
        work: impl FnOnce(&mut Parser<'_>, &Writer<'_>) -> Result<T, judge::Error>,
    ) -> Result<T> {
        let (mut input, terminal) = self.open()?;
        let (result, trailing) = judge::stream(self.problem, &mut input, output, terminal, work)
            .map_err(|error| self.failure(error))?;
        if let Some(trailing) = trailing {
            note(format_args!("warning: {}: {trailing}", self.name()));
        }
        Ok(result)
    }
}
