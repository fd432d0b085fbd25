//! Differential testing of a Rust function, as `duckcube test` does it for a program.

use super::failure::{Abort, Failure, Run, Verdict};
use super::find::{Subject, find_and_shrink};
use super::samples::{Sample, Series, built_in};
use crate::differential::Mismatch;
use crate::differential::oracle::Compared;
use crate::differential::panics::catch_quietly;
use crate::judge::Problem;
use crate::printable::excerpt;

/// How many generated samples follow the corpus.
const GENERATED_SAMPLES: usize = 20;

/// The most characters of an output that a message quotes.
const LONGEST_QUOTE: usize = 100;

/// Tests a solution, given as a function from judge input to judge output.
///
/// It runs the built-in corpus and 20 generated inputs, all valid and the same each time.
/// Trailing blanks do not count, and a panic is a failure.
///
/// ```
/// use duckcube::{differential::check_solution, judge::Problem, reference};
///
/// let right = |input: &str| reference::duck::solve(input).unwrap();
/// let never_check = |input: &str| right(input).replace("yes;no", "no;no");
/// let mismatch = check_solution(Problem::Duck, never_check).unwrap_err();
/// assert!(mismatch.difference().ends_with("so this is check"));
/// assert!(mismatch.reproducer().lines().count() < 8);
/// ```
///
/// # Errors
///
/// The simplest failure found: a small valid input, what was expected, and why.
pub fn check_solution(problem: Problem, solution: impl FnMut(&str) -> String) -> Compared {
    let series = Series { problem, stored: built_in(problem), seed: 0 };
    let Some(finding) = find_and_shrink(&mut Function { solution }, &series)? else {
        return Ok(());
    };

    let mut difference = describe(&finding.failure);
    if !finding.repeats {
        difference.insert_str(0, "the failure does not repeat on the same input; once, ");
    }
    Err(Mismatch { difference, reproducer: finding.failure.sample.text })
}

/// What was expected, what came instead, and why that is wrong.
fn describe(failure: &Failure) -> String {
    let why = failure.why();
    let why = why.sentence();
    match failure.wrong_line {
        Some(index) => {
            let expected = failure.expected_line().map_or("nothing".into(), quoted);
            let printed = failure.printed_line().map_or("nothing".into(), quoted);
            format!("line {}: expected {expected}, got {printed}: {why}", index + 1)
        }
        None => format!("expected {}, got {why}", quoted(&failure.expected)),
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, LONGEST_QUOTE))
}

/// A function as the subject of a test. It has no clock, so its time is never up.
struct Function<F> {
    solution: F,
}

impl<F: FnMut(&str) -> String> Function<F> {
    fn call(&mut self, sample: &Sample) -> Run {
        let mut run = Run::default();
        match catch_quietly(|| (self.solution)(&sample.text)) {
            Ok(output) => run.stdout = output,
            Err(panic) => {
                let description = panic.to_string();
                run.abort = Some(Abort { verdict: Verdict::RuntimeError, description });
            }
        }
        run
    }

    fn judge(&mut self, sample: Sample) -> Option<Failure> {
        let run = self.call(&sample);
        Failure::of(sample, run)
    }
}

impl<F: FnMut(&str) -> String> Subject for Function<F> {
    fn first_failure(&mut self, series: &Series) -> Option<Failure> {
        let count = series.stored.len() + GENERATED_SAMPLES;
        (0..count).find_map(|index| self.judge(series.get(index)))
    }

    fn run(&mut self, sample: &Sample) -> Option<Run> {
        Some(self.call(sample))
    }

    fn always_fails(&mut self, sample: &Sample) -> bool {
        self.judge(sample.clone()).is_some()
    }
}
