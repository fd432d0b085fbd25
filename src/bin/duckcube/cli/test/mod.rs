//! `duckcube test`: tests a program, and reports on it.
//!
//! `text` and `json` are the two forms of the report, and `wording` has what they share.

mod json;
mod save;
mod text;
mod wording;

use super::advice::{Shell, advice};
use super::args;
use super::generate::random_seed;
use super::inputs::{self, accounting};
use super::streams::{Status, note, print, print_verdict};
use crate::diagnosis::{Diagnosis, Recorder};
use crate::files::{self, shown_path};
use crate::intake::{Account, Origin};
use crate::program::{Limits, Log, Program, Settings};
use crate::progress::Bar;
use crate::test_data;
use anyhow::{Context, Result, ensure};
use duckcube::differential::tester::{Series, Test, built_in, catching_own_panics, find_failure};
use duckcube::judge::Problem;
use std::path::Path;
use std::thread;

/// All that a report is made of.
struct Outcome<'a> {
    /// `None` if the program passed.
    diagnosis: Option<&'a Diagnosis>,
    log: Log,
    /// What is wrong with the tests that `--dir` names.
    warnings: Vec<String>,
    /// Says where a file went that `--save` has replaced.
    saving_note: Option<&'a str>,
}

pub(super) fn run(args: &args::Test) -> Result<Status> {
    let mut is_finding = false;
    let accounted = accounting(|account| {
        let status = test(args, account)?;
        is_finding = status == Status::Finding;
        Ok(status)
    });
    // A failure of the program stands, whatever could not be used besides.
    if is_finding { Ok(Status::Finding) } else { accounted }
}

fn test(args: &args::Test, account: &mut Account) -> Result<Status> {
    // A bad `--save` is refused now, and not after a long search.
    if let Some(path) = &args.save {
        save::ensure_possible(path, args.problem).context("--save")?;
    }
    let mut warnings = Vec::new();
    let mut tests = Vec::new();
    if let Some(dir) = &args.dir {
        tests = catching_own_panics(|| own_tests(dir, args.problem, account, &mut warnings))??;
    }
    warnings.extend(account.unused.iter().map(|why| format!("{why:#}")));

    let settings = settings(args);
    let (diagnosis, log) = catching_own_panics(|| test_program(&settings, tests))??;

    let Some(diagnosis) = &diagnosis else {
        let outcome = Outcome { diagnosis: None, log, warnings, saving_note: None };
        return print(report(&outcome, &settings, args.json));
    };

    let failing_input = &diagnosis.finding.failure.test.text;
    let saving = args.save.as_ref().map_or(Ok(None), |path| save::write(path, failing_input));
    let saving_note = saving.as_ref().ok().and_then(Option::as_deref);
    let outcome = Outcome { diagnosis: Some(diagnosis), log, warnings, saving_note };
    let mut report = report(&outcome, &settings, args.json);
    if !args.json {
        // A device or a pipe takes the input, but cannot give it back.
        let is_file = |path: &&Path| path.is_file() && !files::is_standard_output(path);
        let saved_file = args.save.as_deref().filter(|path| saving.is_ok() && is_file(path));
        report += &advice(args, settings.seed, saved_file, Shell::current());
    }

    // The report comes out even if the file could not be written, so the finding is not lost.
    let printing = print_verdict(report, true);
    saving?;
    printing
}

fn report(outcome: &Outcome<'_>, settings: &Settings, as_json: bool) -> String {
    if as_json { json::report(outcome, settings) } else { text::report(outcome, settings) }
}

fn settings(args: &args::Test) -> Settings {
    let limits = Limits {
        problem: args.problem,
        time: args.time_limit,
        bytes: args.memory_limit.map(|mebibytes| u64::from(mebibytes) << 20),
        are_strict: args.judge_limits,
    };
    let jobs = match args.jobs {
        Some(jobs) => usize::from(jobs),
        None => thread::available_parallelism().map_or(1, usize::from),
    };
    let seed = args.seed.unwrap_or_else(random_seed);
    Settings { command: args.program.clone(), limits, seed, search_time: args.time, jobs }
}

/// The tests that `--dir` names. A solution is never blamed for a flaw in them.
fn own_tests(
    dir: &Path,
    problem: Problem,
    account: &mut Account,
    warnings: &mut Vec<String>,
) -> Result<Vec<Test>> {
    let mut tests = Vec::new();
    for found in inputs::read_tests(dir, problem, account).context("--dir")?.0 {
        let file = shown_path(&found.path);
        if account.unless_unused(found.case.allowed().context(file.clone())).is_none() {
            continue;
        }
        let answer = match found.confirmed_answer(&Bar::new()) {
            Ok(answer) => answer,
            Err(why) if found.origin == Origin::CorpusOrJudge => {
                return Err(why.context("correct or delete this answer of the corpus"));
            }
            Err(why) => {
                let warning = format!("{why:#}; the solution is held to the right answer instead");
                note(format!("warning: {warning}"));
                warnings.push(warning);
                None
            }
        };
        let mut test = Test { file: answer.is_some().then_some(file), ..found.case.test(answer)? };
        // A judge would hand over these very bytes, so they are cleaned only if it must not.
        if test_data::check_input(&found.case).is_ok() {
            test.text = String::from_utf8(found.case.bytes)?;
        }
        tests.push(test);
    }
    ensure!(!tests.is_empty(), "--dir: no valid {problem} cases in {}", shown_path(dir));
    Ok(tests)
}

/// Searches for a wrong answer first, and holds the program to its limits only if there is none.
fn test_program(settings: &Settings, mut tests: Vec<Test>) -> Result<(Option<Diagnosis>, Log)> {
    let Limits { problem, are_strict, .. } = settings.limits;
    let mut program = Recorder::new(Program::new(settings)?);
    let series = |stored| Series { problem, stored, seed: settings.seed };

    tests.extend(built_in(problem));
    let mut finding = find_failure(&mut program, &series(tests))?;
    if finding.is_none() {
        let mut heavy_tests = program.solution.turn_to_limits();
        if problem == Problem::Cube {
            heavy_tests.push(test_data::timing_test());
            heavy_tests.extend(are_strict.then(test_data::heaviest_input));
        }
        finding = find_failure(&mut program, &series(heavy_tests))?;
    }
    if finding.is_none() {
        program.solution.ensure_not_halted()?;
    }

    let diagnosis = finding.map(|finding| Diagnosis::new(finding, &mut program));
    Ok((diagnosis, program.solution.into_log()))
}
