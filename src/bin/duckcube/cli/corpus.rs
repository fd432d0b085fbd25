//! `duckcube corpus`, and its commands `grow` and `seed`. The others have their own files.

use super::args::CorpusAction;
use super::inputs::{self, accounting};
use super::streams::{Status, print, print_verdict};
use super::{add, campaign, check, coverage, export};
use crate::corpus::Case;
use crate::files::shown_path;
use crate::fuzz::{self, Kept, Meter};
use crate::intake::{Account, Wanted};
use crate::progress::Bar;
use anyhow::{Result, anyhow, ensure};
use duckcube::differential::{Rule, Target};
use std::path::Path;

pub(super) fn run(command: CorpusAction) -> Result<Status> {
    accounting(|account| match command {
        CorpusAction::Add(args) => add::run(&args, account),
        // Its account is part of its report.
        CorpusAction::Check { dir } => check::run(&dir),
        CorpusAction::Coverage { problem, paths, json } => {
            coverage::run(problem, &paths, json, account)
        }
        CorpusAction::Export(args) => export::run(&args, account),
        CorpusAction::Grow { fuzzdir, dir, reach } => grow(&fuzzdir, &dir, reach, account),
        CorpusAction::Seed { outdir, dir } => seed(&dir, &outdir, account),
    })
}

fn grow(fuzz_dir: &Path, dir: &Path, with_reach: bool, account: &mut Account) -> Result<Status> {
    let name = shown_path(fuzz_dir);
    ensure!(fuzz_dir.is_dir(), "{name} is no folder; `cargo fuzz run` fills fuzz/corpus");
    let found = inputs::read(fuzz_dir, Wanted::ANY, account).map_err(|error| {
        anyhow!("{error}; a fuzzer's folder must have its target's name, such as duck_moves")
    })?;
    let mut kept =
        Vec::from_iter(found.into_iter().map(|it| Kept { checks: it.checks(), case: it.case }));

    let bar = Bar::new();
    bar.begin("building", 1);
    let meter = with_reach.then(Meter::build).transpose()?;
    drop(bar);
    let grown = fuzz::grow(&mut kept, dir, meter.as_ref())?;

    let mut report = String::new();
    for added in &grown.added {
        report += &format!("stored {}\n", shown_path(&added.path));
    }
    for &(problem, before, shown) in &grown.rules {
        let files = kept.iter().filter(|kept| kept.case.problem == problem).count();
        let cases = grown.added.iter().filter(|added| added.case.problem == problem).count();
        report += &format!("{problem}: {files} files read, {cases} cases added; ");
        report +=
            &format!("{shown} of {} rules, {} new\n", Rule::all(problem).len(), shown - before);
    }
    report.extend(grown.reach.map(|reach| format!("{reach}\n")));
    report.extend(grown.regression.as_ref().map(campaign::shown));
    print_verdict(report, grown.regression.is_some())
}

fn seed(dir: &Path, out_dir: &Path, account: &mut Account) -> Result<Status> {
    let found = inputs::read(dir, Wanted::ANY, account)?;
    let cases: Vec<Case> = found.into_iter().map(|found| found.case).collect();

    let mut report = String::new();
    for &target in Bar::new().over("writing seeds", Target::ALL) {
        let folder = out_dir.join(target.name());
        let count = fuzz::seed(&cases, target, &folder)?;
        report += &format!("{}: {count} seeds\n", shown_path(&folder));
    }
    print(report)
}
