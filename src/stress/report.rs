//! What a contestant reads, and the same as JSON.

use super::launcher::Usage;
use super::trials::Trials;
use super::verdict::{CPU_LIMIT, End, Run, mebibytes};
use super::{Options, cause, evidence, hints};
use crate::differential::find::Finding;
use crate::explain;
use crate::printable::excerpt;
use anstyle::{AnsiColor, Style};
use serde_json::json;
use std::fmt;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();
/// A longer input is shown in part; `--save` and `--json` have all of it.
const MOST_INPUT_LINES: usize = 80;
const WORST_CASE: &str =
    "--judge-limits tries the statement's worst case, which a real judge's data may never reach";

pub(crate) struct Report {
    options: Options,
    runs: u64,
    /// The most that any passing run used, where that can be measured.
    usage: Option<Usage>,
    warnings: Vec<String>,
    notes: Vec<&'static str>,
    diagnosis: Option<Diagnosis>,
}

struct Diagnosis {
    finding: Finding<Run>,
    reason: String,
    picture: Option<String>,
    cause: Option<String>,
    observed: Option<String>,
}

impl Diagnosis {
    fn new(finding: Finding<Run>, trials: &mut Trials<'_>) -> Diagnosis {
        let failure = &finding.failure;
        let hint = failure
            .wrong_line
            .and_then(|_| hints::about_output(&failure.expected, &failure.actual));
        let is_about_rules = finding.repeats && hint.is_none();
        let (reason, picture) = match (
            hint,
            failure.why_wrong(),
            hints::about_crash(&failure.end.stderr).0,
        ) {
            _ if !finding.repeats => {
                let usual = "uninitialised memory, a race, the clock or a file that it keeps";
                (
                    format!(
                        "the failure does not repeat: the same input also passes, so look for {usual}"
                    ),
                    None,
                )
            }
            (Some(hint), ..) => (hint, None),
            (_, Some(why), _) => why,
            (.., Some(headline)) => {
                (format!("{}: {}", failure.end.end.sentence(), excerpt(headline, 160)), None)
            }
            _ => (failure.end.end.sentence(), None),
        };
        // A witness that is not fully shrunk may mix several faults.
        let may_guess = is_about_rules && failure.wrong_line.is_some() && !finding.cut_short;
        let evidence = may_guess.then(|| evidence::gather(failure, trials)).flatten();
        let cause = evidence.as_ref().and_then(|evidence| cause::likely_cause(failure, evidence));
        let is_about_load = matches!(failure.end.end.verdict().0, "TLE" | "MLE");
        let alone = (is_about_rules && !is_about_load)
            .then(|| evidence::passes_alone(failure, trials))
            .flatten();
        let observed =
            alone.or_else(|| evidence::pattern(failure, &evidence.filter(|_| cause.is_none())?));
        Diagnosis { finding, reason, picture, cause, observed }
    }
}

impl Report {
    pub(super) fn new(found: Option<Finding<Run>>, trials: &mut Trials<'_>) -> Report {
        let diagnosis = found.map(|finding| Diagnosis::new(finding, trials));
        let all = std::mem::take(trials.usage.get_mut().expect("no worker panics"));
        let (times, peaks) =
            (all.iter().map(|run| run.0.cpu), all.iter().map(|run| run.0.peak_bytes));
        let usage =
            times.clone().max().zip(peaks.max()).map(|(cpu, peak_bytes)| Usage { cpu, peak_bytes });
        let (options, is_enforced, mut warnings) =
            (trials.options, trials.program.judge_limits.is_some(), Vec::new());
        if let Some(Usage { cpu, peak_bytes }) = usage.filter(|_| diagnosis.is_none()) {
            warnings.extend(
                (cpu > CPU_LIMIT).then(|| "the slowest run is over the judge's time limit".into()),
            );
            let is_over = peak_bytes > options.problem.memory_limit();
            warnings.extend(is_over.then(|| "the peak is over the judge's memory limit".into()));
            // The quickest run stands for starting up. The margin allows for so rough an estimate.
            let hardest = all
                .iter()
                .find(|run| run.1)
                .zip(times.min())
                .map(|(run, start)| 100 * (run.0.cpu - start));
            warnings.extend(hardest.filter(|&all| all > 2 * CPU_LIMIT && !is_enforced).map(|all| {
                format!("100 copies of the hardest maze would take about {:.0} s, over the judge's time limit; {WORST_CASE}", all.as_secs_f64())
            }));
        }
        let is_about_load = diagnosis
            .as_ref()
            .is_none_or(|found| matches!(found.finding.failure.end.end.verdict().0, "TLE" | "MLE"));
        let notes = [
            (is_enforced && is_about_load, WORST_CASE),
            (
                is_enforced && !cfg!(unix),
                "here time is judged by the wall clock, and memory not at all",
            ),
            (
                trials.forgave,
                "a run failed and then passed alone, so the rest ran one at a time; if the program keeps a file, use --jobs 1",
            ),
        ];
        let notes =
            notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
        Report { options, runs: trials.program.runs(), usage, warnings, notes, diagnosis }
    }

    /// The input that the program fails on.
    pub(crate) fn witness(&self) -> Option<&str> {
        Some(&self.diagnosis.as_ref()?.finding.failure.sample.text)
    }

    pub(crate) fn json(&self) -> String {
        let mut object = json!({ "verdict": "AC", "seed": self.options.seed, "runs": self.runs, "notes": self.notes });
        let more = match &self.diagnosis {
            None => json!({
                "cpu_seconds": self.usage.map(|usage| usage.cpu.as_secs_f64()),
                "cpu_limit_seconds": CPU_LIMIT.as_secs_f64(),
                "peak_memory_bytes": self.usage.map(|usage| usage.peak_bytes),
                "memory_limit_bytes": self.options.problem.memory_limit(),
                "warnings": self.warnings,
            }),
            Some(Diagnosis {
                finding: Finding { failure, repeats, .. },
                reason,
                cause,
                observed,
                ..
            }) => {
                let (actual, stderr) = (failure.actual.as_bytes(), failure.end.stderr.as_bytes());
                json!({
                    "verdict": failure.end.end.verdict().0,
                    "input": failure.sample.text,
                    "expected": failure.expected,
                    "actual": String::from_utf8_lossy(&actual[..actual.len().min(64 << 10)]),
                    "stderr": String::from_utf8_lossy(&stderr[stderr.len().saturating_sub(2 << 10)..]),
                    "reason": reason,
                    "cause": cause,
                    "observed": observed,
                    "repeats": repeats,
                })
            }
        };
        more.as_object().into_iter().flatten().for_each(|(key, value)| object[key] = value.clone());
        // JSON allows DEL and the C1 controls unescaped, but a terminal may obey them.
        let escaped =
            |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
        object.to_string().chars().map(escaped).collect::<String>() + "\n"
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Options { problem, seed, .. }, runs) = (self.options, self.runs);
        if let Some(diagnosis) = &self.diagnosis {
            let (code, name) = diagnosis.finding.failure.end.end.verdict();
            write!(f, "{BAD}{code} ({name}){BAD:#}, seed {seed}\n\n{diagnosis}")?;
        } else {
            writeln!(f, "{GOOD}AC{GOOD:#}: no failure in {runs} runs, seed {seed}")?;
            let [cpu, peak] = self.usage.map_or(
                ["not measured on this platform"; 2].map(String::from),
                |usage| {
                    [
                        format!("{:.3} s of CPU time", usage.cpu.as_secs_f64()),
                        format!("{:.1} MiB", mebibytes(usage.peak_bytes)),
                    ]
                },
            );
            writeln!(f, "Slowest run: {cpu} (the judge allows {} s)", CPU_LIMIT.as_secs())?;
            writeln!(
                f,
                "Peak memory: {peak} (the judge allows {} MiB)",
                problem.memory_limit() >> 20
            )?;
        }
        self.warnings
            .iter()
            .try_for_each(|warning| writeln!(f, "{BAD}Warning:{BAD:#} {warning}."))?;
        self.notes.iter().try_for_each(|note| writeln!(f, "Note: {note}."))
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Finding { failure, found_with, cut_short, .. } = &self.finding;
        let (input, text) = (&failure.sample.input, &failure.sample.text);
        let (count, noun) = (input.case_count(), input.problem().case_noun());
        write!(
            f,
            "{HEADING}Input{HEADING:#} ({count} {noun}{}",
            if count == 1 { "" } else { "s" }
        )?;
        if count < *found_with {
            write!(f, ", shrunk from {found_with}")?;
        }
        writeln!(f, "{}):", if *cut_short { "; shrinking was cut short" } else { "" })?;
        text.lines().take(MOST_INPUT_LINES).try_for_each(|line| writeln!(f, "{line}"))?;
        if let left_out @ 1.. = text.lines().skip(MOST_INPUT_LINES).count() {
            writeln!(f, "... and {left_out} more lines, which --save keeps")?;
        }

        if let Some(line) = failure.wrong_line {
            let [expected, actual] = failure.wrong_lines().map(|line| match line {
                None => "(no line)".into(),
                Some("") => "(an empty line)".into(),
                Some(text) => excerpt(text, 100),
            });
            writeln!(f, "\n{HEADING}Output line {}{HEADING:#}", line + 1)?;
            writeln!(f, "  expected  {GOOD}{expected}{GOOD:#}\n  actual    {BAD}{actual}{BAD:#}")?;
        }
        if let Some(picture) = &self.picture {
            writeln!(f, "\n{picture}\n{}", explain::legend(input.problem()))?;
        }
        let stderr = hints::about_crash(&failure.end.stderr).1;
        if matches!(failure.end.end, End::Exited(status) if !status.success()) && !stderr.is_empty()
        {
            writeln!(f, "\n{HEADING}From its standard error:{HEADING:#}")?;
            stderr.iter().try_for_each(|line| writeln!(f, "  {}", excerpt(line, 200)))?;
        }
        writeln!(f, "\n{HEADING}Why:{HEADING:#} {}.", self.reason)?;
        for (heading, sentence) in [("Likely cause", &self.cause), ("Observed", &self.observed)] {
            sentence.iter().try_for_each(|sentence| {
                writeln!(f, "{HEADING}{heading}:{HEADING:#} {sentence}.")
            })?;
        }
        if self.cause.is_none() && failure.sample.is_spaced() {
            writeln!(f, "Mind the blank line between mazes, which the statement allows.")?;
        }
        Ok(())
    }
}
