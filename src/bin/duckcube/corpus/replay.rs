//! Holding the core, and a stored answer, to the reference.
//!
//! The fuzz targets' checks catch a core that is wrong, even where no answer shows it. The stored
//! answer catches a change that core and reference make together. Every error says whose fault it
//! is: a [`CoreFailure`] is the core's, and any other is the answer's.

use super::case::{Case, Category};
use super::guard::{CoreFailure, guarded};
use crate::progress::Bar;
use anyhow::{Result, bail, ensure};
use duckcube::differential::answer::{first_different_line, lines};
use duckcube::differential::by_reference::visible;
use duckcube::differential::{Target, targets};
use duckcube::judge::Problem;
use duckcube::judge::internal::excerpt;

/// Some fuzz targets, each with the bytes that stand for one input there.
pub(crate) type Checks = Vec<(Target, Vec<u8>)>;

/// Runs the checks of this case.
pub(crate) fn run_checks(case: &Case, checks: Checks) -> Result<(), CoreFailure> {
    let check_all = move || checks.iter().try_for_each(|(target, bytes)| target.check(bytes));
    Ok(guarded(&case.bytes, check_all)??)
}

impl Case {
    /// Those of every fuzz target that takes it.
    pub(crate) fn checks(&self) -> Checks {
        match self.category.is_fen() {
            true => targets::for_fen(&self.bytes),
            false => targets::for_text(self.problem, &self.bytes),
        }
    }

    /// Holds the core to the reference.
    pub(crate) fn replay(&self) -> Result<(), CoreFailure> {
        run_checks(self, self.checks())
    }

    /// Checks that an answer is right. The core is asked first, since it is quick, but only the
    /// reference can call an answer wrong.
    pub(crate) fn confirm(&self, answer: &str, bar: &Bar) -> Result<()> {
        match self.ask_core() {
            Ok(Ok(cores)) if first_different_line(self.problem, answer, &cores).is_none() => Ok(()),
            _ => ensure_same(self.problem, answer, &self.answer(bar)),
        }
    }

    /// Checks what a corpus has stored beside this case, once the core has passed its replay.
    pub(crate) fn confirm_stored(&self, stored: &[u8]) -> Result<()> {
        let stored = clean_answer(stored);
        let refusal = self.ask_core()?.err();

        // Releases differ in which odd encodings they read, so there the replay alone decides.
        if self.category.is_malformed() {
            return if self.bytes.is_ascii() {
                self.confirm_error(&stored, refusal)
            } else {
                Ok(())
            };
        }
        let is_utf16 = matches!(self.bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
        match refusal {
            None => self.confirm(&stored, &Bar::hidden()),
            Some(_) if is_utf16 && self.category == Category::Lenient => Ok(()),
            Some(refusal) => bail!("it is stored with an answer, and is malformed: {refusal}"),
        }
    }

    /// Only an error's place is compared, so that its wording is free to improve. The replay has
    /// held the place in the core's refusal to the reference's.
    fn confirm_error(&self, stored: &str, refusal: Option<String>) -> Result<()> {
        ensure!(refusal.is_some(), "it is stored as malformed, and has an answer");
        if !stored.starts_with("line ") && !stored.starts_with("character ") {
            return Ok(());
        }
        ensure_same(self.problem, place_of(stored), place_of(&refusal.unwrap_or_default()))
    }
}

/// An answer as it was meant, whatever an editor did to its encoding and its spacing.
pub(crate) fn clean_answer(bytes: &[u8]) -> String {
    let tidy = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
    visible(bytes).split(['\r', '\n']).map(tidy).filter(|line| line != "\n").collect()
}

/// An error reads `PLACE: CAUSE`.
fn place_of(error: &str) -> &str {
    error.split(": ").next().unwrap_or(error)
}

fn ensure_same(problem: Problem, stored: &str, right: &str) -> Result<()> {
    const LONGEST_QUOTE: usize = 100;
    let Some(index) = first_different_line(problem, stored, right) else { return Ok(()) };
    let [stored, right] = [stored, right].map(|answer| match lines(problem, answer).nth(index) {
        Some(line) => format!("\"{}\"", excerpt(line, LONGEST_QUOTE)),
        None => "nothing".into(),
    });
    bail!("answer line {}: {stored} is stored, the reference gives {right}", index + 1)
}
