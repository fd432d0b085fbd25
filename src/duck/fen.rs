//! Positions as text, in the Forsyth-Edwards Notation (FEN) of chess engines.
//!
//! ```text
//! rhegkgehr/9/d7d/s1s1s1s1s/9/9/S1S1S1S1S/D7D/9/RHEGKGEHR w
//! ```
//!
//! The rows run from 9 down to 0, with `/` between them, and each from column 0 to 8. A letter is
//! a piece, a capital for red, and a digit is that many empty squares. Then comes `w` if red is to
//! move, or `b` if blue is.
//!
//! The reader goes through the text once, and stops at the first character that cannot be right.

use super::board::Board;
use super::game::Game;
use super::piece::{Kind, Piece, Side};
use super::square::Square;
use core::fmt::{self, Write};
use core::str::FromStr;

/// No side has more pieces than it starts with.
const MOST_PIECES: u32 = 16;

/// Why a text is no valid position. Its message names the place and the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FenError {
    /// Counted in characters, from 1.
    place: usize,
    expected: &'static str,
    found: Option<char>,
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "character {}: expected {}, found ", self.place, self.expected)?;
        match self.found {
            Some(found) => write!(f, "{found:?}"),
            None => f.write_str("the end"),
        }
    }
}

impl core::error::Error for FenError {}

/// A text that is being read, one character at a time.
struct Reader<'a> {
    /// The character in hand, or `None` at the end.
    current: Option<char>,
    /// The place of `current`, counted from 1.
    place: usize,
    rest: core::str::Chars<'a>,
}

impl Reader<'_> {
    fn new(text: &str) -> Reader<'_> {
        let mut rest = text.chars();
        Reader { current: rest.next(), place: 1, rest }
    }

    fn advance(&mut self) {
        self.current = self.rest.next();
        self.place += 1;
    }

    /// Skips the characters that match, and says whether there were any.
    fn skip(&mut self, matches: fn(char) -> bool) -> bool {
        let start = self.place;
        while self.current.is_some_and(matches) {
            self.advance();
        }
        self.place > start
    }

    /// An error that blames the current character.
    fn error(&self, expected: &'static str) -> FenError {
        FenError { place: self.place, expected, found: self.current }
    }

    fn require(&self, holds: bool, expected: &'static str) -> Result<(), FenError> {
        if holds { Ok(()) } else { Err(self.error(expected)) }
    }

    /// Reads all the rows onto an empty board.
    fn read_rows(&mut self, board: &mut Board) -> Result<(), FenError> {
        for row in (0..Square::ROWS.into()).rev() {
            self.read_row(row, board)?;
            if row > 0 {
                self.require(self.current == Some('/'), "'/' and 10 rows of 9 squares")?;
                self.advance();
            }
        }
        let has_captain = Side::ALL.iter().any(|&side| board.pieces(side, Kind::Captain) != 0);
        self.require(has_captain, "a captain on the board")
    }

    fn read_row(&mut self, row: i32, board: &mut Board) -> Result<(), FenError> {
        let mut column = 0;
        while let Some(square) = Square::new(row, column) {
            if let Some(digit @ '1'..='9') = self.current {
                column += digit as i32 - '0' as i32;
                self.require(column <= Square::COLUMNS.into(), "a row of 9 squares")?;
            } else {
                self.place_piece(square, board)?;
                column += 1;
            }
            self.advance();
        }
        Ok(())
    }

    /// Puts the piece that the current character names on a square.
    fn place_piece(&self, square: Square, board: &mut Board) -> Result<(), FenError> {
        let Some(piece) = Piece::all().find(|piece| Some(piece.letter()) == self.current) else {
            return Err(self.error("a piece or a digit to fill a row of 9"));
        };
        board.place(square, piece);

        let captains = board.pieces(piece.side(), Kind::Captain).count_ones();
        self.require(captains <= 1, "at most one captain a side")?;
        let pieces = board.army(piece.side()).count_ones();
        self.require(pieces <= MOST_PIECES, "at most 16 pieces a side")
    }

    fn read_turn(&mut self) -> Result<Side, FenError> {
        let is_spaced = self.skip(char::is_whitespace);
        let turn = match self.current {
            Some('w') if is_spaced => Side::Red,
            Some('b') if is_spaced => Side::Blue,
            _ => return Err(self.error("a space and 'w' or 'b' after 10 rows of 9 squares")),
        };
        self.advance();
        Ok(turn)
    }

    /// Only blanks and the `- - 0 1` fields of chess engines may follow the turn.
    fn read_end(&mut self) -> Result<(), FenError> {
        let is_spaced = self.skip(char::is_whitespace);
        if is_spaced {
            self.skip(|c| c == '-' || c.is_ascii_digit() || c.is_whitespace());
        }
        self.require(self.current.is_none(), "the end of the position")
    }
}

impl FromStr for Game {
    type Err = FenError;

    /// Reads a FEN. Surrounding blanks are ignored, and so are the `- - 0 1` fields that
    /// chess engines append.
    fn from_str(text: &str) -> Result<Game, FenError> {
        let mut reader = Reader::new(text);
        let mut board = Board::empty();

        reader.skip(char::is_whitespace);
        reader.read_rows(&mut board)?;
        let turn = reader.read_turn()?;
        reader.read_end()?;
        Ok(Game::from_board(board, turn))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..Square::ROWS.into()).rev() {
            write_row(f, self, row)?;
            if row > 0 {
                f.write_char('/')?;
            }
        }
        match self.turn() {
            Side::Red => f.write_str(" w"),
            Side::Blue => f.write_str(" b"),
        }
    }
}

fn write_row(f: &mut fmt::Formatter<'_>, game: &Game, row: i32) -> fmt::Result {
    // The empty squares since the last piece.
    let mut gap: u8 = 0;
    for column in 0..Square::COLUMNS.into() {
        let square = Square::new(row, column).expect("it is on the board");
        match game.piece_at(square) {
            None => gap += 1,
            Some(piece) => {
                write_gap(f, gap)?;
                gap = 0;
                f.write_char(piece.letter())?;
            }
        }
    }
    write_gap(f, gap)
}

fn write_gap(f: &mut fmt::Formatter<'_>, gap: u8) -> fmt::Result {
    if gap > 0 { write!(f, "{gap}") } else { Ok(()) }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({self})")
    }
}
