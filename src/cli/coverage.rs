//! `duckcube corpus coverage`.

use super::args::Source;
use super::streams::{Status, print};
use crate::corpus::listing;
use crate::differential::{Rule, rules, samples};
use crate::judge::{Input, Problem};
use crate::printable::shown_path;
use anyhow::{Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::PathBuf;

/// A group names this many of its rules.
const EXAMPLES: usize = 3;

pub(super) fn run(problem: Problem, paths: &[PathBuf], json: bool) -> Result<Status> {
    let mut missing: BTreeSet<Rule> = Rule::all(problem).collect();
    let mut measure = |input: &Input| missing = &missing - &rules::shown(input);
    if paths.is_empty() {
        samples::built_in(problem).iter().for_each(|sample| measure(&sample.input));
    }
    for path in paths {
        let mut files = vec![path.clone()];
        if path.is_dir() {
            files = [listing(path)?, listing(&path.join(problem.name()))?].concat();
            files.retain(|file| file.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")));
            ensure!(!files.is_empty(), "no .in files in {0} or {0}/{problem}", shown_path(path));
        }
        for file in files {
            measure(
                &Source { problem, file }
                    .stream(&mut io::sink(), |parser, _| Input::parse(parser))?,
            );
        }
    }
    let (total, impossible) = (Rule::all(problem).len(), rules::impossible(problem));
    let covered = total - missing.len();
    if json {
        let missing: Vec<String> = missing.iter().map(Rule::to_string).collect();
        let object = serde_json::json!({ "covered": covered, "total": total, "missing": missing, "impossible": impossible });
        return print(format_args!("{object}\n"));
    }
    let mut text = format!("{covered} of {total} rules are shown\n");
    text.extend(
        (covered < total).then(|| format!("\nMissing (--json lists all):\n{}", grouped(&missing))),
    );
    text.extend(impossible.iter().map(|reason| format!("\nNot in the total: {reason}.")));
    print(text.trim_end().to_string() + "\n")
}

/// Rules by topic, each with a count and a few examples. Of one piece's topics all stand together.
pub(super) fn grouped(rules: &BTreeSet<Rule>) -> String {
    let mut topics = BTreeMap::<String, Vec<String>>::new();
    for (topic, rule) in rules.iter().map(|rule| rule.wording()) {
        topics.entry(topic).or_default().push(rule);
    }
    let group = |(topic, rules): (String, Vec<String>)| {
        let examples: String =
            rules.iter().take(EXAMPLES).map(|rule| format!("    {rule}\n")).collect();
        format!(
            "  {topic}: {}\n{examples}{}",
            rules.len(),
            if rules.len() > EXAMPLES { "    ...\n" } else { "" }
        )
    };
    topics.into_iter().map(group).collect()
}
