//! The files that a command has not used. Every command tells of them in these words.

use crate::files::input_name;
use anyhow::{Error, Result};
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

/// It prints as whole lines: a count for each reason to pass a file over, and then each unused
/// file.
#[derive(Default)]
pub(crate) struct Account {
    /// The files that are rightly left out, by the words that follow their number.
    passed_over: BTreeMap<&'static str, Vec<PathBuf>>,
    /// Each names a file that may be a test, and says why it could not be used. No command reports
    /// success while there is one.
    pub(crate) unused: Vec<Error>,
}

impl Account {
    pub(crate) fn pass_over(&mut self, reason: &'static str, path: &Path) {
        self.passed_over.entry(reason).or_default().push(path.into());
    }

    /// The value, unless there is an error, which then stands for an unused file.
    pub(crate) fn unless_unused<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|why| self.unused.push(why)).ok()
    }
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (reason, paths) in &self.passed_over {
            let first = input_name(&paths[0]);
            match paths.len() {
                1 => writeln!(f, "passed over 1 file {reason}: {first}")?,
                count => writeln!(f, "passed over {count} files {reason}, such as {first}")?,
            }
        }
        self.unused.iter().try_for_each(|why| writeln!(f, "not used: {why:#}"))
    }
}
