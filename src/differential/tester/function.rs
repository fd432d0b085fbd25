//! Differential testing of a Rust function, as `duckcube test` does it for a program.

use super::failure::{Abort, Failure, Run, Verdict};
use super::own_fault::catching_own_panics;
use super::search::{Solution, find_failure};
use super::series::{Series, Test, built_in};
use super::watchdog::Watchdog;
use crate::differential::Mismatch;
use crate::differential::oracle::Compared;
use crate::differential::panics::catch_quietly;
use crate::judge::Problem;
use crate::judge::internal::excerpt;
use std::io;
use std::time::Duration;

/// How many generated tests follow the corpus.
const GENERATED_TESTS: usize = 20;

/// How long a solution may take over one input before that input is shown.
const PATIENCE: Duration = Duration::from_secs(5);

/// The most characters of an output that a message quotes.
const LONGEST_QUOTE: usize = 100;

/// Tests a solution, given as a function from judge input to judge output.
///
/// It runs the built-in corpus and 20 generated inputs, all valid and the same each time.
/// Blanks at the end of a line count for cube and not for duck chess, as on their judges. A panic
/// is a failure. The corpus is judged by the answers that are stored with it.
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
/// # A solution that hangs
///
/// The solution runs on the calling thread, and is never stopped or failed for being slow. After 5
/// seconds on one input, a second thread shows that input on standard error, where `cargo test`
/// does not capture it. Of a long input it shows the start, and names the corpus case or a
/// temporary file that holds it all. Each such notice doubles the wait for the next, and the last
/// one is about the input that hangs.
///
/// # The panic hook
///
/// Shrinking repeats a panic hundreds of times, so the solution's panics are not printed. For that,
/// the first call wraps the process's [panic hook](std::panic::set_hook), for good, in one that is
/// silent on a thread while it runs a solution. Every other panic reaches the earlier hook as
/// before. A hook that is set later replaces the wrapper, and then sees the solution's panics too.
/// With `panic = "abort"` no panic can be caught, and the first ends the process without a message.
///
/// # Errors
///
/// The smallest failure found: a small valid input, what was expected, and why.
///
/// If this crate is what is wrong or panics, the [difference](Mismatch::difference) starts with
/// `a fault in duckcube itself`, and says nothing about the solution. The reproducer is then empty
/// if no input is known to show the fault.
pub fn check_solution(problem: Problem, solution: impl FnMut(&str) -> String) -> Compared {
    // The test harness captures `eprintln!` but not this, and shows a capture only after the test.
    let watchdog = Watchdog::new(PATIENCE, io::stderr());
    check(Function { solution, watchdog }, || Series {
        problem,
        stored: built_in(problem),
        seed: 0,
    })
}

/// Making the series is part of the test, since a faulty core can panic in that too.
fn check(mut solution: impl Solution, series: impl FnOnce() -> Series) -> Compared {
    let Some(finding) = catching_own_panics(|| find_failure(&mut solution, &series()))?? else {
        return Ok(());
    };

    let mut difference = describe(&finding.failure);
    if !finding.repeats {
        difference.insert_str(0, "the failure does not repeat on the same input; once, ");
    }
    Err(Mismatch { difference, reproducer: finding.failure.test.text })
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
        None => format!("expected {}, got {why}", quoted(&failure.test.answer)),
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, LONGEST_QUOTE))
}

/// A function as a solution. It has no clock, so its time is never up.
struct Function<F> {
    solution: F,
    watchdog: Watchdog,
}

impl<F: FnMut(&str) -> String> Solution for Function<F> {
    fn run(&mut self, test: &Test) -> Option<Run> {
        let mut run = Run::default();
        match self.watchdog.watch(test, || catch_quietly(|| (self.solution)(&test.text))) {
            Ok(output) => run.stdout = output,
            Err(panic) => {
                let (verdict, description) = (Verdict::RuntimeError, panic.to_string());
                run.abort = Some(Abort { verdict, description, has_finished: false });
            }
        }
        Some(run)
    }

    fn next_test(&mut self, series: &Series, untried: usize) -> Option<usize> {
        (untried < series.stored.len() + GENERATED_TESTS).then_some(untried)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::differential::tester::watchdog::overheard;
    use crate::judge;

    const MAZE: &str = "1\n3 6\n******\n*BBHH*\n******\n";

    fn core(text: &str) -> String {
        judge::solve_to_string(Problem::Cube, text).unwrap()
    }

    fn series_of(text: &str, answer: &str) -> Series {
        let test = Test::stored(Problem::Cube, text.into(), answer.into(), "a.in".into());
        Series { problem: Problem::Cube, stored: vec![test], seed: 0 }
    }

    /// What is said to be our fault, when a test starts with this series.
    fn own_fault(series: impl FnOnce() -> Series, solution: fn(&str) -> String) -> String {
        let (watchdog, _) = overheard(Duration::MAX);
        let mismatch = check(Function { solution, watchdog }, series).unwrap_err();
        let opening = "a fault in duckcube itself, and no verdict on your solution: ";
        assert!(mismatch.difference().starts_with(opening), "{mismatch}");
        mismatch.difference()[opening.len()..].into()
    }

    #[test]
    fn a_slow_solution_is_shown_its_input_and_passes() {
        let (watchdog, notices) = overheard(Duration::ZERO);
        let mut first_notice = None;
        let solution = |text: &str| {
            first_notice.get_or_insert_with(|| notices.recv().unwrap());
            core(text)
        };
        check(Function { solution, watchdog }, || series_of(MAZE, "3\n")).unwrap();
        assert!(first_notice.unwrap().ends_with(MAZE));

        // The watchdog has removed its files once its notices end.
        notices.iter().for_each(drop);
    }

    #[test]
    fn a_core_that_departs_from_a_stored_answer_passes_no_solution() {
        for solution in [core, |_: &str| "4\n".into()] {
            let fault = own_fault(|| series_of(MAZE, "4\n"), solution);
            assert_eq!(fault, "on a.in, the core departs from the stored answer in line 1");
        }
    }

    #[test]
    fn a_case_that_the_core_cannot_read_is_our_fault() {
        let fault = own_fault(|| series_of("1\n", "3\n"), core);
        assert!(fault.starts_with("on a.in, the core refuses the input"), "{fault}");
    }

    #[test]
    fn a_panic_outside_the_solution_is_our_fault() {
        let fault = own_fault(|| panic!("planted"), core);
        assert!(fault.starts_with("a panic: planted"), "{fault}");
    }

    #[test]
    fn a_solution_is_not_blamed_for_an_input_that_the_statement_forbids() {
        let validating = |text: &str| {
            judge::validate(Problem::Cube, text.as_bytes()).unwrap();
            core(text)
        };
        let fault = own_fault(|| series_of("1\n1 4\nBBHH\n", "3\n"), validating);
        assert_eq!(fault, "the statement does not allow an input of ours");
    }
}
