//! What a contestant reads, and the same as JSON.

use super::diagnosis::{BAD, Diagnosis, GOOD};
use super::usage::{JUDGE_SECONDS, Usage, WORST_CASE};
use crate::{tester::Trials, tester::find::Finding};
use serde_json::{Value, json};
use std::sync::atomic::Ordering::Relaxed;

const UNMEASURED: &str = "here time is judged by the wall clock, and memory not at all";
const FORGIVEN: &str = "a run failed and then passed alone, so the rest ran one at a time; if the \
    program keeps a file, use --jobs 1";

pub(crate) struct Report {
    pub(crate) text: String,
    json: Value,
    /// The input that the program fails on.
    pub(crate) witness: Option<String>,
}

impl Report {
    pub(super) fn new(found: Option<Finding>, trials: &mut Trials) -> Report {
        let is_about_load = found.as_ref().is_none_or(|it| it.failure.verdict().is_about_load());
        let mut report = match found {
            Some(finding) => Report::failed(&Diagnosis::new(finding, trials), trials.seed),
            None => Report::accepted(trials),
        };
        let (is_enforced, mut notes) = (trials.program.judge_limits, Vec::new());
        notes.extend((is_enforced && is_about_load).then_some(WORST_CASE));
        notes.extend((is_enforced && !cfg!(unix)).then_some(UNMEASURED));
        notes.extend(trials.log.forgave.then_some(FORGIVEN));
        report.text.extend(notes.iter().map(|note| format!("Note: {note}.\n")));
        report.json["notes"] = json!(notes);
        report.json["seed"] = json!(trials.seed);
        report.json["runs"] = json!(trials.log.runs.load(Relaxed));
        report
    }

    fn accepted(Trials { program, seed, log, .. }: &Trials) -> Report {
        let usages = log.usages.lock().expect("no job panics");
        let most = usages.iter().copied().reduce(Usage::max);
        let excesses = most.iter().flat_map(|most| most.excesses(program.problem));
        let mut warnings: Vec<_> = excesses.map(|(_, what)| format!("a run {what}")).collect();
        let hardest = log.on_hardest_maze.get().filter(|_| !program.judge_limits);
        warnings.extend(hardest.and_then(|hardest| hardest.forecast(&usages)));

        let unmeasured = ["not measured on this platform"; 2].map(String::from);
        let [time, peak] = most.map_or(unmeasured, Usage::figures);
        let (runs, limit) = (log.runs.load(Relaxed), program.problem.memory_limit());
        let mut text = format!("{GOOD}AC{GOOD:#}: no failure in {runs} runs, seed {seed}\n");
        text += &format!("Slowest run: {time} (the judge allows {JUDGE_SECONDS} s)\n");
        text += &format!("Peak memory: {peak} (the judge allows {} MiB)\n", limit >> 20);
        text.extend(warnings.iter().map(|warning| format!("{BAD}Warning:{BAD:#} {warning}.\n")));
        let json = json!({
            "verdict": "AC",
            "cpu_seconds": most.map(|most| most.seconds),
            "cpu_limit_seconds": JUDGE_SECONDS,
            "peak_memory_bytes": most.map(|most| most.bytes),
            "memory_limit_bytes": limit,
            "warnings": warnings,
        });
        Report { text, json, witness: None }
    }

    fn failed(diagnosis: &Diagnosis, seed: u64) -> Report {
        let Finding { failure, repeats, .. } = &diagnosis.finding;
        let (code, name) = failure.verdict().code_and_name();
        let (stdout, stderr) = (failure.run.stdout.as_bytes(), failure.run.stderr.as_bytes());
        let json = json!({
            "verdict": code,
            "input": failure.sample.text,
            "expected": failure.expected,
            "actual": String::from_utf8_lossy(&stdout[..stdout.len().min(64 << 10)]),
            "stderr": String::from_utf8_lossy(&stderr[stderr.len().saturating_sub(2 << 10)..]),
            "reason": diagnosis.reason,
            "cause": diagnosis.cause,
            "observed": diagnosis.observed,
            "repeats": repeats,
        });
        let text = format!("{BAD}{code} ({name}){BAD:#}, seed {seed}\n\n{diagnosis}");
        Report { text, json, witness: Some(failure.sample.text.clone()) }
    }

    pub(crate) fn json(&self) -> String {
        // JSON allows DEL and the C1 controls unescaped, but a terminal may obey them.
        let safe = |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
        self.json.to_string().chars().map(safe).collect::<String>() + "\n"
    }
}
