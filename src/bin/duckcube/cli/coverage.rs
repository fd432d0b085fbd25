//! `duckcube corpus coverage`: how much some test data tests.
//!
//! It gives two measures. One is the rules that the data shows. The other is the modelled wrong
//! solutions that pass it, which says what the missing rules cost.

use super::inputs;
use super::streams::{Status, note, print_verdict};
use crate::corpus::Case;
use crate::faults::{self, Fault};
use crate::files::input_name;
use crate::intake::Account;
use crate::progress::Bar;
use crate::topics::by_topic;
use anyhow::{Context, Result};
use duckcube::differential::tester::{Test, built_in};
use duckcube::differential::{Rule, coverage};
use duckcube::judge::Problem;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::PathBuf;

// With these the text fits a screen of 24 lines.
const MOST_TOPICS: usize = 4;
const MOST_FAULTS: usize = 6;

const ADVICE: &str = "
--json lists them all. `duckcube corpus export` writes tests that miss none.
";

pub(super) fn run(
    problem: Problem,
    paths: &[PathBuf],
    json: bool,
    account: &mut Account,
) -> Result<Status> {
    let mut tests = if paths.is_empty() { built_in(problem) } else { Vec::new() };
    let mut wrong_answers = Vec::new();
    for path in paths {
        for found in inputs::read_tests(path, problem, account)?.0 {
            let test = test_of(&found.case).with_context(|| input_name(&found.path));
            if let Some(test) = account.unless_unused(test) {
                tests.push(test);
                wrong_answers.extend(found.confirmed_answer(&Bar::new()).err());
            }
        }
    }
    if tests.is_empty() {
        return Ok(Status::Fine);
    }

    let tally = Tally::of(problem, &tests, &Bar::new());
    let report = if json { tally.json() } else { tally.text() };
    let status = print_verdict(report, !wrong_answers.is_empty());
    for why in wrong_answers {
        note(format!("warning: {why:#}; the figures are those of the right answer"));
    }
    status
}

/// Any input that `solve` reads can be measured, whether or not the statement allows it.
fn test_of(case: &Case) -> Result<Test> {
    Ok(Test::new(case.cleaned()?.input().context("it is a position, and no test")?, false))
}

/// What some test data misses.
struct Tally {
    problem: Problem,
    missing_rules: BTreeSet<Rule>,
    /// The wrong solutions that pass, the broad faults first.
    missed_faults: Vec<String>,
    all_faults: usize,
}

impl Tally {
    fn of(problem: Problem, tests: &[Test], bar: &Bar) -> Tally {
        let mut missing_rules: BTreeSet<Rule> = Rule::all(problem).collect();
        for rule in bar.over("finding rules", tests).flat_map(|test| coverage::shown(&test.input)) {
            missing_rules.remove(&rule);
        }
        let catalogue = Fault::catalogue(problem);
        let passing = faults::passing(&catalogue, tests, bar);
        let missed_faults = passing.iter().map(|fault| fault.name.clone()).collect();
        Tally { problem, missing_rules, missed_faults, all_faults: catalogue.len() }
    }

    fn all_rules(&self) -> usize {
        Rule::all(self.problem).len()
    }

    fn shown_rules(&self) -> usize {
        self.all_rules() - self.missing_rules.len()
    }

    fn json(&self) -> String {
        let missing: Vec<String> = self.missing_rules.iter().map(Rule::to_string).collect();
        let object = serde_json::json!({
            "covered": self.shown_rules(),
            "total": self.all_rules(),
            "missing": missing,
            "impossible": coverage::impossible(self.problem),
            "faults_total": self.all_faults,
            "faults_missed": self.missed_faults,
        });
        format!("{object}\n")
    }

    fn text(&self) -> String {
        let mut text = format!("{} of {} rules are shown\n", self.shown_rules(), self.all_rules());
        let passing = self.missed_faults.len();
        text += &format!("{passing} of {} modelled wrong solutions pass\n", self.all_faults);

        if !self.missed_faults.is_empty() {
            text += "\nA solution passes even if:\n";
            for fault in self.missed_faults.iter().take(MOST_FAULTS) {
                text += &format!("  {fault}\n");
            }
        }
        if !self.missing_rules.is_empty() {
            text += "\nThe least tested topics:\n";
            text.extend(
                missing_by_topic(self.problem, &self.missing_rules).into_iter().take(MOST_TOPICS),
            );
        }
        if !self.missed_faults.is_empty() || !self.missing_rules.is_empty() {
            text += ADVICE;
        }
        text
    }
}

/// Two lines for each topic with missing rules, of which the second is an example. The topic that
/// lacks the greatest share of its rules comes first.
pub(super) fn missing_by_topic(problem: Problem, missing: &BTreeSet<Rule>) -> Vec<String> {
    let all = by_topic(&Rule::all(problem).collect());
    let mut topics = Vec::from_iter(by_topic(missing));
    topics.sort_by_key(|(topic, sentences)| {
        let percent_missing = 100 * sentences.len() / all[topic].len();
        Reverse((percent_missing, sentences.len()))
    });

    let describe = |(topic, sentences): (String, Vec<String>)| {
        let share = format!("{} of {}", sentences.len(), all[&topic].len());
        format!("  {topic}: {share} missing\n      such as: {}\n", sentences[0])
    };
    topics.into_iter().map(describe).collect()
}
