//! Choosing test data for a judge from a corpus.
//!
//! A judge takes only so many *pairs* of an input and its answer. If the corpus has more valid
//! cases than that, small inputs of mazes are first joined into one, which loses nothing. If there
//! are still too many, the pairs that show the most rules are kept.

use super::case::Case;
use super::cover::{Candidate, Cover, Weighting};
use super::error::{CorpusError, Result, in_case};
use super::stored::samples;
use crate::differential::{Rule, coverage};
use crate::judge::{Input, Problem, STATEMENT_SIDE};
use crate::progress::Progress;
use crate::tester::heavy::{HARDEST, TIMING_MAZES, hardest_mazes};
use crate::tester::samples::{Sample, Spacing, built_in_cases, clean_answer};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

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
    /// The rules that the corpus shows and these pairs do not.
    pub(crate) lost: BTreeSet<Rule>,
}

/// One test: an input and its answer.
pub(crate) struct Pair {
    /// The names of its cases. There are several if small ones were joined.
    pub(crate) names: Vec<String>,
    pub(super) sample: Sample,
    pub(super) answer: String,
}

impl Pair {
    /// A judge must get only inputs that the statement allows, and answers that the core confirms.
    fn checked(path: &Path, case: &Case, stored_answer: &[u8]) -> Result<Pair> {
        let sample = case.sample().map_err(in_case(path))?;
        case.confirm(stored_answer).map_err(in_case(path))?;

        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Pair { names: vec![name], sample, answer: clean_answer(stored_answer) })
    }

    fn shown(&self) -> BTreeSet<Rule> {
        coverage::shown(&self.sample.input)
    }
}

/// At most `most_pairs` pairs from the corpus at `dir`, or else from the built-in one.
pub(crate) fn test_data(
    problem: Problem,
    dir: Option<&Path>,
    most_pairs: usize,
    progress: &dyn Progress,
) -> Result<TestData> {
    progress.begin("reading the cases", 1);
    let mut pairs = match dir {
        Some(dir) => stored_pairs(problem, dir)?,
        None => built_in_pairs(problem)?,
    };
    let mut corpus_rules = BTreeSet::new();
    progress.begin("finding their rules", pairs.len() as u64);
    for (done, pair) in (0..).zip(&pairs) {
        progress.advance(done, "");
        corpus_rules.extend(pair.shown());
    }

    // No rule is about speed, so the pair that tests it has a place kept for it.
    let tests_speed = problem == Problem::Cube && dir.is_none() && most_pairs > 1;
    let timing = tests_speed.then(|| timing_pair(&pairs));
    let room = if tests_speed { most_pairs - 1 } else { most_pairs };

    progress.begin("choosing", 1);
    join_mazes(&mut pairs, room);
    let mut data = choose(problem, pairs, room, corpus_rules);
    data.pairs.sort_by_key(|pair| (pair.sample.text.len(), pair.names.clone()));
    if let Some(timing) = timing {
        data.pairs.push(timing);
    }
    Ok(data)
}

fn stored_pairs(problem: Problem, dir: &Path) -> Result<Vec<Pair>> {
    let mut pairs = Vec::new();
    for (stored, _) in samples(dir, problem)? {
        pairs.push(Pair::checked(&stored.path, &stored.case, &stored.read_answer()?)?);
    }
    if pairs.is_empty() {
        return Err(CorpusError::NoCases { problem, dir: dir.into() });
    }
    Ok(pairs)
}

fn built_in_pairs(problem: Problem) -> Result<Vec<Pair>> {
    let mut pairs = Vec::new();
    for built_in in built_in_cases(problem) {
        let path = PathBuf::from(format!("{}.in", built_in.name));
        let case = Case::of_text(problem, built_in.input.into());
        pairs.push(Pair::checked(&path, &case, built_in.answer)?);
    }
    Ok(pairs)
}

/// The pair that a slow search fails. Its mazes are the hardest built-in ones in rotation, turned
/// and mirrored. That changes no answer, so the stored answers serve, in the same rotation.
fn timing_pair(built_in: &[Pair]) -> Pair {
    let answers = HARDEST
        .into_iter()
        .flat_map(|text| built_in.iter().filter(move |pair| pair.sample.text == text))
        .map(|pair| pair.answer.as_str());
    Pair {
        names: vec!["timing".into()],
        sample: hardest_mazes(TIMING_MAZES),
        answer: answers.cycle().take(TIMING_MAZES).collect(),
    }
}

/// Joins the two lightest inputs of mazes that fit in one, until there are at most `room` pairs or
/// no two fit.
fn join_mazes(pairs: &mut Vec<Pair>, room: usize) {
    while pairs.len() > room {
        pairs.sort_by_cached_key(|pair| work(&pair.sample.input));
        let Some(join) = first_join(pairs) else { return };

        // The later one goes first, so that the earlier one keeps its index.
        let later = pairs.remove(join.later);
        let earlier = pairs.remove(join.earlier);
        pairs.push(Pair {
            names: [earlier.names, later.names].concat(),
            sample: join.sample,
            answer: earlier.answer + &later.answer,
        });
    }
}

/// Two pairs, by index, and the input that holds the mazes of both.
struct Join {
    earlier: usize,
    later: usize,
    sample: Sample,
}

fn first_join(pairs: &[Pair]) -> Option<Join> {
    for later in 0..pairs.len() {
        for earlier in 0..later {
            if let Some(sample) = joined(&pairs[earlier].sample, &pairs[later].sample) {
                return Some(Join { earlier, later, sample });
            }
        }
    }
    None
}

/// The mazes of two inputs as one, unless they are too many or too much work. Games cannot be
/// joined, since an input holds only one.
fn joined(first: &Sample, second: &Sample) -> Option<Sample> {
    let Input::Cube(first_mazes) = &first.input else { return None };
    let Input::Cube(second_mazes) = &second.input else { return None };
    let both = Input::Cube([first_mazes.as_slice(), second_mazes].concat());
    if both.case_count() > Problem::Cube.max_cases() || work(&both) > MOST_WORK {
        return None;
    }
    // Blank lines are kept if either input has them.
    let spacing = match first.spacing() {
        Spacing::BlankLines => Spacing::BlankLines,
        Spacing::Tight => second.spacing(),
    };
    Some(Sample::new(both, spacing))
}

/// How many states a plain search may visit: one for each pair of cells in each maze.
fn work(input: &Input) -> usize {
    match input {
        Input::Cube(mazes) => mazes.iter().map(|maze| (maze.rows() * maze.columns()).pow(2)).sum(),
        Input::Duck(_) => 0,
    }
}

/// Keeps the `room` pairs that show the most of the wanted rules.
fn choose(problem: Problem, pairs: Vec<Pair>, room: usize, wanted: BTreeSet<Rule>) -> TestData {
    let candidates = pairs.into_iter().map(|pair| Candidate { shown: pair.shown(), item: pair });
    let mut cover = Cover::new(candidates.collect(), wanted, Weighting::ByRarity);

    let mut kept = Vec::new();
    while kept.len() < room
        && let Some(choice) = cover.take_best()
    {
        kept.push(choice.item);
    }
    let left_out = cover.untaken().flat_map(|pair| pair.names.clone()).collect();
    TestData { problem, pairs: kept, left_out, lost: cover.wanted().clone() }
}
