//! The search's memory, inside the caller's scratch space: the visited set, the queue, and
//! the trail of states taken from the queue.

use super::state::{Outlook, PAIRS, Presses, State};
use bitvec::prelude::{BitSlice, Lsb0};
use core::ops::Range;

/// The most states that are expanded together.
pub(super) const BATCH: usize = 32;

/// The visited set comes first in the scratch space, and is all zero between searches.
pub(super) const VISITED_WORDS: usize = PAIRS / u32::BITS as usize;

/// The words of the trail, and of each bucket, for a maze with that many cells.
///
/// A state is taken at most once, so the trail needs a word for each pair of cells, and one
/// for a write that is then discarded. Each state taken queues at most four, so no bucket
/// can receive more than four words a pair, and one for the start.
const fn capacities(cells: usize) -> (usize, usize) {
    let pairs = cells * cells.saturating_sub(1) / 2;
    (pairs + 1, 4 * pairs + 1)
}

/// A queue of three buckets: the current level and the next two.
pub(super) struct Frontier<'a> {
    visited: &'a mut [u32; VISITED_WORDS],
    trail: &'a mut [u32],
    taken: usize,
    queue: &'a mut [u32],
    buckets: [Range<usize>; 3],
}

impl<'a> Frontier<'a> {
    pub(super) const fn words(cells: usize) -> usize {
        let (trail, bucket) = capacities(cells);
        VISITED_WORDS + trail + 3 * bucket
    }

    /// `None` if the scratch space is too small.
    pub(super) fn new(scratch: &'a mut [u32], cells: usize) -> Option<Frontier<'a>> {
        let (trail, bucket) = capacities(cells);
        let (visited, rest) = scratch.get_mut(..Frontier::words(cells))?.split_first_chunk_mut()?;
        let (trail, queue) = rest.split_at_mut(trail);
        let buckets = [0, bucket, 2 * bucket].map(|start| start..start);
        Some(Frontier { visited, trail, taken: 0, queue, buckets })
    }

    /// Viewed afresh each time, so that the compiler knows its length.
    #[inline]
    fn visited(words: &mut [u32; VISITED_WORDS]) -> &mut BitSlice<u32, Lsb0> {
        BitSlice::from_slice_mut(words)
    }

    /// Queues a state 0, 1 or 2 levels ahead.
    pub(super) fn push(&mut self, state: State, levels_ahead: usize) {
        let bucket = &mut self.buckets[levels_ahead];
        self.queue[bucket.end] = state.0;
        bucket.end += 1;
    }

    /// Queues the unvisited states in the first `count` outlooks.
    #[inline(never)]
    pub(super) fn extend(&mut self, outlooks: &[Outlook; BATCH], count: usize, level: Presses) {
        // Sifting first, with no branch, beats guessing which states are new.
        let (mut fresh, mut found) = ([0; 256], 0u8);
        for (index, outlook) in outlooks[..count].iter().enumerate() {
            for (key, state) in outlook.states.into_iter().enumerate() {
                fresh[usize::from(found)] = (4 * index + key) as u8;
                found += u8::from(!Frontier::visited(self.visited)[state.pair()]);
            }
        }
        for &place in &fresh[..found.into()] {
            let (outlook, key) =
                (&outlooks[usize::from(place) / 4 % BATCH], usize::from(place) % 4);
            // A press changes the bound by at most 1, and so the level by 0, 1 or 2.
            self.push(outlook.states[key], (outlook.levels[key] - level) as usize);
        }
    }

    /// Takes the newest states of the current level, and returns where on the trail the
    /// unvisited ones went; `None` once the level is used up.
    ///
    /// Taking them one by one dives straight at an answer, while large batches keep the
    /// processor busy. So batches grow with the work done.
    #[inline]
    pub(super) fn take(&mut self) -> Option<Range<usize>> {
        let level = &mut self.buckets[0];
        if level.start == level.end {
            return None;
        }
        let batch = level.end - level.len().min(1 + self.taken / 16).min(BATCH)..level.end;
        level.end = batch.start;
        let first = self.taken;
        for &word in &self.queue[batch] {
            self.trail[self.taken] = word;
            self.taken +=
                usize::from(!Frontier::visited(self.visited).replace(State(word).pair(), true));
        }
        Some(first..self.taken)
    }

    pub(super) fn next_level(&mut self) {
        let [used_up, next, last] = self.buckets.clone();
        self.buckets = [next, last, used_up];
    }

    pub(super) fn state(&self, place: usize) -> State {
        State(self.trail[place])
    }

    /// The states taken so far, each after the one that led to it.
    pub(super) fn trail(&self) -> impl DoubleEndedIterator<Item = State> + ExactSizeIterator {
        self.trail[..self.taken].iter().map(|&word| State(word))
    }

    /// Clears just the visited bits that were set.
    pub(super) fn clear(self) {
        for &word in &self.trail[..self.taken] {
            Frontier::visited(self.visited).set(State(word).pair(), false);
        }
    }
}
