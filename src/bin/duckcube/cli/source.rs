//! Streaming the input that a command names, which is a file or standard input. Each error and
//! warning about it starts with its name.

use super::args::Source;
use super::streams::{note, write_failure};
use crate::corpus::looks_like_fen;
use crate::files::{has_extension, input_name};
use anyhow::{Context, Error, Result};
use duckcube::differential::by_reference::visible;
use duckcube::duck::Game;
use duckcube::judge::internal::{Origin, Parser, Writer};
use duckcube::judge::{self, Problem};
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::path::Path;

/// An input that is ready to be read.
pub(super) struct OpenInput {
    pub(super) reader: Box<dyn BufRead>,
    origin: Origin,
}

impl OpenInput {
    pub(super) fn is_typed(&self) -> bool {
        matches!(self.origin, Origin::Terminal)
    }
}

impl Source {
    pub(super) fn is_stdin(&self) -> bool {
        self.file == Path::new("-")
    }

    /// What messages call the input.
    pub(super) fn name(&self) -> String {
        input_name(&self.file)
    }

    pub(super) fn open(&self) -> Result<OpenInput> {
        if self.is_stdin() {
            let stdin = io::stdin().lock();
            let origin = origin_of(&stdin);
            return Ok(OpenInput { reader: Box::new(stdin), origin });
        }
        let file = File::open(&self.file).map_err(|error| self.read_failure(error))?;
        let origin = origin_of(&file);
        Ok(OpenInput { reader: Box::new(BufReader::new(file)), origin })
    }

    /// The position in these bytes of the input, if its name or its look says that it is a FEN.
    pub(super) fn position(&self, bytes: &[u8]) -> Result<Option<Game>> {
        if self.problem != Problem::Duck {
            return Ok(None);
        }
        let text = visible(bytes);
        if !has_extension(&self.file, &["fen"]) && !looks_like_fen(&text) {
            return Ok(None);
        }
        let game = text.parse::<Game>().with_context(|| self.name())?;
        Ok(Some(game))
    }

    /// Streams the cases of the opened input through `work`, and warns of text after the last.
    pub(super) fn stream<T>(
        &self,
        mut input: OpenInput,
        output: &mut dyn Write,
        work: impl FnOnce(&mut Parser<'_>, &Writer<'_>) -> Result<T, judge::Error>,
    ) -> Result<T> {
        let (value, trailing_text) =
            judge::internal::stream(self.problem, &mut input.reader, input.origin, output, work)
                .map_err(|error| self.failure(error))?;
        if let Some(warning) = trailing_text {
            note(format!("warning: {}: {warning}", self.name()));
        }
        Ok(value)
    }

    /// The error as the user sees it. It names the input, unless the output is at fault.
    pub(super) fn failure(&self, error: judge::Error) -> Error {
        match error {
            judge::Error::Write(error) => write_failure(error),
            _ => Error::new(error).context(self.name()),
        }
    }

    pub(super) fn read_failure(&self, error: io::Error) -> Error {
        self.failure(judge::Error::Read(error))
    }
}

fn origin_of(input: &impl IsTerminal) -> Origin {
    if input.is_terminal() { Origin::Terminal } else { Origin::FileOrPipe }
}
