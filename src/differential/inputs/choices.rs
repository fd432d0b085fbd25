//! Bytes, read as a sequence of choices.
//!
//! The decoders of a fuzzer's bytes and the random generators both ask a series of questions: which
//! kind of maze, how many rows, and so on. This answers them from a slice of bytes.

/// The bytes that have not been used yet.
///
/// Each choice takes a fixed number of bytes, so that a change to one leaves the others in place.
/// When the bytes run out, every choice is 0.
pub(crate) struct Choices<'a>(&'a [u8]);

impl<'a> Choices<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Choices<'a> {
        Choices(bytes)
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    /// One byte, as a number below `bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        usize::from(self.byte()) % bound
    }

    /// Two bytes, the low one first, as a number below 65,536.
    pub(crate) fn wide(&mut self) -> usize {
        u16::from_le_bytes([self.byte(), self.byte()]).into()
    }

    /// One byte, as one of the options.
    pub(crate) fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}
