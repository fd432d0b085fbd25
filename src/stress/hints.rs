//! Failures that come from a habit or an encoding, and not from the rules.

use crate::differential::find::lines;
use crate::printable::excerpt;

/// What is amiss with a wrong output as a whole, if it is one of the usual things.
pub(super) fn about_output(expected: &str, actual: &str) -> Option<String> {
    let hint = match actual {
        _ if actual.trim().is_empty() => {
            "the output ends too early: nothing was printed. If the program opens files, as with freopen, \
             take that out, or put it under #ifndef ONLINE_JUDGE and compile with -DONLINE_JUDGE"
        }
        _ if actual.starts_with("\u{fffd}\u{fffd}") && actual.len() < 8
            || actual.matches('\0').count() * 3 > actual.chars().count() =>
        {
            "the output is in UTF-16, and a judge reads ASCII"
        }
        _ if actual.starts_with('\u{feff}') => {
            "the output starts with a byte order mark, which a judge takes for text"
        }
        _ => {
            let extra = excerpt(extra_text(expected, actual)?, 40);
            let what = if lines(actual).count() > lines(expected).count() {
                "too many lines"
            } else {
                "extra text"
            };
            return Some(format!(
                "the output has {what}, such as \"{extra}\": a prompt or a debugging line must go, or go to standard error"
            ));
        }
    };
    Some(hint.into())
}

/// The first text that is no answer, if all the answers are there, in order, each ending a line.
fn extra_text<'a>(expected: &str, actual: &'a str) -> Option<&'a str> {
    let (mut answers, mut extras) = (lines(expected).peekable(), Vec::new());
    for line in lines(actual) {
        // A digit or a sign before a number makes another number, and a `;` another field.
        let before = answers.peek().and_then(|answer| line.strip_suffix(answer));
        let before = before
            .filter(|text| !text.ends_with(|c: char| c.is_ascii_digit() || "-.;".contains(c)));
        extras.push(before.inspect(|_| _ = answers.next()).unwrap_or(line).trim());
    }
    extras.into_iter().find(|extra| !extra.is_empty()).filter(|_| answers.peek().is_none())
}

/// The part of standard error to show: from a sanitizer's or a runtime's headline, which a long
/// report leaves far behind, or else the last lines.
pub(super) fn about_crash(stderr: &str) -> (Option<&str>, Vec<&str>) {
    const SHOWN: usize = 10;
    let all: Vec<&str> = lines(stderr).collect();
    let marks = [
        "==ERROR: ",
        "WARNING: MemorySanitizer",
        ": runtime error: ",
        " panicked at ",
        "Exception in thread ",
    ];
    let headline = all.iter().position(|line| marks.iter().any(|mark| line.contains(mark)));
    let first = headline.unwrap_or(all.len().saturating_sub(SHOWN));
    (headline.map(|line| all[line]), all[first..].iter().copied().take(SHOWN).collect())
}
