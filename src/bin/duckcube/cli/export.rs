//! `duckcube corpus export`: writes test data for a judge, and says what did not fit.

use super::args::Export;
use super::coverage::missing_by_topic;
use super::intake::Intake;
use super::streams::{Status, note, print_verdict};
use crate::corpus::{self, Found, TestData};
use crate::files::shown_path;
use crate::progress::Bar;
use anyhow::{Context, Result, ensure};
use duckcube::differential::tester::{Test, built_in};
use duckcube::judge::Problem;
use duckcube::judge::internal::excerpt;
use std::path::Path;

/// So many of the hardest mazes separate fast solutions from slow ones. They take a search over
/// arrays well under half of the time limit, and one over a tree of vectors well over all of it.
const TIMING_MAZES: usize = 22;

pub(super) fn run(args: &Export) -> Result<Status> {
    let judge_limit = args.format.most_pairs();
    let for_java = args.format.most_pairs_for_java().unwrap_or(judge_limit);
    // The built-in corpus loses nothing by fitting Java too. The user's own might.
    let usual_limit = if args.dir.is_none() { for_java } else { judge_limit };
    let most_pairs = args.max.map_or(usual_limit, usize::from);
    ensure!(most_pairs <= judge_limit, "--max: that judge takes at most {judge_limit} cases");

    let mut intake = Intake::default();
    let tests = match &args.dir {
        Some(dir) => {
            let found = intake.read_tests(dir, args.problem)?;
            found.iter().filter_map(|found| intake.unless_omitted(confirmed_test(found))).collect()
        }
        None => built_in(args.problem),
    };
    intake.conclude(Status::Fine).context("nothing was exported")?;

    // No rule is about speed, so the pair that tests it has a place kept for it.
    let tests_speed = args.problem == Problem::Cube && args.dir.is_none() && most_pairs > 1;
    let room = most_pairs - usize::from(tests_speed);
    let mut data = corpus::test_data(args.problem, tests, room, &Bar::new());
    data.pairs.extend(tests_speed.then(|| corpus::hardest_mazes(TIMING_MAZES).into()));

    corpus::export(&data, args.format, &args.outdir)?;
    if data.pairs.len() > for_java {
        note(format!(
            "warning: that judge cancels a submission in Java on more than {for_java} cases; \
             --max {for_java} fits"
        ));
    }

    // A loss that --max asked for is no finding.
    let is_finding = !data.lost.is_empty() && args.max.is_none();
    print_verdict(report(&data, intake.for_the_core, &args.outdir), is_finding)
}

/// A judge must get only inputs that the statement allows, and answers that are right.
fn confirmed_test(found: &Found) -> Result<Test> {
    let test = found.case.test().with_context(|| shown_path(&found.path))?;
    found.ensure_answered()?;
    let answer = found.confirmed_answer(&Bar::new())?.unwrap_or(test.answer);
    Ok(Test { answer, file: Some(shown_path(&found.path)), ..test })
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
