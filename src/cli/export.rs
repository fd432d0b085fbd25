//! `duckcube corpus export`: writes test data for a judge, and says what did not fit.

use super::args::Export;
use super::corpus::warn_of_irregular_inputs;
use super::coverage::missing_by_topic;
use super::progress::Bar;
use super::streams::{Status, note, print_verdict};
use crate::corpus::{self, TestData};
use crate::printable::{excerpt, shown_path};
use anyhow::{Result, ensure};
use std::path::Path;

pub(super) fn run(args: &Export) -> Result<Status> {
    let judge_limit = args.format.most_pairs();
    let for_java = args.format.most_pairs_for_java().unwrap_or(judge_limit);
    // The built-in corpus loses nothing by fitting Java too. The user's own might.
    let usual_limit = if args.dir.is_none() { for_java } else { judge_limit };
    let most_pairs = args.max.map_or(usual_limit, usize::from);
    ensure!(most_pairs <= judge_limit, "--max: that judge takes at most {judge_limit} cases");

    if let Some(dir) = &args.dir {
        warn_of_irregular_inputs(dir, args.problem)?;
    }
    let data = corpus::test_data(args.problem, args.dir.as_deref(), most_pairs, &Bar::new())?;
    corpus::export(&data, args.format, &args.outdir)?;
    if data.pairs.len() > for_java {
        note(format!(
            "warning: that judge cancels a submission in Java on more than {for_java} cases; \
             --max {for_java} fits"
        ));
    }

    // A loss that --max asked for is no finding.
    let is_finding = !data.lost.is_empty() && args.max.is_none();
    print_verdict(report(&data, &args.outdir), is_finding)
}

fn report(data: &TestData, out_dir: &Path) -> String {
    let pairs = data.pairs.len();
    let exported: usize = data.pairs.iter().map(|pair| pair.names.len()).sum();
    let cases = exported + data.left_out.len();

    let mut report = format!("exported {exported} of {cases} cases to {}\n", shown_path(out_dir));
    if pairs < exported {
        report += &format!("packed into {pairs} inputs\n");
    }
    if exported < cases {
        // The names come from files, so they are escaped, though never cut short.
        let names = excerpt(&data.left_out.join(", "), usize::MAX);
        report += &format!("left out: {names}\n");
    }
    if pairs < cases {
        report += &format!("rules lost: {}\n", data.lost.len());
    }
    report + &missing_by_topic(data.problem, &data.lost).concat()
}
