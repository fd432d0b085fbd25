//! Choosing test data for a judge.
//!
//! A judge takes only so many *pairs* of an input and its answer. If there are more cases than
//! that, small inputs of mazes are first joined into one, which loses nothing. If there are still
//! too many, the pairs that show the most rules are kept.

use crate::cover;
use crate::progress::Bar;
use duckcube::differential::tester::{Test, has_blank_lines, laid_out};
use duckcube::differential::{Rule, coverage};
use duckcube::judge::internal::STATEMENT_SIDE;
use duckcube::judge::{Input, Problem};
use std::collections::BTreeSet;
use std::path::Path;

/// The most [`work`] in an input of joined mazes: that of ten mazes of full size, which a plain
/// search passes with ease.
const MOST_WORK: usize = 10 * (STATEMENT_SIDE * STATEMENT_SIDE).pow(2);

/// What a judge is to get, and what did not fit.
pub(crate) struct TestData {
    pub(crate) problem: Problem,
    /// The shortest first.
    pub(crate) pairs: Vec<Pair>,
    /// The names of the cases that are in no pair.
    pub(crate) left_out: Vec<String>,
    /// The rules that the cases show and these pairs do not.
    pub(crate) lost: BTreeSet<Rule>,
}

/// An input and its answer.
#[derive(Clone)]
pub(crate) struct Pair {
    /// The names of its cases. There are several if small ones were joined.
    pub(crate) names: Vec<String>,
    pub(super) test: Test,
}

impl From<Test> for Pair {
    fn from(test: Test) -> Pair {
        let stem = test.file.as_ref().and_then(|file| Path::new(file).file_stem());
        Pair { names: vec![stem.unwrap_or_default().to_string_lossy().into_owned()], test }
    }
}

/// At most `room` pairs for these tests.
pub(crate) fn choose(problem: Problem, tests: Vec<Test>, room: usize, bar: &Bar) -> TestData {
    let mut pairs: Vec<Pair> = tests.into_iter().map(Pair::from).collect();
    let mut lost = BTreeSet::new();
    let mut left_out = Vec::new();

    if pairs.len() > room {
        let rules_of = |pairs: &[Pair]| -> Vec<BTreeSet<Rule>> {
            bar.over("finding rules", pairs).map(|pair| coverage::shown(&pair.test.input)).collect()
        };
        lost = rules_of(&pairs).into_iter().flatten().collect();
        join_mazes(&mut pairs, room);

        let mut untaken: Vec<Option<Pair>> = pairs.iter().cloned().map(Some).collect();
        let shown = rules_of(&std::mem::take(&mut pairs));
        for (index, gain) in cover::best_first(&shown, lost.clone()).take(room) {
            pairs.extend(untaken[index].take());
            lost = &lost - &gain;
        }
        left_out = untaken.into_iter().flatten().flat_map(|pair| pair.names).collect();
    }
    pairs.sort_by_key(|pair| (pair.test.text.len(), pair.names.clone()));
    TestData { problem, pairs, left_out, lost }
}

/// Joins the two lightest inputs of mazes that fit in one, until there are at most `room` pairs or
/// no two fit.
fn join_mazes(pairs: &mut Vec<Pair>, room: usize) {
    while pairs.len() > room {
        pairs.sort_by_cached_key(|pair| work(&pair.test.input));
        let mut couples = (0..pairs.len()).flat_map(|later| (0..later).map(move |it| (it, later)));
        let join =
            |(earlier, later)| Some((earlier, later, joined(&pairs[earlier], &pairs[later])?));
        let Some((earlier, later, both)) = couples.find_map(join) else { return };
        pairs[earlier] = both;
        pairs.remove(later);
    }
}

/// The mazes of two pairs as one, unless they are too many or too much work. Games cannot be
/// joined, since an input holds only one.
fn joined(first: &Pair, second: &Pair) -> Option<Pair> {
    let names = [first.names.as_slice(), &second.names].concat();
    let [first, second] = [&first.test, &second.test];
    let (Input::Cube(first_mazes), Input::Cube(second_mazes)) = (&first.input, &second.input)
    else {
        return None;
    };
    let input = Input::Cube([first_mazes.as_slice(), second_mazes].concat());
    if input.case_count() > Problem::Cube.max_cases() || work(&input) > MOST_WORK {
        return None;
    }

    let text = laid_out(&input, has_blank_lines(&first.text) || has_blank_lines(&second.text));
    let answer = [first.answer.as_str(), &second.answer].concat();
    Some(Pair { names, test: Test { input, text, answer, file: None } })
}

/// How many states a plain search may visit: one for each pair of cells in each maze.
fn work(input: &Input) -> usize {
    match input {
        Input::Cube(mazes) => mazes.iter().map(|maze| (maze.rows() * maze.columns()).pow(2)).sum(),
        Input::Duck(_) => 0,
    }
}
