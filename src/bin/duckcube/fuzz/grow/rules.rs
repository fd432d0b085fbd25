//! The inputs that show a rule which no stored case does.
//!
//! A few are chosen that show every such rule, and each is named after what it adds. Mazes are
//! chosen here, and games are put together in `pack`.

use super::pack;
use crate::corpus::{Case, Category, Entry, Label, slug};
use crate::cover;
use crate::fuzz::smallest::tidier_forms;
use crate::topics::by_topic;
use duckcube::differential::shrinking::{Strategy, Trial};
use duckcube::differential::{Rule, coverage};
use duckcube::judge::{Input, Problem};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// A note is one line, so it names no more topics than this.
const MOST_TOPICS_IN_NOTE: usize = 6;

/// The rules that the valid ones among some cases show.
pub(super) fn shown_by<'a>(cases: impl Iterator<Item = &'a Case>) -> BTreeSet<Rule> {
    let valid = cases.filter(|case| case.category == Category::Valid);
    valid.filter_map(Case::input).flat_map(|input| coverage::shown(&input)).collect()
}

/// Cases that show what the kept ones do and `rules` lacks, which then gains those.
pub(super) fn entries(kept: &[&Case], problem: Problem, rules: &mut BTreeSet<Rule>) -> Vec<Entry> {
    if rules.len() == Rule::all(problem).len() {
        return Vec::new();
    }
    let mut valid: Vec<Input> = kept.iter().filter_map(|case| made_valid(case)).collect();
    // The order decides between equals, so it must not depend on what the files were called.
    valid.sort_by_cached_key(|input| (input.to_string().len(), input.to_string()));
    let chosen = match problem {
        Problem::Cube => choose_mazes(valid, rules),
        Problem::Duck => pack::games(&valid, rules),
    };

    let mut entries = Vec::new();
    for input in chosen {
        let new_rules = &coverage::shown(&input) - rules;
        if !new_rules.is_empty() {
            entries.push(described(Case::of_text(problem, input.to_string().into()), &new_rules));
            rules.extend(new_rules);
        }
    }
    entries
}

fn made_valid(case: &Case) -> Option<Input> {
    tidier_forms(case).into_iter().find(|form| form.category == Category::Valid)?.input()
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

/// The entry for a case that adds these rules to a corpus. There must be at least one.
fn described(case: Case, new_rules: &BTreeSet<Rule>) -> Entry {
    // The topic with the most rules comes first, and of equals the one that says more.
    let mut topics = Vec::from_iter(by_topic(new_rules));
    topics.sort_by_key(|(topic, sentences)| Reverse((sentences.len(), topic.len())));

    // A topic with a single rule goes by that rule, which is more exact.
    let (main_topic, main_sentences) = &topics[0];
    let name = match main_sentences.as_slice() {
        [only] => slug(only),
        _ => slug(main_topic),
    };

    let mut parts = Vec::new();
    for (topic, sentences) in topics.iter().take(MOST_TOPICS_IN_NOTE) {
        parts.push(match sentences.as_slice() {
            [only] => only.clone(),
            _ => format!("{topic} ({})", sentences.len()),
        });
    }
    if topics.len() > MOST_TOPICS_IN_NOTE {
        parts.push("and more".into());
    }
    let note = format!("Adds {} of the rules: {}.", new_rules.len(), parts.join("; "));
    Entry { case, label: Label::Like(name), note: Some(note), failure: None }
}
