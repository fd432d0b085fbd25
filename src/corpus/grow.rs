//! From a fuzzer's folders to the few cases that add rule coverage.

use super::{Added, Case, Label, Result, add, artifact::slug, listing, pack, read, samples};
use crate::differential::{Rule, Target, coverage, inputs::maze::with_borders};
use crate::judge::{self, Input, Problem};
use crate::progress::Progress;
use std::{cmp::Reverse, collections::BTreeMap, collections::BTreeSet, path::Path};

pub(crate) struct Grown {
    /// How many of the fuzzer's files were read.
    pub(crate) files: usize,
    pub(crate) added: Vec<Added>,
    /// How many rules the corpus showed before, and shows now.
    pub(crate) covered: [usize; 2],
}

pub(crate) fn grow(fuzz: &Path, dir: &Path, problem: Problem, bar: &dyn Progress) -> Result<Grown> {
    let stage = |name: &str, steps| bar.begin(&format!("{problem}: {name}"), steps);
    let (mut files, mut found) = (0, Vec::new());
    for &target in Target::ALL.iter().filter(|target| target.problem() == problem) {
        let paths = listing(&fuzz.join(target.name()))?;
        stage(target.name(), paths.len() as u64);
        for (done, path) in (0..).zip(&paths).filter(|(_, path)| path.is_file()) {
            bar.advance(done, "");
            let input = Case::of_text(problem, target.decode(&read(path)?)).input();
            found.extend(input.ok().as_ref().and_then(with_borders));
            files += 1;
        }
    }
    found.retain(|input| judge::validate(problem, input.to_string().as_bytes()).is_ok());
    // Of equals the shortest is taken, whatever the fuzzer called its files.
    found.sort_by_cached_key(|input| (input.to_string().len(), input.to_string()));

    let old = samples(dir, problem)?;
    let mut covered: BTreeSet<_> =
        old.iter().flat_map(|old| coverage::shown(&old.1.input)).collect();
    let (before, mut added) = (covered.len(), Vec::new());
    stage("choosing", 1);
    let chosen = match problem {
        Problem::Cube => fewest_mazes(found, covered.clone()),
        Problem::Duck => pack::games(&found, &covered),
    };
    stage("storing", chosen.len() as u64);
    for (done, input) in (0..).zip(&chosen) {
        bar.advance(done, "");
        let (name, note) = describe(&(&coverage::shown(input) - &covered));
        let case = Case::of_text(problem, input.to_string().into());
        added.push(add(dir, &case, Label::Like(name), Some(&note))?);
        covered.extend(coverage::shown(input));
    }
    Ok(Grown { files, added, covered: [before, covered.len()] })
}

/// The rules' sentences, under what they have in common.
pub(crate) fn by_topic(rules: &BTreeSet<Rule>) -> BTreeMap<String, Vec<String>> {
    let mut topics = BTreeMap::<_, Vec<_>>::new();
    for (topic, sentence) in rules.iter().map(|rule| (rule.topic(), rule.to_string())) {
        topics.entry(topic).or_default().push(sentence);
    }
    topics
}

/// A name and a note for the case that adds these rules.
fn describe(new: &BTreeSet<Rule>) -> (String, String) {
    let mut topics = Vec::from_iter(by_topic(new));
    topics.sort_by_key(|(topic, rules)| Reverse((rules.len(), topic.len())));
    let summary = |(topic, rules): &(String, Vec<String>)| match &rules[..] {
        [only] => (slug(only), only.clone()),
        _ => (slug(topic), format!("{topic} ({})", rules.len())),
    };
    let (mut names, parts): (Vec<_>, Vec<_>) = topics.iter().take(6).map(summary).unzip();
    let more = if parts.len() < topics.len() { "; and more" } else { "" };
    (names.remove(0), format!("Adds {} of the rules: {}{more}.", new.len(), parts.join("; ")))
}

/// Greedily takes the input that adds the most rules, less the mazes that those do not need.
fn fewest_mazes(found: Vec<Input>, mut covered: BTreeSet<Rule>) -> Vec<Input> {
    let found: Vec<_> = found.into_iter().map(|input| (coverage::shown(&input), input)).collect();
    let mut chosen = Vec::new();
    loop {
        let gains = found.iter().rev().map(|(shown, input)| (shown - &covered, input.clone()));
        let best = gains.filter(|(gain, _)| !gain.is_empty()).max_by_key(|(gain, _)| gain.len());
        let Some((gain, Input::Cube(mut mazes))) = best else { return chosen };
        for index in (0..mazes.len()).rev() {
            let fewer = [&mazes[..index], &mazes[index + 1..]].concat();
            if coverage::shown(&Input::Cube(fewer.clone())).is_superset(&gain) {
                mazes = fewer;
            }
        }
        covered.extend(coverage::shown(&Input::Cube(mazes.clone())));
        chosen.push(Input::Cube(mazes));
    }
}
