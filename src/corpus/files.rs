//! Reading and writing files, with errors that name the path.

use super::error::{CorpusError, Result, cannot};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The hidden name under which a file is written.
const DRAFT: &str = ".draft";

/// Reads a regular file, or a link to one. To open a pipe or a device might never return.
pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    if !fs::metadata(path).map_err(cannot("read", path))?.is_file() {
        return Err(CorpusError::NotRegular(path.into()));
    }
    fs::read(path).map_err(cannot("read", path))
}

/// Whether something has this name, and it is neither a regular file nor a link to one.
pub(super) fn is_irregular(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok() && !path.is_file()
}

/// Writes a hidden draft and renames it, so that a killed process leaves no half of a file.
pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_file_name(DRAFT);
    remove_old_draft(&draft)?;

    // A new file is never a link, so nothing else is written through it.
    let mut file = File::create_new(&draft).map_err(cannot("write", path))?;
    let written = file.write_all(bytes);
    drop(file);

    let renamed = written.and_then(|()| fs::rename(&draft, path));
    if renamed.is_err() {
        // The first error is the one to report, whether or not this works.
        let _ = fs::remove_file(&draft);
    }
    renamed.map_err(cannot("write", path))
}

/// A killed process leaves a regular file. Anything else of that name, such as a link, is not ours.
fn remove_old_draft(draft: &Path) -> Result<()> {
    match fs::symlink_metadata(draft) {
        Ok(old) if old.is_file() => fs::remove_file(draft).map_err(cannot("remove", draft)),
        Ok(_) => Err(CorpusError::InTheWay(draft.into())),
        Err(_) => Ok(()),
    }
}

/// Whether a path has one of these extensions, in capitals too, as Windows and macOS would take it.
pub(crate) fn has_extension(path: &Path, any_of: &[&str]) -> bool {
    let Some(extension) = path.extension() else { return false };
    any_of.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// What a folder holds, in order and without hidden files such as macOS's `._x.in`. A folder that
/// does not exist holds nothing.
pub(crate) fn listing(folder: &Path) -> Result<Vec<PathBuf>> {
    match visible_paths(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        result => result.map_err(cannot("read", folder)),
    }
}

fn visible_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
