//! The search's memory, inside the caller's scratch space: the visited set, the queue, and
//! the trail of states taken from the queue.

use super::chart::Presses;
use super::maze::{CELLS, Cell, SIDE};
use bitvec::prelude::{BitSlice, Lsb0};
use core::ops::Range;

/// Two balls and the presses that brought them there, in one word.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct State(u32);

const CELL_BITS: u32 = CELLS.ilog2();

impl State {
    /// The balls are interchangeable, so they are stored in order.
    #[inline]
    pub(super) fn new([a, b]: [Cell; 2], presses: Presses) -> State {
        let (a, b) = (a.0 as i16, b.0 as i16);
        State(
            ((presses as u32) << (2 * CELL_BITS))
                + ((a.min(b) as u32) << CELL_BITS)
                + a.max(b) as u32,
        )
    }

    pub(super) fn balls(self) -> [Cell; 2] {
        [self.pair() / CELLS, self.pair() % CELLS].map(|index| Cell(index as u16))
    }

    pub(super) fn presses(self) -> Presses {
        (self.0 >> (2 * CELL_BITS)) as Presses
    }

    /// Its bit in the visited set.
    pub(super) fn pair(self) -> usize {
        self.0 as usize % (CELLS * CELLS)
    }
}

/// How the scratch space is divided, in words.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    visited: usize,
    trail: usize,
    bucket: usize,
}

impl Layout {
    /// A state is expanded at most once, so the trail needs a word for each pair of cells,
    /// and one for a write that is then discarded. Each expansion queues at most four
    /// states, so no bucket can receive more than four words a pair, and the start.
    pub(super) const fn new(rows: usize, columns: usize) -> Layout {
        let cells = rows * columns;
        let pairs = cells * cells.saturating_sub(1) / 2;
        Layout { visited: rows * SIDE * CELLS / 32, trail: pairs + 1, bucket: 4 * pairs + 1 }
    }

    pub(super) const fn words(self) -> usize {
        self.visited + self.trail + 3 * self.bucket
    }
}

/// A queue of three buckets: the current level and the next two.
pub(super) struct Frontier<'a> {
    visited: &'a mut BitSlice<u32, Lsb0>,
    trail: &'a mut [u32],
    taken: usize,
    queue: &'a mut [u32],
    buckets: [Range<usize>; 3],
}

impl<'a> Frontier<'a> {
    /// `clean` says how many words at the start of `scratch` are known to be zero. It holds
    /// again after [`Frontier::clear`].
    pub(super) fn new(scratch: &'a mut [u32], layout: Layout, clean: &mut usize) -> Frontier<'a> {
        let (visited, rest) = scratch.split_at_mut(layout.visited);
        visited.iter_mut().skip(*clean).for_each(|word| *word = 0);
        *clean = layout.visited;
        let (trail, queue) = rest.split_at_mut(layout.trail);
        let buckets = [0, 1, 2].map(|bucket| bucket * layout.bucket).map(|start| start..start);
        Frontier { visited: BitSlice::from_slice_mut(visited), trail, taken: 0, queue, buckets }
    }

    /// Queues a state, 0, 1 or 2 levels ahead.
    #[inline]
    pub(super) fn push(&mut self, state: State, levels_ahead: usize) {
        let bucket = &mut self.buckets[levels_ahead];
        self.queue[bucket.end] = state.0;
        bucket.end += 1;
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
        let batch = level.end - level.len().min(1 + self.taken / 16)..level.end;
        level.end = batch.start;
        let first = self.taken;
        for &word in &self.queue[batch] {
            self.trail[self.taken] = word;
            self.taken += usize::from(!self.visited.replace(State(word).pair(), true));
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
            self.visited.set(State(word).pair(), false);
        }
    }
}
