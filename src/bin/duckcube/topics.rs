//! Sets of rules put into words. There are too many to list, so they are grouped by topic.

use duckcube::differential::Rule;
use std::collections::{BTreeMap, BTreeSet};

/// The rules' sentences, under their topics.
pub(crate) fn by_topic(rules: &BTreeSet<Rule>) -> BTreeMap<String, Vec<String>> {
    let mut topics: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for rule in rules {
        topics.entry(rule.topic()).or_default().push(rule.to_string());
    }
    topics
}
