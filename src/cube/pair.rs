//! The four coordinates of two balls as one number, which is their bit in the visited set.

use super::maze::CELLS;

/// A ball's position, below `CELLS`. Every x86-64 and AArch64 processor orders `i16`s in bulk.
pub(super) type Node = i16;

pub(super) const PAIRS: u32 = (CELLS * CELLS) as u32;

/// Scratch space in its two parts: a bit for each pair, and words for queues.
pub(super) type Scratch<'a> = (&'a mut [u32; PAIRS as usize / 32], &'a mut [u32]);

/// The balls are alike, so their order is ignored.
pub(super) fn pack(a: Node, b: Node) -> u32 {
    a.max(b) as u32 * CELLS as u32 + a.min(b) as u32
}

/// The lower node, then the higher. Multiples of `PAIRS` are ignored.
pub(super) fn unpack(word: u32) -> [Node; 2] {
    [word, word / CELLS as u32].map(|field| (field % CELLS as u32) as Node)
}

/// An index that is below `limit`. The remainder changes nothing, but spares a bounds check.
pub(super) fn below(limit: usize, index: usize) -> usize {
    debug_assert!(index < limit);
    index % limit
}
