//! From a fuzzer's folders to the few cases that add rule coverage.

use super::artifact::slug;
use super::{Added, Case, CorpusError, Label, add, listing, pack, read, samples};
use crate::differential::inputs::maze::with_borders;
use crate::differential::{Moves, Rule, Target, rules};
use crate::judge::{self, Input, Problem};
use std::collections::BTreeSet;
use std::path::Path;

pub(crate) struct Grown {
    /// The fuzzer's files that were read.
    pub(crate) files: usize,
    pub(crate) added: Vec<Added>,
    /// The rules that the corpus showed before, and shows now.
    pub(crate) covered: [usize; 2],
}

/// `progress` hears what is being done, how much of that is done, and how much there is.
pub(crate) fn grow(
    fuzz_dir: &Path,
    dir: &Path,
    problem: Problem,
    progress: &dyn Fn(&str, usize, usize),
) -> Result<Grown, CorpusError> {
    let mut files = Vec::new();
    // A position is no judge input, and its folder's files fall out as invalid below.
    for &target in Target::ALL.iter().filter(|target| target.problem() == problem) {
        let paths = listing(&fuzz_dir.join(target.name()))?.into_iter();
        files.extend(paths.filter(|path| path.is_file()).map(|path| (target, path)));
    }
    let mut found = Vec::new();
    for (done, (target, path)) in files.iter().enumerate() {
        progress("reading", done, files.len());
        let input = Case::of_text(problem, target.decode(&read(path)?)).input().ok();
        let is_valid =
            |input: &Input| judge::validate(problem, input.to_string().as_bytes()).is_ok();
        found.extend(input.and_then(|input| with_borders(&input)).filter(is_valid));
    }
    // Of equals the shortest is taken, whatever the fuzzer called its files.
    found.sort_by_cached_key(|input| (input.to_string().len(), input.to_string()));

    let mut covered: BTreeSet<Rule> =
        samples(dir, problem)?.iter().flat_map(|(_, sample)| rules::shown(&sample.input)).collect();
    let (before, mut added) = (covered.len(), Vec::new());
    let chosen = match problem {
        Problem::Cube => fewest_mazes(found, covered.clone()),
        Problem::Duck => {
            pack::games(&found.iter().filter_map(Moves::of).collect::<Vec<_>>(), &covered, progress)
        }
    };
    for input in chosen {
        let new: Vec<Rule> =
            rules::shown(&input).into_iter().filter(|&rule| covered.insert(rule)).collect();
        let mut topics: Vec<String> = new.iter().map(|rule| rule.wording().0).collect();
        topics.sort();
        let mut topics: Vec<_> =
            topics.chunk_by(String::eq).map(|same| (same.len(), &same[0])).collect();
        topics.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
        let parts: Vec<String> = match new.len() {
            0..=4 => new.iter().map(Rule::to_string).collect(),
            _ => topics.iter().map(|(count, topic)| format!("{topic} ({count})")).collect(),
        };
        let hint = slug(if new.len() == 1 { &parts[0] } else { topics[0].1 });
        let note = Some(format!("Adds {} of the rules: {}.", new.len(), parts.join("; ")));
        added.push(add(
            dir,
            &Case::of_text(problem, input.to_string().into()),
            &Label { name: None, hint, note },
        )?);
    }
    Ok(Grown { files: files.len(), added, covered: [before, covered.len()] })
}

/// Greedily takes the input that adds the most rules, less the mazes that those do not need.
fn fewest_mazes(found: Vec<Input>, mut covered: BTreeSet<Rule>) -> Vec<Input> {
    let found: Vec<_> = found.into_iter().map(|input| (rules::shown(&input), input)).collect();
    let mut chosen = Vec::new();
    loop {
        let gains = found.iter().rev().map(|(shown, input)| (shown - &covered, input));
        let best = gains.filter(|(gain, _)| !gain.is_empty()).max_by_key(|(gain, _)| gain.len());
        let Some((gain, Input::Cube(mazes))) = best else { return chosen };
        let mut mazes = mazes.clone();
        for index in (0..mazes.len()).rev() {
            let fewer = [&mazes[..index], &mazes[index + 1..]].concat();
            if rules::shown(&Input::Cube(fewer.clone())).is_superset(&gain) {
                mazes = fewer;
            }
        }
        chosen.push(Input::Cube(mazes));
        covered.extend(rules::shown(&chosen[chosen.len() - 1]));
    }
}
