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
pub(crate) use case::Case;
pub(crate) use export::{Format, export, test_data};
pub(crate) use grow::{Grown, by_topic, grow};
pub(crate) use seed::seed;

use crate::{judge::Problem, tester::samples::Sample};
use case::Category;
use error::{CorpusError, Result, cannot, in_case};
use std::{collections::HashSet, fs, io, path::Path, path::PathBuf};

/// A case on disk.
pub(crate) struct Stored {
    path: PathBuf,
    case: Case,
}

impl Stored {
    pub(crate) fn replay(&self) -> Result<()> {
        let answer = read(&self.path.with_extension(self.case.category.answer));
        answer.and_then(|answer| self.case.check(&answer)).map_err(in_case(&self.path))
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(cannot("read", path))
}

/// In capitals too, as Windows and macOS would take it.
pub(crate) fn has_extension(path: &Path, any_of: &[&str]) -> bool {
    any_of.iter().any(|known| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(known)))
}

/// What a folder holds, if it exists: in order, and without hidden files such as macOS's `._x.in`.
pub(crate) fn listing(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder).and_then(Iterator::collect) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        entries => entries.map_err(cannot("read", folder))?,
    };
    let is_shown = |entry: &fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let mut paths: Vec<_> = entries.into_iter().filter(is_shown).map(|e| e.path()).collect();
    paths.sort();
    Ok(paths)
}

/// Every case of a problem under a corpus folder.
pub(crate) fn load(dir: &Path, problem: Problem) -> Result<Vec<Stored>> {
    let mut cases = Vec::new();
    for category in Category::ALL {
        let paths = listing(&category.folder(dir, problem))?.into_iter();
        for path in paths.filter(|path| path.extension() == Some(category.input.as_ref())) {
            cases.push(Stored { case: Case { problem, category, bytes: read(&path)? }, path });
        }
    }
    Ok(cases)
}

/// The cases that the statement allows, as a solution gets them.
pub(crate) fn samples(dir: &Path, problem: Problem) -> Result<Vec<(Stored, Sample)>> {
    let valid = load(dir, problem)?.into_iter().filter(|old| old.case.category == case::JUDGE);
    let sample = |old: &Stored| old.case.sample().map_err(in_case(&old.path));
    valid.map(|old| sample(&old).map(|sample| (old, sample))).collect()
}

/// The files and folders under `dir` that belong to none of these cases, each with whether it
/// looks like part of a case, which then goes unchecked.
pub(crate) fn strays(dir: &Path, cases: &[Stored]) -> Result<Vec<(PathBuf, bool)>> {
    let files = |Stored { path, case }: &Stored| {
        [case.category.input, case.category.answer, "desc"].map(|end| path.with_extension(end))
    };
    let placed: HashSet<_> = cases.iter().flat_map(files).collect();
    let homes = Problem::ALL.map(|problem| Category::ALL.map(|kind| kind.folder(dir, problem)));
    let is_case = |path: &PathBuf| has_extension(path, &["in", "fen", "ans", "err"]);
    let (mut strays, mut paths) = (Vec::new(), listing(dir)?);
    while let Some(path) = paths.pop() {
        if homes.as_flattened().contains(&path) {
            paths.extend(listing(&path)?);
        } else if !placed.contains(&path) {
            let matters = is_case(&path) || path.is_dir() && listing(&path)?.iter().any(is_case);
            strays.insert(0, (path, matters));
        }
    }
    Ok(strays)
}
