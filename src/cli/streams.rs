//! Input, output, and what becomes of their errors.

use super::args::Source;
use crate::judge::{self, Parser, Problem, Writer};
use crate::{corpus::has_extension, duck::Game, printable::shown_path, reference::text};
use anyhow::{Context, Error, Result, ensure};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::{fmt::Display, fs::File, path::Path};

/// How a command that did its job ends, and its exit status.
#[derive(Clone, Copy)]
pub(super) enum Status {
    Fine = 0,
    Finding = 1,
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
    let (mut stdout, text) = (anstream::stdout().lock(), text.to_string());
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(write_failure)?;
    Ok(Status::Fine)
}

/// Prints a result. A closed pipe must not turn a finding into success.
pub(super) fn print_verdict(text: impl Display, is_finding: bool) -> Result<Status> {
    match print(text) {
        Err(error) if !error.is::<ClosedPipe>() => Err(error),
        printed if !is_finding => printed,
        _ => Ok(Status::Finding),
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
    pub(super) fn open(&self) -> Result<(Box<dyn Read>, bool)> {
        if self.is_stdin() {
            return Ok((Box::new(io::stdin().lock()), io::stdin().is_terminal()));
        }
        let file = File::open(&self.file).map_err(|e| self.failure(judge::Error::Read(e)))?;
        let terminal = file.is_terminal();
        Ok((Box::new(file), terminal))
    }

    /// All of the input, which must not be endless.
    pub(super) fn read_whole(&self) -> Result<Vec<u8>> {
        const LIMIT: usize = 4 << 20;
        let mut bytes = Vec::new();
        let read = self.open()?.0.take(LIMIT as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| self.failure(judge::Error::Read(error)))?;
        ensure!(bytes.len() <= LIMIT, "{}: over the limit of {} MiB", self.name(), LIMIT >> 20);
        Ok(bytes)
    }

    /// The position in these bytes of the input, if its name or its look says that it is a FEN.
    pub(super) fn position(&self, bytes: &[u8]) -> Result<Option<Game>> {
        let text = text::visible(bytes);
        let has_rows = text.split_whitespace().next().is_some_and(|w| w.matches('/').count() > 3);
        let is_fen = has_rows || has_extension(&self.file, &["fen"]);
        let game = (is_fen && self.problem == Problem::Duck).then(|| text.parse());
        game.transpose().with_context(|| self.name())
    }

    pub(super) fn failure(&self, error: judge::Error) -> Error {
        match error {
            judge::Error::Write(error) => write_failure(error),
            _ => Error::new(error).context(self.name()),
        }
    }

    /// Streams the cases of the opened input through `work`, and warns of text after the last.
    pub(super) fn stream<T>(
        &self,
        (mut input, terminal): (impl Read, bool),
        output: &mut dyn Write,
        work: impl FnOnce(&mut Parser<'_>, &Writer<'_>) -> Result<T, judge::Error>,
    ) -> Result<T> {
        let (result, trailing) = judge::stream(self.problem, &mut input, output, terminal, work)
            .map_err(|error| self.failure(error))?;
        trailing.inspect(|trailing| note(format!("warning: {}: {trailing}", self.name())));
        Ok(result)
    }
}
