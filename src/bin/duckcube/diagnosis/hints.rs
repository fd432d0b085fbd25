//! Recognising the failures that no one input explains: those that come and go, and those that
//! every run shares. A crash that a runtime has described itself is read here too.

use super::recorder::Recorder;
use duckcube::differential::tester::{Failure, Solution, Verdict, built_in};
use duckcube::judge::internal::excerpt;

const BORDERLINE: &str = "but the failure does not repeat, so it may be just at the limit";
const DOES_NOT_REPEAT: &str = "the failure does not repeat: the same input also passes, so look \
    for uninitialised memory, a race, the clock or a file that it keeps";
const NO_FILES: &str = "If it opens files, as with fopen or freopen, use standard input and output \
    instead, or put that under #ifndef ONLINE_JUDGE and compile with -DONLINE_JUDGE";

/// No hint speaks of every run unless there were so many different ones.
const FEWEST_INPUTS: usize = 5;

/// The most characters of a crash report's headline that a reason quotes.
const LONGEST_HEADLINE: usize = 160;

/// What marks the *headline*, or first line, of a report by a sanitizer, by Rust or by Java.
const HEADLINE_MARKS: [&str; 5] =
    ["==ERROR", "==WARNING", ": runtime error", " panicked at", "Exception in thread"];

/// How many lines of standard error are worth showing.
const TELLING_LINES: usize = 10;

/// The reason to give for a failure that does not repeat.
pub(super) fn about_chance(failure: &Failure) -> String {
    if matches!(failure.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit) {
        format!("{}; {BORDERLINE}", failure.why().sentence())
    } else {
        DOES_NOT_REPEAT.into()
    }
}

/// The reason to give if the program does just the same whatever its input is.
pub(super) fn about_every_run(
    failure: &Failure,
    program: &mut Recorder<impl Solution>,
) -> Option<String> {
    let what = match failure.verdict() {
        Verdict::RuntimeError => format!(
            "{}. It did so on every input, even the smallest, so look at how it starts and ends",
            failure.why().sentence()
        ),
        Verdict::WrongAnswer if failure.run.stdout.trim().is_empty() => {
            "the output ends too early: no run printed anything".into()
        }
        Verdict::WrongAnswer => {
            "every input gets the same output, so it seems not to read standard input".into()
        }
        _ => return None,
    };

    // Inputs that are far apart in length have different answers.
    let corpus = built_in(failure.test.input.problem());
    let spread: Vec<_> = corpus.iter().step_by(corpus.len() / FEWEST_INPUTS).cloned().collect();
    let is_always_alike = program.run_all(&spread)
        && program.runs().all(|(_, run)| match (&run.abort, &failure.run.abort) {
            (Some(abort), Some(reported)) => abort.description == reported.description,
            (None, None) => run.stdout == failure.run.stdout,
            _ => false,
        });
    is_always_alike.then(|| format!("{what}. {NO_FILES}"))
}

/// A reason, followed by the headline of a crash report if the run aborted with one.
pub(super) fn with_headline(reason: &str, failure: &Failure) -> String {
    match failure.run.stderr.lines().find(|line| is_headline(line)) {
        Some(headline) if failure.run.abort.is_some() => {
            format!("{reason}, after \"{}\"", excerpt(headline, LONGEST_HEADLINE))
        }
        _ => reason.into(),
    }
}

fn is_headline(line: &str) -> bool {
    HEADLINE_MARKS.iter().any(|mark| line.contains(mark))
}

/// A few lines of standard error. They start at the headline if there is one, since a long report
/// ends with its least useful part. Otherwise they are the last lines.
pub(super) fn telling_lines(stderr: &str) -> Vec<&str> {
    let lines = || stderr.trim_ascii_end().lines().map(str::trim_ascii_end);
    let first = match lines().position(is_headline) {
        Some(headline) => headline,
        None => lines().count().saturating_sub(TELLING_LINES),
    };
    lines().skip(first).take(TELLING_LINES).collect()
}
