//! Why a case fails, or cannot be stored or exported.

use crate::differential::Mismatch;
use crate::differential::panics::Panic;
use crate::judge::{self, Problem, TrailingText};
use crate::printable::{excerpt, shown_path};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

pub(super) type Result<T, E = CorpusError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum CorpusError {
    #[error("cannot {verb} {}: {error}", shown_path(path))]
    File { verb: &'static str, path: PathBuf, error: io::Error },
    #[error("{} is no regular file, so it is left alone", shown_path(.0))]
    NotRegular(PathBuf),
    #[error("{} is in the way, and is no file that duckcube left; move it", shown_path(.0))]
    InTheWay(PathBuf),
    #[error("{}: {error}", shown_path(path))]
    InCase { path: PathBuf, error: Box<CorpusError> },
    #[error(transparent)]
    Input(#[from] judge::Error),
    #[error("text would be lost ({0}); the first line must give the number of cases")]
    Uncounted(TrailingText),
    #[error("the statement does not allow this input; see `duckcube validate`")]
    NotAllowed,
    #[error("answer line {line}: {stored} is stored, {solver} gives {found}")]
    Answer { line: usize, stored: String, solver: &'static str, found: String },
    #[error("its answer {} is wrong, so correct or delete that file: {error}", shown_path(path))]
    Disputed { path: PathBuf, error: Box<CorpusError> },
    #[error("it has no answer beside it, as NAME.out or NAME.ans")]
    Unanswered,
    #[error("a fault in duckcube itself, which cannot read this valid input: {0}")]
    ValidButUnread(Box<CorpusError>),
    #[error("core and reference disagree: {}", excerpt(.0, 400))]
    Disagreement(String),
    #[error("the core ends in {0}")]
    Panic(Panic),
    #[error("the core still runs after {} s", .0.as_secs())]
    Hang(Duration),
    #[error("the core ends its process ({0}), as it does when memory or stack runs out")]
    Death(ExitStatus),
    #[error("cannot {action}: {error}")]
    System { action: &'static str, error: io::Error },
    #[error(
        "the name \"{}\" must be at most 60 letters, digits, '-', '_' and '.', starting with a \
         letter or digit, and no device of Windows such as CON", excerpt(.0, 70)
    )]
    BadName(String),
    #[error("the name \"{name}\" is taken in {}; choose another", shown_path(folder))]
    NameTaken { name: String, folder: PathBuf },
    #[error("the note must be a single line")]
    BadNote,
    #[error("this case is already stored as {}", shown_path(.0))]
    Duplicate(PathBuf),
    #[error("{} is not empty", shown_path(.0))]
    NotEmpty(PathBuf),
    #[error("no {problem} cases under {}", shown_path(dir))]
    NoCases { problem: Problem, dir: PathBuf },
}

impl From<Mismatch> for CorpusError {
    fn from(mismatch: Mismatch) -> CorpusError {
        CorpusError::Disagreement(mismatch.difference().to_string())
    }
}

impl CorpusError {
    pub(crate) fn is_hang(&self) -> bool {
        match self {
            CorpusError::InCase { error, .. } => error.is_hang(),
            _ => matches!(self, CorpusError::Hang(_)),
        }
    }
}

/// For `map_err`: names the case that an error is about.
pub(super) fn in_case(path: &Path) -> impl FnOnce(CorpusError) -> CorpusError {
    move |error| CorpusError::InCase { path: path.into(), error: Box::new(error) }
}

/// For `map_err`: says what could not be done to which file, as in `cannot("read", path)`.
pub(super) fn cannot(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> CorpusError {
    move |error| CorpusError::File { verb, path: path.into(), error }
}
