//! `duckcube corpus`.

use super::args::CorpusAction;
use super::streams::{Status, print, print_finding, progress_bar};
use super::{add, coverage};
use crate::corpus;
use crate::differential::Rule;
use crate::judge::Problem;
use crate::printable::{excerpt, shown_path};
use anyhow::{Result, ensure};
use std::path::Path;

pub(super) fn run(command: CorpusAction) -> Result<Status> {
    match command {
        CorpusAction::Add(args) => add::run(&args),
        CorpusAction::Check { dir } => check(&dir),
        CorpusAction::Coverage { problem, paths, json } => coverage::run(problem, &paths, json),
        CorpusAction::Grow { fuzzdir, dir } => grow(&fuzzdir, &dir),
        CorpusAction::Export { problem, outdir, dir, format, max } => {
            let done =
                corpus::export(problem, dir.as_deref(), &outdir, format, max.map(usize::from))?;
            let cases = done.available - done.left_out.len();
            let mut text = format!(
                "exported {cases} of {} cases to {}\n",
                done.available,
                shown_path(&outdir)
            );
            text.extend(
                (done.pairs < cases).then(|| format!("packed into {} inputs\n", done.pairs)),
            );
            if !done.left_out.is_empty() {
                text += &format!("left out: {}\n", excerpt(&done.left_out.join(", "), usize::MAX));
                text +=
                    &format!("rules lost: {}\n{}", done.lost.len(), coverage::grouped(&done.lost));
            }
            // A loss that --max asked for is no finding.
            if done.lost.is_empty() || max.is_some() { print(text) } else { print_finding(text) }
        }
        CorpusAction::Seed { outdir, dir } => {
            let counts = corpus::seed(&dir, &outdir)?;
            ensure!(counts.iter().any(|&(_, count)| count > 0), no_cases(&dir));
            let lines = counts.iter().map(|(target, count)| {
                format!("{}: {count} seeds\n", shown_path(&outdir.join(target.name())))
            });
            print(lines.collect::<String>())
        }
    }
}

fn no_cases(dir: &Path) -> String {
    format!("no cases under {0}/cube or {0}/duck", shown_path(dir))
}

fn check(dir: &Path) -> Result<Status> {
    let mut cases = corpus::load(dir, Problem::Cube)?;
    cases.extend(corpus::load(dir, Problem::Duck)?);
    let failures = cases
        .iter()
        .filter_map(|case| Some(format!("{}: {}\n", shown_path(&case.path), case.replay().err()?)));
    let mut lines: Vec<String> = failures.collect();
    let (passed, mut failed) = (cases.len() - lines.len(), lines.len());
    for (path, is_case) in corpus::strays(dir, &cases)? {
        let why = if is_case {
            "not checked: a case is NAME.in or NAME.fen, in its folder and beside its answer"
        } else {
            "ignored: no part of a case"
        };
        lines.push(format!("{}: {why}\n", shown_path(&path)));
        failed += usize::from(is_case);
    }
    ensure!(passed + failed > 0, no_cases(dir));
    let summary = format!("{}{passed} passed, {failed} failed\n", lines.concat());
    if failed == 0 { print(summary) } else { print_finding(summary) }
}

fn grow(fuzz_dir: &Path, dir: &Path) -> Result<Status> {
    ensure!(
        fuzz_dir.is_dir(),
        "{} is no folder; `cargo fuzz run` fills fuzz/corpus",
        shown_path(fuzz_dir)
    );
    let (mut text, mut is_wrong) = (String::new(), false);
    for problem in Problem::ALL {
        let bar = progress_bar().with_prefix(problem.name());
        let progress = |stage: &str, done, total| {
            bar.update(|state| (state.set_pos(done as u64), state.set_len(total as u64)).1);
            bar.set_message(format!("{stage}, {done} of {total}"));
        };
        let grown = corpus::grow(fuzz_dir, dir, problem, &progress)?;
        bar.finish_and_clear();
        for added in &grown.added {
            text += &add::announce(added);
            is_wrong |= added.disagreement.is_some();
        }
        let ([before, after], total) = (grown.covered, Rule::all(problem).len());
        let (files, cases) = (grown.files, grown.added.len());
        text += &format!(
            "{problem}: {files} files read, {cases} cases added; {after} of {total} rules, {} of them new\n",
            after - before
        );
    }
    if is_wrong { print_finding(text) } else { print(text) }
}
