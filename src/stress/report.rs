//! What a contestant reads, and the same as JSON.

use super::program::{End, OUTPUT_LIMIT, Program};
use super::verdict::{Failure, Verdict, lines};
use crate::duck::Game;
use crate::explain::{self, Explanation};
use crate::judge::{self, Input};
use crate::printable::excerpt;
use anstyle::{AnsiColor, Style};
use std::fmt;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();
/// A longer input is shown in part; `--save` and `--json` have all of it.
const MOST_INPUT_LINES: usize = 80;

pub(crate) struct Report {
    seed: u64,
    runs: u64,
    finding: Option<Finding>,
}

pub(super) struct Notes {
    /// The number of cases before shrinking.
    pub(super) found_with: usize,
    pub(super) cut_short: bool,
    pub(super) cause: Option<String>,
}

struct Finding {
    failure: Failure,
    notes: Notes,
    reason: String,
    picture: Option<String>,
}

impl Report {
    pub(super) fn accepted(seed: u64, runs: u64) -> Report {
        Report { seed, runs, finding: None }
    }

    pub(super) fn failed(seed: u64, program: &Program, failure: Failure, notes: Notes) -> Report {
        let (reason, picture) = match (failure.end, failure.wrong_line) {
            (_, Some(line)) => why_wrong(&failure, line),
            (End::Exited(status), _) => (format!("the program ended with {status}"), None),
            (End::TimedOut, _) => {
                let limit = program.time_limit.as_secs_f64();
                (
                    format!(
                        "the program was still running after {limit} s, with no other case running"
                    ),
                    None,
                )
            }
            (End::Flooded, _) => {
                (format!("the program printed more than {} MiB", OUTPUT_LIMIT >> 20), None)
            }
        };
        Report {
            seed,
            runs: program.runs(),
            finding: Some(Finding { failure, notes, reason, picture }),
        }
    }

    /// The input that the program fails on.
    pub(crate) fn witness(&self) -> Option<String> {
        Some(self.finding.as_ref()?.failure.case.text())
    }

    pub(crate) fn json(&self) -> String {
        let mut object =
            serde_json::json!({ "verdict": "AC", "seed": self.seed, "runs": self.runs });
        if let Some(Finding { failure, notes, reason, .. }) = &self.finding {
            object["verdict"] = failure.verdict().code().into();
            object["input"] = failure.case.text().into();
            object["expected"] = failure.expected.as_str().into();
            object["actual"] = failure.actual.as_str().into();
            object["reason"] = reason.as_str().into();
            object["cause"] = notes.cause.as_deref().into();
            object["stderr"] = failure.stderr.as_str().into();
        }
        // JSON allows DEL and the C1 controls unescaped, but a terminal may obey them.
        let escaped =
            |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
        object.to_string().chars().map(escaped).collect::<String>() + "\n"
    }
}

fn why_wrong(failure: &Failure, line: usize) -> (String, Option<String>) {
    let Failure { case, expected, actual, .. } = failure;
    let noun = case.input.problem().case_noun();
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let differs_only_by =
        |expected: &str, actual: &str| match (squeezed(expected), squeezed(actual)) {
            (a, b) if a == b => Some("spacing"),
            (a, b) if a.eq_ignore_ascii_case(&b) => Some("upper and lower case, or spacing"),
            _ => None,
        };
    let (right, wrong) = (lines(expected).nth(line), lines(actual).nth(line));
    let on_line = right.zip(wrong).and_then(|(right, wrong)| differs_only_by(right, wrong));
    let sentence = match (on_line.or(differs_only_by(expected, actual)), right, wrong) {
        (Some(form), ..) => format!("only {form} differs, and judges compare that exactly"),
        (_, None, _) => format!(
            "the output has too many lines: there must be one for each {noun}, and nothing else"
        ),
        (_, _, None) => format!("the output ends too early: there must be a line for each {noun}"),
        (_, _, Some(wrong)) => {
            let Explanation { reason, picture, .. } = explain_case(&case.input, line, wrong);
            return (reason, Some(picture));
        }
    };
    (sentence, None)
}

fn explain_case(input: &Input, index: usize, wrong: &str) -> Explanation {
    match input {
        Input::Cube(mazes) => explain::cube::explain(&mazes[index]),
        Input::Duck(commands) => {
            let mut game = Game::new();
            commands[..index].iter().for_each(|&command| _ = judge::play(&mut game, command));
            explain::duck::explain(&game, commands[index], Some(wrong))
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { seed, runs, finding } = self;
        let Some(Finding { failure, notes, reason, picture }) = finding else {
            return writeln!(f, "{GOOD}AC{GOOD:#}: no failure in {runs} runs, seed {seed}");
        };
        let (problem, count) = (failure.case.input.problem(), failure.case.input.case_count());
        let noun = problem.case_noun();
        writeln!(f, "{BAD}{}{BAD:#}, seed {seed}\n", failure.verdict())?;
        write!(
            f,
            "{HEADING}Input{HEADING:#} ({count} {noun}{}",
            if count == 1 { "" } else { "s" }
        )?;
        if count < notes.found_with {
            write!(f, ", shrunk from {}", notes.found_with)?;
        }
        writeln!(f, "{}):", if notes.cut_short { "; shrinking was cut short" } else { "" })?;
        let text = failure.case.text();
        text.lines().take(MOST_INPUT_LINES).try_for_each(|line| writeln!(f, "{line}"))?;
        if let left_out @ 1.. = text.lines().skip(MOST_INPUT_LINES).count() {
            writeln!(f, "... and {left_out} more lines, which --save keeps")?;
        }

        if let Some(line) = failure.wrong_line {
            let show = |output| match lines(output).nth(line) {
                None => "(no line)".into(),
                Some("") => "(an empty line)".into(),
                Some(text) => excerpt(text, 100),
            };
            writeln!(f, "\n{HEADING}Output line {}{HEADING:#}", line + 1)?;
            writeln!(f, "  expected  {GOOD}{}{GOOD:#}", show(&failure.expected))?;
            writeln!(f, "  actual    {BAD}{}{BAD:#}", show(&failure.actual))?;
        }
        if let Some(picture) = picture {
            writeln!(f, "\n{picture}\n{}", explain::legend(problem))?;
        }
        if failure.verdict() == Verdict::RuntimeError && !failure.stderr.trim().is_empty() {
            writeln!(f, "\n{HEADING}The end of its standard error:{HEADING:#}")?;
            let all: Vec<&str> = lines(&failure.stderr).collect();
            all[all.len().saturating_sub(10)..]
                .iter()
                .try_for_each(|line| writeln!(f, "  {}", excerpt(line, 200)))?;
        }
        writeln!(f, "\n{HEADING}Why:{HEADING:#} {reason}.")?;
        if let Some(cause) = &notes.cause {
            writeln!(f, "{HEADING}Likely cause:{HEADING:#} {cause}.")?;
        } else if failure.case.spaced && text.contains("\n\n") {
            writeln!(f, "Mind the blank line between mazes, which the statement allows.")?;
        }
        Ok(())
    }
}
