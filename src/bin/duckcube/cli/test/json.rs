//! The report as one JSON object, for scripts. `docs/tester.md` lists its keys.

use super::Outcome;
use super::wording::{label, notes, reason};
use crate::diagnosis::Diagnosis;
use crate::program::{Limits, Log, Settings};
use serde_json::{Value, json};

/// How much is given of the start of standard output, and of the end of standard error.
const STDOUT_BYTES: usize = 64 << 10;
const STDERR_BYTES: usize = 2 << 10;

pub(super) fn report(outcome: &Outcome<'_>, settings: &Settings) -> String {
    let mut report = match outcome.diagnosis {
        None => accepted(&outcome.log, &settings.limits),
        Some(diagnosis) => failed(diagnosis, &outcome.log),
    };
    report["notes"] = json!(notes(outcome, &settings.limits));
    report["warnings"] = json!(outcome.warnings);
    report["seed"] = json!(settings.seed);
    report["runs"] = json!(outcome.log.runs);
    escape_controls(&report.to_string()) + "\n"
}

fn accepted(log: &Log, limits: &Limits) -> Value {
    let measured = cfg!(unix).then_some(log.worst);
    let allowed = limits.allowed(log.has_runtime);
    json!({
        "verdict": "AC",
        "cpu_seconds": measured.map(|usage| usage.time.as_secs_f64()),
        "cpu_limit_seconds": allowed.time.as_secs_f64(),
        "peak_memory_bytes": measured.map(|usage| usage.bytes),
        "memory_limit_bytes": allowed.bytes,
    })
}

fn failed(diagnosis: &Diagnosis, log: &Log) -> Value {
    let failure = &diagnosis.finding.failure;
    let stdout = failure.run.stdout.as_bytes();
    let stdout_start = &stdout[..stdout.len().min(STDOUT_BYTES)];
    let stderr = failure.run.stderr.as_bytes();
    let stderr_end = &stderr[stderr.len().saturating_sub(STDERR_BYTES)..];
    json!({
        "verdict": label(failure.verdict()).code,
        "input": failure.test.text,
        "expected": failure.test.answer,
        "actual": String::from_utf8_lossy(stdout_start),
        "stderr": String::from_utf8_lossy(stderr_end),
        "reason": reason(diagnosis, log),
        "cause": diagnosis.cause,
        "observed": diagnosis.observation,
        "passing_input": diagnosis.passing.as_ref().map(|test| &test.text),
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
