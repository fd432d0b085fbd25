//! The words that the text and the JSON report share: verdicts, warnings and notes.

use crate::judge::Problem;
use crate::tester::{Conclusion, Limit, Measurements, Outcome, Program, Verdict};

const WORST_CASE: &str =
    "--judge-limits tries the statement's worst case, which a real judge's data may never reach";
const UNMEASURED: &str = "here time is judged by the wall clock, and memory not at all";
const FALSE_ALARM: &str = "a run failed and then passed alone, so the rest ran one at a time; if \
    the program keeps a file, use --jobs 1";

/// What online judges call a verdict.
pub(super) struct Label {
    pub(super) code: &'static str,
    pub(super) name: &'static str,
}

pub(super) fn label(verdict: Verdict) -> Label {
    match verdict {
        Verdict::WrongAnswer => Label { code: "WA", name: "wrong answer" },
        Verdict::RuntimeError => Label { code: "RE", name: "runtime error" },
        Verdict::Exceeded(Limit::WallClock | Limit::CpuTime) => {
            Label { code: "TLE", name: "time limit exceeded" }
        }
        Verdict::Exceeded(Limit::Memory) => Label { code: "MLE", name: "memory limit exceeded" },
        Verdict::Exceeded(Limit::Output) => Label { code: "OLE", name: "output limit exceeded" },
    }
}

/// Why a judge might yet refuse a program that passed here.
pub(super) fn warnings(measurements: &Measurements, program: &Program) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(worst) = measurements.worst() {
        for excess in worst.excesses(program.problem) {
            warnings.push(format!("a run {excess}"));
        }
    }

    // With `--judge-limits` that input has really been run, so there is nothing to forecast.
    if !program.judge_limits
        && let Some(seconds) = measurements.forecast_over_limit()
    {
        let copies = Problem::Cube.max_cases();
        warnings.push(format!(
            "{copies} copies of the hardest maze would take about {seconds:.0} s, \
             which is over the judge's limit; {WORST_CASE}"
        ));
    }
    warnings
}

/// What the reader should know about how the test was made.
pub(super) fn notes(outcome: &Outcome, program: &Program) -> Vec<&'static str> {
    let shows_time_or_memory = match &outcome.conclusion {
        Conclusion::Accepted(_) => true,
        Conclusion::Failed(diagnosis) => {
            diagnosis.finding.failure.verdict().is_about_time_or_memory()
        }
    };

    let mut notes = Vec::new();
    if program.judge_limits && shows_time_or_memory {
        notes.push(WORST_CASE);
    }
    if program.judge_limits && !cfg!(unix) {
        notes.push(UNMEASURED);
    }
    if outcome.had_false_alarm {
        notes.push(FALSE_ALARM);
    }
    notes
}
