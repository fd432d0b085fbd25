//! Test data, in the layouts that judges load.

use super::{Case, CorpusError, Result, add::write_whole, cannot, in_case, listing, read, samples};
use crate::differential::{Rule, coverage};
use crate::judge::{Input, Problem};
use crate::tester::heavy::{HARDEST, TIMING_MAZES, hardest_mazes};
use crate::tester::samples::{BuiltInCase, Sample, built_in_cases};
use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

/// A judge's layout. Each has `1.in`, `1.out` and so on.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Format {
    /// With Hydro's config.yaml; at most 49 pairs
    Hydro,
    /// With Luogu's config.yml; at most 100 pairs
    Luogu,
    /// The pairs alone, for LibreOJ and `oj test -d`
    Plain,
}

impl Format {
    /// Hydro takes fewer than 100 files, and Luogu's 100 points go round only so far.
    pub(crate) fn most_pairs(self) -> usize {
        [49, 100, usize::MAX][self as usize]
    }
}

pub(crate) struct TestData {
    problem: Problem,
    pub(crate) pairs: Vec<Pair>,
    pub(crate) left_out: Vec<String>,
    /// The rules that the corpus shows and these pairs do not.
    pub(crate) lost: BTreeSet<Rule>,
}

pub(crate) struct Pair {
    /// Several, if small cases were packed into it.
    pub(crate) names: Vec<String>,
    sample: Sample,
    answer: String,
}

/// The judge inputs of the corpus in `dir`, or else of the built-in one, with their stored
/// answers. If there are too many, rule coverage chooses.
pub(crate) fn test_data(problem: Problem, dir: Option<&Path>, most: usize) -> Result<TestData> {
    // No rule is about speed, so the case that tests it is not up for choosing.
    let is_timed = problem == Problem::Cube && dir.is_none() && most > 1;
    let (mut pairs, room) = (stored_pairs(problem, dir)?, most - usize::from(is_timed));
    let mut lost = pairs.iter().flat_map(|pair| coverage::shown(&pair.sample.input)).collect();
    let stored = |text| pairs.iter().filter(move |pair| pair.sample.text == text);
    let answers = HARDEST.into_iter().flat_map(stored).cycle().take(TIMING_MAZES);
    let answer = answers.map(|pair| pair.answer.as_str()).collect();
    let timing = Pair { names: vec!["timing".into()], sample: hardest_mazes(TIMING_MAZES), answer };
    pack_mazes(&mut pairs, room);
    let left_out = choose(&mut pairs, room, &mut lost);
    pairs.sort_by_key(|pair| (pair.sample.text.len(), pair.names.clone()));
    pairs.extend(is_timed.then_some(timing));
    Ok(TestData { problem, pairs, left_out, lost })
}

/// A judge must get only inputs that the statement allows, and answers that the core confirms.
fn stored_pairs(problem: Problem, dir: Option<&Path>) -> Result<Vec<Pair>> {
    let pair = |path: &Path, case: &Case, answer: &[u8]| {
        let checked = case.sample().and_then(|sample| Ok((sample, case.confirm(answer)?)));
        let (sample, lines) = checked.map_err(in_case(path))?;
        let names = vec![path.file_stem().unwrap_or_default().to_string_lossy().into()];
        Ok(Pair { names, sample, answer: lines.into_iter().map(|line| line + "\n").collect() })
    };
    let built_in = |&BuiltInCase { name, input: text, answer }| {
        pair(format!("{name}.in").as_ref(), &Case::of_text(problem, text.into()), answer)
    };
    let Some(dir) = dir else { return built_in_cases(problem).iter().map(built_in).collect() };
    let answer = |input: &Path| read(&input.with_extension("ans"));
    match &samples(dir, problem)?[..] {
        [] => Err(CorpusError::NoCases(problem, dir.into())),
        all => all.iter().map(|(old, _)| pair(&old.path, &old.case, &answer(&old.path)?)).collect(),
    }
}

/// Joins the two lightest inputs of mazes that fit in one, until there are few enough.
fn pack_mazes(pairs: &mut Vec<Pair>, most: usize) {
    /// The pairs of cells in ten full-size mazes, which a plain search passes with ease.
    const MOST_WORK: usize = 10 * 484 * 484;
    let work = |input: &Input| match input {
        Input::Cube(mazes) => mazes.iter().map(|maze| (maze.rows() * maze.columns()).pow(2)).sum(),
        Input::Duck(_) => 0,
    };
    let joined = |a: &Sample, b: &Sample| {
        let (Input::Cube(first), Input::Cube(second)) = (&a.input, &b.input) else { return None };
        let both = Input::Cube([&first[..], second].concat());
        let fits = both.case_count() <= Problem::Cube.max_cases() && work(&both) <= MOST_WORK;
        fits.then(|| Sample::new(both, a.is_spaced() || b.is_spaced()))
    };
    while pairs.len() > most {
        pairs.sort_by_cached_key(|pair| work(&pair.sample.input));
        let couples = (0..pairs.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let mut joins = couples.map(|(a, b)| (a, b, joined(&pairs[a].sample, &pairs[b].sample)));
        let Some((a, b, Some(sample))) = joins.find(|join| join.2.is_some()) else { return };
        let (second, first) = (pairs.remove(b), pairs.remove(a));
        let names = [first.names, second.names].concat();
        pairs.push(Pair { names, sample, answer: first.answer + &second.answer });
    }
}

/// Keeps the `most` pairs that show the most of `hidden`, and returns the others' names.
fn choose(pairs: &mut Vec<Pair>, most: usize, hidden: &mut BTreeSet<Rule>) -> Vec<String> {
    let mut rest: Vec<_> = pairs.drain(..).map(|p| (coverage::shown(&p.sample.input), p)).collect();
    // A rule that few pairs show weighs more, so that those pairs are not crowded out.
    let mut weights = BTreeMap::new();
    for &rule in rest.iter().flat_map(|(shown, _)| shown) {
        weights.entry(rule).and_modify(|weight| *weight = *weight / 4 + 1).or_insert(1u64 << 40);
    }
    for _ in 0..most.min(rest.len()) {
        let worth = |&i: &usize| rest[i].0.intersection(hidden).map(|r| weights[r]).sum::<u64>();
        let (shown, pair) = rest.remove((0..rest.len()).max_by_key(worth).expect("a pair is left"));
        hidden.retain(|rule| !shown.contains(rule));
        pairs.push(pair);
    }
    rest.into_iter().flat_map(|(_, pair)| pair.names).collect()
}

/// The folder must be empty, or hold part of this very export, as after a kill.
pub(crate) fn export(data: &TestData, format: Format, out: &Path) -> Result<()> {
    let (mut files, mut luogu) = (Vec::new(), String::new());
    let kib = data.problem.memory_limit() >> 10;
    let mut hydro = format!("type: default\ntime: 1s\nmemory: {}m\n", kib >> 10);
    hydro += "subtasks:\n  - score: 100\n    type: min\n    cases:\n";
    for (number, pair) in (1..).zip(&data.pairs) {
        files.push((format!("{number}.in"), pair.sample.text.clone()));
        files.push((format!("{number}.out"), pair.answer.clone()));
        hydro += &format!("      - input: {number}.in\n        output: {number}.out\n");
        luogu += &format!("{number}.in:\n  timeLimit: 1000\n  memoryLimit: {kib}\n");
        // These shares add up to 100.
        luogu += &format!("  score: {}\n  subtaskId: 0\n", (99 + number) / data.pairs.len());
    }
    files.extend((format == Format::Hydro).then(|| ("config.yaml".into(), hydro)));
    files.extend((format == Format::Luogu).then(|| ("config.yml".into(), luogu)));

    let holds = |path: &Path, text: &str| fs::read(path).is_ok_and(|old| old == text.as_bytes());
    let written = files.iter().filter(|(name, text)| holds(&out.join(name), text)).count();
    if written == files.len() || written < listing(out)?.len() {
        return Err(CorpusError::NotEmpty(out.into()));
    }
    fs::create_dir_all(out).map_err(cannot("create", out))?;
    files.iter().try_for_each(|(name, text)| write_whole(&out.join(name), text.as_bytes()))
}
