//! Counting where a program is right and wrong, over all the evidence.

use super::evidence::{Evidence, Exhibit};
use crate::differential::coverage;
use crate::judge::Input;
use crate::model::answer::AnswerLine;
use crate::tester::failure::Failure;
use crate::tester::symptom::Symptom;

/// A condition is worth a mention if it covers one in so many of the lines that are wrong in the
/// same way.
const LEAST_SHARE_DIVISOR: usize = 4;

/// What the failing line shares with the program's other wrong lines, if anything.
pub(super) fn pattern(failure: &Failure, evidence: &Evidence) -> Option<String> {
    refusal_never_printed(failure, &evidence.exhibits)
        .or_else(|| rule_always_broken(failure, &evidence.exhibits))
}

/// For a failure that has no near neighbour which passes.
pub(super) fn count_of_passes(evidence: &Evidence) -> String {
    let answered = evidence.exhibits.iter().filter(|exhibit| !exhibit.expected.is_empty());
    let tried = answered.clone().count();
    match answered.filter(|exhibit| exhibit.printed == exhibit.expected).count() {
        0 => format!("it is wrong on all {tried} inputs tried that have an answer"),
        passes => format!("it passes {passes} of the {tried} inputs tried, but none near this one"),
    }
}

fn refusal_never_printed(failure: &Failure, evidence: &[Exhibit]) -> Option<String> {
    let refusal = failure.expected_line().filter(|&line| AnswerLine(line).is_refusal())?;
    let count = |lines: &[String]| lines.iter().filter(|&line| line == refusal).count();

    let needing = evidence.iter().filter(|exhibit| count(&exhibit.expected) > 0).count();
    let is_never_printed = evidence.iter().all(|exhibit| count(&exhibit.printed) == 0);
    (is_never_printed && needing > 1)
        .then(|| format!("no run printed \"{refusal}\", although {needing} inputs call for it"))
}

/// A rule or a topic of rules, in words that follow "lines where".
type Condition = String;

/// Says under which condition of the failing line the program is wrong every time, if under any.
fn rule_always_broken(failure: &Failure, evidence: &[Exhibit]) -> Option<String> {
    let conditions = conditions_by_case(&failure.sample.input);
    let candidates = conditions.get(failure.wrong_line?)?;
    let census = Census::of(evidence, candidates);

    // The widest condition says most. Of two that cover the same lines, the longer is more exact.
    let condition = candidates
        .iter()
        .filter(|condition| census.right_where(condition) == 0)
        .max_by_key(|condition| (census.wrong_where(condition), condition.len()))?;

    // One line is no pattern, and of a program that is mostly wrong any rule would be true.
    let wrong_there = census.wrong_where(condition);
    if wrong_there < 2 || census.wrong.len() >= census.right.len() {
        return None;
    }

    // Of a condition that covers few of the like failures, the reader would make too much.
    let symptom = failure.symptom();
    let alike = census.symptoms.iter().filter(|&&other| other == symptom).count();
    if wrong_there * LEAST_SHARE_DIVISOR < alike {
        return None;
    }

    let wrong_elsewhere = census.wrong.len() - wrong_there;
    let other_lines = census.right.len() + wrong_elsewhere;
    let elsewhere = match wrong_elsewhere {
        0 => "nowhere else".to_string(),
        _ => format!("on {wrong_elsewhere} of the {other_lines} others"),
    };
    Some(format!("wrong on all {wrong_there} lines where {condition}, and {elsewhere}"))
}

/// The lines that the program got right and wrong, each as the conditions that hold there.
#[derive(Default)]
struct Census {
    right: Vec<Vec<Condition>>,
    wrong: Vec<Vec<Condition>>,
    /// Those of the wrong lines.
    symptoms: Vec<Symptom>,
}

impl Census {
    /// Goes through the evidence, and notes only the conditions among `candidates`.
    fn of(evidence: &[Exhibit], candidates: &[Condition]) -> Census {
        let mut census = Census::default();
        for exhibit in evidence.iter().filter(|exhibit| !exhibit.is_incidental) {
            census.add(exhibit, candidates);
        }
        census
    }

    fn add(&mut self, exhibit: &Exhibit, candidates: &[Condition]) {
        let lines = exhibit.expected.iter().map(|line| AnswerLine(line)).zip(exhibit.answers());
        for ((expected, printed), mut conditions) in lines.zip(conditions_by_case(&exhibit.input)) {
            conditions.retain(|condition| candidates.contains(condition));
            if expected == printed {
                self.right.push(conditions);
            } else {
                self.wrong.push(conditions);
                self.symptoms.push(Symptom::of(expected, printed));
            }
            if !exhibit.stays_in_step(expected, printed) {
                break;
            }
        }
    }

    fn right_where(&self, condition: &Condition) -> usize {
        self.right.iter().filter(|line| line.contains(condition)).count()
    }

    fn wrong_where(&self, condition: &Condition) -> usize {
        self.wrong.iter().filter(|line| line.contains(condition)).count()
    }
}

/// For each maze or command, the rules that it shows and their topics.
fn conditions_by_case(input: &Input) -> Vec<Vec<Condition>> {
    let mut by_case = vec![Vec::new(); input.case_count()];
    for sighting in coverage::sightings(input) {
        by_case[sighting.case].push(sighting.rule.topic());
        by_case[sighting.case].push(sighting.rule.to_string());
    }
    by_case
}
