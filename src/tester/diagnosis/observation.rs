//! Plain facts about where a program goes wrong. Unlike a cause, they need no model of its fault.

use super::evidence::{Exhibit, stay_in_step};
use crate::differential::coverage;
use crate::judge::Input;
use crate::model::answer::AnswerLine;
use crate::tester::failure::Failure;
use crate::tester::find::Subject;
use crate::tester::samples::{Sample, Spacing};

/// Says that the failing maze is answered rightly without those before it, if so. That points to
/// state left over from an earlier maze.
pub(super) fn maze_passes_alone(failure: &Failure, subject: &mut impl Subject) -> Option<String> {
    let Input::Cube(mazes) = &failure.sample.input else { return None };
    // A crash names no line, but shrinking has dropped the mazes after the one that crashes.
    let index = match failure.wrong_line {
        Some(line) => line,
        None => mazes.len().checked_sub(1)?,
    };
    if index == 0 {
        return None;
    }

    let alone = Sample::new(Input::Cube(vec![mazes.get(index)?.clone()]), Spacing::Tight);
    let run = subject.run(&alone)?;
    if Failure::of(alone, run).is_some() {
        return None;
    }
    Some(format!("maze {} passes alone, so what precedes it makes it fail", index + 1))
}

/// A rule or a topic of rules, in words that follow "lines where".
type Condition = String;

/// Says under which condition of the failing line the program is wrong every time, if under any.
pub(super) fn rule_always_broken(failure: &Failure, evidence: &[Exhibit]) -> Option<String> {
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
        let lines = exhibit.expected.iter().zip(&exhibit.printed);
        for ((expected, printed), mut conditions) in lines.zip(conditions_by_case(&exhibit.input)) {
            conditions.retain(|condition| candidates.contains(condition));
            if expected == printed {
                self.right.push(conditions);
            } else {
                self.wrong.push(conditions);
            }
            if !stay_in_step(exhibit.input.problem(), AnswerLine(expected), AnswerLine(printed)) {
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
