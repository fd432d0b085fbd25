//! Differential testing of a Rust function, as `duckcube test` does it for a program.

use super::find::{Failure, Finding, Run, Subject, Verdict};
use super::samples::{Sample, Series, built_in};
use crate::differential::{Mismatch, oracle::Compared, panics::catch_quietly};
use crate::{judge::Problem, printable::excerpt};

/// The generated inputs that follow the corpus.
const GENERATED: usize = 20;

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
pub fn check_solution(problem: Problem, mut solution: impl FnMut(&str) -> String) -> Compared {
    let series = Series { problem, stored: built_in(problem), seed: 0 };
    let found = solution.find_and_shrink(&series)?;
    let Some(Finding { failure, repeats, .. }) = found else { return Ok(()) };
    let quoted = |text: &str| format!("\"{}\"", excerpt(text, 100));
    let [expected, actual] = failure.wrong_lines().map(|it| it.map_or("nothing".into(), quoted));
    let why = failure.why().0;
    let what = match failure.wrong_line {
        Some(line) => format!("line {}: expected {expected}, got {actual}: {why}", line + 1),
        None => format!("expected {}, got {why}", quoted(&failure.expected)),
    };
    let doubt = if repeats { "" } else { "the failure does not repeat on the same input; once, " };
    Err(Mismatch { difference: format!("{doubt}{what}"), reproducer: failure.sample.text })
}

impl<F: FnMut(&str) -> String> Subject for F {
    fn first_failure(&mut self, series: &Series) -> Option<Failure> {
        let mut samples = (0..series.stored.len() + GENERATED).map(|index| series.get(index));
        samples.find_map(|sample| self.run(&sample).and_then(|run| Failure::of(sample, run)))
    }

    fn run(&mut self, sample: &Sample) -> Option<Run> {
        let output = catch_quietly(|| self(&sample.text));
        let abort = output.as_ref().err().map(|panic| (Verdict::RuntimeError, panic.to_string()));
        Some(Run { stdout: output.unwrap_or_default(), stderr: String::new(), abort })
    }

    fn always_fails(&mut self, sample: &Sample) -> bool {
        self.run(sample).and_then(|run| Failure::of(sample.clone(), run)).is_some()
    }
}
