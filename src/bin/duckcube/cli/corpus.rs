//! `duckcube corpus`, and its commands `grow` and `seed`. The others have their own files.

use super::args::CorpusAction;
use super::intake::Intake;
use super::streams::{Status, print, print_verdict};
use super::{add, check, coverage, export};
use crate::corpus::{self, Case};
use crate::files::shown_path;
use crate::progress::Bar;
use anyhow::{Result, anyhow, ensure};
use duckcube::differential::{Rule, Target};
use duckcube::judge::Problem;
use std::path::Path;

pub(super) fn run(command: CorpusAction) -> Result<Status> {
    match command {
        CorpusAction::Add(args) => add::run(&args),
        CorpusAction::Check { dir } => check::run(&dir),
        CorpusAction::Coverage { problem, paths, json } => coverage::run(problem, &paths, json),
        CorpusAction::Export(args) => export::run(&args),
        CorpusAction::Grow { fuzzdir, dir, reach } => grow(&fuzzdir, &dir, reach.as_deref()),
        CorpusAction::Seed { outdir, dir } => seed(&dir, &outdir),
    }
}

fn grow(fuzz_dir: &Path, dir: &Path, reach: Option<&Path>) -> Result<Status> {
    let name = shown_path(fuzz_dir);
    ensure!(fuzz_dir.is_dir(), "{name} is no folder; `cargo fuzz run` fills fuzz/corpus");
    let mut intake = Intake::default();
    let found = intake.read(fuzz_dir, None, None).map_err(|error| {
        anyhow!("{error}; a fuzzer's folder must have its target's name, such as duck_moves")
    })?;

    let mut report = String::new();
    let mut is_core_wrong = false;
    for problem in Problem::ALL {
        let kept: Vec<&Case> =
            found.iter().map(|found| &found.case).filter(|case| case.problem == problem).collect();
        if kept.is_empty() {
            continue;
        }
        let grown = corpus::grow(&kept, dir, problem, reach, &Bar::new())?;
        for added in &grown.added {
            report += &add::announce(added);
            is_core_wrong |= added.disagreement.is_some();
        }
        let (files, cases) = (kept.len(), grown.added.len());
        let (shown, all) = (grown.rules_after, Rule::all(problem).len());
        report += &format!("{problem}: {files} files read, {cases} cases added; ");
        report += &format!("{shown} of {all} rules, {} new\n", shown - grown.rules_before);
    }
    intake.conclude(print_verdict(report, is_core_wrong)?)
}

fn seed(dir: &Path, out_dir: &Path) -> Result<Status> {
    let mut intake = Intake::default();
    let cases: Vec<Case> = intake.read(dir, None, None)?.into_iter().map(|it| it.case).collect();

    let mut report = String::new();
    for &target in Bar::new().over("writing seeds", Target::ALL) {
        let folder = out_dir.join(target.name());
        let count = corpus::seed(&cases, target, &folder)?;
        report += &format!("{}: {count} seeds\n", shown_path(&folder));
    }
    intake.conclude(print(report)?)
}
