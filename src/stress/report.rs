//! What a contestant reads, and the same as JSON.

use super::Trials;
use super::diagnosis::{BAD, Diagnosis, GOOD};
use super::usage::{CPU_LIMIT, Usage, WORST_CASE};
use crate::differential::find::{Finding, Verdict};
use crate::judge::Problem;
use serde_json::json;
use std::fmt;
use std::sync::atomic::Ordering::Relaxed;

const UNMEASURED: &str = "here time is judged by the wall clock, and memory not at all";
const FORGIVEN: &str = "a run failed and then passed alone, so the rest ran one at a time; if the \
    program keeps a file, use --jobs 1";

pub(crate) struct Report {
    problem: Problem,
    seed: u64,
    runs: u64,
    /// The most that any passing run used, where that can be measured.
    usage: Option<Usage>,
    warnings: Vec<String>,
    notes: Vec<&'static str>,
    diagnosis: Option<Diagnosis>,
}

impl Verdict {
    fn code_and_name(self) -> (&'static str, &'static str) {
        match self {
            Verdict::WrongAnswer => ("WA", "wrong answer"),
            Verdict::RuntimeError => ("RE", "runtime error"),
            Verdict::TimedOut | Verdict::TooSlow => ("TLE", "time limit exceeded"),
            Verdict::TooMuchMemory => ("MLE", "memory limit exceeded"),
            Verdict::TooMuchOutput => ("OLE", "output limit exceeded"),
        }
    }

    pub(super) fn is_about_load(self) -> bool {
        matches!(self, Verdict::TimedOut | Verdict::TooSlow | Verdict::TooMuchMemory)
    }
}

impl Report {
    pub(super) fn new(found: Option<Finding>, trials: &mut Trials<'_>) -> Report {
        let is_about_load = found.as_ref().is_none_or(|it| it.failure.verdict().is_about_load());
        let diagnosis = found.map(|finding| Diagnosis::new(finding, trials));
        let (problem, is_enforced) = (trials.program.problem, trials.program.judge_limits);
        let mut notes = Vec::new();
        notes.extend((is_enforced && is_about_load).then_some(WORST_CASE));
        notes.extend((is_enforced && !cfg!(unix)).then_some(UNMEASURED));
        notes.extend(trials.log.forgave.then_some(FORGIVEN));

        let usages = trials.log.usages.get_mut().expect("no job panics");
        let usage = usages.iter().copied().reduce(Usage::max).filter(|_| diagnosis.is_none());
        let mut warnings = Vec::new();
        if usage.is_some_and(Usage::is_too_slow) {
            warnings.push("the slowest run is over the judge's time limit".into());
        }
        if usage.is_some_and(|usage| usage.is_too_large(problem)) {
            warnings.push("the peak is over the judge's memory limit".into());
        }
        let hardest = trials.log.on_hardest_maze.get().filter(|_| usage.is_some() && !is_enforced);
        warnings.extend(hardest.and_then(|hardest| hardest.forecast(usages)));
        let (seed, runs) = (trials.series.seed, trials.log.runs.load(Relaxed));
        Report { problem, seed, runs, usage, warnings, notes, diagnosis }
    }

    /// The input that the program fails on.
    pub(crate) fn witness(&self) -> Option<&str> {
        Some(&self.diagnosis.as_ref()?.finding.failure.sample.text)
    }

    pub(crate) fn json(&self) -> String {
        let mut object = match &self.diagnosis {
            None => json!({
                "verdict": "AC",
                "cpu_seconds": self.usage.map(|usage| usage.seconds),
                "cpu_limit_seconds": CPU_LIMIT.as_secs_f64(),
                "peak_memory_bytes": self.usage.map(|usage| usage.peak_bytes),
                "memory_limit_bytes": self.problem.memory_limit(),
                "warnings": self.warnings,
            }),
            Some(Diagnosis { finding, reason, cause, observed, .. }) => {
                let (failure, run) = (&finding.failure, &finding.failure.run);
                let (stdout, stderr) = (run.stdout.as_bytes(), run.stderr.as_bytes());
                json!({
                    "verdict": failure.verdict().code_and_name().0,
                    "input": failure.sample.text,
                    "expected": failure.expected,
                    "actual": String::from_utf8_lossy(&stdout[..stdout.len().min(64 << 10)]),
                    "stderr": String::from_utf8_lossy(&stderr[stderr.len().saturating_sub(2048)..]),
                    "reason": reason,
                    "cause": cause,
                    "observed": observed,
                    "repeats": finding.repeats,
                })
            }
        };
        object["seed"] = json!(self.seed);
        object["runs"] = json!(self.runs);
        object["notes"] = json!(self.notes);
        // JSON allows DEL and the C1 controls unescaped, but a terminal may obey them.
        let safe = |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
        object.to_string().chars().map(safe).collect::<String>() + "\n"
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { problem, seed, runs, usage, warnings, .. } = self;
        if let Some(diagnosis) = &self.diagnosis {
            let (code, name) = diagnosis.finding.failure.verdict().code_and_name();
            write!(f, "{BAD}{code} ({name}){BAD:#}, seed {seed}\n\n{diagnosis}")?;
        } else {
            let figures = [usage.map(Usage::time), usage.map(Usage::memory)];
            let [time, peak] =
                figures.map(|it| it.unwrap_or("not measured on this platform".into()));
            let (seconds, mebibytes) = (CPU_LIMIT.as_secs(), problem.memory_limit() >> 20);
            writeln!(f, "{GOOD}AC{GOOD:#}: no failure in {runs} runs, seed {seed}")?;
            writeln!(f, "Slowest run: {time} (the judge allows {seconds} s)")?;
            writeln!(f, "Peak memory: {peak} (the judge allows {mebibytes} MiB)")?;
        }
        warnings.iter().try_for_each(|warning| writeln!(f, "{BAD}Warning:{BAD:#} {warning}."))?;
        self.notes.iter().try_for_each(|note| writeln!(f, "Note: {note}."))
    }
}
