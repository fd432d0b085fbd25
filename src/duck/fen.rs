//! Positions as text: rows 9 to 0, then `w` for red or `b` for blue to move.

use super::board::Board;
use super::game::Game;
use super::piece::{Kind, Piece, Side};
use super::square::Square;
use core::fmt::{self, Write};
use core::str::FromStr;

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

struct Cursor<'a> {
    rest: core::str::Chars<'a>,
    current: Option<char>,
    place: usize,
}

impl Cursor<'_> {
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

    fn error(&self, expected: &'static str) -> FenError {
        FenError { place: self.place, expected, found: self.current }
    }

    fn require(&self, holds: bool, expected: &'static str) -> Result<(), FenError> {
        if holds { Ok(()) } else { Err(self.error(expected)) }
    }

    fn row(&mut self, row: i32, board: &mut Board) -> Result<(), FenError> {
        let mut column = 0;
        while let Some(square) = Square::new(row, column) {
            if let Some(digit @ '1'..='9') = self.current {
                column += digit as i32 - '0' as i32;
                self.require(column <= Square::COLUMNS.into(), "a row of 9 squares")?;
            } else {
                let piece = Piece::all().find(|piece| Some(piece.letter()) == self.current);
                let piece = piece.ok_or(self.error("a piece or a digit to fill a row of 9"))?;
                board.place(square, piece);
                let captains = board.pieces(piece.side(), Kind::Captain).count_ones();
                self.require(captains <= 1, "at most one captain a side")?;
                let pieces = board.army(piece.side()).count_ones();
                self.require(pieces <= 16, "at most 16 pieces a side")?;
                column += 1;
            }
            self.advance();
        }
        Ok(())
    }
}

impl FromStr for Game {
    type Err = FenError;

    /// Reads a FEN. Surrounding blanks are ignored, and so are the `- - 0 1` fields that
    /// chess engines append.
    fn from_str(text: &str) -> Result<Game, FenError> {
        let mut cursor = Cursor { rest: text.chars(), current: None, place: 0 };
        cursor.advance();
        cursor.skip(char::is_whitespace);
        let mut board = Board::empty();
        for row in (0..Square::ROWS.into()).rev() {
            cursor.row(row, &mut board)?;
            if row > 0 {
                cursor.require(cursor.current == Some('/'), "'/' and 10 rows of 9 squares")?;
                cursor.advance();
            }
        }
        let has_captain = Side::ALL.iter().any(|&side| board.pieces(side, Kind::Captain) != 0);
        cursor.require(has_captain, "a captain on the board")?;
        let spaced = cursor.skip(char::is_whitespace);
        let turn = match cursor.current {
            Some('w') if spaced => Side::Red,
            Some('b') if spaced => Side::Blue,
            _ => return Err(cursor.error("a space and 'w' or 'b' after 10 rows of 9 squares")),
        };
        cursor.advance();
        if cursor.skip(char::is_whitespace) {
            cursor.skip(|c| matches!(c, '-' | '0'..='9') || c.is_whitespace());
        }
        cursor.require(cursor.current.is_none(), "the end of the position")?;
        Ok(Game::from_board(board, turn))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..Square::ROWS.into()).rev() {
            let mut gap = 0;
            for square in (0..).map_while(|column| Square::new(row, column)) {
                let piece = self.piece_at(square);
                gap += u8::from(piece.is_none());
                if gap > 0 && (piece.is_some() || square.column() == 8) {
                    write!(f, "{}", core::mem::take(&mut gap))?;
                }
                piece.map_or(Ok(()), |piece| f.write_char(piece.letter()))?;
            }
            f.write_char(if row > 0 { '/' } else { ' ' })?;
        }
        f.write_char(['w', 'b'][self.turn as usize])
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({self})")
    }
}
