//! From a fuzzer's folders to the few cases that add rule coverage.
//!
//! A fuzzer keeps thousands of inputs, far too many to store. Growing the corpus has three stages:
//!
//! 1. Read them all, and keep those that are, or can be made, valid judge inputs.
//! 2. Choose a few inputs that show every rule which those show and the corpus lacks. Mazes are
//!    chosen here, and games are put together in `pack`.
//! 3. Store each, named after what it adds.

use super::add::{Added, add};
use super::case::Case;
use super::cover::{Candidate, Choice, Cover, Weighting};
use super::error::Result;
use super::files::{listing, read};
use super::names::Label;
use super::pack;
use super::stored::samples;
use super::topics::{Description, describe};
use crate::differential::inputs::maze::with_borders;
use crate::differential::{Rule, Target, coverage};
use crate::judge::{self, Input, Problem};
use crate::progress::Progress;
use std::collections::BTreeSet;
use std::path::Path;

/// What growing did for one problem.
pub(crate) struct Grown {
    /// How many of the fuzzer's files were read.
    pub(crate) files_read: usize,
    pub(crate) added: Vec<Added>,
    /// How many rules the corpus showed before.
    pub(crate) rules_before: usize,
    /// How many it shows now.
    pub(crate) rules_after: usize,
}

/// Grows the corpus at `dir` from `fuzz_dir`, which has a folder for each fuzz target.
pub(crate) fn grow(
    fuzz_dir: &Path,
    dir: &Path,
    problem: Problem,
    progress: &dyn Progress,
) -> Result<Grown> {
    let Found { files_read, inputs } = read_found(fuzz_dir, problem, progress)?;

    let mut covered = BTreeSet::new();
    for (_, sample) in samples(dir, problem)? {
        covered.extend(coverage::shown(&sample.input));
    }
    let rules_before = covered.len();

    progress.begin(&format!("{problem}: choosing"), 1);
    let chosen = match problem {
        Problem::Cube => choose_mazes(inputs, &covered),
        Problem::Duck => pack::games(&inputs, &covered),
    };

    progress.begin(&format!("{problem}: storing"), chosen.len() as u64);
    let mut added = Vec::new();
    for (done, input) in (0..).zip(&chosen) {
        progress.advance(done, "");
        let new_rules = &coverage::shown(input) - &covered;
        let Description { name, note } = describe(&new_rules);
        let case = Case::of_text(problem, input.to_string().into());
        added.push(add(dir, &case, Label::Like(name), Some(&note))?);
        covered.extend(new_rules);
    }
    Ok(Grown { files_read, added, rules_before, rules_after: covered.len() })
}

/// What a fuzzer kept for one problem.
struct Found {
    files_read: usize,
    /// The valid inputs, the shortest first.
    inputs: Vec<Input>,
}

fn read_found(fuzz_dir: &Path, problem: Problem, progress: &dyn Progress) -> Result<Found> {
    let mut files_read = 0;
    let mut inputs = Vec::new();
    for &target in Target::ALL.iter().filter(|target| target.problem() == problem) {
        let paths = listing(&fuzz_dir.join(target.name()))?;
        progress.begin(&format!("{problem}: {}", target.name()), paths.len() as u64);
        for (done, path) in (0..).zip(&paths) {
            if !path.is_file() {
                continue;
            }
            progress.advance(done, "");
            if let Some(input) = valid_input(target, &read(path)?) {
                inputs.push(input);
            }
            files_read += 1;
        }
    }

    // The order decides between equals, so it must not depend on what the fuzzer called its files.
    inputs.sort_by_cached_key(|input| {
        let text = input.to_string();
        (text.len(), text)
    });
    Ok(Found { files_read, inputs })
}

/// The input that a target's bytes stand for, if the statement allows it once any mazes have
/// walls round them.
fn valid_input(target: Target, bytes: &[u8]) -> Option<Input> {
    let problem = target.problem();
    let decoded = Case::of_text(problem, target.decode(bytes)).input().ok()?;
    let input = with_borders(&decoded)?;
    judge::validate(problem, input.to_string().as_bytes()).ok()?;
    Some(input)
}

/// A few inputs of mazes that show every rule that `found` does and `covered` lacks.
fn choose_mazes(found: Vec<Input>, covered: &BTreeSet<Rule>) -> Vec<Input> {
    // Of equals the cover takes the last, which should be the shortest.
    let candidates = found
        .into_iter()
        .rev()
        .map(|input| Candidate { shown: coverage::shown(&input), item: input })
        .collect();
    let wanted = Rule::all(Problem::Cube).filter(|rule| !covered.contains(rule)).collect();
    let mut cover = Cover::new(candidates, wanted, Weighting::Equal);

    let mut chosen = Vec::new();
    while let Some(Choice { item: input, gain }) = cover.take_best() {
        if gain.is_empty() {
            break;
        }
        let trimmed = without_needless_mazes(input, &gain);
        // Some rules are about one maze after another, so trimming can show new ones.
        cover.mark_shown(&coverage::shown(&trimmed));
        chosen.push(trimmed);
    }
    chosen
}

/// Drops each maze, from the last to the first, if the rest still show these rules.
fn without_needless_mazes(input: Input, rules: &BTreeSet<Rule>) -> Input {
    let Input::Cube(mut mazes) = input else { return input };
    for index in (0..mazes.len()).rev() {
        let mut fewer = mazes.clone();
        fewer.remove(index);
        if coverage::shown(&Input::Cube(fewer)).is_superset(rules) {
            mazes.remove(index);
        }
    }
    Input::Cube(mazes)
}
