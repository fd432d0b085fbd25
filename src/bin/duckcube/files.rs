//! Reading and writing files, with errors that name the path.
//!
//! Every file is written by [`write`], which has two promises. A file appears whole or not at all,
//! even if the process is killed. And whatever had its name before is kept, unless the caller knows
//! it for duckcube's own. Its permissions are kept in any case.

use anyhow::{Context, Result, ensure};
use duckcube::judge::internal::excerpt;
use std::fmt;
use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// The most bytes that are read of any file. The answer to the longest input that is stored fits.
pub(crate) const LARGEST_FILE: usize = 16 << 20;

/// What stands after the name of a file that had to make way, before a number.
pub(crate) const KEPT_SUFFIX: &str = ".old-";

/// A path as messages show it.
pub(crate) fn shown_path(path: &Path) -> String {
    const LONGEST_PATH: usize = 300;
    excerpt(&path.to_string_lossy(), LONGEST_PATH)
}

/// What messages call an input that the user has named, where `-` is standard input.
pub(crate) fn input_name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { shown_path(path) }
}

/// Whether a path has one of these extensions, in capitals too, as Windows and macOS would take it.
pub(crate) fn has_extension(path: &Path, any_of: &[&str]) -> bool {
    let Some(extension) = path.extension() else { return false };
    any_of.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The error for a file that has more than so many bytes.
#[derive(Debug)]
pub(crate) struct TooLarge(usize);

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 >> 20 {
            0 => write!(f, "over the limit of {} KiB, which no valid input reaches", self.0 >> 10),
            mebibytes => write!(f, "over the limit of {mebibytes} MiB"),
        }
    }
}

impl std::error::Error for TooLarge {}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    read_at_most(LARGEST_FILE, path)
}

/// Reads a regular file, or a link to one. To open a pipe or a device might never return.
pub(crate) fn read_at_most(bytes: usize, path: &Path) -> Result<Vec<u8>> {
    let is_irregular = fs::metadata(path).is_ok_and(|found| !found.is_file());
    ensure!(!is_irregular, "{} is no regular file, so it is left alone", shown_path(path));
    read_up_to(bytes, File::open(path), shown_path(path))
}

/// Reads an input that the user has named, which may well be a pipe.
pub(crate) fn read_input_at_most(bytes: usize, path: &Path) -> Result<Vec<u8>> {
    match path == Path::new("-") {
        true => read_up_to(bytes, Ok(io::stdin()), input_name(path)),
        false => read_up_to(bytes, File::open(path), input_name(path)),
    }
}

fn read_up_to(limit: usize, opened: io::Result<impl Read>, name: String) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte more tells an input that is too long from one that just fits.
    let read = opened.and_then(|input| input.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("{name}: cannot read it"))?;
    if bytes.len() > limit { Err(TooLarge(limit)).context(name) } else { Ok(bytes) }
}

pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// What a folder holds itself, in order, and without what is hidden.
pub(crate) fn visible_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries.with_context(|| format!("cannot read {}", shown_path(folder)))?;
    let mut paths = Vec::from_iter(entries.iter().map(|entry| entry.path()));
    paths.retain(|path| !is_hidden(path));
    paths.sort();
    Ok(paths)
}

/// Gives a file these bytes. If it holds anything else, and `is_ours` says that duckcube did not
/// write that, it is kept as `NAME.old-N`, and that name is returned.
pub(crate) fn write(
    path: &Path,
    bytes: &[u8],
    is_ours: impl Fn(&[u8]) -> bool,
) -> Result<Option<PathBuf>> {
    let write = || {
        if is_standard_output(path) {
            return io::stdout()
                .write_all(bytes)
                .and_then(|()| io::stdout().flush())
                .map(|()| None);
        }
        // A device or a pipe loses nothing.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return fs::write(path, bytes).map(|()| None);
        }
        let path = &behind_link(path);
        let old = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                draft(path, bytes, None)?.persist_noclobber(path)?;
                return Ok(None);
            }
            old => old?,
        };
        if old == bytes {
            return Ok(None);
        }
        let permissions = fs::metadata(path)?.permissions();
        let is_worth_keeping = !old.is_empty() && !is_ours(&old);
        let kept = is_worth_keeping.then(|| keep(path, &old, permissions.clone())).transpose()?;
        draft(path, bytes, Some(permissions))?.persist(path)?;
        io::Result::Ok(kept)
    };
    write().with_context(|| format!("cannot write {}", shown_path(path)))
}

/// Whether the path is `-`, or any name of the file that standard output goes to. To replace that
/// file would lose whatever is printed afterwards.
pub(crate) fn is_standard_output(path: &Path) -> bool {
    use same_file::Handle;
    let is_the_same_file = || Some(Handle::from_path(path).ok()? == Handle::stdout().ok()?);
    path == Path::new("-") || (path.is_file() && is_the_same_file() == Some(true))
}

/// For [`write`], where nothing that a file may hold is known for duckcube's own.
pub(crate) fn never_ours(_: &[u8]) -> bool {
    false
}

/// Fails now, if [`write`] would fail for want of a folder or of the right to write there.
pub(crate) fn ensure_writable(path: &Path) -> Result<()> {
    let name = shown_path(path);
    ensure!(!path.is_dir(), "cannot write {name}: it is a folder");
    if (path.is_file() || !path.exists()) && !is_standard_output(path) {
        draft(&behind_link(path), b"", None).with_context(|| format!("cannot write {name}"))?;
    }
    Ok(())
}

pub(crate) fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", shown_path(folder)))
}

/// A link stays a link, so the file to replace is the one that it leads to.
fn behind_link(path: &Path) -> PathBuf {
    if path.is_symlink() { fs::canonicalize(path).unwrap_or(path.into()) } else { path.into() }
}

/// A new hidden file beside `path` that holds the bytes. It is removed unless it is given a name.
fn draft(path: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<NamedTempFile> {
    let absolute = std::path::absolute(path)?;
    // Left alone, it gets the permissions of any new file, and not those of a secret.
    let create = |name: &Path| File::create_new(name);
    let folder = absolute.parent().unwrap_or(&absolute);
    let mut draft = tempfile::Builder::new().prefix(".duckcube-").make_in(folder, create)?;
    permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

/// Copies what a file holds to the first free `NAME.old-N`.
fn keep(path: &Path, old: &[u8], permissions: Permissions) -> io::Result<PathBuf> {
    let numbered = |number: u64| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!("{KEPT_SUFFIX}{number}"));
        PathBuf::from(name)
    };
    let is_free = |name: &PathBuf| fs::symlink_metadata(name).is_err();
    let kept = (1..).map(numbered).find(is_free).expect("the names never end");
    draft(path, old, Some(permissions))?.persist_noclobber(&kept)?;
    Ok(kept)
}
