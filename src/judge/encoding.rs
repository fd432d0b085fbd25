//! An input's bytes as UTF-8, whichever encoding it was saved in.
//!
//! `encoding_rs_io` does the work: it transcodes text that starts with a UTF-16 byte order mark,
//! and passes any other through untouched. So what comes out may still be invalid UTF-8.
//!
//! The rest of this file is for two inputs that Windows tools make, and that the decoder alone
//! would take for garbage:
//!
//! - UTF-16 text with a Ctrl-Z appended as a single byte, which is half of a code unit;
//! - an empty UTF-16 file, whose two-byte mark the decoder misses because it looks for three bytes.

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};
use std::rc::Rc;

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

/// A whole text as it looks: decoded, without invisible characters, and with a space for Ctrl-Z.
#[cfg(feature = "cli")]
pub(crate) fn visible_text(bytes: &[u8]) -> String {
    let mut utf8 = Vec::new();
    Utf8Reader::new(bytes).read_to_end(&mut utf8).expect("reading from memory cannot fail");
    String::from_utf8_lossy(&utf8).replace(is_invisible, "").replace(CTRL_Z, " ")
}

/// Reads an input as UTF-8.
///
/// The first read waits until the input has given three bytes, and may return no more than those.
/// Every read should have room for [`LONGEST_CHARACTER`] bytes, or the last character may be cut.
pub(super) struct Utf8Reader<R> {
    decoder: DecodeReaderBytes<CtrlZGuard<R>, [u8; DECODER_BUFFER]>,
    /// Shared with the guard, which is out of reach once the decoder owns it.
    is_holding_ctrl_z: Rc<Cell<bool>>,
    is_at_start: bool,
}

impl<R: Read> Utf8Reader<R> {
    pub(super) fn new(input: R) -> Utf8Reader<R> {
        let guard = CtrlZGuard::new(input);
        let is_holding_ctrl_z = Rc::clone(&guard.is_holding);
        let decoder = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build_with_buffer(guard, [0; DECODER_BUFFER])
            .expect("the buffer has room for a character");
        Utf8Reader { decoder, is_holding_ctrl_z, is_at_start: true }
    }
}

impl<R: Read> Read for Utf8Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut count = self.decoder.read(buffer)?;

        // A first read that gives only two bytes has given the whole input.
        if self.is_at_start && matches!(buffer[..count], [0xFF, 0xFE] | [0xFE, 0xFF]) {
            count = 0;
        }
        self.is_at_start = false;

        if count == 0 && self.is_holding_ctrl_z.take() {
            return give_ctrl_z(buffer);
        }
        Ok(count)
    }
}

/// Keeps the last byte of an input from the decoder, if that is a Ctrl-Z and the length is odd.
///
/// [`Utf8Reader`] appends the byte to the decoded text instead. To UTF-8 the detour makes no
/// difference, so the guard need not know the encoding.
struct CtrlZGuard<R> {
    /// Its buffer is one byte, to look ahead with. Ordinary reads bypass a buffer so small.
    input: BufReader<R>,
    bytes_read: u64,
    /// Whether the latest byte read is such a Ctrl-Z, and has not been passed on.
    is_holding: Rc<Cell<bool>>,
    /// The decoder reads again after the end, when a terminal would wait for more.
    has_ended: bool,
}

impl<R: Read> CtrlZGuard<R> {
    fn new(input: R) -> CtrlZGuard<R> {
        let input = BufReader::with_capacity(1, input);
        CtrlZGuard { input, bytes_read: 0, is_holding: Rc::default(), has_ended: false }
    }

    /// Passes the held byte on if another follows it.
    fn release_unless_last(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.has_ended = self.input.fill_buf()?.is_empty();
        if self.has_ended {
            return Ok(0);
        }
        self.is_holding.set(false);
        give_ctrl_z(buffer)
    }
}

impl<R: Read> Read for CtrlZGuard<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_ended {
            return Ok(0);
        }
        if self.is_holding.get() {
            return self.release_unless_last(buffer);
        }

        let count = self.input.read(buffer)?;
        self.has_ended = count == 0;
        self.bytes_read += count as u64;

        let ends_in_odd_ctrl_z =
            self.bytes_read % 2 == 1 && buffer[..count].ends_with(&[CTRL_Z as u8]);
        if !ends_in_odd_ctrl_z {
            return Ok(count);
        }
        self.is_holding.set(true);
        // Returning no bytes would announce the end, so a lone Ctrl-Z is settled at once.
        if count == 1 { self.release_unless_last(buffer) } else { Ok(count - 1) }
    }
}

/// A read that yields one Ctrl-Z.
fn give_ctrl_z(buffer: &mut [u8]) -> io::Result<usize> {
    [CTRL_Z as u8].as_slice().read(buffer)
}

#[cfg(test)]
mod tests {
    use super::Utf8Reader;
    use std::io::Read;

    /// Asserts what the bytes decode to, wherever a read splits them.
    #[track_caller]
    fn assert_decodes(bytes: &[u8], expected: &[u8]) {
        for split in 0..=bytes.len() {
            let (front, back) = bytes.split_at(split);
            let mut decoded = Vec::with_capacity(64);
            Utf8Reader::new(front.chain(back)).read_to_end(&mut decoded).unwrap();
            assert_eq!(decoded, expected, "split after {split} bytes");
        }
    }

    #[test]
    fn all_but_marked_utf_16_passes_through() {
        let texts: [&[u8]; 6] =
            [b"", b"\x1a", b"0\n\x1a", b"\x1a\x1a\x1a0", b"\xef\xbb\xbf\xa1", b"0 0\xff\xfe"];
        for text in texts {
            assert_decodes(text, text);
        }
    }

    #[test]
    fn utf_16_may_end_in_a_ctrl_z_of_one_byte_or_two() {
        assert_decodes(b"\xff\xfe7\0\x1a", b"7\x1a");
        assert_decodes(b"\xfe\xff\x007\x1a", b"7\x1a");
        assert_decodes(b"\xff\xfe7\0\x1a\0", b"7\x1a");
        assert_decodes(b"\xfe\xff\x007\0\x1a", b"7\x1a");
    }

    #[test]
    fn broken_utf_16_stays_broken() {
        assert_decodes(b"\xff\xfe7\0\n", "7\u{fffd}".as_bytes());
        assert_decodes(b"\xff\xfe\0\xd8\x1a", "\u{fffd}\x1a".as_bytes());
    }

    #[test]
    fn a_bare_mark_is_an_empty_text() {
        assert_decodes(b"\xff\xfe", b"");
        assert_decodes(b"\xfe\xff", b"");
        assert_decodes(b"\xff\xfe\x1a", b"\x1a");
    }
}
