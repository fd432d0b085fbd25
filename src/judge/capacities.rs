//! How many bytes the buffers of a stream hold.
//!
//! None of these changes a result. But only a long text fills a buffer of the tuned size, so the
//! oracle also passes tiny ones, which a short text fills again and again.

use super::encoding::LONGEST_CHARACTER;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Capacities {
    /// The input buffer's size until it is first full.
    pub(crate) first_buffer: usize,
    /// Its size from then on, which is no smaller.
    pub(crate) largest_buffer: usize,
    /// With more bytes of answers than this pending, they do not wait for the next read.
    pub(crate) most_pending: usize,
}

impl Capacities {
    pub(crate) const TUNED: Capacities = Capacities {
        // This is just enough for a judge's duck input, since every page of memory that is touched
        // shows in so short a run.
        first_buffer: 8 * 1024,
        // So a long input takes few system calls.
        largest_buffer: 64 * 1024,
        // A little input can ask for a great many pictures.
        most_pending: 1024 * 1024,
    };

    /// An input buffer needs room for a character, after the first part of another.
    #[cfg_attr(not(feature = "differential"), allow(dead_code))]
    pub(crate) const SMALLEST_BUFFER: usize = 2 * LONGEST_CHARACTER - 1;
}
