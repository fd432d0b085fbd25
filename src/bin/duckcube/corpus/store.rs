//! Storing cases: each whole or not at all, and never over another.
//!
//! Several processes may add at once, and any of them may be killed. Three things make that safe:
//!
//! - The folder is locked from the moment that it is read until the last write.
//! - Each file appears whole.
//! - The answer is written last. An input without one gets it when it is added again.

use super::case::{Case, Category, REFUSED};
use super::guard::CoreFailure;
use super::label::{Label, Names};
use super::place::{Place, Stored, stored_in};
use crate::files::{self, never_ours, shown_path};
use crate::progress::Bar;
use anyhow::{Context, Result};
use duckcube::judge::Problem;
use std::collections::HashMap;
use std::fmt;
use std::fs::File;
use std::path::{Path, PathBuf};

/// A case that is to be stored.
pub(crate) struct Entry {
    pub(crate) case: Case,
    pub(crate) label: Label,
    /// One line that says what it is for.
    pub(crate) note: Option<String>,
    /// How the core fails on it, if that has been seen.
    pub(crate) failure: Option<CoreFailure>,
}

/// The error for a case that is already stored, in this file.
#[derive(Debug)]
pub(crate) struct Duplicate(pub(crate) PathBuf);

impl fmt::Display for Duplicate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this case is already stored as {}", shown_path(&self.0))
    }
}

impl std::error::Error for Duplicate {}

/// One problem's part of a corpus, locked for as long as this lives.
pub(crate) struct Store {
    dir: PathBuf,
    /// The file of each input, and whether it has its answer.
    paths: HashMap<Case, (PathBuf, bool)>,
    names: HashMap<PathBuf, Names>,
    _lock: fd_lock::RwLock<File>,
}

impl Store {
    pub(crate) fn open(dir: &Path, problem: Problem) -> Result<Store> {
        let folder = dir.join(Place { problem, category: Category::Valid }.folder());
        files::create_folder(&folder)?;
        let lock =
            locked(&folder).with_context(|| format!("cannot lock {}", shown_path(&folder)))?;

        let mut paths = HashMap::new();
        for stored in stored_in(dir, problem)? {
            let has_answer = stored.has_answer();
            paths.insert(stored.case, (stored.path, has_answer));
        }
        Ok(Store { dir: dir.into(), paths, names: HashMap::new(), _lock: lock })
    }

    /// Stores a case with the reference's answer. If its input is there already without an answer,
    /// as after `test --save`, the answer goes beside that.
    pub(crate) fn add(&mut self, entry: Entry, bar: &Bar) -> Result<Stored> {
        let Entry { case, label, note, failure } = entry;
        let path = match self.paths.get(&case) {
            Some((path, true)) => return Err(Duplicate(path.clone()).into()),
            Some((path, false)) => path.clone(),
            None => self.claim_path(&case, label)?,
        };

        // Only the core puts an error into words. Those of a core that fails on the case may be
        // wrong, and would then fail the corpus once the core is fixed.
        let lacks_words = failure.is_some() && case.category.is_malformed();
        let answer = if lacks_words { REFUSED.into() } else { case.answer(bar) };
        let place = Place::of(&case);
        files::write(&path, &case.bytes, never_ours)?;
        if let Some(note) = note {
            files::write(&place.note_of(&path), (note + "\n").as_bytes(), never_ours)?;
        }
        files::write(&place.answer_of(&path), answer.as_bytes(), never_ours)?;
        self.paths.insert(case.clone(), (path.clone(), true));
        Ok(Stored { path, case })
    }

    fn claim_path(&mut self, case: &Case, label: Label) -> Result<PathBuf> {
        let place = Place::of(case);
        let folder = self.dir.join(place.folder());
        if !self.names.contains_key(&folder) {
            files::create_folder(&folder)?;
            self.names.insert(folder.clone(), Names::in_folder(&folder)?);
        }
        let name = self.names.get_mut(&folder).expect("it was just read").claim(label)?;
        Ok(folder.join(format!("{name}.{}", place.input_extension())))
    }
}

/// Waits for a folder's lock. The system releases it when the file is closed, or its holder is
/// killed.
fn locked(folder: &Path) -> std::io::Result<fd_lock::RwLock<File>> {
    // Windows cannot lock a folder, so a hidden file stands for it.
    let file = match cfg!(windows) {
        true => File::options().create(true).append(true).read(true).open(folder.join(".lock")),
        false => File::open(folder),
    };
    let mut lock = fd_lock::RwLock::new(file?);
    std::mem::forget(lock.write()?);
    Ok(lock)
}

#[cfg(test)]
mod tests {
    use super::{Bar, Case, CoreFailure, Entry, Label, Problem, Store};

    #[test]
    fn an_error_is_stored_in_words_only_if_the_core_passes_the_case() {
        let stored_error = |failure| {
            let dir = tempfile::tempdir().unwrap();
            let case = Case::of_text(Problem::Duck, "x".into());
            let entry = Entry { case, label: Label::Like("x".into()), note: None, failure };
            let mut store = Store::open(dir.path(), Problem::Duck).unwrap();
            let stored = store.add(entry, &Bar::hidden()).unwrap();
            let error = std::fs::read_to_string(stored.path.with_extension("err")).unwrap();
            stored.case.confirm_stored(error.as_bytes()).unwrap();
            error
        };
        assert!(stored_error(None).starts_with("line 1, column 1: expected"));
        assert_eq!(stored_error(Some(CoreFailure::Disagreement("the line".into()))), "refused\n");
    }
}
