//! `duckcube test`: turns the arguments into the tester's settings, and its outcome into a report.
//!
//! `text` and `json` are the two forms of the report, and `wording` has what they share.

mod json;
mod save;
mod text;
mod wording;

use super::advice::{Shell, advice};
use super::args::Test;
use super::corpus::warn_of_irregular_inputs;
use super::progress::Bar;
use super::random_seed;
use super::streams::{Status, note, print, print_verdict};
use crate::corpus::{self, FlatCase};
use crate::judge::Problem;
use crate::printable::shown_path;
use crate::tester::samples::Sample;
use crate::tester::{Conclusion, Program, Settings, test_program};
use anyhow::{Result, ensure};
use std::path::Path;
use std::thread;

pub(super) fn run(args: &Test) -> Result<Status> {
    // A bad `--save` is refused now, and not after a long search.
    if let Some(path) = &args.save {
        save::ensure_replaceable(path, args.problem)?;
    }
    let own_samples = match &args.dir {
        Some(dir) => own_samples(dir, args.problem)?,
        None => Vec::new(),
    };

    let settings = settings(args);
    let bar = Bar::new();
    let outcome = test_program(&settings, own_samples, &bar)?;
    drop(bar);

    let report = if args.json {
        json::report(&outcome, &settings)
    } else {
        text::report(&outcome, &settings)
    };
    match &outcome.conclusion {
        Conclusion::Accepted => print(report),
        Conclusion::Failed(diagnosis) => {
            save_and_print(args, settings.seed, &diagnosis.finding.failure.sample.text, report)
        }
    }
}

fn settings(args: &Test) -> Settings {
    let program = Program {
        command: args.program.clone(),
        problem: args.problem,
        time_limit: args.time_limit,
        judge_limits: args.judge_limits,
    };
    let jobs = match args.jobs {
        Some(jobs) => usize::from(jobs),
        None => thread::available_parallelism().map_or(1, usize::from),
    };
    let seed = args.seed.unwrap_or_else(random_seed);
    Settings { program, seed, search_time: args.time, jobs }
}

/// The valid inputs of the corpus or the test data that `--dir` names, with their answers.
fn own_samples(dir: &Path, problem: Problem) -> Result<Vec<Sample>> {
    ensure!(dir.is_dir(), "--dir: {} is no folder", shown_path(dir));
    warn_of_irregular_inputs(dir, problem)?;

    let mut samples = Vec::new();
    for (stored, sample) in corpus::samples(dir, problem)? {
        samples.push(Sample { stored: stored.undisputed_answer(&Bar::new())?, ..sample });
    }
    samples.extend(corpus::flat_cases(dir)?.iter().filter_map(|flat| flat_sample(flat, problem)));

    if samples.is_empty() {
        let dir = shown_path(dir);
        note(format_args!("warning: no valid {problem} inputs in {dir} or {dir}/{problem}"));
    }
    Ok(samples)
}

/// A solution is never blamed for a flaw in someone's test data.
fn flat_sample(flat: &FlatCase, problem: Problem) -> Option<Sample> {
    if flat.case.problem != problem {
        return None;
    }
    let sample = flat.sample().inspect_err(|why| note(format!("warning: {why}; it is left out")));
    let sample = sample.ok()?;

    let answer = flat.undisputed_answer(&Bar::new());
    let stored = answer.unwrap_or_else(|why| {
        note(format!("warning: {why}; the solution is held to the right answer instead"));
        None
    });
    Some(Sample { stored, ..sample })
}

/// Saves the failing input if that is asked for, and prints the report with advice on what to do.
fn save_and_print(
    args: &Test,
    seed: u64,
    failing_input: &str,
    mut report: String,
) -> Result<Status> {
    let saving = match &args.save {
        Some(path) => save::write(path, args.problem, failing_input),
        None => Ok(()),
    };

    if !args.json {
        // A device or a pipe takes the input, but cannot give it back.
        let saved_file = args.save.as_deref().filter(|path| saving.is_ok() && path.is_file());
        report += &advice(args, seed, saved_file, Shell::current());
    }

    // The report comes out even if the file could not be written, so the finding is not lost.
    let printing = print_verdict(report, true);
    saving?;
    printing
}
