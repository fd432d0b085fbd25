//! Bytes to words, in constant memory, whatever the encoding and the line ends.

use super::error::{Error, Place};

/// A word is cut off after this many characters, so that an endless one fails quickly.
pub(super) const LONGEST_WORD: usize = 64;
/// The buffer starts just large enough for a judge's duck input, since every page that it
/// touches shows in so short a run.
pub(crate) const FIRST_BUFFER: usize = 8 * 1024;
pub(crate) const LARGEST_BUFFER: usize = 64 * 1024;

/// Fills part of a buffer and says how much; 0 at the end of the input.
pub(super) type Refill<'a> = &'a mut dyn FnMut(&mut [u8]) -> Result<usize, Error>;

pub(super) struct Scanner<'a> {
    read: Refill<'a>,
    buffer: Vec<u8>,
    next: usize,
    end: usize,
    exhausted: bool,
    /// Joins two bytes, in their order, if the text is UTF-16 and not UTF-8.
    utf16: Option<fn([u8; 2]) -> u16>,
    place: Place,
    after_cr: bool,
    /// The latest word; empty at the end of the input.
    pub(super) word: String,
    pub(super) word_place: Place,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(read: Refill<'a>) -> Result<Self, Error> {
        let place = Place { line: 1, column: 1 };
        let mut scanner = Scanner {
            read,
            buffer: vec![0; FIRST_BUFFER],
            next: 0,
            end: 0,
            exhausted: false,
            utf16: None,
            place,
            after_cr: false,
            word: String::new(),
            word_place: place,
        };
        // Look at one byte first: a terminal may have no more to give.
        if matches!(scanner.peek(1)?, [0xFE | 0xFF]) {
            match scanner.peek(2)? {
                [0xFF, 0xFE] => scanner.utf16 = Some(u16::from_le_bytes),
                [0xFE, 0xFF] => scanner.utf16 = Some(u16::from_be_bytes),
                _ => {}
            }
        }
        Ok(scanner)
    }

    /// The next `count` bytes, or fewer at the end of the input.
    #[inline]
    fn peek(&mut self, count: usize) -> Result<&[u8], Error> {
        while self.end - self.next < count && !self.exhausted {
            self.refill()?;
        }
        Ok(&self.buffer[self.next..self.end.min(self.next + count)])
    }

    #[cold]
    fn refill(&mut self) -> Result<(), Error> {
        if self.end == self.buffer.len() {
            self.buffer.resize(LARGEST_BUFFER, 0);
        }
        self.buffer.copy_within(self.next..self.end, 0);
        (self.next, self.end) = (0, self.end - self.next);
        let count = (self.read)(&mut self.buffer[self.end..])?;
        (self.end, self.exhausted) = (self.end + count, count == 0);
        Ok(())
    }

    /// What cannot be decoded becomes U+FFFD, which no format accepts. So does half of a
    /// UTF-16 surrogate pair: no character beyond 16 bits is valid input.
    #[inline(never)]
    fn decode(&mut self) -> Result<Option<char>, Error> {
        let Some(&lead) = self.peek(1)?.first() else { return Ok(None) };
        let (decoded, length) = match self.utf16 {
            None => {
                let bytes = self.peek(lead.leading_ones().clamp(1, 4) as usize)?;
                let decoded = str::from_utf8(bytes).ok().and_then(|text| text.chars().next());
                (decoded, decoded.map_or(1, char::len_utf8))
            }
            Some(join) => match *self.peek(2)? {
                [a, b] => (char::from_u32(join([a, b]).into()), 2),
                // A Ctrl-Z that was appended as a single byte.
                _ => ((lead == 0x1A).then_some('\x1A'), 1),
            },
        };
        self.next += length;
        Ok(Some(decoded.unwrap_or(char::REPLACEMENT_CHARACTER)))
    }

    #[inline]
    fn next_char(&mut self) -> Result<Option<char>, Error> {
        let c = match self.buffer[self.next..self.end].first() {
            Some(&byte) if byte.is_ascii() && self.utf16.is_none() => {
                self.next += 1;
                Some(byte.into())
            }
            _ => self.decode()?,
        };
        match c {
            Some('\n') if self.after_cr => {}
            Some('\n' | '\r') => self.place = Place { line: self.place.line + 1, column: 1 },
            Some('\u{feff}') | None => {}
            Some(_) => self.place.column += 1,
        }
        self.after_cr = c == Some('\r');
        Ok(c)
    }

    /// Reads the next word and the one blank that ends it, and no further.
    pub(super) fn next_word(&mut self) -> Result<(), Error> {
        self.word.clear();
        let mut length = 0;
        while length <= LONGEST_WORD {
            if length == 0 {
                self.word_place = self.place;
            }
            match self.next_char()? {
                // Zero-width characters and byte order marks: the text is what it looks like.
                Some('\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}') => {}
                Some(c) if !c.is_whitespace() && c != '\x1A' => {
                    self.word.push(c);
                    length += 1;
                }
                Some(_) if length == 0 => {}
                _ => break,
            }
        }
        Ok(())
    }

    /// For fast paths: the UTF-8 bytes that are read and not yet scanned.
    #[inline]
    pub(super) fn raw(&self) -> &[u8] {
        if self.utf16.is_none() { &self.buffer[self.next..self.end] } else { &[] }
    }

    /// Passes whole, non-empty lines of [`Scanner::raw`], each `length` bytes with its LF.
    #[inline]
    pub(super) fn skip_lines(&mut self, lines: usize, length: usize) {
        if lines > 0 {
            self.next += lines * length;
            self.place = Place { line: self.place.line + lines as u64, column: 1 };
            self.after_cr = false;
        }
    }
}
