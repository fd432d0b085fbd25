//! The words that the text and the JSON report share: verdicts, reasons and notes.

use super::Outcome;
use crate::diagnosis::Diagnosis;
use crate::program::{Limits, Log, in_mebibytes};
use duckcube::differential::tester::Verdict;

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
        Verdict::TimeLimit => Label { code: "TLE", name: "time limit exceeded" },
        Verdict::MemoryLimit => Label { code: "MLE", name: "memory limit exceeded" },
        Verdict::OutputLimit => Label { code: "OLE", name: "output limit exceeded" },
    }
}

/// Why the program fails, and whether that is all that is wrong with it.
pub(super) fn reason(diagnosis: &Diagnosis, log: &Log) -> String {
    let is_over_a_limit =
        matches!(diagnosis.finding.failure.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit);
    match log.has_right_answers && is_over_a_limit {
        true => format!("all its answers were right, but {}", diagnosis.reason),
        false => diagnosis.reason.clone(),
    }
}

/// What the reader should know about how the test was made.
pub(super) fn notes(outcome: &Outcome<'_>, limits: &Limits) -> Vec<String> {
    let Outcome { diagnosis, log, saving_note, .. } = outcome;
    let verdict = diagnosis.as_ref().map(|diagnosis| diagnosis.finding.failure.verdict());
    let mut notes = log.unfinished.clone();

    // A search that eats memory often ends in a crash, a time-out or a wrong answer.
    let allowed = limits.allowed(log.has_runtime).bytes;
    if log.largest_peak > allowed && verdict.is_some_and(|it| it != Verdict::MemoryLimit) {
        let (peak, limit) = (in_mebibytes(log.largest_peak), allowed >> 20);
        notes.push(format!("mind the memory too: a run took {peak}, and the limit is {limit} MiB"));
    }
    if verdict == Some(Verdict::RuntimeError) && log.stack < limits.allowed(false).bytes {
        notes.push(format!(
            "this system's hard limit (ulimit -Hs) gives the program a stack of only {}, so deep \
             recursion may crash here and not on the judge",
            in_mebibytes(log.stack)
        ));
    }
    if !cfg!(unix) {
        notes.push(UNMEASURED.into());
    }
    if log.had_false_alarm {
        notes.push(FALSE_ALARM.into());
    }
    notes.extend(saving_note.map(String::from));
    notes
}
