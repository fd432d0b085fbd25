//! `duckcube corpus coverage`.

use super::args::Source;
use super::streams::{Status, print};
use crate::corpus::{by_topic, has_extension, listing};
use crate::differential::{Rule, coverage};
use crate::judge::{Input, Problem};
use crate::printable::shown_path;
use crate::tester::samples;
use anyhow::{Result, ensure};
use std::{cmp::Reverse, collections::BTreeSet, io, path::PathBuf};

const ADVICE: &str = "
A solution can have any missing rule wrong and still pass. The least tested topics come first,
and --json lists every rule. `duckcube corpus export` writes tests that show them.
";

pub(super) fn run(problem: Problem, paths: &[PathBuf], json: bool) -> Result<Status> {
    let built_in = if paths.is_empty() { samples::built_in(problem) } else { Vec::new() };
    let mut shown: BTreeSet<_> = built_in.iter().flat_map(|s| coverage::shown(&s.input)).collect();
    for path in paths {
        let mut files = vec![path.clone()];
        if path.is_dir() {
            files = [listing(path)?, listing(&path.join(problem.name()))?].concat();
            files.retain(|file| has_extension(file, &["in"]));
            ensure!(!files.is_empty(), "no .in files in {0} or {0}/{problem}", shown_path(path));
        }
        for source in files.into_iter().map(|file| Source { problem, file }) {
            let input = source.stream(source.open()?, &mut io::sink(), |p, _| Input::parse(p))?;
            shown.extend(coverage::shown(&input));
        }
    }
    let missing: BTreeSet<_> = Rule::all(problem).filter(|rule| !shown.contains(rule)).collect();
    let (covered, total) = (shown.len(), Rule::all(problem).len());
    if json {
        let mut object = serde_json::json!({ "covered": covered, "total": total });
        object["missing"] = missing.iter().map(Rule::to_string).collect();
        object["impossible"] = coverage::impossible(problem).into();
        return print(format!("{object}\n"));
    }
    let mut text = format!("{covered} of {total} rules are shown\n");
    text.extend(coverage::impossible(problem).iter().map(|why| format!("Not counted: {why}.\n")));
    text.extend((covered < total).then(|| format!("{ADVICE}\n{}", grouped(problem, &missing))));
    print(text)
}

/// Missing rules by topic, each with an example. The topic that lacks the most comes first.
pub(super) fn grouped(problem: Problem, missing: &BTreeSet<Rule>) -> String {
    let all = by_topic(&Rule::all(problem).collect());
    let mut topics = Vec::from_iter(by_topic(missing));
    topics.sort_by_key(|(topic, rules)| Reverse(100 * rules.len() / all[topic].len()));
    let group = |(topic, rules): (String, Vec<String>)| {
        let (count, total) = (rules.len(), all[&topic].len());
        format!("  {topic}: {count} of {total} missing\n      such as: {}\n", rules[0])
    };
    topics.into_iter().map(group).collect()
}
