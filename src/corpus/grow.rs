//! From a fuzzer's folders to the few cases that add coverage.
//!
//! A fuzzer keeps thousands of inputs, far too many to store. Growing the corpus reads them all,
//! chooses a few that show everything which those show and the corpus lacks, and stores each under
//! the name of what it adds. It does that twice:
//!
//! 1. For the rules, from the inputs that are valid or can be made so. Mazes are chosen here, and
//!    games are put together in `pack`.
//! 2. For the core's `limits`, from the mazes just as they are, and from the small ones moved to the
//!    last row and column. Most such cases are lenient.

use super::add::{Added, Entry, add};
use super::case::Case;
use super::category::Category;
use super::cover::{Candidate, Choice, Cover, Weighting};
use super::error::Result;
use super::files::{listing, read};
use super::limits::{self, CoreLimit};
use super::names::Label;
use super::pack;
use super::stored::samples;
use super::topics::{Description, describe};
use crate::cube::Maze;
use crate::differential::inputs::maze::to_input;
use crate::differential::{OddMazes, Rule, Target, coverage};
use crate::judge::{self, Input, Problem};
use crate::model::rows::{Rows, inside, rows_of, set_in_wall, with_border};
use crate::progress::{Progress, Unshown};
use std::collections::BTreeSet;
use std::path::Path;

/// What growing did for one problem.
pub(crate) struct Grown {
    /// How many of the fuzzer's files were read.
    pub(crate) files_read: usize,
    pub(crate) added: Vec<Added>,
    pub(crate) rules: Growth,
    /// Only cube has limits.
    pub(crate) limits: Option<Growth>,
}

/// How many rules, or limits, the corpus shows.
pub(crate) struct Growth {
    pub(crate) before: usize,
    pub(crate) after: usize,
}

/// Grows the corpus at `dir` from `fuzz_dir`, which has a folder for each fuzz target.
pub(crate) fn grow(
    fuzz_dir: &Path,
    dir: &Path,
    problem: Problem,
    progress: &dyn Progress,
) -> Result<Grown> {
    let Found { files_read, inputs } = read_found(fuzz_dir, problem, progress)?;

    let mut rules = BTreeSet::new();
    for (_, sample) in samples(dir, problem)? {
        rules.extend(coverage::shown(&sample.input));
    }
    let mut corpus = Growing { dir, problem, progress, rules, added: Vec::new() };
    let rules_before = corpus.rules.len();
    let limits_before = match problem {
        Problem::Cube => Some(limits::shown_by_corpus(dir)?.len()),
        Problem::Duck => None,
    };

    corpus.add_rules(&inputs)?;
    let limits = match limits_before {
        Some(before) => Some(Growth { before, after: corpus.add_limits(inputs)? }),
        None => None,
    };
    let rules = Growth { before: rules_before, after: corpus.rules.len() };
    Ok(Grown { files_read, added: corpus.added, rules, limits })
}

/// One problem's part of a corpus, while cases are added to it.
struct Growing<'a> {
    dir: &'a Path,
    problem: Problem,
    progress: &'a dyn Progress,
    /// Those that it shows so far.
    rules: BTreeSet<Rule>,
    added: Vec<Added>,
}

impl Growing<'_> {
    fn add_rules(&mut self, found: &[Input]) -> Result<()> {
        let problem = self.problem;
        self.progress.begin(&format!("{problem}: choosing"), 1);
        let mut valid: Vec<Input> = found.iter().filter_map(made_valid).collect();
        valid.sort_by_cached_key(length_and_text);
        let chosen = match problem {
            Problem::Cube => {
                let wanted = &Rule::all(problem).collect::<BTreeSet<_>>() - &self.rules;
                choose_mazes(valid, wanted, coverage::shown)
            }
            Problem::Duck => pack::games(&valid, &self.rules),
        };

        self.progress.begin(&format!("{problem}: storing"), chosen.len() as u64);
        for (done, input) in (0..).zip(&chosen) {
            self.progress.advance(done, "");
            let new_rules = &coverage::shown(input) - &self.rules;
            self.store(input, describe(&new_rules))?;
        }
        Ok(())
    }

    /// Returns how many limits the corpus shows afterwards.
    fn add_limits(&mut self, mut found: Vec<Input>) -> Result<usize> {
        self.progress.begin(&format!("{}: the core's limits", self.problem), 1);
        let mut shown = limits::shown_by_corpus(self.dir)?;
        let wanted = &BTreeSet::from(CoreLimit::ALL) - &shown;

        let moved: Vec<Input> = found.iter().flat_map(moved_to_the_far_corner).collect();
        found.extend(moved);

        // The reference searches a case at every check, so the lightest is better than the shortest.
        found.sort_by_cached_key(|input| (pairs_of_cells(input), length_and_text(input)));
        for input in choose_mazes(found, wanted, limits::shown) {
            let new_limits = &limits::shown(&input) - &shown;
            self.store(&input, limits::describe(&new_limits))?;
            shown.extend(new_limits);
        }
        Ok(shown.len())
    }

    fn store(&mut self, input: &Input, Description { name, note }: Description) -> Result<()> {
        let case = Case::of_text(self.problem, input.to_string().into());
        if case.category == Category::Valid {
            self.rules.extend(coverage::shown(input));
        }
        let entry = Entry { case, label: Label::Like(name), note: Some(note), known_failure: None };
        self.added.push(add(self.dir, entry, &Unshown)?);
        Ok(())
    }
}

/// Orders inputs whatever the fuzzer called its files, since the order decides between equals.
fn length_and_text(input: &Input) -> (usize, String) {
    let text = input.to_string();
    (text.len(), text)
}

fn pairs_of_cells(input: &Input) -> usize {
    match input {
        Input::Cube(mazes) => OddMazes(mazes.iter().map(rows_of).collect()).pairs_of_cells(),
        Input::Duck(_) => 0,
    }
}

/// What a fuzzer kept for one problem.
struct Found {
    files_read: usize,
    /// Those that the core can read, whether or not the statement allows them.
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
            if let Ok(input) = Case::of_text(problem, target.decode(&read(path)?)).input() {
                inputs.push(input);
            }
            files_read += 1;
        }
    }
    Ok(Found { files_read, inputs })
}

/// The input with a border round each maze, if the statement allows it then.
fn made_valid(input: &Input) -> Option<Input> {
    let input = match input {
        Input::Cube(mazes) => {
            let bordered = mazes.iter().map(|maze| with_border(&rows_of(maze)));
            to_input(&bordered.collect::<Option<Vec<Rows>>>()?)
        }
        Input::Duck(_) => input.clone(),
    };
    judge::validate(input.problem(), input.to_string().as_bytes()).ok()?;
    Some(input)
}

/// Each small maze of an input, less its border, in the last rows and columns of the largest grid.
///
/// A fuzzer keeps a small maze because a rule matters in it, such as a collision. No rule draws it
/// to the same maze in the far corner, where the core's tables end.
fn moved_to_the_far_corner(input: &Input) -> Vec<Input> {
    const MOST_CELLS: usize = 25;
    let Input::Cube(mazes) = input else { return Vec::new() };

    let mut moved = Vec::new();
    for rows in mazes.iter().filter_map(|maze| inside(&rows_of(maze))) {
        if rows.len() * rows[0].len() <= MOST_CELLS {
            let top = Maze::MAX_SIDE - rows.len();
            let left = Maze::MAX_SIDE - rows[0].len();
            moved.push(to_input(&[set_in_wall(&rows, top, left)]));
        }
    }
    moved.dedup();
    moved
}

/// A few inputs of mazes that show all of the wanted rules, or limits, that `found` does. Of two
/// that show as many, the earlier is taken.
fn choose_mazes<R: Copy + Ord>(
    found: Vec<Input>,
    wanted: BTreeSet<R>,
    shown: fn(&Input) -> BTreeSet<R>,
) -> Vec<Input> {
    if wanted.is_empty() {
        return Vec::new();
    }
    // Of equals the cover takes the last.
    let candidates = found.into_iter().rev().map(|item| Candidate { shown: shown(&item), item });
    let mut cover = Cover::new(candidates.collect(), wanted, Weighting::Equal);

    let mut chosen = Vec::new();
    while let Some(Choice { item: input, gain }) = cover.take_best() {
        if gain.is_empty() {
            break;
        }
        let trimmed = without_needless_mazes(input, |fewer| shown(fewer).is_superset(&gain));
        // Some are about one maze after another, so trimming can show new ones.
        cover.mark_shown(&shown(&trimmed));
        chosen.push(trimmed);
    }
    chosen
}

/// Drops each maze, from the last to the first, if the rest are enough.
fn without_needless_mazes(input: Input, is_enough: impl Fn(&Input) -> bool) -> Input {
    let Input::Cube(mut mazes) = input else { return input };
    for index in (0..mazes.len()).rev() {
        let mut fewer = mazes.clone();
        fewer.remove(index);
        if is_enough(&Input::Cube(fewer)) {
            mazes.remove(index);
        }
    }
    Input::Cube(mazes)
}
