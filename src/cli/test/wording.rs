//! The words that the text and the JSON report share: verdicts, warnings and notes.

use crate::tester::{
    Conclusion, Cutoff, JUDGE_SECONDS, Limit, Measurements, Outcome, Program, Unfinished, Verdict,
    in_mebibytes,
};

pub(super) const HEAVIEST_INPUT: &str = "100 of the hardest mazes";

/// The heaviest input brings a warning only past this many seconds. A plain search in C++ needs
/// about the judge's whole second for it, and is accepted there.
const TOO_SLOW_ON_HEAVIEST: f64 = 2.0 * JUDGE_SECONDS;

const WORST_CASE: &str =
    "--judge-limits tries the statement's worst case, which a real judge's data may never reach";
const UNMEASURED: &str = "here time is judged by the wall clock, and memory not at all";
const RUNTIME_COUNTED: &str =
    "here a runtime's own memory, such as Java's, is counted too; judges mostly allow for that";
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
    if let Some(worst) = measurements.worst {
        for excess in worst.excesses(program.problem, measurements.runtime_bytes) {
            warnings.push(format!("a run {excess}"));
        }
    }

    // That run may have been stopped at the time limit, hence "at least".
    if let Some(heaviest) = measurements.heaviest
        && heaviest.cpu_seconds > TOO_SLOW_ON_HEAVIEST
    {
        let time = heaviest.time_in_words();
        warnings.push(format!(
            "{HEAVIEST_INPUT} need at least {time}, which is over the judge's limit; {WORST_CASE}"
        ));
    }
    warnings
}

/// What the reader should know about how the test was made.
pub(super) fn notes(outcome: &Outcome, program: &Program) -> Vec<String> {
    let verdict = match &outcome.conclusion {
        Conclusion::Accepted => None,
        Conclusion::Failed(diagnosis) => Some(diagnosis.finding.failure.verdict()),
    };
    let shows_time_or_memory = verdict.is_none_or(Verdict::is_about_time_or_memory);

    let mut notes: Vec<String> = outcome.unfinished.iter().map(about_unfinished).collect();
    notes.extend(about_memory(&outcome.measurements, program, verdict));
    if let Some(bytes) = program.reduced_stack() {
        let stack = in_mebibytes(bytes);
        notes.push(format!(
            "this system's hard limit (ulimit -Hs) gives the program a stack of only {stack}, so \
             deep recursion may crash here and not on the judge"
        ));
    }
    if program.judge_limits && shows_time_or_memory {
        notes.push(WORST_CASE.into());
    }
    if program.judge_limits && !cfg!(unix) {
        notes.push(UNMEASURED.into());
    }
    if outcome.had_false_alarm {
        notes.push(FALSE_ALARM.into());
    }
    notes
}

fn about_unfinished(Unfinished { stage, cutoff }: &Unfinished) -> String {
    match cutoff {
        Cutoff::Time(allowance) => {
            let seconds = allowance.as_secs();
            let longer = 4 * seconds;
            format!("{stage} was cut short after {seconds} s; --time {longer} gives it longer")
        }
        Cutoff::CtrlC => format!("{stage} was cut short by a signal, such as Ctrl-C"),
        Cutoff::Error(error) => format!("{stage} was cut short: {error}"),
    }
}

/// What the verdict does not say about memory. The verdict is `None` for a program that passed.
fn about_memory(
    measurements: &Measurements,
    program: &Program,
    verdict: Option<Verdict>,
) -> Option<String> {
    let shows_memory = matches!(verdict, None | Some(Verdict::Exceeded(Limit::Memory)));
    if !shows_memory {
        // A search that eats memory often ends in a crash, a time-out or a wrong answer.
        let excess = measurements.memory_excess(program.problem)?;
        return Some(format!("mind the memory too: a run {excess}"));
    }
    if verdict.is_some() && !cfg!(target_os = "linux") {
        return Some(RUNTIME_COUNTED.into());
    }

    let runtime = in_mebibytes(measurements.runtime_bytes?);
    Some(format!(
        "{runtime} is the language runtime's own memory, going by the smallest input, and is not \
         held against the limit; judges mostly give Java and the like more"
    ))
}

#[cfg(test)]
mod tests {
    use super::{Cutoff, Unfinished, about_unfinished};
    use std::time::Duration;

    #[test]
    fn a_stage_that_runs_out_of_time_says_how_to_give_it_longer() {
        let cutoff = Cutoff::Time(Duration::from_millis(15_300));
        assert_eq!(
            about_unfinished(&Unfinished { stage: "shrinking", cutoff }),
            "shrinking was cut short after 15 s; --time 60 gives it longer"
        );
    }
}
