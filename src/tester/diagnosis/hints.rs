//! Recognising the failures that no rule of the game explains: those that come and go, those that
//! come from a habit or an encoding, and crashes that a runtime has described itself.

use crate::model::answer::lines;
use crate::printable::excerpt;
use crate::tester::failure::Verdict;
use crate::tester::find::Finding;

const BORDERLINE: &str = "but the failure does not repeat, so it may be just at the limit";
const DOES_NOT_REPEAT: &str = "the failure does not repeat: the same input also passes, so look \
    for uninitialised memory, a race, the clock or a file that it keeps";
const NOTHING_PRINTED: &str = "the output ends too early: nothing was printed. If the program \
    opens files, as with freopen, take that out, or put it under #ifndef ONLINE_JUDGE and compile \
    with -DONLINE_JUDGE";

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Neither byte of UTF-16's byte order mark is valid UTF-8, so each reads as a replacement.
const MISREAD_UTF16_MARK: &str = "\u{fffd}\u{fffd}";

/// The most characters of a prompt or a debugging line that a hint quotes.
const LONGEST_QUOTE: usize = 40;

/// What marks the *headline*, or first line, of a report by a sanitizer, by Rust or by Java.
const HEADLINE_MARKS: [&str; 5] =
    ["==ERROR", "==WARNING", ": runtime error", " panicked at", "Exception in thread"];

/// How many lines of standard error are worth showing.
const TELLING_LINES: usize = 10;

/// A better reason for the failure than its own, if there is one.
pub(super) fn about_finding(finding: &Finding) -> Option<String> {
    let failure = &finding.failure;
    if !finding.repeats {
        if failure.verdict().is_about_time_or_memory() {
            return Some(format!("{}; {BORDERLINE}", failure.why().sentence()));
        }
        return Some(DOES_NOT_REPEAT.into());
    }
    if failure.verdict() == Verdict::WrongAnswer {
        return about_output(&failure.expected, &failure.run.stdout);
    }
    None
}

/// What is amiss with a wrong output as a whole, if it is one of the usual things.
fn about_output(expected: &str, printed: &str) -> Option<String> {
    if printed.trim().is_empty() {
        return Some(NOTHING_PRINTED.into());
    }
    if looks_like_utf16(printed) {
        return Some("the output is in UTF-16, and a judge reads ASCII".into());
    }
    if printed.starts_with(BYTE_ORDER_MARK) {
        return Some("the output starts with a byte order mark, which a judge reads too".into());
    }

    let extra = excerpt(first_extra_text(expected, printed)?, LONGEST_QUOTE);
    let has_more_lines = lines(printed).count() > lines(expected).count();
    let what = if has_more_lines { "too many lines" } else { "extra text" };
    Some(format!("the output has {what}, such as \"{extra}\": a prompt or debugging line must go"))
}

/// In UTF-16 every other byte of ASCII text is zero. More than a third is taken as enough.
fn looks_like_utf16(printed: &str) -> bool {
    let zeros = printed.matches('\0').count();
    zeros * 3 > printed.chars().count() || printed == MISREAD_UTF16_MARK
}

/// The first text that is no answer, if all the answers are there, in order, each ending a line.
fn first_extra_text<'a>(expected: &str, printed: &'a str) -> Option<&'a str> {
    let mut awaited_answers = lines(expected).peekable();
    let mut first_extra = None;

    for line in lines(printed) {
        let mut extra = line;
        if let Some(answer) = awaited_answers.peek()
            && let Some(prompt) = text_before_answer(line, answer)
        {
            extra = prompt;
            awaited_answers.next();
        }
        if first_extra.is_none() && !extra.trim().is_empty() {
            first_extra = Some(extra.trim());
        }
    }

    let has_every_answer = awaited_answers.peek().is_none();
    if has_every_answer { first_extra } else { None }
}

/// What precedes the answer on a line, or `None` if the line does not end with that answer.
fn text_before_answer<'a>(line: &'a str, answer: &str) -> Option<&'a str> {
    let before = line.strip_suffix(answer)?;
    // A digit, a sign or a point before a number makes another number, and a `;` another field.
    let changes_the_answer = before.ends_with(|last| matches!(last, '0'..='9' | '-' | '.' | ';'));
    if changes_the_answer { None } else { Some(before) }
}

/// The first line of the first crash report on standard error.
pub(super) fn headline(stderr: &str) -> Option<&str> {
    stderr.lines().find(|line| is_headline(line))
}

fn is_headline(line: &str) -> bool {
    HEADLINE_MARKS.iter().any(|mark| line.contains(mark))
}

/// A few lines of standard error. They start at the headline if there is one, since a long report
/// ends with its least useful part. Otherwise they are the last lines.
pub(super) fn telling_lines(stderr: &str) -> Vec<&str> {
    let first = match lines(stderr).position(is_headline) {
        Some(headline) => headline,
        None => lines(stderr).count().saturating_sub(TELLING_LINES),
    };
    lines(stderr).skip(first).take(TELLING_LINES).collect()
}

#[cfg(test)]
mod tests {
    use super::first_extra_text;

    #[test]
    fn text_is_extra_only_beside_all_the_right_answers() {
        assert_eq!(first_extra_text("3\n4\n", "Case 1: 3\nCase 2: 4\n"), Some("Case 1:"));
        assert_eq!(first_extra_text("3\n4\n", "3\nqueue empty\n4\n"), Some("queue empty"));
        assert_eq!(first_extra_text("3\n4\n", "Case 1: 3\nCase 2: 5\n"), None);
        assert_eq!(first_extra_text("3\n", "13\n"), None);
    }
}
