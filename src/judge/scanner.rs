//! Characters to words, each with its line and column.
//!
//! A *blank* is any Unicode white space or a Ctrl-Z, and a *word* is what stands between blanks,
//! less its invisible characters. A line ends at LF, CR or CRLF. Lines matter only for messages.

use super::buffer::Buffer;
use super::encoding::{BYTE_ORDER_MARK, CTRL_Z, is_invisible};
use super::error::{Error, Place};

/// The most characters in a valid word. The scanner stops at one more, so that an endless word
/// fails quickly.
pub(super) const LONGEST_WORD: usize = 64;

pub(super) struct Scanner<'a> {
    buffer: Buffer<'a>,
    /// The place of the next character.
    place: Place,
    /// Whether the latest character was a CR, in which case an LF ends no further line.
    is_after_cr: bool,
    word: String,
    word_place: Place,
    /// The column after each character of the word. Invisible characters may lie between them.
    columns_after: [u64; LONGEST_WORD + 1],
}

impl<'a> Scanner<'a> {
    pub(super) fn new(buffer: Buffer<'a>) -> Scanner<'a> {
        Scanner {
            buffer,
            place: Place::start_of_line(1),
            is_after_cr: false,
            word: String::new(),
            word_place: Place::start_of_line(1),
            columns_after: [0; LONGEST_WORD + 1],
        }
    }

    /// The latest word. It is empty at the end of the input.
    pub(super) fn word(&self) -> &str {
        &self.word
    }

    /// Where the latest word starts, or else where the input ends.
    pub(super) fn word_place(&self) -> Place {
        self.word_place
    }

    /// Where the latest word has its character of this index, or else where it ends.
    pub(super) fn place_in_word(&self, index: usize) -> Place {
        let column = if index < self.word.chars().count() {
            self.columns_after[index] - 1
        } else {
            self.columns_after[index - 1]
        };
        Place { column, ..self.word_place }
    }

    /// Reads the next word and the one blank that ends it. To read further would keep someone who
    /// is typing from their answer.
    pub(super) fn read_word(&mut self) -> Result<(), Error> {
        self.word.clear();
        let mut length = 0;
        while length <= LONGEST_WORD {
            if length == 0 {
                self.word_place = self.place;
            }
            let Some(character) = self.next_char()? else { break };
            if is_blank(character) {
                if length > 0 {
                    break;
                }
            } else if !is_invisible(character) {
                self.word.push(character);
                self.columns_after[length] = self.place.column;
                length += 1;
            }
        }
        Ok(())
    }

    /// Takes a character, and moves the place past it.
    #[inline]
    fn next_char(&mut self) -> Result<Option<char>, Error> {
        let character = self.buffer.next_char()?;
        match character {
            Some('\n') if self.is_after_cr => {}
            Some('\n' | '\r') => self.place = Place::start_of_line(self.place.line + 1),
            // Editors give a byte order mark no column.
            Some(BYTE_ORDER_MARK) | None => {}
            Some(_) => self.place.column += 1,
        }
        self.is_after_cr = character == Some('\r');
        Ok(character)
    }

    /// For the fast paths: the bytes that have been read and not yet scanned.
    #[inline]
    pub(super) fn unscanned(&self) -> &[u8] {
        self.buffer.available()
    }

    /// Passes over lines that a fast path has taken from [`Scanner::unscanned`]. Each must be some
    /// text and an LF, `bytes_per_line` in all.
    #[inline]
    pub(super) fn skip_lines(&mut self, lines: usize, bytes_per_line: usize) {
        if lines > 0 {
            self.buffer.consume(lines * bytes_per_line);
            self.place = Place::start_of_line(self.place.line + lines as u64);
            self.is_after_cr = false;
        }
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == CTRL_Z
}
