//! `duckcube test`.

use super::advice::{Shell, advice};
use super::streams::{Status, note, print, print_verdict};
use super::{args::Test, random_seed};
use crate::tester::samples::{Sample, Series, built_in};
use crate::tester::{Program, Trials};
use crate::{corpus, judge::Input, judge::Problem, printable::shown_path};
use anyhow::{Context, Result, ensure};
use std::{fs, fs::File, path::Path, thread};

pub(super) fn run(args: &Test) -> Result<Status> {
    let &Test { problem, time_limit, judge_limits, .. } = args;
    let seed = args.seed.unwrap_or_else(random_seed);
    args.save.as_deref().map_or(Ok(()), ensure_replaceable)?;
    let own = args.dir.as_deref().map_or(Ok(Vec::new()), |dir| own_samples(dir, problem))?;
    let series = Series { problem, stored: [own, built_in(problem)].concat(), seed };
    let program = Program { command: args.program.clone(), problem, time_limit, judge_limits };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (jobs, progress) =
        (args.jobs.map_or(cores, usize::from), Box::new(super::progress::Bar::new()));
    let (search_time, log) = (args.time, Default::default());
    let report = Trials { program, seed, search_time, jobs, progress, log }.test(&series)?;
    let mut text = if args.json { report.json() } else { report.text };
    let Some(witness) = &report.witness else { return print(text) };

    // The report comes out even if the file cannot be written, so the finding is not lost.
    let saving = args.save.as_deref().map_or(Ok(()), |path| save(path, witness));
    let saved = args.save.as_deref().filter(|path| saving.is_ok() && path.is_file());
    text.extend((!args.json).then(|| advice(args, seed, saved, Shell::current())));
    saving.and(print_verdict(text, true))
}

fn own_samples(dir: &Path, problem: Problem) -> Result<Vec<Sample>> {
    ensure!(dir.is_dir(), "--dir: {} is no folder", shown_path(dir));
    let found = corpus::samples(dir, problem)?;
    if found.is_empty() {
        note(format_args!("warning: no valid inputs in {}", shown_path(&dir.join(problem.name()))));
    }
    Ok(found.into_iter().map(|(_, sample)| sample).collect())
}

fn save(path: &Path, witness: &str) -> Result<()> {
    // The program may have made a file of that name meanwhile.
    ensure_replaceable(path)?;
    fs::write(path, witness).with_context(|| format!("cannot write {}", shown_path(path)))
}

/// Only an empty file or an earlier input may be written over. A device or pipe loses nothing.
fn ensure_replaceable(path: &Path) -> Result<()> {
    let Ok(old) = fs::metadata(path) else { return Ok(()) };
    let read = |problem| Input::read(problem, File::open(path).ok()?).ok();
    let is_input = |problem| matches!(read(problem), Some((_, None)));
    let is_precious = old.is_file() && old.len() > 0 && !Problem::ALL.into_iter().any(is_input);
    let name = shown_path(path);
    ensure!(!is_precious && !old.is_dir(), "--save: {name} exists and is no earlier input");
    Ok(())
}
