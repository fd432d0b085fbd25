//! Taking in the cases that a command names, and accounting for each that it cannot use.

use super::streams::{Status, note};
use crate::corpus::{Category, Folder, Found, Origin};
use crate::files::input_name;
use anyhow::{Error, Result, ensure};
use duckcube::differential::Target;
use duckcube::judge::Problem;
use std::path::Path;

/// What a command has left out so far.
#[derive(Default)]
pub(super) struct Intake {
    /// The reason for each file that looks like a test and was not used.
    pub(super) omissions: Vec<String>,
    /// The cases of a corpus that are kept for the core alone, and were passed over on purpose.
    pub(super) for_the_core: usize,
}

impl Intake {
    /// The inputs under a path, as [`Folder::read`] finds them. It is an error if there is none.
    pub(super) fn read(
        &mut self,
        path: &Path,
        problem: Option<Problem>,
        target: Option<Target>,
    ) -> Result<Vec<Found>> {
        let Folder { found, mut unused, .. } = Folder::read(path, problem, target)?;
        if found.is_empty() && !path.is_dir() && !unused.is_empty() {
            return Err(unused.remove(0));
        }
        unused.into_iter().for_each(|why| self.omit(why));
        let kind = problem.map_or(String::new(), |problem| format!("{problem} "));
        ensure!(!found.is_empty(), "no {kind}cases in {}", input_name(path));
        Ok(found)
    }

    /// Those of them that are meant for any solution.
    pub(super) fn read_tests(&mut self, path: &Path, problem: Problem) -> Result<Vec<Found>> {
        let (tests, others): (Vec<Found>, Vec<Found>) =
            self.read(path, Some(problem), None)?.into_iter().partition(|found| {
                found.origin != Origin::Corpus || found.case.category == Category::Valid
            });
        if !others.is_empty() {
            let (count, name) = (others.len(), input_name(path));
            note(format!(
                "note: {count} lenient, malformed or position cases in {name} are left out, since a \
                 solution need not handle them"
            ));
        }
        self.for_the_core += others.len();
        ensure!(!tests.is_empty(), "no valid {problem} cases in {}", input_name(path));
        Ok(tests)
    }

    pub(super) fn omit(&mut self, why: Error) {
        note(format!("error: {why:#}"));
        self.omissions.push(format!("{why:#}"));
    }

    /// The value, unless there is an error, which then counts as an omission.
    pub(super) fn unless_omitted<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|why| self.omit(why)).ok()
    }

    /// The status of a command that has done all that it could.
    pub(super) fn conclude(&self, status: Status) -> Result<Status> {
        let count = self.omissions.len();
        ensure!(count != 1, "1 file was not used");
        ensure!(count == 0, "{count} files were not used");
        Ok(status)
    }
}
