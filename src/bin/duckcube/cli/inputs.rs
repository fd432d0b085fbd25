//! The inputs that a command names, and its account of the files that it has not used.

use super::streams::{Status, note};
use crate::files::input_name;
use crate::intake::{self, Account, Found, Origin, Wanted};
use anyhow::{Result, ensure};
use duckcube::judge::Problem;
use std::path::Path;

/// Runs a command, and then gives its account, so that the failures are the last that it prints.
pub(super) fn accounting(command: impl FnOnce(&mut Account) -> Result<Status>) -> Result<Status> {
    let mut account = Account::default();
    let result = command(&mut account);
    account.to_string().lines().for_each(note);

    let status = result?;
    let count = account.unused.len();
    ensure!(count != 1, "1 file was not used");
    ensure!(count == 0, "{count} files were not used");
    Ok(status)
}

/// The inputs under a path. It is an error if there is none.
pub(super) fn read(path: &Path, wanted: Wanted, account: &mut Account) -> Result<Vec<Found>> {
    let unused_before = account.unused.len();
    let found = intake::read(path, wanted, account)?;
    if !path.is_dir() && account.unused.len() > unused_before {
        return Err(account.unused.remove(unused_before));
    }
    let kind = wanted.problem.map_or(String::new(), |problem| format!("{problem} "));
    ensure!(!found.is_empty(), "no {kind}cases in {}", input_name(path));
    Ok(found)
}

/// Those of them that are meant for any solution, and how many others there are.
pub(super) fn read_tests(
    path: &Path,
    problem: Problem,
    account: &mut Account,
) -> Result<(Vec<Found>, usize)> {
    let found = read(path, Wanted::of(problem), account)?;
    let (others, tests): (Vec<Found>, Vec<Found>) =
        found.into_iter().partition(|found| found.origin == Origin::Corpus);
    for other in &others {
        account.pass_over("of lenient, malformed or position cases", &other.path);
    }
    ensure!(!tests.is_empty(), "no valid {problem} cases in {}", input_name(path));
    Ok((tests, others.len()))
}
