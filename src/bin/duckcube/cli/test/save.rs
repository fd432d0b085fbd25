//! `--save`: writing the failing input to a file, without destroying anything of the user's.

use crate::files::{self, never_ours, shown_path};
use crate::intake::{self, Account, Wanted};
use anyhow::{Result, bail};
use duckcube::judge::Problem;
use std::fs;
use std::path::Path;

/// Returns a sentence for the report if the file held something else, which is then kept.
pub(super) fn write(path: &Path, input: &str) -> Result<Option<String>> {
    let kept = files::write(path, input.as_bytes(), never_ours)?;
    Ok(kept.map(|kept| format!("what {} held is now in {}", shown_path(path), shown_path(&kept))))
}

/// A file that holds anything but an input of the problem was probably named by mistake. One that
/// has an answer is a test, which a new input would spoil.
pub(super) fn ensure_possible(path: &Path, problem: Problem) -> Result<()> {
    files::ensure_writable(path)?;
    let holds_something = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    if !holds_something || files::is_standard_output(path) {
        return Ok(());
    }

    let name = shown_path(path);
    // The answer may also be beside the file that a link leads to.
    for spelling in [Path::new(".").join(path), fs::canonicalize(path)?] {
        match intake::read(&spelling, Wanted::of(problem), &mut Account::default())?.first() {
            Some(found) if found.case.input().is_some() && found.case.cleaned().is_ok() => {
                if let Some(answer) = found.answers.first() {
                    bail!("{name} is a test, with its answer in {}", shown_path(answer));
                }
            }
            _ => bail!("{name} exists and is no earlier {problem} input"),
        }
    }
    Ok(())
}
