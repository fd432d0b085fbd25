//! Bytes, read as a sequence of choices.

/// A choice sequence. Each choice takes a fixed number of bytes, so that a change to one leaves
/// the others in place. When the bytes run out, every choice is 0.
pub(crate) struct Choices<'a>(&'a [u8]);

impl<'a> Choices<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Choices<'a> {
        Choices(bytes)
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    /// One byte, as a number below `bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.split_off_first().map_or(0, |&byte| usize::from(byte) % bound)
    }

    /// Two bytes, the low one first.
    pub(crate) fn wide(&mut self) -> usize {
        self.below(256) + 256 * self.below(256)
    }

    pub(crate) fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}
