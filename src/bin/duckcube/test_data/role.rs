//! What a file in a folder of tests is for, going by its name and by how it starts.

use super::words::{Role, role_of_extension, role_of_name};
use crate::corpus::looks_like_fen;
use crate::files::{KEPT_SUFFIX, has_extension};
use duckcube::differential::by_reference::visible;
use duckcube::duck::INVALID_COMMAND;
use duckcube::judge::Problem;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// So many bytes at the start of a file tell what it is.
const TELLING_BYTES: usize = 512;

/// Where packages of the Kattis and Polygon formats keep the tests of their validators.
const BAD_ON_PURPOSE: [&str; 4] =
    ["invalid_input", "invalid_output", "validator-tests", "checker-tests"];

/// How compiled code starts, which is called `a.out`, `main.o` or `lib.a` and is no answer.
const PROGRAM_MARKS: [&[u8]; 5] =
    [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"MZ\x90", b"!<arch>"];

pub(crate) fn is_bad_on_purpose(path: &Path) -> bool {
    path.iter().any(|name| BAD_ON_PURPOSE.iter().any(|folder| name == *folder))
}

pub(crate) fn is_archive(path: &Path) -> bool {
    has_extension(path, &["zip", "7z", "rar", "tar", "tgz", "gz", "xz", "bz2", "zst"])
}

/// Returns `None` for a file that is plainly no part of a test.
pub(super) fn role_of(path: &Path) -> Option<Role> {
    let start = first_bytes(path);
    if is_backup(path) || PROGRAM_MARKS.iter().any(|mark| start.starts_with(mark)) {
        return None;
    }
    let text = visible(&start);
    role_of_extension(path).or_else(|| role_of_text(&text)).or_else(|| role_of_other(path, &text))
}

/// An editor's copy of a file, or ours.
fn is_backup(path: &Path) -> bool {
    let extension = format!(".{}", path.extension().unwrap_or_default().to_string_lossy());
    path.to_string_lossy().ends_with('~')
        || has_extension(path, &["bak", "orig"])
        || extension.starts_with(KEPT_SUFFIX)
}

fn role_of_text(text: &str) -> Option<Role> {
    if looks_like_answer(text) {
        Some(Role::Answer)
    } else {
        looks_like_input(text).then_some(Role::Input)
    }
}

/// A plain file whose text does not tell may be a damaged input, or hold the bare numbers that
/// answer cube. It is taken for a test if its name has a number, or if it holds only numbers and
/// has a name such as `output`.
fn role_of_other(path: &Path, text: &str) -> Option<Role> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_plain = extension == "txt" || extension.chars().all(|it| it.is_ascii_digit());
    let is_numbered = path.file_name()?.to_string_lossy().contains(char::is_numeric);
    let holds_only_numbers = !text.trim().is_empty() && text.lines().all(is_blank_or_number);

    match role_of_name(path) {
        _ if !is_plain => None,
        Some(role) if is_numbered || holds_only_numbers => Some(role),
        None if is_numbered => Some(if holds_only_numbers { Role::Answer } else { Role::Input }),
        _ => None,
    }
}

/// This is empty if the file cannot be read, or is a pipe or a device, which might never answer.
fn first_bytes(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if path.is_file() {
        let start = File::open(path).map(|file| file.take(TELLING_BYTES as u64));
        let _ = start.and_then(|mut start| start.read_to_end(&mut bytes));
    }
    bytes
}

/// Both problems start with a count and another number, and have lines of several words.
fn looks_like_input(text: &str) -> bool {
    let starts_with_numbers = text.split_whitespace().take(2).all(is_blank_or_number);
    let is_one_column = text.split(['\r', '\n']).all(is_blank_or_number);
    (starts_with_numbers && !is_one_column) || text.trim() == "0" || looks_like_fen(text)
}

fn looks_like_answer(text: &str) -> bool {
    let Some(line) = text.lines().find(|line| !is_blank_or_number(line)) else { return false };
    let is_move = line.starts_with(['r', 'b']) && line.matches(';').count() == 3;
    is_move || line.starts_with(INVALID_COMMAND) || line.starts_with("Sorry , sir")
}

fn is_blank_or_number(text: &str) -> bool {
    text.trim().is_empty() || text.trim().parse::<i64>().is_ok()
}

/// Goes by the look of a text, so that a broken input is still refused in its own problem's words.
pub(crate) fn problem_of(input: &[u8]) -> Option<Problem> {
    /// The count, and the four numbers of a command.
    const SHORTEST_GAME: usize = 5;
    let text = visible(&input[..input.len().min(TELLING_BYTES)]);
    let words = || text.split_whitespace();
    let numbers = words().take_while(|word| word.parse::<i64>().is_ok());
    if numbers.take(SHORTEST_GAME).count() == SHORTEST_GAME {
        return Some(Problem::Duck);
    }
    words().any(|word| word.chars().all(|tile| "*.BHbh".contains(tile))).then_some(Problem::Cube)
}
