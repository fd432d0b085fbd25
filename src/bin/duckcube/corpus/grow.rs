//! From a fuzzer's folders to the few cases that add coverage.
//!
//! A fuzzer keeps thousands of inputs, far too many to store. Growing the corpus chooses a few that
//! show every rule which those show and the corpus lacks, and stores each under the name of what it
//! adds. Mazes are chosen here, and games are put together in `pack`. Then `novelty` finds the
//! inputs that are new in other ways.

use super::case::{Case, Category};
use super::label::Label;
use super::store::{Added, Duplicate, Entry, Store};
use super::topics::{Description, describe};
use super::{cover, novelty, pack};
use crate::progress::Bar;
use anyhow::Result;
use duckcube::differential::model::rows::{Rows, rows_of, to_input, with_border};
use duckcube::differential::shrinking::{Strategy, Trial};
use duckcube::differential::{Rule, coverage};
use duckcube::judge::{self, Input, Problem};
use std::collections::BTreeSet;
use std::path::Path;

/// What growing did for one problem.
pub(crate) struct Grown {
    pub(crate) added: Vec<Added>,
    /// How many rules the corpus showed, and how many it shows now.
    pub(crate) rules_before: usize,
    pub(crate) rules_after: usize,
}

/// Grows one problem's part of the corpus at `dir` from the cases that a fuzzer kept. Without the
/// binary to `reach` code with, no code counts as new.
pub(crate) fn grow(
    kept: &[&Case],
    dir: &Path,
    problem: Problem,
    reach: Option<&Path>,
    bar: &Bar,
) -> Result<Grown> {
    let mut store = Store::open(dir, problem)?;
    let mut grown = add_rules(kept, &mut store, problem, bar)?;

    let mut fuzzed = Store::open(&dir.join(novelty::FOLDER), problem)?;
    bar.begin(&format!("{problem}: looking for records"), 1);
    let records = novelty::records(&Vec::from_iter(store.cases().chain(fuzzed.cases())), kept);
    add_each(records, &mut fuzzed, &mut grown)?;
    if let Some(reach) = reach {
        bar.begin(&format!("{problem}: looking for new code"), 1);
        let stored = Vec::from_iter(store.cases().chain(fuzzed.cases()));
        add_each(novelty::reaching_new_code(&stored, kept, reach)?, &mut fuzzed, &mut grown)?;
    }
    Ok(grown)
}

fn add_each(entries: Vec<Entry>, store: &mut Store, grown: &mut Grown) -> Result<()> {
    for entry in entries {
        match store.add(entry, &Bar::hidden()) {
            // One input may hold several records.
            Err(error) if error.is::<Duplicate>() => {}
            added => grown.added.push(added?),
        }
    }
    Ok(())
}

fn add_rules(kept: &[&Case], store: &mut Store, problem: Problem, bar: &Bar) -> Result<Grown> {
    let stored = store.cases().filter(|case| case.category == Category::Valid);
    let mut rules: BTreeSet<Rule> =
        stored.filter_map(Case::input).flat_map(|input| coverage::shown(&input)).collect();
    let rules_before = rules.len();

    if rules_before == Rule::all(problem).len() {
        return Ok(Grown { added: Vec::new(), rules_before, rules_after: rules_before });
    }

    bar.begin(&format!("{problem}: choosing"), 1);
    let mut valid: Vec<Input> = kept.iter().filter_map(|case| made_valid(case.input()?)).collect();
    // The order decides between equals, so it must not depend on what the files were called.
    valid.sort_by_cached_key(|input| (input.to_string().len(), input.to_string()));
    let chosen = match problem {
        Problem::Cube => choose_mazes(valid, &rules),
        Problem::Duck => pack::games(&valid, &rules),
    };

    let mut added = Vec::new();
    for input in bar.over(&format!("{problem}: storing"), &chosen) {
        let new_rules = &coverage::shown(input) - &rules;
        if new_rules.is_empty() {
            continue;
        }
        let Description { name, note } = describe(&new_rules);
        let case = Case::of_text(problem, input.to_string().into());
        let entry = Entry { case, label: Label::Like(name), note: Some(note), known_failure: None };
        added.push(store.add(entry, &Bar::hidden())?);
        rules.extend(new_rules);
    }
    Ok(Grown { added, rules_before, rules_after: rules.len() })
}

/// The input with a border round each maze, if the statement allows it then.
fn made_valid(mut input: Input) -> Option<Input> {
    if let Input::Cube(mazes) = &input {
        let bordered = mazes.iter().map(|maze| with_border(&rows_of(maze)));
        input = to_input(&bordered.collect::<Option<Vec<Rows>>>()?);
    }
    judge::validate(input.problem(), input.to_string().as_bytes()).ok()?;
    Some(input)
}

/// A few inputs that show all that `found` does and `covered` lacks, without their needless mazes.
fn choose_mazes(mut found: Vec<Input>, covered: &BTreeSet<Rule>) -> Vec<Input> {
    let wanted = &Rule::all(Problem::Cube).collect::<BTreeSet<_>>() - covered;
    // Of equals the last is taken, which is then the shortest.
    found.reverse();
    let shown: Vec<BTreeSet<Rule>> = found.iter().map(coverage::shown).collect();

    let mut chosen = Vec::new();
    for (index, gain) in cover::best_first(&shown, wanted).take_while(|(_, it)| !it.is_empty()) {
        let Input::Cube(mazes) = &found[index] else { continue };
        let mut is_enough = |fewer: &[_]| {
            Trial::of(coverage::shown(&Input::Cube(fewer.to_vec())).is_superset(&gain))
        };
        chosen.push(Input::Cube(Strategy::DELETING.shrink(mazes, None, &mut is_enough)));
    }
    chosen
}
