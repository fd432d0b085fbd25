//! Scratch space at its worst: of exactly the size that was asked for, and full of rubbish.
//!
//! The core promises to work in any such slice. A fresh `vec![0; words]` with room to spare would
//! hide a search that forgets to clear something, or that runs over its share.

use std::cell::RefCell;

/// In a visited set it says that every state has been seen, and in a queue it is no state at all.
const RUBBISH: u32 = u32::MAX;

/// So many words are made dirty again for each use. They hold the visited set, and all the queues
/// of a small maze. Further words keep the rubbish they began with, or what a search left there,
/// since writing all 26 MiB of a large maze would take longer than its search.
const FRESHLY_DIRTY: usize = 1 << 16;

thread_local! {
    /// Buffers that are free for another use. Mapping a new one costs more than most searches.
    static SPARE: RefCell<Vec<Vec<u32>>> = const { RefCell::new(Vec::new()) };
}

/// Lends `work` exactly that many dirty words.
pub(super) fn with_dirty_scratch<T>(words: usize, work: impl FnOnce(&mut [u32]) -> T) -> T {
    let mut buffer = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
    if buffer.len() < words {
        buffer.resize(words, RUBBISH);
    }
    buffer[..words.min(FRESHLY_DIRTY)].fill(RUBBISH);

    let result = work(&mut buffer[..words]);
    SPARE.with_borrow_mut(|spare| spare.push(buffer));
    result
}
