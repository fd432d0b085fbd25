//! `duckcube corpus`, and its commands `grow` and `seed`. The others have their own files.

use super::args::CorpusAction;
use super::progress::Bar;
use super::streams::{Status, note, print, print_verdict};
use super::{add, check, coverage, export};
use crate::corpus::{self, CoreLimit, CorpusError, Grown, Growth};
use crate::differential::{Rule, Target};
use crate::judge::Problem;
use crate::printable::shown_path;
use crate::progress::Progress;
use anyhow::{Result, ensure};
use std::path::Path;

pub(super) fn run(command: CorpusAction) -> Result<Status> {
    match command {
        CorpusAction::Add(args) => add::run(&args),
        CorpusAction::Check { dir } => check::run(&dir),
        CorpusAction::Coverage { problem, paths, json } => coverage::run(problem, &paths, json),
        CorpusAction::Export(args) => export::run(&args),
        CorpusAction::Grow { fuzzdir, dir } => grow(&fuzzdir, &dir),
        CorpusAction::Seed { outdir, dir } => seed(&dir, &outdir),
    }
}

/// Names each pipe or the like that a command passes over in a folder, although it is called as an
/// input is.
pub(super) fn warn_of_irregular_inputs(dir: &Path, problem: Problem) -> Result<()> {
    for path in corpus::irregular_inputs(dir, problem)? {
        note(format!("warning: {}", CorpusError::NotRegular(path)));
    }
    Ok(())
}

fn grow(fuzz_dir: &Path, dir: &Path) -> Result<Status> {
    ensure!(
        fuzz_dir.is_dir(),
        "{} is no folder; `cargo fuzz run` fills fuzz/corpus",
        shown_path(fuzz_dir)
    );
    let mut report = String::new();
    let mut is_core_wrong = false;
    for problem in Problem::ALL {
        warn_of_irregular_inputs(dir, problem)?;
        let grown = corpus::grow(fuzz_dir, dir, problem, &Bar::new())?;
        for added in &grown.added {
            report += &add::announce(added);
            is_core_wrong |= added.disagreement.is_some();
        }
        report += &growth_line(problem, &grown);
    }
    print_verdict(report, is_core_wrong)
}

fn growth_line(problem: Problem, grown: &Grown) -> String {
    let files = grown.files_read;
    let cases = grown.added.len();
    let mut line = format!("{problem}: {files} files read, {cases} cases added");
    line += &growth_clause(&grown.rules, Rule::all(problem).len(), "rules");
    if let Some(limits) = &grown.limits {
        line += &growth_clause(limits, CoreLimit::ALL.len(), "limits of the core");
    }
    line + "\n"
}

fn growth_clause(Growth { before, after }: &Growth, total: usize, noun: &str) -> String {
    format!("; {after} of {total} {noun}, {} new", after - before)
}

fn seed(dir: &Path, out_dir: &Path) -> Result<Status> {
    for problem in Problem::ALL {
        warn_of_irregular_inputs(dir, problem)?;
    }
    let mut report = String::new();
    let mut total = 0;
    let bar = Bar::new();
    bar.begin("writing seeds", Target::ALL.len() as u64);
    for (done, &target) in (0..).zip(Target::ALL) {
        bar.advance(done, target.name());
        let folder = out_dir.join(target.name());
        let count = corpus::seed(dir, target, &folder)?;
        report += &format!("{}: {count} seeds\n", shown_path(&folder));
        total += count;
    }
    drop(bar);

    let dir = shown_path(dir);
    ensure!(total > 0, "no cases under {dir}/cube or {dir}/duck");
    print(report)
}
