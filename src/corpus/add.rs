//! Storing a case: whole or not at all, and never over another.
//!
//! Several processes may add at once, and any of them may be killed. Three things make that safe:
//!
//! - The folder is locked from the search for a duplicate until the last write.
//! - Each file appears whole, by a rename.
//! - The input is written last, and a case does not exist until its input does.

use super::case::Case;
use super::category::NOTE_EXTENSION;
use super::error::{CorpusError, Result, cannot};
use super::files::write_whole;
use super::names::Label;
use super::stored::load;
use crate::progress::Progress;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// A case that is to be stored.
pub(crate) struct Entry {
    pub(crate) case: Case,
    pub(crate) label: Label,
    /// One line that says what it is for.
    pub(crate) note: Option<String>,
    /// How the core fails on it, if that is known. The core is then not tried again, since it might
    /// hang or take the process down.
    pub(crate) known_failure: Option<CorpusError>,
}

/// A case that has just been stored.
pub(crate) struct Added {
    /// The file of its input.
    pub(crate) path: PathBuf,
    /// Set if the core is wrong on this case. The reference's answer is stored all the same.
    pub(crate) disagreement: Option<CorpusError>,
    /// The new names of files that had the case's name but no input.
    pub(crate) set_aside: Vec<PathBuf>,
}

/// Stores a case in the corpus at `dir` with the reference's answer, and holds the core to that.
pub(crate) fn add(dir: &Path, entry: Entry, progress: &dyn Progress) -> Result<Added> {
    let Entry { case, label, note, known_failure } = entry;
    label.ensure_safe()?;
    if note.as_ref().is_some_and(|note| note.contains(['\n', '\r'])) {
        return Err(CorpusError::BadNote);
    }
    // This is asked again under the lock. Here it saves the wait for the reference.
    ensure_new(dir, &case)?;

    let answer = case.answer(progress);
    let mut added = store(dir, &case, label, &answer, note)?;
    progress.begin("comparing the core with the reference", 1);
    added.disagreement = known_failure.or_else(|| case.check(answer.as_bytes()).err());
    Ok(added)
}

fn store(
    dir: &Path,
    case: &Case,
    label: Label,
    answer: &str,
    note: Option<String>,
) -> Result<Added> {
    let folder = case.category.folder(dir, case.problem);
    fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
    let mut lock = lock_for(&folder)?;
    let _guard = lock.write().map_err(cannot("lock", &folder))?;

    ensure_new(dir, case)?;
    let name = label.free_name(&folder)?;
    let path = folder.join(format!("{name}.{}", case.category.input_extension()));

    let mut set_aside = Vec::new();
    let note = note.map(|note| format!("{note}\n"));
    let companions =
        [(case.category.answer_extension(), Some(answer)), (NOTE_EXTENSION, note.as_deref())];
    for (extension, text) in companions {
        let file = path.with_extension(extension);
        if is_in_the_way(&file, text) {
            set_aside.push(move_aside(&file, extension)?);
        }
        if let Some(text) = text {
            write_whole(&file, text.as_bytes())?;
        }
    }
    write_whole(&path, &case.bytes)?;
    Ok(Added { path, disagreement: None, set_aside })
}

/// A folder's lock, which the system releases if its holder is killed.
fn lock_for(folder: &Path) -> Result<fd_lock::RwLock<File>> {
    // Windows cannot lock a folder, so a hidden file stands for it.
    let file = if cfg!(windows) { File::create(folder.join(".lock")) } else { File::open(folder) };
    file.map(fd_lock::RwLock::new).map_err(cannot("lock", folder))
}

/// Refuses a case that is already stored, under any name.
fn ensure_new(dir: &Path, case: &Case) -> Result<()> {
    for stored in load(dir, case.problem)? {
        if stored.case.category == case.category && stored.case.bytes == case.bytes {
            return Err(CorpusError::Duplicate(stored.path));
        }
    }
    Ok(())
}

/// Whether a file exists with anything but the text that belongs there. A killed `add` may have
/// left it, but so may a person, so it is not written over.
fn is_in_the_way(file: &Path, wanted: Option<&str>) -> bool {
    let holds_wanted =
        wanted.is_some_and(|text| fs::read_to_string(file).is_ok_and(|old| old == text));
    file.exists() && !holds_wanted
}

/// Renames `NAME.EXTENSION` to the first free `NAME.EXTENSION.old-N`, and returns that.
fn move_aside(file: &Path, extension: &str) -> Result<PathBuf> {
    let aside = (1u64..)
        .map(|number| file.with_extension(format!("{extension}.old-{number}")))
        .find(|path| !path.exists())
        .expect("the names never end");
    fs::rename(file, &aside).map_err(cannot("write", &aside))?;
    Ok(aside)
}
