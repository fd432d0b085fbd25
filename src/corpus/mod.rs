//! The regression corpus: cases on disk, as text. `docs/corpus.md` describes the format.

mod add;
mod artifact;
mod case;
mod error;
mod export;
mod grow;
mod pack;
mod seed;

pub(crate) use add::{Added, Label, add};
pub(crate) use artifact::from_artifact;
pub(crate) use case::{Case, Category};
pub(crate) use error::CorpusError;
pub(crate) use export::{Format, export};
pub(crate) use grow::grow;
pub(crate) use seed::seed;

use crate::differential::samples::Sample;
use crate::judge::Problem;
use error::cannot;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A case on disk.
pub(crate) struct Stored {
    pub(crate) path: PathBuf,
    case: Case,
}

impl Stored {
    fn answer_path(&self) -> PathBuf {
        self.path.with_extension(self.case.category.answer_extension())
    }

    /// Checks the core against the stored answer, and against the reference.
    pub(crate) fn replay(&self) -> Result<(), CorpusError> {
        self.case.confirm(&read(&self.answer_path())?)?;
        self.case.cross_check()
    }
}

fn read(path: &Path) -> Result<Vec<u8>, CorpusError> {
    fs::read(path).map_err(cannot("read", path))
}

/// What a folder holds, in order, but for hidden files such as macOS's `._x.in`. A missing
/// folder holds nothing.
pub(crate) fn listing(folder: &Path) -> Result<Vec<PathBuf>, CorpusError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(Iterator::collect::<io::Result<Vec<_>>>),
    };
    let entries = entries.map_err(cannot("read", folder))?.into_iter();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

/// Every case of a problem under a corpus folder.
pub(crate) fn load(dir: &Path, problem: Problem) -> Result<Vec<Stored>, CorpusError> {
    let mut cases = Vec::new();
    for category in Category::ALL {
        for path in listing(&category.folder(dir, problem))? {
            if path.extension().is_some_and(|extension| extension == category.input_extension()) {
                cases.push(Stored { case: Case { problem, category, bytes: read(&path)? }, path });
            }
        }
    }
    Ok(cases)
}

/// The cases that the statement allows, as a solution gets them.
pub(crate) fn samples(dir: &Path, problem: Problem) -> Result<Vec<(Stored, Sample)>, CorpusError> {
    let valid =
        load(dir, problem)?.into_iter().filter(|stored| stored.case.category == Category::Judge);
    let with_sample = |stored: Stored| match stored.case.sample() {
        Ok(sample) => Ok((stored, sample)),
        Err(why) => Err(why.in_case(&stored.path)),
    };
    valid.map(with_sample).collect()
}

/// The files and folders under `dir` that belong to none of these cases, each with whether it
/// looks like part of a case, which then goes unchecked.
pub(crate) fn strays(dir: &Path, cases: &[Stored]) -> Result<Vec<(PathBuf, bool)>, CorpusError> {
    let files =
        |case: &Stored| [case.path.clone(), case.answer_path(), case.path.with_extension("desc")];
    let placed: std::collections::HashSet<_> = cases.iter().flat_map(files).collect();
    let homes =
        Problem::ALL.map(|problem| Category::ALL.map(|category| category.folder(dir, problem)));
    let (mut strays, mut paths) = (Vec::new(), listing(dir)?);
    while let Some(path) = paths.pop() {
        if homes.as_flattened().contains(&path) {
            paths.extend(listing(&path)?);
        } else if !placed.contains(&path) {
            let is_case = |path: &PathBuf| {
                let extension = path.extension().unwrap_or_default();
                ["in", "fen", "ans", "err"]
                    .iter()
                    .any(|known| extension.eq_ignore_ascii_case(known))
            };
            let holds_case = path.is_dir() && listing(&path)?.iter().any(is_case);
            strays.insert(0, (path.clone(), holds_case || is_case(&path)));
        }
    }
    Ok(strays)
}
