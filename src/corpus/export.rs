//! Judge test data, in the layout that Hydro loads.

use super::add::write_all_or_none;
use super::{Case, Category, CorpusError, built_in, cannot, load};
use crate::judge::{Input, Problem};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// Hydro takes 100 files by default, and one is the configuration.
const MOST_PAIRS: usize = 49;

pub(crate) struct Exported {
    pub(crate) pairs: usize,
    pub(crate) available: usize,
    /// Catalogued faults that the corpus exposes and the pairs do not.
    pub(crate) faults_lost: usize,
}

/// The numbers of the faults that an input and its answer expose.
type Exposure = fn(&Input, &str) -> BTreeSet<usize>;

struct Pair {
    input: Input,
    text: Vec<u8>,
    answer: String,
}

/// Exports the judge inputs of the corpus in `dir`, or else of the built-in one.
pub(crate) fn export(
    problem: Problem,
    dir: Option<&Path>,
    out: &Path,
    exposed_by: Exposure,
) -> Result<Exported, CorpusError> {
    if fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(CorpusError::NotEmpty(out.into()));
    }
    let cases = match dir {
        Some(dir) => checked_cases(dir, problem)?,
        None => built_in(problem)
            .iter()
            .map(|(_, text)| Case::of_text(problem, text.as_bytes().into()))
            .collect(),
    };
    let pair = |case: Case| {
        Ok(Pair { input: case.input()?, answer: case.core_answer()?, text: case.bytes })
    };
    let mut pairs = cases.into_iter().map(pair).collect::<Result<Vec<_>, CorpusError>>()?;
    pairs.sort_by_key(|pair| pair.text.len());
    let available = pairs.len();
    let faults_lost = if available > MOST_PAIRS { choose(&mut pairs, exposed_by) } else { 0 };

    let memory = match problem {
        Problem::Cube => "32m",
        Problem::Duck => "128m",
    };
    let mut config = format!("type: default\ntime: 1s\nmemory: {memory}\n");
    config += "subtasks:\n  - score: 100\n    type: min\n    cases:\n";
    let mut files = Vec::new();
    for (number, pair) in (1..).zip(&pairs) {
        config += &format!("      - input: {number}.in\n        output: {number}.out\n");
        files.push((out.join(format!("{number}.in")), pair.text.clone()));
        files.push((out.join(format!("{number}.out")), pair.answer.clone().into()));
    }
    files.push((out.join("config.yaml"), config.into()));
    fs::create_dir_all(out).map_err(cannot("create", out))?;
    write_all_or_none(out, &files)?;
    Ok(Exported { pairs: pairs.len(), available, faults_lost })
}

/// A judge must get only inputs that the statement allows, and only right answers.
fn checked_cases(dir: &Path, problem: Problem) -> Result<Vec<Case>, CorpusError> {
    let mut cases = Vec::new();
    for stored in
        load(dir, problem)?.into_iter().filter(|stored| stored.case.category == Category::Judge)
    {
        let refusal = |why| CorpusError::InCase(stored.path.clone(), Box::new(why));
        stored.replay().map_err(refusal)?;
        let cleaned = Case::of_text(problem, stored.case.input()?.to_string().into());
        let forms = [Case::of_text(problem, stored.case.bytes), cleaned];
        let valid = forms.into_iter().find(|case| case.category == Category::Judge);
        cases.push(valid.ok_or_else(|| refusal(CorpusError::NotAllowed))?);
    }
    if cases.is_empty() {
        return Err(CorpusError::NoCases(problem, dir.into()));
    }
    Ok(cases)
}

/// Keeps the pairs that expose the most faults, greedily, and returns the number left out.
fn choose(pairs: &mut Vec<Pair>, exposed_by: Exposure) -> usize {
    let mut rest: Vec<_> =
        pairs.drain(..).map(|pair| (exposed_by(&pair.input, &pair.answer), pair)).collect();
    let mut hidden: BTreeSet<usize> =
        rest.iter().flat_map(|(exposed, _)| exposed).copied().collect();
    while pairs.len() < MOST_PAIRS {
        // A fault that few pairs expose weighs more, so that those pairs are not crowded out.
        let mut exposers =
            vec![
                0u64;
                rest.iter().flat_map(|(exposed, _)| exposed).max().map_or(0, |last| last + 1)
            ];
        rest.iter().flat_map(|(exposed, _)| exposed).for_each(|&fault| exposers[fault] += 1);
        let worth = |&index: &usize| -> u64 {
            rest[index]
                .0
                .intersection(&hidden)
                .map(|&fault| (1 << 40) / exposers[fault].pow(2))
                .sum()
        };
        let Some(best) = (0..rest.len()).max_by_key(worth) else { break };
        let (exposed, pair) = rest.remove(best);
        hidden.retain(|fault| !exposed.contains(fault));
        pairs.push(pair);
    }
    pairs.sort_by_key(|pair| pair.text.len());
    hidden.len()
}
