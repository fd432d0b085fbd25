//! What a file in a folder of tests is for, going by its name and by how it starts.
//!
//! People name their tests in many ways: `1.in` and `1.out`, `01` and `01.a`, `input1.txt` and
//! `ans1.txt`, `in/1.txt` and `out/1.txt`. All follow one rule. Some words of a path say which
//! *role* the file has, and an input and its answer have all the other words in common.

use super::case::looks_like_fen;
use crate::files::{KEPT_SUFFIX, has_extension};
use duckcube::differential::by_reference::visible;
use duckcube::duck::INVALID_COMMAND;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

const INPUT_WORDS: &str = "in inp input inputs stdin dat fen 输入";
const ANSWER_WORDS: &str = "out ou output outputs stdout ans answer answers sol solution solutions \
    res result results exp expect expected ok cor correct std 输出 答案";
/// These have a role only as an extension, since a test may well be called `a`.
const SHORT_EXTENSIONS: [(&str, Role); 3] =
    [("i", Role::Input), ("o", Role::Answer), ("a", Role::Answer)];
/// Words that one file of a pair may have and the other lack.
const FILLER_WORDS: &str = "txt test tests case cases data file files";

pub(super) const NOTE_EXTENSION: &str = "desc";
const ARCHIVE_EXTENSIONS: [&str; 9] = ["zip", "7z", "rar", "tar", "tgz", "gz", "xz", "bz2", "zst"];

/// How compiled code starts, which is called `a.out`, `main.o` or `lib.a` and is no answer.
const PROGRAM_MARKS: [&[u8]; 5] =
    [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90", b"!<arch>"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Input,
    Answer,
    /// The line that says what a case is for.
    Note,
    /// It may hold tests, which cannot be read as it is.
    Archive,
    /// It is named as a fuzzer names its files.
    Artifact,
}

/// A file's role, and how far that can be trusted.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) role: Role,
    /// If so, the file must not be passed over. If not, it counts only if it completes a pair.
    pub(super) is_sure: bool,
}

/// Returns `None` for a file that is plainly no part of a test.
pub(super) fn guess(path: &Path) -> Option<Guess> {
    let sure = |role| Some(Guess { role, is_sure: true });
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let start = first_bytes(path);
    if PROGRAM_MARKS.iter().any(|mark| start.starts_with(mark))
        || format!(".{extension}").starts_with(KEPT_SUFFIX)
    {
        return None;
    }
    if let Some(role) = role_of_extension(path) {
        return Some(Guess { role, is_sure: role != Role::Note });
    }

    let text = visible(&start);
    if looks_like_input(&text) {
        return sure(Role::Input);
    }
    if looks_like_answer(&text) {
        return sure(Role::Answer);
    }
    if ends_in_hash(path) {
        return sure(Role::Artifact);
    }

    // The file is damaged, or it has the bare numbers that answer cube, or it is no test at all.
    let has_only_numbers = !text.trim().is_empty() && text.lines().all(is_blank_or_number);
    let may_be_data = extension == "txt" || extension.chars().all(|it| it.is_ascii_digit());
    if !may_be_data && !has_only_numbers {
        return None;
    }
    let named_role = path.iter().rev().take(2).find_map(|name| role_of_name(name.as_ref()));
    let stem = path.file_stem()?.to_string_lossy();
    let is_numbered = path.file_name()?.to_string_lossy().contains(char::is_numeric);
    let likely_role = if has_only_numbers { Role::Answer } else { Role::Input };
    Some(Guess {
        role: named_role.unwrap_or(likely_role),
        is_sure: is_blank_or_number(&stem)
            || named_role.is_some() && (is_numbered || has_only_numbers),
    })
}

pub(super) fn role_of_extension(path: &Path) -> Option<Role> {
    // Anywhere else, such a file is what a program wrote to standard error.
    let is_stored_error = has_extension(path, &["err"])
        && std::path::absolute(path).ok()?.parent()?.ends_with("malformed");
    if is_stored_error {
        return Some(Role::Answer);
    }
    if has_extension(path, &[NOTE_EXTENSION]) {
        return Some(Role::Note);
    }
    if has_extension(path, &ARCHIVE_EXTENSIONS) {
        return Some(Role::Archive);
    }
    // Some setters number the extension, as in `duck.in1`.
    let extension = path.extension()?.to_string_lossy().to_lowercase();
    let word = extension.trim_end_matches(char::is_numeric);
    let short = SHORT_EXTENSIONS.iter().find(|&&(short, _)| short == word);
    short.map(|&(_, role)| role).or_else(|| role_of_word(word))
}

/// The role that the last such word in the name of a file or folder gives it.
pub(super) fn role_of_name(name: &Path) -> Option<Role> {
    words(name).iter().rev().find_map(|word| role_of_word(word))
}

fn role_of_word(word: &str) -> Option<Role> {
    let roles = [(INPUT_WORDS, Role::Input), (ANSWER_WORDS, Role::Answer)];
    roles.into_iter().find(|(list, _)| is_among(word, list)).map(|(_, role)| role)
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// What the files of one test have in common if they are side by side and differ only in an
/// extension such as `.in`.
pub(super) fn shared_stem(path: &Path) -> PathBuf {
    let Some(extension) = path.extension().filter(|_| role_of_extension(path).is_some()) else {
        return path.into();
    };
    path.with_extension(extension.to_string_lossy().trim_start_matches(char::is_alphabetic))
}

/// What the files of one test have in common, wherever they are.
pub(super) fn shared_words(path: &Path) -> Vec<String> {
    let mut words = words(&shared_stem(path));
    words.retain(|word| role_of_word(word).is_none() && !is_among(word, FILLER_WORDS));
    words
}

/// `Tests/sampleInput01.txt` has the words `tests`, `sample`, `input`, `01` and `txt`.
fn words(path: &Path) -> Vec<String> {
    let characters: Vec<char> = path.to_string_lossy().chars().collect();
    let runs = characters.chunk_by(|&first, &second| {
        let starts_a_word = first.is_lowercase() && second.is_uppercase();
        (first.is_alphabetic() && second.is_alphabetic() && !starts_a_word)
            || (first.is_numeric() && second.is_numeric())
    });
    let runs = runs.filter(|run| run[0].is_alphanumeric());
    runs.map(|run| String::from_iter(run).to_lowercase()).collect()
}

/// Whether a name ends in a SHA-1, as libFuzzer's do.
pub(crate) fn ends_in_hash(path: &Path) -> bool {
    const SHA1_DIGITS: usize = 40;
    let name = path.as_os_str().as_encoded_bytes();
    name.iter().rev().take_while(|byte| byte.is_ascii_hexdigit()).count() == SHA1_DIGITS
}

/// This is empty if the file cannot be read, or is a pipe or a device, which might never answer.
fn first_bytes(path: &Path) -> Vec<u8> {
    const ENOUGH: u64 = 512;
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(ENOUGH).read_to_end(&mut bytes));
    }
    bytes
}

/// Both problems start with a count and another number, and have lines of several words.
fn looks_like_input(text: &str) -> bool {
    let first_words: Vec<&str> = text.split_whitespace().take(2).collect();
    let starts_with_numbers = first_words.into_iter().all(is_blank_or_number);
    let is_one_column = text.split(['\r', '\n']).all(is_blank_or_number);
    (starts_with_numbers && !is_one_column && !looks_like_answer(text))
        || text.trim() == "0"
        || looks_like_fen(text)
}

fn looks_like_answer(text: &str) -> bool {
    let Some(line) = text.lines().find(|line| !is_blank_or_number(line)) else { return false };
    let is_move = line.starts_with(['r', 'b']) && line.matches(';').count() == 3;
    is_move || line.starts_with(INVALID_COMMAND) || line.starts_with("Sorry , sir")
}

fn is_blank_or_number(text: &str) -> bool {
    text.trim().is_empty() || text.trim().parse::<i64>().is_ok()
}
