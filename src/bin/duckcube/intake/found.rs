//! An input that was found, and all that can be checked of it.

use crate::corpus::{Case, Checks, clean_answer, run_checks};
use crate::files::{self, input_name, shown_path};
use crate::progress::Bar;
use crate::test_data;
use anyhow::{Context, Result, ensure};
use duckcube::differential::Target;
use std::path::PathBuf;

/// An input, and the files that belong to it.
pub(crate) struct Found {
    pub(crate) path: PathBuf,
    pub(crate) case: Case,
    pub(crate) origin: Origin,
    pub(crate) answers: Vec<PathBuf>,
    pub(crate) note: Option<PathBuf>,
}

/// Whose an input may be.
#[derive(PartialEq)]
pub(crate) enum Origin {
    /// It is a case that is kept for the core alone, and has the category that its folder says.
    Corpus,
    /// It is laid out as a valid case, and so may be a judge's test too.
    CorpusOrJudge,
    Judge,
    /// These bytes of a fuzz target stand for it.
    Fuzzer(Target, Vec<u8>),
}

impl Found {
    /// A fuzzer's file goes through its own target, and anything else through all that take it.
    pub(crate) fn checks(&self) -> Checks {
        match &self.origin {
            Origin::Fuzzer(target, bytes) => vec![(*target, bytes.clone())],
            _ => self.case.checks(),
        }
    }

    /// Checks the input, then the core on it, and then its answers. The error holds a
    /// [`CoreFailure`](crate::corpus::CoreFailure) if the core is at fault.
    pub(crate) fn check(&self) -> Result<()> {
        let name = || input_name(&self.path);
        let is_for_a_judge = matches!(self.origin, Origin::CorpusOrJudge | Origin::Judge)
            && !self.case.category.is_fen();
        if is_for_a_judge {
            test_data::check_input(&self.case).with_context(name)?;
        }
        run_checks(&self.case, self.checks()).with_context(name)?;

        if !matches!(self.origin, Origin::Fuzzer(..)) {
            self.ensure_answered()?;
        }
        for path in &self.answers {
            let answer = files::read(path)?;
            let checked = match is_for_a_judge {
                true => test_data::check_answer(&self.case, &answer),
                false => self.case.confirm_stored(&answer),
            };
            checked.with_context(|| shown_path(path))?;
        }
        Ok(())
    }

    pub(crate) fn ensure_answered(&self) -> Result<()> {
        let name = input_name(&self.path);
        ensure!(!self.answers.is_empty(), "{name}: it has no answer, such as NAME.ans or NAME.out");
        Ok(())
    }

    /// The answer that is stored with it, in clean form. It is an error if that is wrong.
    pub(crate) fn confirmed_answer(&self, bar: &Bar) -> Result<Option<String>> {
        let mut confirmed = None;
        for path in self.answers.iter().filter(|_| !self.case.category.is_malformed()) {
            let answer = clean_answer(&files::read(path)?);
            self.case.confirm(&answer, bar).with_context(|| shown_path(path))?;
            confirmed = Some(answer);
        }
        Ok(confirmed)
    }
}
