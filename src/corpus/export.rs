//! Test data, in the layouts that judges load.

use super::add::write_whole;
use super::{Case, CorpusError, cannot, listing, read, samples};
use crate::differential::heavy::{TIMING_MAZES, hardest_mazes};
use crate::differential::samples::{Sample, built_in_files};
use crate::differential::{Rule, rules};
use crate::judge::{Input, Problem};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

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

pub(crate) struct Exported {
    pub(crate) pairs: usize,
    pub(crate) available: usize,
    pub(crate) left_out: Vec<String>,
    /// The rules that only the cases left out show.
    pub(crate) lost: BTreeSet<Rule>,
}

struct Pair {
    /// Several, if small cases were packed into it.
    names: Vec<String>,
    sample: Sample,
    answer: String,
}

/// Exports the judge inputs of the corpus in `dir`, or else of the built-in one, with their
/// stored answers. If there are too many, rule coverage chooses.
pub(crate) fn export(
    problem: Problem,
    dir: Option<&Path>,
    out: &Path,
    format: Format,
    max: Option<usize>,
) -> Result<Exported, CorpusError> {
    // Hydro takes fewer than 100 files, and Luogu's 100 points go round only so far.
    let limit = [49, 100, usize::MAX][format as usize];
    let most = Some(max.unwrap_or(limit))
        .filter(|&most| most <= limit)
        .ok_or(CorpusError::TooMany(limit))?;
    let mut pairs = stored_pairs(problem, dir)?;
    // No rule is about speed, so the case that tests it is not up for choosing.
    let timing = (problem == Problem::Cube && dir.is_none() && most > 1).then(|| {
        let (sample, answer) = hardest_mazes(TIMING_MAZES);
        Pair { names: vec!["timing".into()], sample, answer }
    });
    let (available, most) = (pairs.len() + timing.iter().len(), most - timing.iter().len());
    let (mut left_out, mut lost) = (Vec::new(), BTreeSet::new());
    if pairs.len() > most {
        lost = pairs.iter().flat_map(|pair| rules::shown(&pair.sample.input)).collect();
        pack_mazes(&mut pairs, most);
        left_out = choose(&mut pairs, most, &mut lost);
    }
    pairs.sort_by_key(|pair| pair.sample.text.len());
    pairs.extend(timing);
    write_all(out, &files(problem, format, &pairs))?;
    Ok(Exported { pairs: pairs.len(), available, left_out, lost })
}

/// A judge must get only inputs that the statement allows, and answers that the core confirms.
fn stored_pairs(problem: Problem, dir: Option<&Path>) -> Result<Vec<Pair>, CorpusError> {
    let pair = |path: &Path, case: &Case, answer: &[u8]| {
        let checked = case.sample().and_then(|sample| Ok((sample, case.confirm(answer)?)));
        let (sample, lines) = checked.map_err(|why| why.in_case(path))?;
        let names = vec![path.file_stem().unwrap_or_default().to_string_lossy().into()];
        Ok(Pair { names, sample, answer: lines.into_iter().map(|line| line + "\n").collect() })
    };
    let Some(dir) = dir else {
        let built_in = |&(name, text, answer): &(&str, &[u8], &[u8])| {
            pair(format!("{name}.in").as_ref(), &Case::of_text(problem, text.into()), answer)
        };
        return built_in_files(problem).iter().map(built_in).collect();
    };
    let stored = Some(samples(dir, problem)?).filter(|all| !all.is_empty());
    let stored = stored.ok_or(CorpusError::NoCases(problem, dir.into()))?.into_iter();
    stored
        .map(|(stored, _)| pair(&stored.path, &stored.case, &read(&stored.answer_path())?))
        .collect()
}

/// Joins the two lightest inputs of mazes that fit in one, until there are few enough.
fn pack_mazes(pairs: &mut Vec<Pair>, most: usize) {
    /// The pairs of cells in ten full-size mazes, which a plain search passes with ease.
    const MOST_WORK: usize = 10 * 484 * 484;
    let mazes = |pair: &Pair| {
        if let Input::Cube(mazes) = &pair.sample.input { Some(mazes.clone()) } else { None }
    };
    let work = |pair: &Pair| {
        mazes(pair).iter().flatten().map(|m| (m.rows() * m.columns()).pow(2)).sum::<usize>()
    };
    while pairs.len() > most {
        pairs.sort_by_cached_key(work);
        let fit = |&(a, b): &(usize, usize)| {
            pairs[a].sample.input.case_count() + pairs[b].sample.input.case_count()
                <= Problem::Cube.max_cases()
                && work(&pairs[a]) + work(&pairs[b]) <= MOST_WORK
        };
        let Some((a, b)) = (0..pairs.len()).flat_map(|b| (0..b).map(move |a| (a, b))).find(fit)
        else {
            return;
        };
        let (Some(first), Some(second)) = (mazes(&pairs[a]), mazes(&pairs[b])) else { return };
        let (other, joined) = (pairs.remove(b), &mut pairs[a]);
        let spaced = joined.sample.is_spaced() || other.sample.is_spaced();
        joined.sample = Sample::new(Input::Cube([first, second].concat()), spaced);
        joined.answer += &other.answer;
        joined.names.extend(other.names);
    }
}

/// Keeps the `most` pairs that show the most of `hidden`, and returns the others' names.
fn choose(pairs: &mut Vec<Pair>, most: usize, hidden: &mut BTreeSet<Rule>) -> Vec<String> {
    let mut rest: Vec<_> =
        pairs.drain(..).map(|pair| (rules::shown(&pair.sample.input), pair)).collect();
    let mut showers = BTreeMap::<Rule, u64>::new();
    rest.iter()
        .flat_map(|(shown, _)| shown)
        .for_each(|&rule| *showers.entry(rule).or_default() += 1);
    while pairs.len() < most {
        // A rule that few pairs show weighs more, so that those pairs are not crowded out.
        let worth = |&index: &usize| {
            rest[index]
                .0
                .intersection(hidden)
                .map(|rule| (1 << 40) / showers[rule].pow(2))
                .sum::<u64>()
        };
        let Some(best) = (0..rest.len()).max_by_key(worth) else { break };
        let (shown, pair) = rest.remove(best);
        hidden.retain(|rule| !shown.contains(rule));
        pairs.push(pair);
    }
    rest.into_iter().flat_map(|(_, pair)| pair.names).collect()
}

fn files(problem: Problem, format: Format, pairs: &[Pair]) -> Vec<(PathBuf, String)> {
    let (mut files, mebibytes) = (Vec::new(), problem.memory_limit() >> 20);
    let mut hydro = format!(
        "type: default\ntime: 1s\nmemory: {mebibytes}m\nsubtasks:\n  - score: 100\n    type: min\n    cases:\n"
    );
    let mut luogu = String::new();
    for (number, pair) in (1..).zip(pairs) {
        files.push((format!("{number}.in").into(), pair.sample.text.clone()));
        files.push((format!("{number}.out").into(), pair.answer.clone()));
        hydro += &format!("      - input: {number}.in\n        output: {number}.out\n");
        let score = (100 + number - 1) / pairs.len();
        luogu += &format!(
            "{number}.in:\n  timeLimit: 1000\n  memoryLimit: {}\n  score: {score}\n  subtaskId: 0\n",
            mebibytes << 10
        );
    }
    files.extend((format == Format::Hydro).then(|| ("config.yaml".into(), hydro)));
    files.extend((format == Format::Luogu).then(|| ("config.yml".into(), luogu)));
    files
}

/// The folder must be empty, or hold part of this very export, as after a kill.
fn write_all(out: &Path, files: &[(PathBuf, String)]) -> Result<(), CorpusError> {
    let is_ours = |path: &PathBuf| {
        files.iter().any(|(name, text)| {
            out.join(name) == *path && fs::read(path).is_ok_and(|old| old == text.as_bytes())
        })
    };
    let present = listing(out)?;
    if present.len() >= files.len() || !present.iter().all(is_ours) {
        return Err(CorpusError::NotEmpty(out.into()));
    }
    fs::create_dir_all(out).map_err(cannot("create", out))?;
    files.iter().try_for_each(|(name, text)| write_whole(&out.join(name), text.as_bytes()))
}
