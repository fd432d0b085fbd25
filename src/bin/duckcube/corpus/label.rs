//! Naming a new case. A corpus is shared, so a name must work on Linux, macOS and Windows alike.

use crate::files::{self, shown_path};
use anyhow::{Result, ensure};
use duckcube::judge::internal::excerpt;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// In characters.
const LONGEST_NAME: usize = 60;
/// Words that a name can do without. The last two are Rust's, from a difference between values.
const FILLER_WORDS: [&str; 8] = ["a", "an", "and", "the", "its", "going", "ok", "some"];

/// What a case is to be called.
pub(crate) enum Label {
    /// Taken as it is, or refused.
    Exact(String),
    /// Made safe, and numbered if it is taken.
    Like(String),
}

impl Label {
    /// Refuses a name that is not safe.
    pub(crate) fn exact(name: &str) -> Result<Label> {
        ensure!(
            safe_name(name) == name,
            "the name \"{}\" must be at most {LONGEST_NAME} letters, digits, '-', '_' and '.', \
             starting with a letter or digit, and no device of Windows such as CON",
            excerpt(name, LONGEST_NAME + 10)
        );
        Ok(Label::Exact(name.into()))
    }
}

/// The names that the files of a folder have.
pub(super) struct Names {
    folder: PathBuf,
    /// They are in lower case, since Windows and macOS ignore case.
    taken: HashSet<String>,
}

impl Names {
    pub(super) fn in_folder(folder: &Path) -> Result<Names> {
        let name_of = |path: &PathBuf| Some(path.file_stem()?.to_string_lossy().to_lowercase());
        let taken = files::visible_in(folder)?.iter().filter_map(name_of).collect();
        Ok(Names { folder: folder.into(), taken })
    }

    /// Returns the name to use, which no file in the folder has, and counts it as taken.
    pub(super) fn claim(&mut self, label: Label) -> Result<String> {
        let mut claim = |name: &String| self.taken.insert(name.to_lowercase());
        match label {
            Label::Exact(name) => {
                let folder = shown_path(&self.folder);
                ensure!(claim(&name), "the name \"{name}\" is taken in {folder}; choose another");
                Ok(name)
            }
            Label::Like(text) => {
                let stem = safe_name(&text);
                let numbered = (2u64..).map(|number| format!("{stem}-{number}"));
                Ok([stem.clone()].into_iter().chain(numbered).find(claim).expect("they never end"))
            }
        }
    }
}

/// A file name for a sentence: `a red car moves, going (-1,0)` becomes `red-car-moves-m1-0`.
pub(crate) fn slug(sentence: &str) -> String {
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

/// What is left of a text once it is safe as a file name on every system.
fn safe_name(text: &str) -> String {
    let mut characters: Vec<char> = text
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .chars()
        .map(|c| if c.is_alphanumeric() || "-_.".contains(c) { c } else { '-' })
        .collect();
    // A long name loses its middle, since a test's number is at its end.
    let excess = characters.len().saturating_sub(LONGEST_NAME);
    let middle = (characters.len() - excess) / 2;
    characters.drain(middle..middle + excess);

    let name = String::from_iter(characters);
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
