//! Anyone's test data: a flat folder of `NAME.in`, each beside `NAME.out` or `NAME.ans`.
//!
//! Judges lay out their data so, and so does `export`. Such a folder differs from a corpus in three
//! ways. It does not say which problem an input is for. Its answers are the ones in doubt. And a
//! judge will compare them, so their spacing counts.

use super::case::{Case, CoreReply};
use super::category::NOTE_EXTENSION;
use super::check::compare_lines;
use super::error::{CorpusError, Result, in_case};
use super::files::{has_extension, listing, read};
use crate::judge::{Input, Problem};
use crate::model::answer::lines;
use crate::printable::shown_path;
use crate::progress::Progress;
use crate::reference::text;
use crate::tester::samples::{Sample, StoredAnswer};
use std::path::{Path, PathBuf};

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

/// An input in a flat folder.
pub(crate) struct FlatCase {
    pub(crate) path: PathBuf,
    pub(crate) case: Case,
    /// There is usually one. If there are two, a judge might take either.
    answer_paths: Vec<PathBuf>,
}

/// The inputs that a folder holds itself, of either problem. `2.in` comes before `10.in`.
pub(crate) fn flat_cases(folder: &Path) -> Result<Vec<FlatCase>> {
    let mut files = listing(folder)?;
    files.sort_by_key(|file| file.as_os_str().len());

    let mut cases = Vec::new();
    for path in files.iter().filter(|file| has_extension(file, &["in"]) && file.is_file()) {
        let bytes = read(path)?;
        let case = Case::of_text(problem_of(&bytes), bytes);
        cases.push(FlatCase {
            path: path.clone(),
            case,
            answer_paths: answers_among(&files, path),
        });
    }
    Ok(cases)
}

/// The first answer that stands beside an input, in a corpus or in a flat folder.
pub(crate) fn answer_beside(input: &Path) -> Option<PathBuf> {
    let files = listing(std::path::absolute(input).ok()?.parent()?).ok()?;
    let is_answer = |file: &PathBuf| {
        let is_named_so = has_extension(file, &ANSWER_EXTENSIONS) || has_extension(file, &["err"]);
        is_named_so
            && file.file_stem() == input.file_stem()
            && file.file_name() != input.file_name()
    };
    Some(input.with_file_name(files.into_iter().find(is_answer)?.file_name()?))
}

fn answers_among(files: &[PathBuf], input: &Path) -> Vec<PathBuf> {
    let is_answer = |file: &&PathBuf| {
        has_extension(file, &ANSWER_EXTENSIONS) && file.file_stem() == input.file_stem()
    };
    files.iter().filter(is_answer).cloned().collect()
}

/// Goes by the look of a text, so that a broken input is still refused in its own problem's words.
/// A game is nothing but numbers.
fn problem_of(bytes: &[u8]) -> Problem {
    let is_row_of_maze = |word: &str| word.chars().all(|tile| "*.BHbh".contains(tile));
    if text::visible(bytes).split_whitespace().any(is_row_of_maze) {
        Problem::Cube
    } else {
        Problem::Duck
    }
}

impl FlatCase {
    /// Its input, its answers and its note, of which the note need not exist.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let own = [self.path.clone(), self.path.with_extension(NOTE_EXTENSION)];
        [&own, self.answer_paths.as_slice()].concat()
    }

    /// Whether it is an input for this problem. One with no cases is an input for both.
    pub(crate) fn is_for(&self, problem: Problem) -> bool {
        self.case.problem == problem || self.case.input().is_ok_and(|input| input.case_count() == 0)
    }

    /// Checks that the input can be read and has an answer, and that the answer is right.
    pub(crate) fn check(&self, progress: &dyn Progress) -> Result<()> {
        self.case.input().map_err(in_case(&self.path))?;
        if self.answer_paths.is_empty() {
            return Err(in_case(&self.path)(CorpusError::Unanswered));
        }
        self.check_answers(progress)
    }

    /// Checks whatever answers it has. The core is asked first, since it is quick, but only the
    /// reference can call an answer wrong.
    pub(crate) fn check_answers(&self, progress: &dyn Progress) -> Result<()> {
        for path in &self.answer_paths {
            let given = judged_lines(&text::visible(&read(path)?));
            if let Ok(CoreReply::Answer(answer)) = self.case.core_reply()
                && judged_lines(&answer) == given
            {
                continue;
            }
            let right = judged_lines(&self.case.answer(progress));
            compare_lines(&given, &right, "the reference").map_err(in_case(path))?;
        }
        Ok(())
    }

    /// The input as a solution gets it. It is an error if the statement does not allow it, in any
    /// layout.
    pub(crate) fn sample(&self) -> Result<Sample> {
        let sample = || {
            let (_, trailing) = Input::read(self.case.problem, self.case.bytes.as_slice())?;
            match trailing {
                Some(trailing) => Err(CorpusError::Uncounted(trailing)),
                None => self.case.sample(),
            }
        };
        sample().map_err(in_case(&self.path))
    }

    /// The answer by which to judge a solution, if it has one.
    pub(crate) fn undisputed_answer(
        &self,
        progress: &dyn Progress,
    ) -> Result<Option<StoredAnswer>> {
        self.check_answers(progress)?;
        let Some(path) = self.answer_paths.first() else { return Ok(None) };
        Ok(Some(StoredAnswer::new(shown_path(&self.path), &read(path)?)))
    }
}

/// The lines of an answer as a judge compares them, whatever line ends an editor gave it.
fn judged_lines(answer: &str) -> Vec<String> {
    let answer = answer.replace("\r\n", "\n").replace('\r', "\n");
    lines(&answer).map(String::from).collect()
}
