//! `duckcube corpus`.

use super::streams::{Status, print, print_verdict};
use super::{add, args::CorpusAction, coverage};
use crate::corpus::{self, Grown};
use crate::differential::{Rule, Target};
use crate::judge::Problem;
use crate::printable::{excerpt, shown_path};
use anyhow::{Result, ensure};
use std::path::Path;

pub(super) fn run(command: CorpusAction) -> Result<Status> {
    match command {
        CorpusAction::Add(args) => add::run(args),
        CorpusAction::Check { dir } => check(&dir),
        CorpusAction::Coverage { problem, paths, json } => coverage::run(problem, &paths, json),
        CorpusAction::Grow { fuzzdir, dir } => grow(&fuzzdir, &dir),
        CorpusAction::Seed { outdir, dir } => seed(&dir, &outdir),
        CorpusAction::Export { problem, outdir, dir, format, max } => {
            let limit = format.most_pairs();
            let most = max.map_or(limit, usize::from);
            ensure!(most <= limit, "--max: that judge takes at most {limit} cases");
            let data = corpus::test_data(problem, dir.as_deref(), most)?;
            corpus::export(&data, format, &outdir)?;
            let kept: usize = data.pairs.iter().map(|pair| pair.names.len()).sum();
            let (pairs, cases) = (data.pairs.len(), kept + data.left_out.len());
            let names = excerpt(&data.left_out.join(", "), usize::MAX);
            let mut text = format!("exported {kept} of {cases} cases to {}\n", shown_path(&outdir));
            text.extend((pairs < kept).then(|| format!("packed into {pairs} inputs\n")));
            text.extend((kept < cases).then(|| format!("left out: {names}\n")));
            text.extend((pairs < cases).then(|| format!("rules lost: {}\n", data.lost.len())));
            text += &coverage::grouped(problem, &data.lost);
            // A loss that --max asked for is no finding.
            print_verdict(text, !data.lost.is_empty() && max.is_none())
        }
    }
}

fn no_cases(dir: &Path) -> String {
    format!("no cases under {0}/cube or {0}/duck", shown_path(dir))
}

fn seed(dir: &Path, out: &Path) -> Result<Status> {
    let (mut text, mut total) = (String::new(), 0);
    for &target in Target::ALL {
        let folder = out.join(target.name());
        let count = corpus::seed(dir, target, &folder)?;
        text += &format!("{}: {count} seeds\n", shown_path(&folder));
        total += count;
    }
    ensure!(total > 0, no_cases(dir));
    print(text)
}

fn check(dir: &Path) -> Result<Status> {
    const UNCHECKED: &str = "not checked: a case is NAME.in or NAME.fen, beside its answer";
    let mut cases = corpus::load(dir, Problem::Cube)?;
    cases.extend(corpus::load(dir, Problem::Duck)?);
    let failures = cases.iter().filter_map(|case| case.replay().err());
    let mut lines: Vec<_> = failures.map(|why| format!("{why}\n")).collect();
    let (passed, mut failed) = (cases.len() - lines.len(), lines.len());
    for (path, is_case) in corpus::strays(dir, &cases)? {
        let why = if is_case { UNCHECKED } else { "ignored: no part of a case" };
        lines.push(format!("{}: {why}\n", shown_path(&path)));
        failed += usize::from(is_case);
    }
    ensure!(passed + failed > 0, no_cases(dir));
    print_verdict(format!("{}{passed} passed, {failed} failed\n", lines.concat()), failed > 0)
}

fn grow(fuzz: &Path, dir: &Path) -> Result<Status> {
    ensure!(fuzz.is_dir(), "{} is no folder; `cargo fuzz run` fills fuzz/corpus", shown_path(fuzz));
    let (mut text, mut is_wrong) = (String::new(), false);
    for problem in Problem::ALL {
        let bar = &super::progress::Bar::new();
        let Grown { files, added, covered: [before, now] } = corpus::grow(fuzz, dir, problem, bar)?;
        is_wrong |= added.iter().any(|added| added.disagreement.is_some());
        text.extend(added.iter().map(add::announce));
        text += &format!("{problem}: {files} files read, {} cases added; ", added.len());
        text += &format!("{now} of {} rules, {} new\n", Rule::all(problem).len(), now - before);
    }
    print_verdict(text, is_wrong)
}
