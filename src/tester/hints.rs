//! Failures that come from a habit, an encoding or a platform, and not from the rules.

use crate::{model::answer::lines, printable::excerpt, printable::shown_path};
use std::{env, ffi::OsStr, io, path::Path, process::ExitStatus};

const NOTHING_PRINTED: &str = "the output ends too early: nothing was printed. If the program \
    opens files, as with freopen, take that out, or put it under #ifndef ONLINE_JUDGE and compile \
    with -DONLINE_JUDGE";

pub(super) fn about_start(program: &OsStr, error: io::Error) -> String {
    let path = Path::new(program);
    let is_bare_name = error.kind() == io::ErrorKind::NotFound && path.components().count() == 1;
    let names = [path.into(), path.with_extension(env::consts::EXE_EXTENSION)];
    let hint = names.into_iter().find(|name| name.is_file()).map(|here| match is_bare_name {
        true => format!("; did you mean {}?", shown_path(&Path::new(".").join(here))),
        false => "; if it is source code, compile it or name its interpreter first".into(),
    });
    format!("{}: {error}{}", shown_path(path), hint.unwrap_or_default())
}

pub(super) fn about_status(status: ExitStatus) -> String {
    let name = status.code().and_then(windows_crash).map(|name| format!(" ({name})"));
    format!("ended with {status}{}", name.unwrap_or_default())
}

/// Windows gives a crash as an exit code, and names none. No code elsewhere is this large.
pub(super) fn windows_crash(code: i32) -> Option<&'static str> {
    Some(match code as u32 {
        0xC000_0005 => "access violation: a bad pointer or index",
        0xC000_001D => "illegal instruction: often a function that lacks its return",
        0xC000_0094 => "integer division by zero",
        0xC000_00FD => "stack overflow: for a judge's stack, link with -Wl,--stack,33554432",
        0xC000_0135 | 0xC000_0139 => "a DLL is missing or too old: link with -static",
        0xC000_0374 => "heap corruption",
        0xC000_0409 => "abort, or a write past an array on the stack",
        _ => return None,
    })
}

/// What is amiss with a wrong output as a whole, if it is one of the usual things.
pub(super) fn about_output(expected: &str, actual: &str) -> Option<String> {
    let is_wide = actual.matches('\0').count() * 3 > actual.chars().count();
    if actual.trim().is_empty() {
        return Some(NOTHING_PRINTED.into());
    } else if is_wide || actual == "\u{fffd}\u{fffd}" {
        return Some("the output is in UTF-16, and a judge reads ASCII".into());
    } else if actual.starts_with('\u{feff}') {
        return Some("the output starts with a byte order mark, which a judge reads too".into());
    }
    let extra = excerpt(extra_text(expected, actual)?, 40);
    let is_longer = lines(actual).count() > lines(expected).count();
    let what = if is_longer { "too many lines" } else { "extra text" };
    Some(format!("the output has {what}, such as \"{extra}\": a prompt or debugging line must go"))
}

/// The first text that is no answer, if all the answers are there, in order, each ending a line.
fn extra_text<'a>(expected: &str, actual: &'a str) -> Option<&'a str> {
    // A digit or a sign before a number makes another number, and a `;` another field.
    let is_apart = |text: &&str| !text.ends_with(|c| "0123456789-.;".contains(c));
    let (mut answers, mut extras) = (lines(expected).peekable(), Vec::new());
    for line in lines(actual) {
        let before = answers.peek().and_then(|answer| line.strip_suffix(answer)).filter(is_apart);
        answers.next_if(|_| before.is_some());
        extras.push(before.unwrap_or(line).trim());
    }
    extras.into_iter().find(|extra| !extra.is_empty()).filter(|_| answers.peek().is_none())
}

/// Whether it is the first line of a sanitizer's or a runtime's report.
pub(super) fn is_headline(line: &str) -> bool {
    let marks = ["==ERROR", "==WARNING", ": runtime error", " panicked at", "Exception in thread"];
    marks.iter().any(|mark| line.contains(mark))
}

/// Ten lines of standard error: from a headline, which a long report leaves behind, or the last.
pub(super) fn telling_lines(stderr: &str) -> Vec<&str> {
    let last_ten = lines(stderr).count().saturating_sub(10);
    let first = lines(stderr).position(is_headline).unwrap_or(last_ten);
    lines(stderr).skip(first).take(10).collect()
}

#[cfg(test)]
mod tests {
    use super::windows_crash;

    #[test]
    fn a_windows_crash_has_a_name() {
        assert!(windows_crash(-1_073_741_819).unwrap().starts_with("access violation"));
        assert_eq!(windows_crash(5), None);
    }
}
