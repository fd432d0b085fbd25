//! Sets of rules put into words. There are too many to list, so they are grouped by topic.

use super::label::slug;
use duckcube::differential::Rule;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// A note is one line, so it names no more topics than this.
const MOST_TOPICS_IN_NOTE: usize = 6;

/// The rules' sentences, under their topics.
pub(crate) fn by_topic(rules: &BTreeSet<Rule>) -> BTreeMap<String, Vec<String>> {
    let mut topics: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for rule in rules {
        topics.entry(rule.topic()).or_default().push(rule.to_string());
    }
    topics
}

/// What to call a case, and what to say of it.
pub(super) struct Description {
    pub(super) name: String,
    pub(super) note: String,
}

/// Describes the case that adds these rules to a corpus. There must be at least one.
pub(super) fn describe(new_rules: &BTreeSet<Rule>) -> Description {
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
    Description { name, note }
}
