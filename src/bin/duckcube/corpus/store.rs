//! Storing cases: each whole or not at all, and never over another.
//!
//! Several processes may add at once, and any of them may be killed. Three things make that safe:
//!
//! - The folder is locked from the moment that it is read until the last write.
//! - Each file appears whole.
//! - The input is written last, and a case does not exist until its input does.

use super::case::{Case, Category};
use super::folder::Folder;
use super::label::{Label, Names};
use super::role::NOTE_EXTENSION;
use crate::files::{self, never_ours, shown_path};
use crate::progress::Bar;
use anyhow::{Context, Error, Result};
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
    /// How the core fails on it, if that is known. The core is then not tried again, since it might
    /// hang or take the process down.
    pub(crate) known_failure: Option<Error>,
}

/// A case that has just been stored.
pub(crate) struct Added {
    /// The file of its input.
    pub(crate) path: PathBuf,
    /// Set if the core is wrong on this case. The reference's answer is stored all the same.
    pub(crate) disagreement: Option<Error>,
    /// The new names of files that had the case's name but no input.
    pub(crate) set_aside: Vec<PathBuf>,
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
    /// The file of each case, and whether it has an answer.
    paths: HashMap<Case, (PathBuf, bool)>,
    names: HashMap<PathBuf, Names>,
    _lock: fd_lock::RwLock<File>,
}

impl Store {
    pub(crate) fn open(dir: &Path, problem: Problem) -> Result<Store> {
        let folder = dir.join(Category::Valid.folder(problem));
        files::create_folder(&folder)?;
        let lock =
            locked(&folder).with_context(|| format!("cannot lock {}", shown_path(&folder)))?;

        let mut store =
            Store { dir: dir.into(), paths: HashMap::new(), names: HashMap::new(), _lock: lock };
        for found in Folder::read(&folder, Some(problem), None)?.found {
            let Some(name) = found.path.file_stem() else { continue };
            let path = store.path_for(&found.case, &name.to_string_lossy());
            if Path::new(".").join(&found.path) == Path::new(".").join(&path) {
                store.paths.insert(found.case, (path, !found.answers.is_empty()));
            }
        }
        Ok(store)
    }

    pub(super) fn cases(&self) -> impl Iterator<Item = &Case> {
        self.paths.keys()
    }

    /// Stores a case with the reference's answer, and holds the core to that. If its input is there
    /// already without an answer, as after `test --save`, the answer goes beside that.
    pub(crate) fn add(&mut self, entry: Entry, bar: &Bar) -> Result<Added> {
        let Entry { case, label, note, known_failure } = entry;
        let answer_extension = case.category.answer_extension();
        let is_known = self.paths.contains_key(&case);
        let path = match self.paths.get(&case) {
            Some((path, true)) => return Err(Duplicate(path.clone()).into()),
            Some((path, false)) => path.clone(),
            None => self.claim_path(&case, label)?,
        };

        let answer = case.answer(bar);
        let note_path = path.with_extension(NOTE_EXTENSION);
        let set_aside = [
            files::write(&path.with_extension(answer_extension), answer.as_bytes(), never_ours)?,
            match note {
                Some(note) => files::write(&note_path, (note + "\n").as_bytes(), never_ours)?,
                None if is_known => None,
                // A note that was left here is about some other case.
                None => files::set_aside(&note_path)?,
            },
            files::write(&path, &case.bytes, never_ours)?,
        ];

        bar.begin("comparing the core with the reference", 1);
        let disagreement = known_failure.or_else(|| case.replay(answer.as_bytes()).err());
        self.paths.insert(case, (path.clone(), true));
        Ok(Added { path, disagreement, set_aside: set_aside.into_iter().flatten().collect() })
    }

    fn claim_path(&mut self, case: &Case, label: Label) -> Result<PathBuf> {
        let folder = self.dir.join(case.category.folder(case.problem));
        if !self.names.contains_key(&folder) {
            files::create_folder(&folder)?;
            self.names.insert(folder.clone(), Names::in_folder(&folder)?);
        }
        let name = self.names.get_mut(&folder).expect("it was just read").claim(label)?;
        Ok(self.path_for(case, &name))
    }

    fn path_for(&self, case: &Case, name: &str) -> PathBuf {
        let folder = self.dir.join(case.category.folder(case.problem));
        folder.join(format!("{name}.{}", case.category.input_extension()))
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
