//! All that can be said of a failure, and how it is laid out.

use super::{Trials, cause, evidence, evidence::pattern, hints};
use crate::tester::find::{Finding, Subject, Verdict};
use crate::{explain, printable::excerpt};
use anstyle::{AnsiColor, Style};
use std::fmt;

pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
const BOLD: Style = Style::new().bold();
/// A longer input is shown in part; `--save` and `--json` have all of it.
const INPUT_LINES: usize = 80;
const BORDERLINE: &str = "; but the failure does not repeat, so it may be just at the limit";
const DOES_NOT_REPEAT: &str = "the failure does not repeat: the same input also passes, so look \
    for uninitialised memory, a race, the clock or a file that it keeps";

pub(super) struct Diagnosis {
    pub(super) finding: Finding,
    pub(super) reason: String,
    picture: Option<String>,
    pub(super) cause: Option<String>,
    pub(super) observed: Option<String>,
}

impl Diagnosis {
    pub(super) fn new(finding: Finding, trials: &mut Trials) -> Diagnosis {
        let (failure, run) = (&finding.failure, &finding.failure.run);
        let hint = match failure.verdict() {
            load if !finding.repeats && load.is_about_load() => Some(failure.why().0 + BORDERLINE),
            _ if !finding.repeats => Some(DOES_NOT_REPEAT.into()),
            Verdict::WrongAnswer => hints::about_output(&failure.expected, &run.stdout),
            _ => None,
        };
        // A witness that is not fully shrunk may mix several faults.
        let may_guess = hint.is_none() && !finding.cut_short && !failure.verdict().is_about_load();
        let (mut reason, picture) = hint.map_or_else(|| failure.why(), |hint| (hint, None));
        let headline = run.abort.as_ref().and(run.stderr.lines().find(|it| hints::is_headline(it)));
        reason.extend(headline.map(|line| format!(", after \"{}\"", excerpt(line, 160))));
        let (mut cause, mut observed) = (None, None);
        if may_guess {
            trials.begin("looking for the cause");
            let alone = evidence::passes_alone(failure, trials);
            let evidence = evidence::gather(failure, trials).unwrap_or_default();
            cause = cause::likely_cause(failure, &evidence);
            observed = alone.or_else(|| cause.is_none().then(|| pattern(failure, &evidence))?);
        }
        Diagnosis { finding, reason, picture, cause, observed }
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Finding { failure, found_with, cut_short, .. } = &self.finding;
        let (input, text) = (&failure.sample.input, &failure.sample.text);
        let (count, noun) = (input.case_count(), input.problem().case_noun());
        let plural = if count == 1 { "" } else { "s" };
        let shrunk = if count < *found_with { &format!(", shrunk from {found_with}") } else { "" };
        let stopped = if *cut_short { "; shrinking was cut short" } else { "" };
        writeln!(f, "{BOLD}Input{BOLD:#} ({count} {noun}{plural}{shrunk}{stopped}):")?;
        text.lines().take(INPUT_LINES).try_for_each(|line| writeln!(f, "{line}"))?;
        if let left_out @ 1.. = text.lines().skip(INPUT_LINES).count() {
            writeln!(f, "... and {left_out} more lines, which --save keeps")?;
        }

        if let Some(line) = failure.wrong_line {
            let [expected, actual] = failure.wrong_lines().map(|line| match line {
                None => "(no line)".into(),
                Some("") => "(an empty line)".into(),
                Some(text) => excerpt(text, 100),
            });
            writeln!(f, "\n{BOLD}Output line {}{BOLD:#}", line + 1)?;
            writeln!(f, "  expected  {GOOD}{expected}{GOOD:#}\n  actual    {BAD}{actual}{BAD:#}")?;
        }
        if let Some(picture) = &self.picture {
            writeln!(f, "\n{picture}\n{}", explain::legend(input.problem()))?;
        }
        let stderr = hints::telling_lines(&failure.run.stderr);
        if failure.verdict() == Verdict::RuntimeError && !stderr.is_empty() {
            writeln!(f, "\n{BOLD}From its standard error:{BOLD:#}")?;
            stderr.iter().try_for_each(|line| writeln!(f, "  {}", excerpt(line, 200)))?;
        }
        writeln!(f, "\n{BOLD}Why:{BOLD:#} {}.", self.reason)?;
        self.cause.iter().try_for_each(|it| writeln!(f, "{BOLD}Likely cause:{BOLD:#} {it}."))?;
        self.observed.iter().try_for_each(|it| writeln!(f, "{BOLD}Observed:{BOLD:#} {it}."))?;
        if self.cause.is_none() && failure.sample.is_spaced() && self.finding.repeats {
            writeln!(f, "Mind the blank line between mazes, which the statement allows.")?;
        }
        Ok(())
    }
}
