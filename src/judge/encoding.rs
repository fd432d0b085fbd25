//! An input's bytes as UTF-8, whichever encoding it was saved in.
//!
//! `encoding_rs_io` does the work: it transcodes text that starts with a UTF-16 byte order mark,
//! and passes any other through untouched. So what comes out may still be invalid UTF-8.

use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::Read;

/// The end-of-file mark of DOS. It counts as a blank wherever it stands.
pub(super) const CTRL_Z: char = '\x1a';

pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

/// The most bytes that a character takes in UTF-8.
pub(super) const LONGEST_CHARACTER: usize = 4;

/// Only UTF-16 passes through this buffer, but every run pays to clear it, so it is small.
const DECODER_BUFFER: usize = 1024;

/// Whether this is a zero-width character or a byte order mark. Both are passed over, so that a
/// text means what it looks like.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200d}' | '\u{2060}' | BYTE_ORDER_MARK)
}

/// Reads an input as UTF-8.
///
/// The first read waits until the input has given three bytes, and may return no more than those.
/// Every read should have room for [`LONGEST_CHARACTER`] bytes, or the last character may be cut.
pub(super) fn as_utf8(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build_with_buffer(input, [0; DECODER_BUFFER])
        .expect("the buffer has room for a character")
}
