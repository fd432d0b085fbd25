//! Choosing a few inputs that show many rules.
//!
//! This is the set cover problem, and the best choice is too costly to find. The greedy one is
//! close: take the candidate that shows the most of what is still wanted, and repeat. The caller
//! runs that loop, since it knows when to stop. The core's limits are chosen as rules are.

use crate::differential::Rule;
use std::collections::{BTreeMap, BTreeSet};

/// How much a rule is worth.
#[derive(Clone, Copy)]
pub(super) enum Weighting {
    /// All rules are worth the same. This suits a caller that goes on until all are shown.
    Equal,
    /// The fewer candidates show a rule, the more it is worth. When only so many can be taken,
    /// that keeps the only witness of a rule from being crowded out.
    ByRarity,
}

impl Weighting {
    /// The weight of a rule that so many candidates show.
    fn weight(self, candidates: usize) -> u64 {
        /// Large enough to be quartered many times, and small enough to be summed.
        const UNIQUE_RULE: u64 = 1 << 40;
        match self {
            Weighting::Equal => 1,
            // Each further candidate quarters the weight, but never to nothing.
            Weighting::ByRarity => (1..candidates).fold(UNIQUE_RULE, |weight, _| weight / 4 + 1),
        }
    }
}

/// Something to choose, with the rules that it shows.
pub(super) struct Candidate<T, R = Rule> {
    pub(super) item: T,
    pub(super) shown: BTreeSet<R>,
}

/// A candidate that was taken.
pub(super) struct Choice<T, R = Rule> {
    pub(super) item: T,
    /// The rules that it shows and that were still wanted.
    pub(super) gain: BTreeSet<R>,
}

/// A greedy choice in progress.
pub(super) struct Cover<T, R = Rule> {
    /// Those not taken yet.
    candidates: Vec<Candidate<T, R>>,
    wanted: BTreeSet<R>,
    weights: BTreeMap<R, u64>,
}

impl<T, R: Copy + Ord> Cover<T, R> {
    pub(super) fn new(
        candidates: Vec<Candidate<T, R>>,
        wanted: BTreeSet<R>,
        weighting: Weighting,
    ) -> Cover<T, R> {
        let mut counts: BTreeMap<R, usize> = BTreeMap::new();
        for &rule in candidates.iter().flat_map(|candidate| &candidate.shown) {
            *counts.entry(rule).or_default() += 1;
        }
        let weights = counts.into_iter().map(|(rule, count)| (rule, weighting.weight(count)));
        Cover { candidates, wanted, weights: weights.collect() }
    }

    /// Takes the candidate whose gain is worth the most, even if that is nothing. Of equals it
    /// takes the last.
    pub(super) fn take_best(&mut self) -> Option<Choice<T, R>> {
        let best = (0..self.candidates.len()).max_by_key(|&at| self.worth(&self.candidates[at]))?;
        let Candidate { item, shown } = self.candidates.remove(best);
        let gain = shown.intersection(&self.wanted).copied().collect();
        self.mark_shown(&gain);
        Some(Choice { item, gain })
    }

    fn worth(&self, candidate: &Candidate<T, R>) -> u64 {
        candidate.shown.intersection(&self.wanted).map(|rule| self.weights[rule]).sum()
    }

    /// These rules are wanted no longer.
    pub(super) fn mark_shown(&mut self, rules: &BTreeSet<R>) {
        self.wanted.retain(|rule| !rules.contains(rule));
    }

    /// The wanted rules that no choice so far shows.
    pub(super) fn wanted(&self) -> &BTreeSet<R> {
        &self.wanted
    }

    /// The candidates that were not taken, in their first order.
    pub(super) fn untaken(&self) -> impl Iterator<Item = &T> {
        self.candidates.iter().map(|candidate| &candidate.item)
    }
}

#[cfg(test)]
mod tests {
    use super::{Candidate, Cover, Weighting};
    use crate::differential::Rule;
    use crate::judge::Problem;
    use std::collections::BTreeSet;
    use std::iter;

    /// The order in which candidates are taken. Each is given as the indices of its rules.
    fn order(candidates: &[&[usize]], weighting: Weighting) -> Vec<usize> {
        let rules = |indices: &[usize]| -> BTreeSet<Rule> {
            Rule::all(Problem::Cube).filter(|rule| indices.contains(&rule.index())).collect()
        };
        let candidates = candidates.iter().enumerate();
        let candidates =
            candidates.map(|(item, indices)| Candidate { item, shown: rules(indices) });
        let wanted = Rule::all(Problem::Cube).collect();
        let mut cover = Cover::new(candidates.collect(), wanted, weighting);
        iter::from_fn(|| cover.take_best()).map(|choice| choice.item).collect()
    }

    #[test]
    fn a_rule_counts_only_until_it_is_shown() {
        assert_eq!(order(&[&[0, 1, 2], &[3], &[0, 1]], Weighting::Equal), [0, 1, 2]);
    }

    #[test]
    fn a_rare_rule_outweighs_common_ones_only_by_rarity() {
        let candidates: [&[usize]; 3] = [&[0], &[1, 2], &[1, 2]];
        assert_eq!(order(&candidates, Weighting::Equal), [2, 0, 1]);
        assert_eq!(order(&candidates, Weighting::ByRarity), [0, 2, 1]);
    }
}
