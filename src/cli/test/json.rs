//! The report as one JSON object, for scripts. `docs/tester.md` lists its keys.

use super::wording::{label, notes, warnings};
use crate::tester::{
    Conclusion, Diagnosis, JUDGE_SECONDS, Measurements, Outcome, Program, Settings,
};
use serde_json::{Value, json};

/// How much is given of the start of standard output, and of the end of standard error.
const STDOUT_BYTES: usize = 64 << 10;
const STDERR_BYTES: usize = 2 << 10;

pub(super) fn report(outcome: &Outcome, settings: &Settings) -> String {
    let mut report = match &outcome.conclusion {
        Conclusion::Accepted => accepted(&outcome.measurements, &settings.program),
        Conclusion::Failed(diagnosis) => failed(diagnosis),
    };
    report["notes"] = json!(notes(outcome, &settings.program));
    report["seed"] = json!(settings.seed);
    report["runs"] = json!(outcome.runs);
    escape_controls(&report.to_string()) + "\n"
}

fn accepted(measurements: &Measurements, program: &Program) -> Value {
    let worst = measurements.worst;
    json!({
        "verdict": "AC",
        "cpu_seconds": worst.map(|usage| usage.cpu_seconds),
        "cpu_limit_seconds": JUDGE_SECONDS,
        "peak_memory_bytes": worst.map(|usage| usage.peak_bytes),
        "memory_limit_bytes": program.problem.memory_limit(),
        "warnings": warnings(measurements, program),
    })
}

fn failed(diagnosis: &Diagnosis) -> Value {
    let failure = &diagnosis.finding.failure;
    let stdout = failure.run.stdout.as_bytes();
    let stdout_start = &stdout[..stdout.len().min(STDOUT_BYTES)];
    let stderr = failure.run.stderr.as_bytes();
    let stderr_end = &stderr[stderr.len().saturating_sub(STDERR_BYTES)..];
    json!({
        "verdict": label(failure.verdict()).code,
        "input": failure.sample.text,
        "expected": failure.expected,
        "actual": String::from_utf8_lossy(stdout_start),
        "stderr": String::from_utf8_lossy(stderr_end),
        "reason": diagnosis.reason,
        "cause": diagnosis.cause,
        "observed": diagnosis.observation,
        "passing_input": diagnosis.passing.as_ref().map(|sample| &sample.text),
        "repeats": diagnosis.finding.repeats,
    })
}

/// JSON allows DEL and the C1 controls unescaped, but a terminal may obey them.
fn escape_controls(json: &str) -> String {
    let mut escaped = String::new();
    for character in json.chars() {
        if character.is_control() {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
