//! Naming a new case. A corpus is shared, so a name must work on Linux, macOS and Windows alike.

use super::category::INPUT_EXTENSIONS;
use super::error::{CorpusError, Result};
use super::files::{has_extension, is_irregular, listing};
use std::path::Path;

/// In characters.
const LONGEST_NAME: usize = 60;
/// Words that a name can do without. The last two are Rust's, from a difference between values.
const FILLER_WORDS: [&str; 7] = ["a", "an", "the", "its", "going", "ok", "some"];

/// What a case is to be called.
pub(crate) enum Label {
    /// Taken as it is, or refused.
    Exact(String),
    /// Made safe, and numbered if it is taken.
    Like(String),
}

impl Label {
    /// Refuses an exact name that is not safe.
    pub(super) fn ensure_safe(&self) -> Result<()> {
        match self {
            Label::Exact(name) if safe_name(name) != *name => {
                Err(CorpusError::BadName(name.clone()))
            }
            _ => Ok(()),
        }
    }

    /// The name to use, which no case in the folder has.
    pub(super) fn free_name(self, folder: &Path) -> Result<String> {
        let files = listing(folder)?;
        let is_taken = |name: &str| files.iter().any(|file| takes_name(file, name));
        match self {
            Label::Exact(name) if is_taken(&name) => {
                Err(CorpusError::NameTaken { name, folder: folder.into() })
            }
            Label::Exact(name) => Ok(name),
            Label::Like(text) => {
                let stem = safe_name(&text);
                let mut name = stem.clone();
                let mut number: u64 = 1;
                while is_taken(&name) {
                    number += 1;
                    name = format!("{stem}-{number}");
                }
                Ok(name)
            }
        }
    }
}

/// A file name for a sentence: `a red car moves, going (-1,0)` becomes `red-car-moves-m1-0`.
pub(super) fn slug(sentence: &str) -> String {
    // Hyphens will part the words, so a minus sign has to be spelt.
    let sentence = sentence.to_lowercase().replace("(-", "(m").replace(",-", ",m");
    let mut words: Vec<&str> = sentence
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty() && !FILLER_WORDS.contains(word))
        .collect();
    while words.join("-").len() > LONGEST_NAME {
        words.pop();
    }
    words.join("-")
}

/// Whether a file stops a new case from having this name.
fn takes_name(file: &Path, name: &str) -> bool {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    if stem == name {
        // An answer or a note without an input is a leftover, which `add` deals with, unless it is
        // a pipe or the like.
        has_extension(file, &INPUT_EXTENSIONS) || is_irregular(file)
    } else {
        // Windows and macOS ignore case, so names that differ only so count as the same.
        stem.to_lowercase() == name.to_lowercase()
    }
}

/// What is left of a text once it is safe as a file name on every system.
fn safe_name(text: &str) -> String {
    let name: String = text
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .chars()
        .map(|c| if c.is_alphanumeric() || "-_.".contains(c) { c } else { '-' })
        .take(LONGEST_NAME)
        .collect();

    if name.is_empty() {
        "case".into()
    } else if is_windows_device(&name) {
        format!("case-{name}")
    } else {
        name
    }
}

/// Windows keeps names such as `CON` and `COM1` for devices, whatever extension follows.
fn is_windows_device(name: &str) -> bool {
    let before_dot = name.split('.').next().unwrap_or_default().to_uppercase();
    let is_numbered_port = matches!(before_dot.strip_suffix(char::is_numeric), Some("COM" | "LPT"));
    is_numbered_port || matches!(before_dot.as_str(), "CON" | "PRN" | "AUX" | "NUL")
}

#[cfg(test)]
mod tests {
    use super::{LONGEST_NAME, slug};

    #[test]
    fn a_slug_keeps_the_signs_and_only_whole_words() {
        assert_eq!(slug("a red car moves, going (-1,0)"), "red-car-moves-m1-0");

        let long = slug(&"elephant ".repeat(20));
        assert!(long.len() <= LONGEST_NAME && long.ends_with("elephant"));
    }
}
