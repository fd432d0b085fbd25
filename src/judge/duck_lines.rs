//! The fast path for writing duck chess answers.
//!
//! The plain algorithm is `writeln!(answers, "{outcome}")`, which takes several times as long as
//! playing the move. Two tricks avoid it.
//!
//! 1. There are only a few hundred distinct answers. Each is formatted when it first occurs, and
//!    looked up from then on. To format them all in advance would cost more than a judge's whole
//!    input does.
//! 2. Lines differ in length, and a copy of unknown length is a call to `memcpy`. So each line is
//!    padded to one size, which is copied in a few instructions, and the padding is cut off again.

use super::writer::duck_line;
use crate::duck::{Outcome, Piece};

/// Room for the longest answer and its LF.
const PADDED_LENGTH: usize = 40;

/// [`Piece::code`] is below this.
const PIECE_CODES: usize = 16;

/// [`key`] is below this.
const KEYS: usize = PIECE_CODES * PIECE_CODES * 2 * 2;

/// The slot of an answer that has not occurred yet.
const NOT_FORMATTED: u16 = 0;

/// The answer lines that have been formatted so far.
pub(super) struct DuckLines {
    /// By key: the number of the answer's line in `lines`, from 1. A table of the lines themselves
    /// would be twenty times the size, all of it to be cleared before the first answer.
    slots: [u16; KEYS],
    lines: Vec<PaddedLine>,
}

#[derive(Clone, Copy)]
struct PaddedLine {
    bytes: [u8; PADDED_LENGTH],
    length: u8,
}

impl DuckLines {
    pub(super) fn new() -> DuckLines {
        DuckLines { slots: [NOT_FORMATTED; KEYS], lines: Vec::new() }
    }

    /// Appends the line for an outcome, or for an invalid command if there is none.
    #[inline]
    pub(super) fn append(&mut self, outcome: Option<Outcome>, answers: &mut Vec<u8>) {
        let key = key(outcome);
        if self.slots[key] == NOT_FORMATTED {
            self.format(key, outcome);
        }
        let line = &self.lines[usize::from(self.slots[key]) - 1];

        let end = answers.len() + usize::from(line.length);
        answers.extend_from_slice(&line.bytes);
        answers.truncate(end);
    }

    #[cold]
    fn format(&mut self, key: usize, outcome: Option<Outcome>) {
        let text = duck_line(outcome) + "\n";
        let mut bytes = [0; PADDED_LENGTH];
        bytes[..text.len()].copy_from_slice(text.as_bytes());

        self.lines.push(PaddedLine { bytes, length: text.len() as u8 });
        self.slots[key] = self.lines.len() as u16;
    }
}

/// A different number for each answer, with the answer's four fields as its digits. No piece has
/// the code 0, which leaves the key 0 free for an invalid command.
#[inline]
fn key(outcome: Option<Outcome>) -> usize {
    let Some(Outcome { moved, captured, check, over }) = outcome else { return 0 };
    let pieces = Piece::code(Some(moved)) * PIECE_CODES + Piece::code(captured);
    pieces * 4 + usize::from(check) * 2 + usize::from(over)
}
