//! The files under a path, each both as the user would spell it and as it really lies.

use super::account::Account;
use crate::corpus::Place;
use crate::files::{self, input_name, is_hidden};
use anyhow::{Context, Result, anyhow};
use std::fs;
use std::path::{Component, Path, PathBuf};
use walkdir::WalkDir;

pub(super) struct Listing {
    /// It is `None` for standard input or a pipe, beside which nothing lies.
    pub(super) real_root: Option<PathBuf>,
    is_one_file: bool,
    /// Shorter names come first, so that `2.in` is before `10.in`.
    pub(super) files: Vec<Listed>,
}

pub(super) struct Listed {
    /// The path that messages give.
    pub(super) shown: PathBuf,
    /// The path that decides what the file is. It is the same however the root was spelled.
    pub(super) real: PathBuf,
}

impl Listing {
    /// Hidden files, such as macOS's `._x.in`, are not listed.
    pub(super) fn of(root: &Path, account: &mut Account) -> Result<Listing> {
        let is_stdin = root == Path::new("-");
        if is_stdin || !root.is_dir() {
            return Listing::of_file(root, !is_stdin && root.is_file());
        }

        let real_root = real(root)?;
        let walk = WalkDir::new(&real_root).follow_links(true).min_depth(1);
        let walk = walk.sort_by_key(|it| (it.file_name().len(), it.file_name().to_owned()));
        let shown = |real: &Path| {
            let path = root.join(real.strip_prefix(&real_root).unwrap_or(real));
            path.strip_prefix(".").unwrap_or(&path).to_path_buf()
        };

        let mut files = Vec::new();
        for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry.path())) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => {
                    files.push(Listed { shown: shown(entry.path()), real: entry.into_path() })
                }
                // The only other error is a link back to a folder that is being read anyway.
                Err(error) => account.unused.extend(error.io_error().map(|cause| {
                    let name = input_name(&shown(error.path().unwrap_or(&real_root)));
                    anyhow!("{name}: cannot read it: {cause}")
                })),
            }
        }
        Ok(Listing { real_root: Some(real_root), is_one_file: false, files })
    }

    fn of_file(path: &Path, is_regular: bool) -> Result<Listing> {
        // A link keeps its own name and place, since its answer lies beside it.
        let real_root = match (path.parent(), path.file_name()) {
            (Some(folder), Some(name)) if is_regular => Some(real(folder)?.join(name)),
            _ => None,
        };
        let file = Listed { shown: path.into(), real: real_root.clone().unwrap_or(path.into()) };
        Ok(Listing { real_root, is_one_file: true, files: vec![file] })
    }

    /// A pipe is read only if the user has named it.
    pub(super) fn bytes_of(&self, file: &Listed, most_bytes: usize) -> Result<Vec<u8>> {
        match self.is_one_file {
            true => files::read_input_at_most(most_bytes, &file.shown),
            false => files::read_at_most(most_bytes, &file.shown),
        }
    }
}

fn real(folder: &Path) -> Result<PathBuf> {
    let real = fs::canonicalize(Path::new(".").join(folder));
    real.with_context(|| format!("{}: cannot read it", input_name(folder)))
}

impl Listed {
    /// Its place, if it lies where a corpus keeps an input. A corpus may have a link for a folder.
    pub(super) fn place(&self) -> Option<Place> {
        Place::of_input(&self.real).or_else(|| Place::of_input(&self.shown))
    }

    /// Another file's real path, as the user would spell it who has spelled this one.
    pub(super) fn spelling_of(&self, other: &Path) -> PathBuf {
        let mut path = self.shown.clone();
        path.pop();
        for folder in self.real.ancestors().skip(1) {
            if let Ok(rest) = other.strip_prefix(folder) {
                let spelling = path.join(rest);
                // The way up from a link may lead elsewhere.
                return if spelling.exists() { spelling } else { other.into() };
            }
            match path.components().next_back() {
                Some(Component::Normal(_)) => drop(path.pop()),
                _ => path.push(".."),
            }
        }
        other.into()
    }
}
