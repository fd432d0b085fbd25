//! `duckcube corpus coverage`: which rules some test data shows, and which it misses.

use super::args::Source;
use super::streams::{Status, print};
use crate::corpus::{by_topic, has_extension, listing};
use crate::differential::{Rule, coverage};
use crate::judge::{Input, Problem};
use crate::printable::shown_path;
use crate::tester::samples;
use anyhow::{Result, ensure};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

const ADVICE: &str = "
A solution can have any missing rule wrong and still pass. The least tested topics come first,
and --json lists every rule. `duckcube corpus export` writes tests that show them.
";

pub(super) fn run(problem: Problem, paths: &[PathBuf], json: bool) -> Result<Status> {
    let shown =
        if paths.is_empty() { shown_by_built_in(problem) } else { shown_by_files(problem, paths)? };
    let missing = Rule::all(problem).filter(|rule| !shown.contains(rule)).collect();
    let tally = Tally { problem, covered: shown.len(), total: Rule::all(problem).len(), missing };
    print(if json { tally.json() } else { tally.text() })
}

fn shown_by_built_in(problem: Problem) -> BTreeSet<Rule> {
    let samples = samples::built_in(problem);
    samples.iter().flat_map(|sample| coverage::shown(&sample.input)).collect()
}

fn shown_by_files(problem: Problem, paths: &[PathBuf]) -> Result<BTreeSet<Rule>> {
    let mut shown = BTreeSet::new();
    for path in paths {
        for file in input_files(problem, path)? {
            let source = Source { problem, file };
            let input =
                source.stream(source.open()?, &mut io::sink(), |parser, _| Input::parse(parser))?;
            shown.extend(coverage::shown(&input));
        }
    }
    Ok(shown)
}

/// The inputs that a path stands for. A folder may hold them itself, as a judge's does, or in a
/// folder for the problem, as a corpus does.
fn input_files(problem: Problem, path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = listing(path)?;
    files.extend(listing(&path.join(problem.name()))?);
    files.retain(|file| has_extension(file, &["in"]));

    let folder = shown_path(path);
    ensure!(!files.is_empty(), "no .in files in {folder} or {folder}/{problem}");
    Ok(files)
}

/// How some test data covers a problem's rules.
struct Tally {
    problem: Problem,
    covered: usize,
    total: usize,
    missing: BTreeSet<Rule>,
}

impl Tally {
    fn json(&self) -> String {
        let missing: Vec<String> = self.missing.iter().map(Rule::to_string).collect();
        let object = serde_json::json!({
            "covered": self.covered,
            "total": self.total,
            "missing": missing,
            "impossible": coverage::impossible(self.problem),
        });
        format!("{object}\n")
    }

    fn text(&self) -> String {
        let mut text = format!("{} of {} rules are shown\n", self.covered, self.total);
        for reason in coverage::impossible(self.problem) {
            text += &format!("Not counted: {reason}.\n");
        }
        if self.covered < self.total {
            text += &format!("{ADVICE}\n{}", missing_by_topic(self.problem, &self.missing));
        }
        text
    }
}

/// Missing rules by topic, each with an example. The topic that lacks the greatest share of its
/// rules comes first.
pub(super) fn missing_by_topic(problem: Problem, missing: &BTreeSet<Rule>) -> String {
    let all = by_topic(&Rule::all(problem).collect());
    let mut topics = Vec::from_iter(by_topic(missing));
    topics.sort_by_key(|(topic, sentences)| {
        let percent_missing = 100 * sentences.len() / all[topic].len();
        Reverse(percent_missing)
    });

    let mut text = String::new();
    for (topic, sentences) in &topics {
        text += &format!("  {topic}: {} of {} missing\n", sentences.len(), all[topic].len());
        text += &format!("      such as: {}\n", sentences[0]);
    }
    text
}
