//! Checking test data as a judge uses it.
//!
//! A judge hands an input's bytes to a solution as they are, and compares its output with the
//! answer's bytes. So what `solve` forgives, such as a byte order mark, makes right solutions fail
//! there. Only white space is free: anywhere in an input, as for `scanf`, and at the ends of an
//! answer's lines.

use super::folder::Found;
use crate::files::{self, input_name, shown_path};
use crate::progress::Bar;
use anyhow::{Context, Error, Result, anyhow, bail};
use duckcube::differential::model::answer::lines;
use duckcube::differential::tester::unprintable;
use duckcube::judge::internal::excerpt;

impl Found {
    pub(super) fn check_as_judged(&self) -> Result<()> {
        let name = || input_name(&self.path);
        let clean = self.case.allowed().with_context(name)?;
        let text = String::from_utf8_lossy(&self.case.bytes);
        ensure_plain(text.lines().map(|line| line.replace(['\r', '\x0b', '\x0c'], " ")))
            .and_then(|()| ensure_same_words(&text, &String::from_utf8_lossy(&clean.bytes)))
            .map_err(|flaw| self.with_remedy(flaw))
            .with_context(name)?;

        self.ensure_answered()?;
        for path in &self.answers {
            let answer = String::from_utf8_lossy(&files::read(path)?).into_owned();
            ensure_plain(lines(&answer).map(String::from))
                .map_err(|flaw| self.with_remedy(flaw))
                .and_then(|()| self.case.confirm(&answer, &Bar::hidden()))
                .with_context(|| shown_path(path))?;
        }
        Ok(())
    }

    fn with_remedy(&self, flaw: Error) -> Error {
        let export = format!("duckcube corpus export {} NEW --format plain", self.case.problem);
        anyhow!("{flaw}; `{export} --dir FOLDER` writes clean copies")
    }
}

fn ensure_plain(lines: impl Iterator<Item = String>) -> Result<()> {
    for (number, line) in (1..).zip(lines) {
        if let Some(flaw) = unprintable(&line) {
            bail!("line {number}: {flaw}");
        }
    }
    Ok(())
}

/// `scanf` reads `+1` and `01` as 1, but it takes no `b` for a `B`, and no row in parts for a
/// whole.
fn ensure_same_words(text: &str, clean_text: &str) -> Result<()> {
    const LONGEST_QUOTE: usize = 40;
    let mut meant_words = clean_text.split_whitespace();
    for (number, line) in (1..).zip(text.lines()) {
        for (word, meant) in line.split_whitespace().zip(&mut meant_words) {
            if word != meant && word.parse::<i32>().is_err() {
                let word = excerpt(word, LONGEST_QUOTE);
                bail!("line {number}: a solution reads \"{word}\" where \"{meant}\" is meant");
            }
        }
    }
    Ok(())
}
