//! Choosing a few inputs that show many rules.
//!
//! This is the set cover problem, and the best choice is too costly to find. The greedy one is
//! close: take the input that shows the most of what is still wanted, and repeat. The fewer inputs
//! show a rule, the more it is worth, so that its only witness is not crowded out.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

/// The indices of some inputs, the best first, each with the wanted rules that it adds to those
/// before it. `shown` has the rules of each input. Of equals the last is taken.
pub(crate) fn best_first<R: Copy + Ord>(
    shown: &[BTreeSet<R>],
    mut wanted: BTreeSet<R>,
) -> impl Iterator<Item = (usize, BTreeSet<R>)> {
    /// Large enough to be quartered many times, and small enough to be summed.
    const WORTH_OF_UNIQUE_RULE: u64 = 1 << 40;

    let mut worth: BTreeMap<R, u64> = BTreeMap::new();
    for &rule in shown.iter().flatten() {
        // Each further input quarters it, but never to nothing.
        worth.entry(rule).and_modify(|it| *it = *it / 4 + 1).or_insert(WORTH_OF_UNIQUE_RULE);
    }

    let mut untaken: Vec<usize> = (0..shown.len()).collect();
    iter::from_fn(move || {
        let gain = |index: usize| shown[index].intersection(&wanted);
        let worth_of = |index| gain(index).map(|rule| worth[rule]).sum::<u64>();
        let best = untaken.remove((0..untaken.len()).max_by_key(|&at| worth_of(untaken[at]))?);
        let gain: BTreeSet<R> = gain(best).copied().collect();
        wanted = &wanted - &gain;
        Some((best, gain))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The order in which inputs are taken. Each is given as the indices of its rules.
    fn order(inputs: &[&[usize]]) -> Vec<usize> {
        let shown = Vec::from_iter(inputs.iter().map(|rules| rules.iter().copied().collect()));
        best_first::<usize>(&shown, (0..4).collect()).map(|(index, _)| index).collect()
    }

    #[test]
    fn a_rule_counts_only_until_it_is_shown() {
        assert_eq!(order(&[&[0, 1, 2], &[3], &[0, 1]]), [0, 1, 2]);
    }

    #[test]
    fn a_rare_rule_outweighs_common_ones() {
        assert_eq!(order(&[&[0], &[1, 2], &[1, 2]]), [0, 2, 1]);
    }
}
