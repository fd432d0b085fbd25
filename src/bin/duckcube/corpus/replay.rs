//! Holding the core to a case: first to its stored answer, and then to the reference.
//!
//! The stored answer catches a change that core and reference make together. The fuzz targets catch
//! what an answer does not show, such as a wrong list of legal moves.

use super::case::{Case, Category};
use super::folder::{Found, Origin};
use super::guard::{CoreFailure, guarded};
use crate::files::{self, input_name, shown_path};
use crate::progress::Bar;
use anyhow::{Context, Result, bail, ensure};
use duckcube::differential::Target;
use duckcube::differential::by_reference::visible;
use duckcube::differential::model::answer::{first_different_line, lines};
use duckcube::judge::internal::excerpt;

impl Found {
    /// Checks all that can be checked of an input of its origin.
    pub(crate) fn check(&self) -> Result<()> {
        let name = || input_name(&self.path);
        match &self.origin {
            Origin::Judge if !self.case.category.is_fen() => self.check_as_judged(),
            Origin::Fuzzer(target, bytes) => {
                self.case.compare(vec![(*target, bytes.clone())]).with_context(name)
            }
            Origin::Judge | Origin::Corpus => {
                self.ensure_answered()?;
                for path in &self.answers {
                    self.case.replay(&files::read(path)?).with_context(name)?;
                }
                // A judge's `duck/1.in` and `duck/1.ans` cannot be told from a case, so they pass
                // as both.
                let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
                match self.case.category == Category::Valid && stem.ends_with(char::is_numeric) {
                    true => self.check_as_judged(),
                    false => Ok(()),
                }
            }
        }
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

impl Case {
    /// Checks that an answer is right. The core is asked first, since it is quick, but only the
    /// reference can call an answer wrong.
    pub(super) fn confirm(&self, answer: &str, bar: &Bar) -> Result<()> {
        match self.ask_core() {
            Ok(Ok(cores)) if first_different_line(answer, &cores).is_none() => Ok(()),
            _ => ensure_same(answer, &self.answer(bar), "the reference"),
        }
    }

    /// Holds the core to a stored answer, and to the checks of the fuzz targets.
    pub(super) fn replay(&self, stored_answer: &[u8]) -> Result<()> {
        let stored = clean_answer(stored_answer);
        let reply = self.ask_core()?;
        let is_refused = reply.is_err();
        let (Ok(reply) | Err(reply)) = reply;

        // Releases differ in which odd encodings they read, so there the targets alone decide.
        if !self.category.is_malformed() {
            let is_utf16 = matches!(self.bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
            if !(is_refused && is_utf16 && self.category == Category::Lenient) {
                ensure_same(&stored, &reply, "the core")?;
            }
        } else if self.bytes.is_ascii() {
            ensure!(is_refused, "it is stored as malformed, and the core answers it");
            // Only an error's place is compared, so that its wording is free to improve.
            if stored.starts_with("line ") || stored.starts_with("character ") {
                ensure_same(place_of(&stored), place_of(&reply), "the core")?;
            }
        }
        if self.category == Category::Valid {
            self.allowed()?;
        }
        Ok(self.compare(self.checks())?)
    }

    fn compare(&self, checks: Vec<(Target, Vec<u8>)>) -> Result<(), CoreFailure> {
        let check_all = move || checks.iter().try_for_each(|(target, bytes)| target.check(bytes));
        Ok(guarded(&self.bytes, check_all)??)
    }
}

/// An answer as it was meant, whatever an editor did to its encoding and its spacing.
fn clean_answer(bytes: &[u8]) -> String {
    let tidy = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
    visible(bytes).split(['\r', '\n']).map(tidy).filter(|line| line != "\n").collect()
}

/// An error reads `PLACE: CAUSE`.
fn place_of(error: &str) -> &str {
    error.split(": ").next().unwrap_or(error)
}

fn ensure_same(stored: &str, found: &str, solver: &str) -> Result<()> {
    const LONGEST_QUOTE: usize = 100;
    let Some(index) = first_different_line(stored, found) else { return Ok(()) };
    let [stored, found] = [stored, found].map(|answer| match lines(answer).nth(index) {
        Some(line) => format!("\"{}\"", excerpt(line, LONGEST_QUOTE)),
        None => "nothing".into(),
    });
    bail!("answer line {}: {stored} is stored, {solver} gives {found}", index + 1)
}
