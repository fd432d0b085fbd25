//! Finding what a corpus folder holds besides its cases.
//!
//! A case in the wrong folder, or an answer that has lost its input, would otherwise go unchecked
//! without anyone noticing.

use super::category::{ANSWER_EXTENSIONS, Category, INPUT_EXTENSIONS};
use super::error::Result;
use super::files::{has_extension, is_irregular, listing};
use crate::judge::Problem;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

/// A file or folder that belongs to no case.
pub(crate) struct Stray {
    pub(crate) path: PathBuf,
    /// Whether it is an input or an answer by its name, or a folder with one in it.
    pub(crate) looks_like_case: bool,
}

/// Whatever under `dir` is none of these files, in the order of the paths.
pub(crate) fn strays(dir: &Path, case_files: &HashSet<PathBuf>) -> Result<Vec<Stray>> {
    let case_folders: Vec<PathBuf> =
        Problem::ALL.into_iter().flat_map(|problem| case_folders(dir, problem)).collect();

    let mut strays = Vec::new();
    let mut unvisited = listing(dir)?;
    while let Some(path) = unvisited.pop() {
        if case_folders.contains(&path) {
            unvisited.extend(listing(&path)?);
        } else if !case_files.contains(&path) {
            strays.push(Stray { looks_like_case: looks_like_case(&path)?, path });
        }
    }
    // The stack gave the last path first.
    strays.reverse();
    Ok(strays)
}

/// What is named like an input, in `dir` or among a problem's cases there, but is no regular file.
/// Every command passes over those, since to open a pipe might never return.
pub(crate) fn irregular_inputs(dir: &Path, problem: Problem) -> Result<BTreeSet<PathBuf>> {
    let mut paths = BTreeSet::from_iter(listing(dir)?);
    for folder in case_folders(dir, problem) {
        paths.extend(listing(&folder)?);
    }
    paths.retain(|path| has_extension(path, &INPUT_EXTENSIONS) && is_irregular(path));
    Ok(paths)
}

fn case_folders(dir: &Path, problem: Problem) -> [PathBuf; Category::ALL.len()] {
    Category::ALL.map(|category| category.folder(dir, problem))
}

fn looks_like_case(path: &Path) -> Result<bool> {
    if is_input_or_answer(path) {
        return Ok(true);
    }
    Ok(path.is_dir() && listing(path)?.iter().any(|file| is_input_or_answer(file)))
}

fn is_input_or_answer(path: &Path) -> bool {
    has_extension(path, &INPUT_EXTENSIONS) || has_extension(path, &ANSWER_EXTENSIONS)
}
