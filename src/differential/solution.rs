//! Differential testing of a Rust function, as `duckcube test` does it for a program.

use super::Mismatch;
use super::find::{self, Failure, Finding, Subject};
use super::panics::{Panic, catch_quietly};
use super::samples::Sample;
use crate::judge::Problem;
use crate::printable::excerpt;

/// The generated inputs that follow the corpus.
const GENERATED: usize = 20;

/// Tests a solution, given as a function from judge input to judge output.
///
/// It runs the built-in corpus and 20 generated inputs, all valid and the same each time.
/// Trailing blanks do not count, and a panic is a failure.
///
/// ```
/// use duckcube::differential::check_solution;
/// use duckcube::judge::Problem;
/// use duckcube::reference;
///
/// let never_check = |input: &str| reference::duck::solve(input).unwrap().replace("yes;no", "no;no");
/// let mismatch = check_solution(Problem::Duck, never_check).unwrap_err();
/// assert!(mismatch.difference().ends_with("so this is check"));
/// assert!(mismatch.reproducer().lines().count() < 8);
/// ```
///
/// # Errors
///
/// The simplest failure found: a small valid input, what was expected, and why.
pub fn check_solution(
    problem: Problem,
    solution: impl FnMut(&str) -> String,
) -> Result<(), Mismatch> {
    let found = find::find_and_shrink(&mut Function(solution), problem, Vec::new(), 0)?;
    let Some(Finding { failure, repeats, .. }) = found else { return Ok(()) };
    let shown = |line: Option<&str>| {
        line.map_or("nothing".into(), |text| format!("\"{}\"", excerpt(text, 100)))
    };
    let [expected, actual] = failure.wrong_lines().map(shown);
    let mut difference = match (&failure.end, failure.wrong_line.zip(failure.why_wrong())) {
        (_, Some((line, (why, _)))) => {
            format!("line {}: expected {expected}, got {actual}: {why}", line + 1)
        }
        (panic, None) => {
            let last = shown(failure.expected.lines().last());
            format!(
                "expected answers that end with {last}, got {}",
                panic.as_ref().expect("it crashed")
            )
        }
    };
    if !repeats {
        difference = format!("the failure does not repeat on the same input; once, {difference}");
    }
    Err(Mismatch { difference, reproducer: failure.sample.text })
}

struct Function<F>(F);

impl<F: FnMut(&str) -> String> Function<F> {
    fn judge(&mut self, sample: Sample) -> Option<Failure<Option<Panic>>> {
        let run = self.run(&sample)?;
        find::judge::<Self>(sample, run)
    }
}

impl<F: FnMut(&str) -> String> Subject for Function<F> {
    type End = Option<Panic>;

    fn run(&mut self, sample: &Sample) -> Option<(String, Option<Panic>)> {
        let output = catch_quietly(|| (self.0)(&sample.text));
        Some(output.map_or_else(|panic| (String::new(), Some(panic)), |output| (output, None)))
    }

    fn crash(end: &Option<Panic>) -> Option<&'static str> {
        end.as_ref().map(|_| "panic")
    }

    fn repeats(&mut self, failure: &Failure<Option<Panic>>) -> bool {
        self.judge(failure.sample.clone()).is_some()
    }

    fn first_failure(
        &mut self,
        sample: &(dyn Fn(usize) -> Sample + Sync),
        stored: usize,
    ) -> Option<Failure<Option<Panic>>> {
        (0..stored + GENERATED).find_map(|number| self.judge(sample(number)))
    }
}
