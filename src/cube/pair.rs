//! The positions of both balls as one number, and a set of such numbers, for the tuned searches.
//!
//! The balls are alike, so it does not matter which is where. Always packing the lower position
//! first makes one state of the two orders, which can halve a search.

use super::maze::CELLS;
use super::scratch::VISITED_WORDS;
use bitvec::order::Lsb0;
use bitvec::view::BitView;

/// One ball's position, as a number below `CELLS`. Each search chooses its own numbering.
///
/// It is an `i16` because that is the type whose minimum and maximum every x86-64 and AArch64
/// processor can take eight at a time.
pub(super) type Node = i16;

/// Every [`Pair`] is below this.
pub(super) const PAIRS: u32 = (CELLS * CELLS) as u32;

/// Two nodes in either order, as `higher * CELLS + lower`.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair(pub(super) u32);

impl Pair {
    pub(super) fn new(a: Node, b: Node) -> Pair {
        Pair(a.max(b) as u32 * CELLS as u32 + a.min(b) as u32)
    }

    /// The lower node, then the higher.
    pub(super) fn nodes(self) -> [Node; 2] {
        let lower = self.0 % CELLS as u32;
        let higher = self.0 / CELLS as u32 % CELLS as u32;
        [lower as Node, higher as Node]
    }

    pub(super) fn is_collision(self) -> bool {
        let [lower, higher] = self.nodes();
        lower == higher
    }

    fn bit(self) -> usize {
        // The remainder changes nothing, but spares a bounds check.
        (self.0 % PAIRS) as usize
    }
}

/// A set of pairs, as one bit for each in the scratch space.
pub(super) struct PairSet<'a>(pub(super) &'a mut [u32; VISITED_WORDS]);

impl PairSet<'_> {
    /// The same set, to pass by value. Behind a further reference, its address would be loaded
    /// again for every bit.
    pub(super) fn reborrow(&mut self) -> PairSet<'_> {
        PairSet(self.0)
    }

    #[inline(always)]
    pub(super) fn lacks(&self, pair: Pair) -> bool {
        !self.0.view_bits::<Lsb0>()[pair.bit()]
    }

    /// Adds a pair, and says whether it is new.
    #[inline(always)]
    pub(super) fn insert(&mut self, pair: Pair) -> bool {
        !self.0.view_bits_mut::<Lsb0>().replace(pair.bit(), true)
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, pair: Pair) {
        self.0.view_bits_mut::<Lsb0>().set(pair.bit(), false);
    }

    /// Removes every pair whose nodes are both below `nodes`.
    pub(super) fn clear_below(&mut self, nodes: Node) {
        self.0[..nodes as usize * CELLS / u32::BITS as usize].fill(0);
    }

    /// Adds the pairs in which both balls are on one of these nodes.
    ///
    /// This is the whole rule that balls never share a cell. A press that would make them do so
    /// moves neither, and so leads to nothing new. A search that takes such a state to be visited
    /// already skips the press, without a test of its own.
    pub(super) fn insert_collisions(&mut self, nodes: core::ops::Range<Node>) {
        for node in nodes {
            self.insert(Pair::new(node, node));
        }
    }
}
