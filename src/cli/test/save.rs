//! `--save`: writing the failing input to a file, without destroying anything of the user's.

use crate::corpus::answer_beside;
use crate::judge::{Input, Problem};
use crate::printable::shown_path;
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::path::Path;

pub(super) fn write(path: &Path, problem: Problem, input: &str) -> Result<()> {
    // The program under test may have made a file of that name since the first look.
    ensure_replaceable(path, problem)?;
    fs::write(path, input).with_context(|| format!("cannot write {}", shown_path(path)))
}

/// Of the things that exist, only an empty file or an earlier input may be written over, and a
/// device or a pipe, which loses nothing.
pub(super) fn ensure_replaceable(path: &Path, problem: Problem) -> Result<()> {
    let Ok(existing) = fs::metadata(path) else { return Ok(()) };
    let name = shown_path(path);
    ensure!(!existing.is_dir(), "--save: {name} is a folder");
    if !existing.is_file() || existing.len() == 0 {
        return Ok(());
    }
    ensure!(
        holds_only_an_input(path, problem),
        "--save: {name} exists and is no earlier {problem} input"
    );

    // An input with an answer is a test that someone keeps, also if it is reached through a link.
    let behind_link = || answer_beside(&fs::canonicalize(path).ok()?);
    if let Some(answer) = answer_beside(path).or_else(behind_link) {
        bail!("--save: {name} is a test, with its answer in {}", shown_path(&answer));
    }
    Ok(())
}

fn holds_only_an_input(path: &Path, problem: Problem) -> bool {
    let Ok(file) = File::open(path) else { return false };
    match Input::read(problem, file) {
        Ok((_input, trailing_text)) => trailing_text.is_none(),
        Err(_) => false,
    }
}
