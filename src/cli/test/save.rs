//! `--save`: writing the failing input to a file, without destroying anything of the user's.

use crate::judge::{Input, Problem};
use crate::printable::shown_path;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::path::Path;

pub(super) fn write(path: &Path, input: &str) -> Result<()> {
    // The program under test may have made a file of that name since the first look.
    ensure_replaceable(path)?;
    fs::write(path, input).with_context(|| format!("cannot write {}", shown_path(path)))
}

pub(super) fn ensure_replaceable(path: &Path) -> Result<()> {
    ensure!(is_replaceable(path), "--save: {} exists and is no earlier input", shown_path(path));
    Ok(())
}

/// Of the things that exist, only an empty file or an earlier input may be written over, and a
/// device or a pipe, which loses nothing.
fn is_replaceable(path: &Path) -> bool {
    let Ok(existing) = fs::metadata(path) else { return true };
    if existing.is_dir() {
        return false;
    }
    if !existing.is_file() || existing.len() == 0 {
        return true;
    }
    Problem::ALL.into_iter().any(|problem| holds_only_an_input(path, problem))
}

fn holds_only_an_input(path: &Path, problem: Problem) -> bool {
    let Ok(file) = File::open(path) else { return false };
    match Input::read(problem, file) {
        Ok((_input, trailing_text)) => trailing_text.is_none(),
        Err(_) => false,
    }
}
