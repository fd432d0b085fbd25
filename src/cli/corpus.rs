//! `duckcube corpus`, and its commands `check`, `grow` and `seed`. The others have their own files.

use super::args::CorpusAction;
use super::progress::Bar;
use super::streams::{Status, print, print_verdict};
use super::{add, coverage, export};
use crate::corpus::{self, CoreLimit, Grown, Growth, Stray};
use crate::differential::{Rule, Target};
use crate::judge::Problem;
use crate::printable::shown_path;
use anyhow::{Result, ensure};
use std::path::Path;

pub(super) fn run(command: CorpusAction) -> Result<Status> {
    match command {
        CorpusAction::Add(args) => add::run(args),
        CorpusAction::Check { dir } => check(&dir),
        CorpusAction::Coverage { problem, paths, json } => coverage::run(problem, &paths, json),
        CorpusAction::Export(args) => export::run(&args),
        CorpusAction::Grow { fuzzdir, dir } => grow(&fuzzdir, &dir),
        CorpusAction::Seed { outdir, dir } => seed(&dir, &outdir),
    }
}

/// Replays every case, and names every file that belongs to none.
fn check(dir: &Path) -> Result<Status> {
    let mut cases = Vec::new();
    for problem in Problem::ALL {
        cases.extend(corpus::load(dir, problem)?);
    }

    let mut report = String::new();
    let mut passed = 0;
    let mut failed = 0;
    for case in &cases {
        match case.replay() {
            Ok(()) => passed += 1,
            Err(why) => {
                report += &format!("{why}\n");
                failed += 1;
            }
        }
    }
    for stray in corpus::strays(dir, &cases)? {
        report += &stray_line(&stray);
        if stray.looks_like_case {
            failed += 1;
        }
    }

    ensure!(passed + failed > 0, no_cases(dir));
    report += &format!("{passed} passed, {failed} failed\n");
    print_verdict(report, failed > 0)
}

fn stray_line(stray: &Stray) -> String {
    let verdict = if stray.looks_like_case {
        "not checked: a case is NAME.in or NAME.fen, beside its answer"
    } else {
        "ignored: no part of a case"
    };
    format!("{}: {verdict}\n", shown_path(&stray.path))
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
        let bar = Bar::new();
        let grown = corpus::grow(fuzz_dir, dir, problem, &bar)?;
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
    let mut report = String::new();
    let mut total = 0;
    for &target in Target::ALL {
        let folder = out_dir.join(target.name());
        let count = corpus::seed(dir, target, &folder)?;
        report += &format!("{}: {count} seeds\n", shown_path(&folder));
        total += count;
    }
    ensure!(total > 0, no_cases(dir));
    print(report)
}

fn no_cases(dir: &Path) -> String {
    let dir = shown_path(dir);
    format!("no cases under {dir}/cube or {dir}/duck")
}
