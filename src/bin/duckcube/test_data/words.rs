//! The words of a path.
//!
//! People name their tests in many ways: `1.in` and `1.out`, `01` and `01.a`, `input1.txt` and
//! `ans1.txt`, `in/1.txt` and `out/1.txt`. All follow one rule. Some words of a path say which
//! [`Role`] the file has, and an input and its answer have all the other words in common.

use std::path::Path;

const INPUT_WORDS: &str = "in inp input inputs stdin dat fen 输入";
const ANSWER_WORDS: &str = "out ou output outputs stdout ans answer answers sol solution solutions \
    res result results exp expect expected ok cor correct std 输出 答案";
/// These have a role only as an extension, since a test may well be called `a`.
const OTHER_EXTENSIONS: [(&str, Role); 4] =
    [("i", Role::Input), ("o", Role::Answer), ("a", Role::Answer), ("desc", Role::Note)];
/// Words that one file of a pair may have and the other lack.
const FILLER_WORDS: &str = "txt test tests case cases data file files";

/// What a file is to a test.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Input,
    Answer,
    /// The line that says what the test is for.
    Note,
}

pub(super) fn role_of_extension(path: &Path) -> Option<Role> {
    // Some setters number the extension, as in `duck.in1`.
    let extension = path.extension()?.to_string_lossy().to_lowercase();
    let word = extension.trim_end_matches(char::is_numeric);
    let other = OTHER_EXTENSIONS.iter().find(|&&(other, _)| other == word);
    other.map(|&(_, role)| role).or_else(|| role_of_word(word))
}

/// The role that the last such word in the name of a file, or else of its folder, gives it.
pub(super) fn role_of_name(path: &Path) -> Option<Role> {
    let mut names = path.iter().rev().take(2).map(|name| words(&name.to_string_lossy()));
    names.find_map(|words| words.iter().rev().find_map(|word| role_of_word(word)))
}

fn role_of_word(word: &str) -> Option<Role> {
    let roles = [(INPUT_WORDS, Role::Input), (ANSWER_WORDS, Role::Answer)];
    roles.into_iter().find(|(list, _)| is_among(word, list)).map(|(_, role)| role)
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The path without an extension such as `.in`. The files of a test often differ in nothing else.
pub(super) fn stem(path: &Path) -> String {
    let Some(extension) = path.extension().filter(|_| role_of_extension(path).is_some()) else {
        return path.to_string_lossy().into_owned();
    };
    let number = extension.to_string_lossy().replace(char::is_alphabetic, "");
    path.with_extension(number).to_string_lossy().into_owned()
}

/// What the files of one test have in common, wherever they are.
pub(super) fn shared_words(path: &Path) -> Vec<String> {
    let mut words = words(&stem(path));
    words.retain(|word| role_of_word(word).is_none() && !is_among(word, FILLER_WORDS));
    words
}

/// `Tests/sampleInput01.txt` has the words `tests`, `sample`, `input`, `01` and `txt`.
fn words(path: &str) -> Vec<String> {
    let characters: Vec<char> = path.chars().collect();
    let runs = characters.chunk_by(|&first, &second| {
        let starts_a_word = first.is_lowercase() && second.is_uppercase();
        (first.is_alphabetic() && second.is_alphabetic() && !starts_a_word)
            || (first.is_numeric() && second.is_numeric())
    });
    let runs = runs.filter(|run| run[0].is_alphanumeric());
    runs.map(|run| String::from_iter(run).to_lowercase()).collect()
}
