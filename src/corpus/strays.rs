//! Finding what a corpus folder holds besides its cases.
//!
//! A case in the wrong folder, or an answer that has lost its input, would otherwise go unchecked
//! without anyone noticing.

use super::category::{ANSWER_EXTENSIONS, Category, INPUT_EXTENSIONS};
use super::error::Result;
use super::files::{has_extension, listing};
use super::stored::Stored;
use crate::judge::Problem;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// A file or folder that belongs to no case.
pub(crate) struct Stray {
    pub(crate) path: PathBuf,
    /// Whether it is an input or an answer by its name, or a folder with one in it.
    pub(crate) looks_like_case: bool,
}

/// Whatever under `dir` belongs to none of these cases, in the order of the paths.
pub(crate) fn strays(dir: &Path, cases: &[Stored]) -> Result<Vec<Stray>> {
    let case_files: HashSet<PathBuf> = cases.iter().flat_map(Stored::files).collect();
    let case_folders: Vec<PathBuf> = Problem::ALL
        .into_iter()
        .flat_map(|problem| Category::ALL.map(|category| category.folder(dir, problem)))
        .collect();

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

fn looks_like_case(path: &Path) -> Result<bool> {
    if is_input_or_answer(path) {
        return Ok(true);
    }
    Ok(path.is_dir() && listing(path)?.iter().any(|file| is_input_or_answer(file)))
}

fn is_input_or_answer(path: &Path) -> bool {
    has_extension(path, &INPUT_EXTENSIONS) || has_extension(path, &ANSWER_EXTENSIONS)
}
