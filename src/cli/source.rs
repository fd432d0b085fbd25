//! Reading the input that a command names, which is a file or standard input.
//!
//! A command either streams the cases or reads the input whole. Either way, each error and warning
//! about the input starts with its name.

use super::args::Source;
use super::corpus::warn_of_irregular_inputs;
use super::streams::{note, write_failure};
use crate::corpus::{has_extension, listing};
use crate::duck::Game;
use crate::judge::{self, Input, Origin, Parser, Problem, Writer};
use crate::printable::shown_path;
use anyhow::{Context, Error, Result, ensure};
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

/// The most that is read into memory at once, in MiB.
const WHOLE_INPUT_MIB: usize = 4;

/// A first word with this many slashes is taken for a FEN. A valid one has nine, but one that lacks
/// some rows should still be refused as a FEN and not as a game.
const FEWEST_FEN_SLASHES: usize = 4;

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
        if self.is_stdin() { "standard input".into() } else { shown_path(&self.file) }
    }

    /// The inputs that the path stands for. A folder may hold them itself, as a judge's does, or in
    /// a folder for the problem, as a corpus does.
    pub(super) fn input_files(&self) -> Result<Vec<PathBuf>> {
        let Source { problem, file: path } = self;
        if !path.is_dir() || self.is_stdin() {
            return Ok(vec![path.clone()]);
        }
        warn_of_irregular_inputs(path, *problem)?;
        let mut files = listing(path)?;
        files.extend(listing(&path.join(problem.name()))?);
        files.retain(|file| has_extension(file, &["in"]) && file.is_file());

        let folder = shown_path(path);
        ensure!(!files.is_empty(), "no .in files in {folder} or {folder}/{problem}");
        Ok(files)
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

    /// All of the input. There is a limit, since it may be endless.
    pub(super) fn read_whole(&self) -> Result<Vec<u8>> {
        let limit = WHOLE_INPUT_MIB * 1024 * 1024;
        // One byte more tells an input that is too long from one that just fits.
        let mut reader = self.open()?.reader.take(limit as u64 + 1);
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).map_err(|error| self.read_failure(error))?;
        ensure!(bytes.len() <= limit, "{}: over the limit of {WHOLE_INPUT_MIB} MiB", self.name());
        Ok(bytes)
    }

    /// All of the input's cases, within the limit of [`Source::read_whole`].
    pub(super) fn parse_whole(&self) -> Result<Input> {
        let reader = Box::new(io::Cursor::new(self.read_whole()?));
        let input = OpenInput { reader, origin: Origin::FileOrPipe };
        self.stream(input, &mut io::sink(), |parser, _| Input::parse(parser))
    }

    /// The position in these bytes of the input, if its name or its look says that it is a FEN.
    pub(super) fn position(&self, bytes: &[u8]) -> Result<Option<Game>> {
        if self.problem != Problem::Duck {
            return Ok(None);
        }
        let text = judge::visible_text(bytes);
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
            judge::stream(self.problem, &mut input.reader, input.origin, output, work)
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

fn looks_like_fen(text: &str) -> bool {
    let first_word = text.split_whitespace().next().unwrap_or("");
    first_word.matches('/').count() >= FEWEST_FEN_SLASHES
}
