//! Judge test data, in the layout that Hydro loads.

use super::add::write_all_or_none;
use super::{Case, Shelf, built_in, cannot, load};
use crate::differential::faults::Fault;
use crate::judge::{Input, Problem, shown_path};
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

struct Pair {
    input: Input,
    text: Vec<u8>,
    answer: String,
}

/// Exports the judge inputs of the corpus in `dir`, or else of the built-in one.
pub(crate) fn export(problem: Problem, dir: Option<&Path>, out: &Path) -> Result<Exported, String> {
    if fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(format!("{} is not empty", shown_path(out)));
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
    let mut pairs = cases.into_iter().map(pair).collect::<Result<Vec<_>, String>>()?;
    pairs.sort_by_key(|pair| pair.text.len());
    let available = pairs.len();
    let faults_lost = if available > MOST_PAIRS { choose(problem, &mut pairs) } else { 0 };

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
fn checked_cases(dir: &Path, problem: Problem) -> Result<Vec<Case>, String> {
    let mut cases = Vec::new();
    for stored in load(dir, problem)?.into_iter().filter(|stored| stored.case.shelf == Shelf::Judge)
    {
        let refusal = |why| format!("{}: {why}", shown_path(&stored.path));
        stored.replay().map_err(refusal)?;
        let cleaned = Case::of_text(problem, stored.case.input()?.to_string().into());
        let forms = [Case::of_text(problem, stored.case.bytes), cleaned];
        let valid = forms.into_iter().find(|case| case.shelf == Shelf::Judge);
        cases.push(valid.ok_or_else(|| {
            refusal("the statement does not allow this input; see `duckcube validate`".into())
        })?);
    }
    if cases.is_empty() {
        return Err(format!("no {problem} cases under {}", shown_path(dir)));
    }
    Ok(cases)
}

/// Keeps the pairs that expose the most faults, greedily, and returns the number left out.
fn choose(problem: Problem, pairs: &mut Vec<Pair>) -> usize {
    let faults = Fault::catalogue(problem);
    let exposed_by = |pair: &Pair| -> BTreeSet<usize> {
        let is_exposed =
            |&fault: &usize| faults[fault].first_difference(&pair.input, &pair.answer).is_some();
        (0..faults.len()).filter(is_exposed).collect()
    };
    let mut rest: Vec<_> = pairs.drain(..).map(|pair| (exposed_by(&pair), pair)).collect();
    let mut hidden: BTreeSet<usize> =
        rest.iter().flat_map(|(exposed, _)| exposed).copied().collect();
    while pairs.len() < MOST_PAIRS {
        // A fault that few pairs expose weighs more, so that those pairs are not crowded out.
        let mut exposers = vec![0u64; faults.len()];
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
