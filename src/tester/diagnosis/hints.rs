//! Recognising the failures that no one input explains: those that come and go, and those that
//! every run shares. A crash that a runtime has described itself is read here too.

use crate::judge::Problem;
use crate::model::answer::lines;
use crate::tester::failure::Verdict;
use crate::tester::program::Trials;
use crate::tester::samples::built_in;
use crate::tester::subject::{Finding, Subject};

const BORDERLINE: &str = "but the failure does not repeat, so it may be just at the limit";
const DOES_NOT_REPEAT: &str = "the failure does not repeat: the same input also passes, so look \
    for uninitialised memory, a race, the clock or a file that it keeps";
const NOTHING_PRINTED: &str = "the output ends too early: no run printed anything. If the program \
    opens files, as with freopen, take that out, or put it under #ifndef ONLINE_JUDGE and compile \
    with -DONLINE_JUDGE";
const ALWAYS_CRASHES: &str = "It did so on every input, even the smallest, so look at how it starts \
    and ends. If it opens files, as with fopen or freopen, use standard input and output instead";

/// No hint speaks of every run unless there were so many different ones.
const FEWEST_INPUTS: usize = 5;

/// Neither byte of UTF-16's byte order mark is valid UTF-8, so each reads as a replacement.
const MISREAD_UTF16_MARK: &str = "\u{fffd}\u{fffd}";

/// What marks the *headline*, or first line, of a report by a sanitizer, by Rust or by Java.
const HEADLINE_MARKS: [&str; 5] =
    ["==ERROR", "==WARNING", ": runtime error", " panicked at", "Exception in thread"];

/// How many lines of standard error are worth showing.
const TELLING_LINES: usize = 10;

/// The reason to give for a failure that does not repeat.
pub(super) fn about_chance(finding: &Finding) -> String {
    let failure = &finding.failure;
    if failure.verdict().is_about_time_or_memory() {
        format!("{}; {BORDERLINE}", failure.why().sentence())
    } else {
        DOES_NOT_REPEAT.into()
    }
}

/// What is amiss with the output of every run, if it is one of the usual things.
pub(super) fn about_every_output(trials: &Trials<'_>) -> Option<&'static str> {
    let runs = trials.remembered();
    if runs.len() < FEWEST_INPUTS {
        return None;
    }
    let mut outputs = runs.iter().map(|run| run.stdout.trim_ascii()).filter(|it| !it.is_empty());
    if outputs.clone().next().is_none() {
        return Some(NOTHING_PRINTED);
    }
    outputs.all(looks_like_utf16).then_some("the output is in UTF-16, and a judge reads ASCII")
}

/// A further sentence for a crash, if the program crashes on the first few samples and has never
/// done anything else.
pub(super) fn about_every_crash(problem: Problem, trials: &mut Trials<'_>) -> Option<&'static str> {
    for sample in built_in(problem).iter().take(FEWEST_INPUTS) {
        if trials.has_ended_normally()
            || trials.run(sample)?.abort?.verdict != Verdict::RuntimeError
        {
            return None;
        }
    }
    Some(ALWAYS_CRASHES)
}

/// In UTF-16 every other byte of ASCII text is zero. More than a third is taken as enough.
fn looks_like_utf16(printed: &str) -> bool {
    let zeros = printed.matches('\0').count();
    zeros * 3 > printed.chars().count() || printed == MISREAD_UTF16_MARK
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
