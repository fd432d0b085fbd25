//! Reading and writing files, with errors that name the path.

use super::error::{Result, cannot};
use std::path::{Path, PathBuf};
use std::{fs, io};

pub(super) fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(cannot("read", path))
}

/// Writes a hidden draft and renames it, so that a killed process leaves no half of a file.
pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_file_name(".draft");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        // The first error is the one to report, whether or not this works.
        let _ = fs::remove_file(&draft);
    }
    written.map_err(cannot("write", path))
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
