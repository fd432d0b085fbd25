//! `duckcube test`.

use super::advice::{Shell, advice};
use super::args::Test;
use super::random_seed;
use super::streams::{Status, note, print, print_finding, progress_bar};
use crate::corpus;
use crate::judge::{Input, Problem};
use crate::printable::shown_path;
use crate::stress::{self, Halt, Options, Program};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::path::Path;
use std::thread;

pub(super) fn run(args: &Test) -> Result<Status> {
    let (problem, seed) = (args.problem, args.seed.unwrap_or_else(random_seed));
    args.save.as_deref().map_or(Ok(()), ensure_replaceable)?;
    let mut own = Vec::new();
    if let Some(dir) = &args.dir {
        ensure!(dir.is_dir(), "--dir: {} is no folder", shown_path(dir));
        own.extend(corpus::samples(dir, problem)?.into_iter().map(|(_, sample)| sample));
        if own.is_empty() {
            note(format_args!(
                "warning: no valid inputs in {}",
                shown_path(&dir.join(problem.name()))
            ));
        }
    }
    let jobs = args
        .jobs
        .map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
    let program = Program::new(args.program.clone(), problem, args.time_limit, args.judge_limits)?;
    let report = stress::test(
        &program,
        Options { problem, seed, time: args.time, jobs },
        own,
        &progress_bar(),
    );
    if let Err(Halt::Interrupted) = report {
        bail!("interrupted after {} runs with seed {seed}, before any failure", program.runs());
    }
    let report = report?;
    let mut text = if args.json { report.json() } else { report.to_string() };
    let Some(witness) = report.witness() else { return print(text) };

    // The report comes out even if the file cannot be written, so the finding is not lost.
    let saving = args.save.as_deref().map(|path| {
        ensure_replaceable(path)?;
        fs::write(path, witness)
            .map(|()| path)
            .with_context(|| format!("cannot write {}", shown_path(path)))
    });
    let saving = saving.transpose();
    if !args.json {
        text += &advice(args, seed, saving.as_ref().ok().copied().flatten(), Shell::current());
    }
    let status = print_finding(text);
    saving.and(status)
}

/// Only an empty file or an earlier input may be written over. A device or pipe loses nothing.
fn ensure_replaceable(path: &Path) -> Result<()> {
    let is_input = |problem| {
        File::open(path).is_ok_and(|file| matches!(Input::read(problem, file), Ok((_, None))))
    };
    let is_precious = |file: fs::Metadata| {
        file.is_dir() || file.is_file() && file.len() > 0 && !Problem::ALL.into_iter().any(is_input)
    };
    ensure!(
        !fs::metadata(path).is_ok_and(is_precious),
        "--save: {} exists and is no earlier input; choose another name",
        shown_path(path)
    );
    Ok(())
}
