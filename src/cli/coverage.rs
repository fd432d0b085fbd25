//! `duckcube corpus coverage`: how much some test data tests.
//!
//! It gives two measures. One is the rules that the data shows. The other is the modelled wrong
//! solutions that pass it, which says what the missing rules cost.

use super::args::Source;
use super::progress::Bar;
use super::streams::{Status, print};
use crate::corpus::by_topic;
use crate::differential::{Rule, coverage};
use crate::faults::{self, Fault};
use crate::judge::{Input, Problem};
use crate::progress::Progress;
use crate::tester::samples;
use anyhow::Result;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::PathBuf;

// With these the text fits a screen of 24 lines.
const MOST_TOPICS: usize = 4;
const MOST_FAULTS: usize = 6;

const ADVICE: &str = "
--json lists them all. `duckcube corpus export` writes tests that miss none.
";

pub(super) fn run(problem: Problem, paths: &[PathBuf], json: bool) -> Result<Status> {
    let mut inputs = Vec::new();
    if paths.is_empty() {
        inputs.extend(samples::built_in(problem).into_iter().map(|sample| sample.input));
    }
    for path in paths {
        for file in (Source { problem, file: path.clone() }).input_files()? {
            inputs.push(Source { problem, file }.parse_whole()?);
        }
    }

    let tally = Tally::of(problem, &inputs, &Bar::new());
    print(if json { tally.json() } else { tally.text() })
}

/// What some test data misses.
struct Tally {
    problem: Problem,
    missing_rules: BTreeSet<Rule>,
    /// The wrong solutions that pass, the broad faults first.
    missed_faults: Vec<Fault>,
    all_faults: usize,
}

impl Tally {
    fn of(problem: Problem, inputs: &[Input], progress: &dyn Progress) -> Tally {
        let mut missing_rules: BTreeSet<Rule> = Rule::all(problem).collect();
        progress.begin("finding rules", inputs.len() as u64);
        for (done, input) in (0..).zip(inputs) {
            progress.advance(done, "");
            missing_rules = &missing_rules - &coverage::shown(input);
        }

        let catalogue = Fault::catalogue(problem);
        let all_faults = catalogue.len();
        progress.begin("running wrong solutions", all_faults as u64);
        let counted = (0..).zip(catalogue).map(|(done, fault)| {
            progress.advance(done, "");
            fault
        });
        let mut missed_faults = faults::passing(counted, inputs);
        missed_faults.sort_by_key(|fault| fault.is_narrow);

        Tally { problem, missing_rules, missed_faults, all_faults }
    }

    fn all_rules(&self) -> usize {
        Rule::all(self.problem).len()
    }

    fn shown_rules(&self) -> usize {
        self.all_rules() - self.missing_rules.len()
    }

    fn json(&self) -> String {
        let missing: Vec<String> = self.missing_rules.iter().map(Rule::to_string).collect();
        let missed: Vec<&str> = self.missed_faults.iter().map(|fault| &*fault.name).collect();
        let object = serde_json::json!({
            "covered": self.shown_rules(),
            "total": self.all_rules(),
            "missing": missing,
            "impossible": coverage::impossible(self.problem),
            "faults_total": self.all_faults,
            "faults_missed": missed,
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
                text += &format!("  {}\n", fault.name);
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
