//! `cargo campaign`: runs a campaign, and reports on it.

use super::args;
use super::generate::random_seed;
use super::streams::{Status, print, print_verdict};
use crate::corpus::{Case, CoreFailure, guarded};
use crate::files::shown_path;
use crate::fuzz::Regression;
use crate::fuzz::campaign::{Campaign, Effort, Outcome, Plan};
use anyhow::{Result, ensure};
use duckcube::differential::{explain, targets};
use duckcube::judge::internal::excerpt;
use std::time::Duration;

/// The most lines that are shown of a failing input, or of a log.
const MOST_LINES: usize = 40;

pub(super) fn run(args: &args::Campaign) -> Result<Status> {
    let campaign = Campaign::build(&args.targets)?;
    let seed = args.seed.unwrap_or_else(|| random_seed() as u32);
    let time = args.seconds.map(|seconds| Duration::from_secs(seconds.into()));
    let plan = Plan::new(time, campaign.names.len(), seed);
    print(opening(&plan, &campaign.names))?;

    let outcome = campaign.run(&plan)?;
    let is_finding =
        outcome.regression.is_some() || outcome.efforts.iter().any(|it| it.failure.is_some());
    let status = print_verdict(report(&outcome), is_finding)?;
    let is_earned = outcome.efforts.iter().all(Effort::is_enough);
    ensure!(is_finding || is_earned, "the campaign was interrupted before every target was fuzzed");
    Ok(status)
}

fn opening(plan: &Plan, names: &[String]) -> String {
    /// Replaying, and looking for what is new, take about this long after a short campaign.
    const OVERHEAD: Duration = Duration::from_secs(15);
    let (seed, cores, share) = (plan.seed, plan.cores, plan.share().as_secs_f64());
    let wait = match (plan.time(names.len()) + OVERHEAD).as_secs() {
        seconds @ ..45 => format!("{seconds} s"),
        45..90 => "a minute".into(),
        seconds => format!("{} minutes", (seconds + 30) / 60),
    };
    let mut text = format!(
        "seed {seed}; each target is mutated for {share:.0} s, which takes about {wait} in all on \
         {cores} cores\n"
    );
    for name in names.iter().filter(|name| targets::named(name).is_none()) {
        text += &format!(
            "warning: {name} is fuzzed, but nothing that it finds can be stored until it has its \
             line in src/differential/targets.rs\n"
        );
    }
    text
}

fn report(outcome: &Outcome) -> String {
    let mut text = table(&outcome.efforts) + "\n";
    for path in &outcome.fixed {
        text += &format!("fixed {}\n", shown_path(path));
    }
    for added in &outcome.grown.added {
        text += &format!("stored {}\n", shown_path(&added.path));
    }
    if let Some(reach) = &outcome.grown.reach {
        text += &format!("{} cases added; {reach}\n", outcome.grown.added.len());
    }
    match &outcome.regression {
        Some(regression) => text += &shown(regression),
        None => text.extend(outcome.efforts.iter().filter_map(end_of_log)),
    }
    text
}

fn table(efforts: &[Effort]) -> String {
    let row = |name: &str, runs: u64, time: Duration, remark: &str| {
        let seconds = time.as_secs_f64();
        let pace = (runs as f64 / seconds) as u64;
        format!("{name:<14} {runs:>12} {seconds:>8.0} {pace:>9}{remark}\n")
    };
    if efforts.is_empty() {
        return String::new();
    }
    let mut text = "\ntarget         mutated runs  seconds  a second\n".to_string();
    for Effort { name, runs, time, failure, .. } in efforts {
        let remark = match failure {
            Some(_) => "  failed",
            None if *runs == 0 => "  not fuzzed, since the campaign ended early",
            None => "",
        };
        text += &row(name, *runs, *time, remark);
    }
    let (runs, time) = (efforts.iter().map(|it| it.runs), efforts.iter().map(|it| it.time));
    text + &row("all", runs.sum(), time.sum(), "")
}

/// The failure's own message, the input, and a picture of it.
pub(super) fn shown(regression: &Regression) -> String {
    let Regression { stored, failure, is_new } = regression;
    let path = shown_path(&stored.path);
    let mut text = match is_new {
        true => format!("The core is wrong. The case is now stored as {path}\n"),
        false => format!("The core is wrong. The case is already stored as {path}\n"),
    };
    text += &format!("{failure}\n\n");

    let lines = Vec::from_iter(stored.case.bytes.split_inclusive(|&byte| byte == b'\n'));
    // A shrunk input ends where it goes wrong, so a long one loses its start.
    let left_out = lines.len().saturating_sub(MOST_LINES);
    if left_out > 0 {
        text += &format!("    ({left_out} lines, and then)\n");
    }
    for line in &lines[left_out..] {
        text += &format!("    {}\n", line.strip_suffix(b"\n").unwrap_or(line).escape_ascii());
    }
    // The core helps to draw it, so that may fail as well.
    if let CoreFailure::Disagreement(_) = failure {
        let case = stored.case.clone();
        let picture = guarded(&stored.case.bytes, move || picture_of(&case));
        text.extend(picture.ok().flatten());
    }
    text
}

/// What `explain` draws for a position, or for the last maze or command. Its words are left out,
/// since they would be those of the core that is wrong.
fn picture_of(case: &Case) -> Option<String> {
    let picture = match case.input() {
        Some(input) => explain::picture(&input, input.case_count().checked_sub(1)?),
        None => explain::duck::position(&str::from_utf8(&case.bytes).ok()?.parse().ok()?).picture,
    };
    Some(format!("\n{picture}\n{}\n", explain::legend(case.problem)))
}

/// A fuzzer may fail where no replay does, as in its own mutator. The cause is at the log's end.
fn end_of_log(effort: &Effort) -> Option<String> {
    const LONGEST_LINE: usize = 200;
    let is_routine = |line: &&str| ["#", "INFO:", "stat::"].iter().any(|it| line.starts_with(it));
    let lines = Vec::from_iter(effort.failure.as_ref()?.lines().filter(|line| !is_routine(line)));

    let (name, log) = (&effort.name, shown_path(&effort.log_file()));
    let mut text = format!("{name} fails, and no case could be made of that. {log} ends:\n");
    for line in &lines[lines.len().saturating_sub(MOST_LINES)..] {
        text += &format!("    {}\n", excerpt(line, LONGEST_LINE));
    }
    Some(text)
}
