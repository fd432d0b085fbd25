//! Loading the cases of a corpus folder.
//!
//! A stored case has the category that its folder and extension say. Its answer is read only when
//! it is needed, so a missing answer fails that case and not the loading of the others.

use super::case::Case;
use super::category::{Category, NOTE_EXTENSION};
use super::error::{CorpusError, Result, in_case};
use super::files::{listing, read};
use crate::judge::Problem;
use crate::printable::shown_path;
use crate::progress::Progress;
use crate::tester::samples::{Sample, StoredAnswer};
use std::path::{Path, PathBuf};

/// A case on disk.
pub(crate) struct Stored {
    /// The file of its input.
    pub(super) path: PathBuf,
    pub(super) case: Case,
}

impl Stored {
    /// Holds the core to the stored answer and to the reference.
    pub(super) fn replay(&self) -> Result<()> {
        let answer = self.read_answer().map_err(in_case(&self.path))?;
        self.case.check(&answer).map_err(in_case(&self.path))
    }

    /// The answer by which to judge a solution on a valid case, or `None` if it has no such file.
    pub(crate) fn undisputed_answer(
        &self,
        progress: &dyn Progress,
    ) -> Result<Option<StoredAnswer>> {
        if !self.answer_path().exists() {
            return Ok(None);
        }
        let answer = self.read_answer()?;

        // The reference is slow on mazes, so it is asked about those only if the core objects.
        let needs_reference =
            self.case.problem == Problem::Duck || self.case.confirm(&answer).is_err();
        if needs_reference && let Err(error) = self.case.confirm_by_reference(&answer, progress) {
            let dispute = CorpusError::Disputed { path: self.answer_path(), error: error.into() };
            return Err(in_case(&self.path)(dispute));
        }
        Ok(Some(StoredAnswer::new(shown_path(&self.path), &answer)))
    }

    pub(super) fn read_answer(&self) -> Result<Vec<u8>> {
        read(&self.answer_path())
    }

    /// Where its input, its answer and its note belong, whether or not they exist.
    pub(crate) fn files(&self) -> [PathBuf; 3] {
        [self.path.clone(), self.answer_path(), self.path.with_extension(NOTE_EXTENSION)]
    }

    fn answer_path(&self) -> PathBuf {
        self.path.with_extension(self.case.category.answer_extension())
    }
}

/// Every case of a problem in the corpus at `dir`. What is no regular file is no case.
pub(crate) fn load(dir: &Path, problem: Problem) -> Result<Vec<Stored>> {
    let mut cases = Vec::new();
    for category in Category::ALL {
        for path in listing(&category.folder(dir, problem))? {
            let is_input =
                path.extension().is_some_and(|found| found == category.input_extension());
            if is_input && path.is_file() {
                let case = Case { problem, category, bytes: read(&path)? };
                cases.push(Stored { path, case });
            }
        }
    }
    Ok(cases)
}

/// The cases that the statement allows, each with the form in which a solution gets it.
pub(crate) fn samples(dir: &Path, problem: Problem) -> Result<Vec<(Stored, Sample)>> {
    let mut samples = Vec::new();
    for stored in load(dir, problem)? {
        if stored.case.category == Category::Valid {
            let sample = stored.case.sample().map_err(in_case(&stored.path))?;
            samples.push((stored, sample));
        }
    }
    Ok(samples)
}
