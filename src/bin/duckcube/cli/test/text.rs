//! The report as a contestant reads it.
//!
//! It carries colour codes, which the output stream strips unless it is a terminal. Whatever the
//! program printed goes through `excerpt`, which shortens it and escapes its control characters.

use super::Outcome;
use super::wording::{Label, label, notes, reason};
use crate::diagnosis::Diagnosis;
use crate::program::{Log, Settings, in_mebibytes};
use anstyle::{AnsiColor, Style};
use duckcube::differential::explain;
use duckcube::differential::tester::{Failure, Finding, Shrinking};
use duckcube::judge::internal::excerpt;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const BOLD: Style = Style::new().bold();

/// A longer input is shown in part; `--save` and `--json` have all of it.
const MOST_INPUT_LINES: usize = 80;

/// The most characters that are shown of a line of standard output, and of standard error.
const LONGEST_STDOUT_LINE: usize = 100;
const LONGEST_STDERR_LINE: usize = 200;

/// The most characters that the nearest passing input may take.
const LONGEST_PASSING_INPUT: usize = 160;

pub(super) fn report(outcome: &Outcome<'_>, settings: &Settings) -> String {
    let mut text = match outcome.diagnosis {
        None => accepted(&outcome.log, settings),
        Some(diagnosis) => failed(diagnosis, &outcome.log, settings.seed),
    };
    for note in notes(outcome, &settings.limits) {
        text += &format!("Note: {note}.\n");
    }
    text
}

fn accepted(log: &Log, settings: &Settings) -> String {
    let Log { runs, worst, has_runtime, .. } = *log;
    let allowed = settings.limits.allowed(has_runtime);
    let (seconds, mebibytes) = (allowed.time.as_secs_f64(), allowed.bytes >> 20);

    let mut text = format!("{GOOD}AC{GOOD:#}: no failure in {runs} runs, seed {}\n", settings.seed);
    text += &format!("Slowest run: {} (the limit is {seconds} s)\n", worst.time_in_words());
    if cfg!(unix) {
        let peak = in_mebibytes(worst.bytes);
        text += &format!("Peak memory: {peak} (the limit is {mebibytes} MiB)\n");
    }
    text
}

/// The paragraphs that apply to a failure, with blank lines between them.
fn failed(diagnosis: &Diagnosis, log: &Log, seed: u64) -> String {
    let failure = &diagnosis.finding.failure;
    let Label { code, name } = label(failure.verdict());

    let mut paragraphs = vec![format!("{BAD}{code} ({name}){BAD:#}, seed {seed}\n")];
    paragraphs.push(input(&diagnosis.finding));
    if let Some(index) = failure.wrong_line {
        paragraphs.push(wrong_line(failure, index));
    }
    if let Some(picture) = &diagnosis.picture {
        let legend = explain::legend(failure.test.input.problem());
        paragraphs.push(format!("{picture}\n{legend}\n"));
    }
    let crash_report = diagnosis.crash_report();
    if !crash_report.is_empty() {
        paragraphs.push(standard_error(&crash_report));
    }
    paragraphs.push(explanation(diagnosis, log));
    paragraphs.join("\n")
}

fn input(finding: &Finding) -> String {
    let mut text = format!("{BOLD}Input{BOLD:#} ({}):\n", input_size(finding));
    let mut lines = finding.failure.test.text.lines();
    for line in lines.by_ref().take(MOST_INPUT_LINES) {
        text += &format!("{}\n", excerpt(line, usize::MAX));
    }
    let left_out = lines.count();
    if left_out > 0 {
        text += &format!("... and {left_out} more lines, which --save keeps\n");
    }
    text
}

/// Such as `2 mazes, shrunk from 40`.
fn input_size(finding: &Finding) -> String {
    let input = &finding.failure.test.input;
    let count = input.case_count();

    let mut text = format!("{count} {}", input.problem().case_noun());
    if count != 1 {
        text += "s";
    }
    if count < finding.original_case_count {
        text += &format!(", shrunk from {}", finding.original_case_count);
    }
    text += match finding.shrinking {
        Shrinking::Done => "",
        Shrinking::CutShort => "; shrinking was cut short",
        Shrinking::Undone => "; not shrunk, since the smaller inputs fail only sometimes",
    };
    text
}

fn wrong_line(failure: &Failure, index: usize) -> String {
    let mut text = format!("{BOLD}Output line {}{BOLD:#}\n", index + 1);
    text += &format!("  expected  {GOOD}{}{GOOD:#}\n", shown_line(failure.expected_line()));
    text += &format!("  actual    {BAD}{}{BAD:#}\n", shown_line(failure.printed_line()));
    text
}

fn shown_line(line: Option<&str>) -> String {
    match line {
        None => "(no line)".into(),
        Some("") => "(an empty line)".into(),
        Some(line) if line.ends_with(' ') => format!("\"{}\"", excerpt(line, LONGEST_STDOUT_LINE)),
        Some(line) => excerpt(line, LONGEST_STDOUT_LINE),
    }
}

fn standard_error(lines: &[&str]) -> String {
    let mut text = format!("{BOLD}From its standard error:{BOLD:#}\n");
    for line in lines {
        text += &format!("  {}\n", excerpt(line, LONGEST_STDERR_LINE));
    }
    text
}

fn explanation(diagnosis: &Diagnosis, log: &Log) -> String {
    let mut text = format!("{BOLD}Why:{BOLD:#} {}.\n", reason(diagnosis, log));
    if let Some(cause) = &diagnosis.cause {
        text += &format!("{BOLD}Likely cause:{BOLD:#} {cause}.\n");
    }
    if let Some(observation) = &diagnosis.observation {
        text += &format!("{BOLD}Observed:{BOLD:#} {observation}.\n");
    }
    if let Some(passing) = &diagnosis.passing {
        text += &passing_input(&passing.text);
    }
    text
}

/// The input on one line, with slashes for its line ends. A long one is left to `--json`.
fn passing_input(input: &str) -> String {
    let line = input.lines().collect::<Vec<_>>().join(" / ");
    if line.len() > LONGEST_PASSING_INPUT {
        return String::new();
    }
    format!("{BOLD}Nearest input that passes:{BOLD:#} {line}\n")
}
