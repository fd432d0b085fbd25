//! Input, output, and what becomes of their errors.

use super::args::Source;
use crate::duck::Game;
use crate::judge::{self, Parser, Writer};
use crate::printable::shown_path;
use crate::reference::text;
use anyhow::{Context, Error, Result, ensure};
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
pub(super) fn progress_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("[{bar:24}] {prefix}: {wide_msg}").expect("a valid template");
    ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear)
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

    /// All of the input, which must not be endless.
    pub(super) fn read_whole(&self) -> Result<Vec<u8>> {
        const MEBIBYTES: usize = 4;
        let mut bytes = Vec::new();
        let read = self.open()?.0.take((MEBIBYTES << 20) as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| self.failure(judge::Error::Read(error)))?;
        ensure!(
            bytes.len() <= MEBIBYTES << 20,
            "{}: over the limit of {MEBIBYTES} MiB",
            self.name()
        );
        Ok(bytes)
    }

    /// The position in these bytes of the input, if its name or its look says that it is a FEN.
    pub(super) fn position(&self, bytes: &[u8]) -> Result<Option<Game>> {
        let text = text::visible(bytes);
        let is_fen = self.file.extension().is_some_and(|end| end.eq_ignore_ascii_case("fen"))
            || text.split_whitespace().next().is_some_and(|word| word.matches('/').count() > 3);
        is_fen.then(|| text.parse()).transpose().with_context(|| self.name())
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
        self.stream_from(self.open()?, output, work)
    }

    /// The same, from what [`Source::open`] gave.
    pub(super) fn stream_from<T>(
        &self,
        (mut input, terminal): (impl Read, bool),
        output: &mut dyn Write,
        work: impl FnOnce(&mut Parser<'_>, &Writer<'_>) -> Result<T, judge::Error>,
    ) -> Result<T> {
        let (result, trailing) = judge::stream(self.problem, &mut input, output, terminal, work)
            .map_err(|error| self.failure(error))?;
        if let Some(trailing) = trailing {
            note(format_args!("warning: {}: {trailing}", self.name()));
        }
        Ok(result)
    }
}
