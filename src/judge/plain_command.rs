//! The fast path for a *plain* command: four digits that name two squares of the board, with single
//! spaces between them and an LF after, as in `0 0 1 0\n`. Every command in a judge's data is one.
//!
//! The plain algorithm takes four steps for each coordinate:
//!
//! ```text
//! check that the next byte is a digit
//! subtract '0' from it
//! check that the number is on the board
//! check that the byte after it is a space, or an LF after the last
//! ```
//!
//! Two tricks leave only the third step.
//!
//! 1. The line is exactly eight bytes, so it is loaded as one `u64` and XORed with the line
//!    `0 0 0 0\n`. That turns the digits, and no other bytes, into 0 to 9. It turns the right
//!    blank, and no other byte, into 0.
//! 2. Each digit is then read together with its blank, as a 16-bit number whose high byte is the
//!    blank. A wrong byte in either half makes that number 10 or more, which is off the board. So
//!    the bounds check that a move needs anyway checks the syntax as well.

use crate::duck::Move;

/// The bytes in a plain command, with its LF.
pub(super) const LINE_LENGTH: usize = 8;

const ALL_ZEROS: u64 = u64::from_le_bytes(*b"0 0 0 0\n");

/// The move, or `None` if these bytes are not a plain command.
#[inline]
pub(super) fn parse_plain_command(line: [u8; LINE_LENGTH]) -> Option<Move> {
    let fields = u64::from_le_bytes(line) ^ ALL_ZEROS;
    let field = |index: u32| i32::from((fields >> (index * u16::BITS)) as u16);
    Move::from_coordinates([field(0), field(1), field(2), field(3)])
}

#[cfg(test)]
mod tests {
    use super::{LINE_LENGTH, parse_plain_command};
    use crate::duck::Move;

    fn plain_algorithm(line: [u8; LINE_LENGTH]) -> Option<Move> {
        let [xs, b' ', ys, b' ', xt, b' ', yt, b'\n'] = line else { return None };
        let digit = |byte: u8| Some(char::from(byte).to_digit(10)? as i32);
        Move::from_coordinates([digit(xs)?, digit(ys)?, digit(xt)?, digit(yt)?])
    }

    #[test]
    fn any_byte_in_any_place_is_read_as_by_the_plain_algorithm() {
        for index in 0..LINE_LENGTH {
            for byte in u8::MIN..=u8::MAX {
                let mut line = *b"9 8 0 3\n";
                line[index] = byte;
                assert_eq!(parse_plain_command(line), plain_algorithm(line), "{line:?}");
            }
        }
    }
}
