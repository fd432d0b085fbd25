//! The files outside a folder that are named like some inside it.
//!
//! An input must get the same answer whether the user names the input, its folder or the whole
//! package. So its answer is sought outside what was named too, and so is any other input that the
//! answer may belong to.

use super::words::{shared_words, stem};
use crate::files::is_hidden;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The files that are not under `root`, and have the words or the stem of one of `files`.
pub(super) fn neighbours(root: &Path, files: &[PathBuf]) -> Vec<PathBuf> {
    let stems: HashSet<String> = files.iter().map(|path| stem(path).to_lowercase()).collect();
    let words: HashSet<Vec<String>> = files.iter().map(|path| shared_words(path)).collect();
    let first_words: HashSet<&[String]> =
        words.iter().flat_map(|words| (0..=words.len()).map(|count| &words[..count])).collect();

    // Only the folders above the root have the right words so far, and those beside them with a
    // name such as `out`. So the walk enters very few.
    let may_lead_to_one = |entry: &DirEntry| {
        let path = entry.path();
        if root.starts_with(path) {
            return path != root;
        }
        let is_right_so_far = || first_words.contains(shared_words(path).as_slice());
        !is_hidden(path) && (!entry.file_type().is_dir() || is_right_so_far())
    };
    let is_alike = |path: &PathBuf| {
        words.contains(&shared_words(path)) || stems.contains(&stem(path).to_lowercase())
    };

    let readable = root.ancestors().skip(1).take_while(|folder| folder.read_dir().is_ok());
    let walks = readable.last().map(|top| WalkDir::new(top).follow_links(true));
    let entries = walks.into_iter().flat_map(|walk| walk.into_iter().filter_entry(may_lead_to_one));
    let files = entries.flatten().filter(|entry| !entry.file_type().is_dir());
    files.map(DirEntry::into_path).filter(is_alike).collect()
}
