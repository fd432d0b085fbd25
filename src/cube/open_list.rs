//! A*'s priority queue, and the states that wait in it.
//!
//! A* takes states in order of `f`, the presses made so far plus the heuristic's estimate of the
//! rest. The usual queue for that is a heap. But a press adds 1 to the presses and changes the
//! estimate by at most 1, so a successor's `f` is its parent's plus 0, 1 or 2. Only three values
//! are ever waiting, and three buckets, one for each, make an exact priority queue.
//!
//! Each bucket is a stack. Of the states with the same `f`, the newest is usually the nearest to
//! the goal, so taking it first makes the search dive straight there.

use super::pair::{PAIRS, Pair};
use super::scratch::BUCKETS;
use core::ops::Range;

/// A pair of balls and the presses that led there, as `presses * PAIRS + pair`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct State(pub(super) u32);

impl State {
    pub(super) fn new(presses: u32, pair: Pair) -> State {
        State(presses * PAIRS + pair.0)
    }

    pub(super) fn presses(self) -> u32 {
        self.0 / PAIRS
    }

    pub(super) fn pair(self) -> Pair {
        Pair(self.0 % PAIRS)
    }
}

/// The states that have been reached and not yet expanded.
pub(super) struct OpenList<'a> {
    words: &'a mut [u32],
    /// The parts of `words` that hold the states of `lowest_f`, and of the next two values.
    buckets: [Range<usize>; BUCKETS],
    lowest_f: i16,
}

impl<'a> OpenList<'a> {
    /// A list that holds one state, whose `f` is given. Each bucket gets a third of the words.
    #[inline(always)]
    pub(super) fn new(words: &'a mut [u32], start: State, f: i16) -> OpenList<'a> {
        let room = words.len() / BUCKETS;
        words[0] = start.0;
        OpenList { words, buckets: [0..1, room..room, 2 * room..2 * room], lowest_f: f }
    }

    /// No waiting state has a lower `f` than this.
    pub(super) fn lowest_f(&self) -> i16 {
        self.lowest_f
    }

    /// How many states have just that `f`.
    pub(super) fn count_at_lowest_f(&self) -> usize {
        self.buckets[0].len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.buckets.iter().all(Range::is_empty)
    }

    /// Moves on to the next `f`. The bucket that has run empty becomes the last one.
    #[inline(always)]
    pub(super) fn raise_lowest_f(&mut self) {
        let [empty, second, third] = self.buckets.clone();
        self.buckets = [second, third, empty];
        self.lowest_f += 1;
    }

    /// Removes the newest `count` states of the lowest `f`.
    #[inline(always)]
    pub(super) fn pop(&mut self, count: usize) -> impl Iterator<Item = State> {
        self.buckets[0].end -= count;
        self.words[self.buckets[0].end..][..count].iter().copied().map(State)
    }

    #[inline(always)]
    pub(super) fn push(&mut self, state: State, f: i16) {
        let rise = f - self.lowest_f;
        debug_assert!((0..BUCKETS as i16).contains(&rise), "the heuristic is not consistent");

        // The state is written on top of all three stacks, and only the right one grows. Indexing
        // the buckets by `rise` would force their ends out of registers and into memory, where each
        // push would have to wait for the one before.
        for (bucket_rise, bucket) in self.buckets.iter_mut().enumerate() {
            self.words[bucket.end] = state.0;
            bucket.end += usize::from(bucket_rise as i16 == rise);
        }
    }
}
