//! `duckcube corpus export`: writes test data for a judge, and says what did not fit.

use super::args::Export;
use super::coverage::missing_by_topic;
use super::inputs;
use super::streams::{Status, note, print_verdict};
use crate::files::shown_path;
use crate::intake::{Account, Found};
use crate::progress::Bar;
use crate::test_data::{self, TestData};
use anyhow::{Context, Result, ensure};
use duckcube::differential::tester::{Test, built_in};
use duckcube::judge::Problem;
use duckcube::judge::internal::excerpt;
use std::path::Path;

pub(super) fn run(args: &Export, account: &mut Account) -> Result<Status> {
    let judge_limit = args.format.most_pairs();
    let for_java = args.format.most_pairs_for_java().unwrap_or(judge_limit);
    // The built-in corpus loses nothing by fitting Java too. The user's own might.
    let usual_limit = if args.dir.is_none() { for_java } else { judge_limit };
    let most_pairs = args.max.map_or(usual_limit, usize::from);
    ensure!(most_pairs <= judge_limit, "--max: that judge takes at most {judge_limit} cases");

    let (tests, for_the_core) = match &args.dir {
        Some(dir) => {
            let (found, for_the_core) = inputs::read_tests(dir, args.problem, account)?;
            let tests = found.iter().filter_map(|it| account.unless_unused(confirmed_test(it)));
            (tests.collect(), for_the_core)
        }
        None => (built_in(args.problem), 0),
    };
    ensure!(account.unused.is_empty(), "nothing was exported, since not every file can be used");

    // No rule is about speed, so the pair that tests it has a place kept for it.
    let tests_speed = args.problem == Problem::Cube && args.dir.is_none() && most_pairs > 1;
    let room = most_pairs - usize::from(tests_speed);
    let mut data = test_data::choose(args.problem, tests, room, &Bar::new());
    data.pairs.extend(tests_speed.then(|| test_data::timing_test().into()));

    test_data::export(&data, args.format, &args.outdir)?;
    if data.pairs.len() > for_java {
        note(format!(
            "warning: that judge cancels a submission in Java on more than {for_java} cases; \
             --max {for_java} fits"
        ));
    }

    // A loss that --max asked for is no finding.
    let is_finding = !data.lost.is_empty() && args.max.is_none();
    print_verdict(report(&data, for_the_core, &args.outdir), is_finding)
}

/// A judge must get only inputs that the statement allows, and answers that are right.
fn confirmed_test(found: &Found) -> Result<Test> {
    let name = shown_path(&found.path);
    found.case.allowed().context(name.clone())?;
    found.ensure_answered()?;
    let test = found.case.test(found.confirmed_answer(&Bar::new())?)?;
    Ok(Test { file: Some(name), ..test })
}

fn report(data: &TestData, for_the_core: usize, out_dir: &Path) -> String {
    let pairs = data.pairs.len();
    let exported: usize = data.pairs.iter().map(|pair| pair.names.len()).sum();
    let valid = exported + data.left_out.len();
    let cases = valid + for_the_core;

    let mut report = format!("exported {exported} of {cases} cases to {}\n", shown_path(out_dir));
    if pairs < exported {
        report += &format!("packed into {pairs} inputs\n");
    }
    if exported < valid {
        // The names come from files, so they are escaped, though never cut short.
        let names = excerpt(&data.left_out.join(", "), usize::MAX);
        report += &format!("left out: {names}\n");
    }
    if pairs < valid {
        report += &format!("rules lost: {}\n", data.lost.len());
    }
    report + &missing_by_topic(data.problem, &data.lost).concat()
}
