//! Mirror images of the duck chess board.
//!
//! Every piece moves alike in all four directions, so the mirror image of a move is a move of the
//! same piece, with the mirror images of its legs.

use crate::duck::{Move, Square};

/// One of the four ways to lay the board onto itself.
#[derive(Clone, Copy)]
pub struct Reflection {
    /// Whether the first row changes places with the last.
    pub flips_rows: bool,
    /// Whether the first column changes places with the last.
    pub flips_columns: bool,
}

impl Reflection {
    /// All four, starting with the one that changes nothing.
    pub const ALL: [Reflection; 4] = [
        Reflection { flips_rows: false, flips_columns: false },
        Reflection { flips_rows: true, flips_columns: false },
        Reflection { flips_rows: false, flips_columns: true },
        Reflection { flips_rows: true, flips_columns: true },
    ];

    pub fn of_square(self, square: Square) -> Square {
        let last_row = i32::from(Square::ROWS) - 1;
        let last_column = i32::from(Square::COLUMNS) - 1;
        let row = if self.flips_rows { last_row - square.row() } else { square.row() };
        let column =
            if self.flips_columns { last_column - square.column() } else { square.column() };
        Square::new(row, column).expect("a mirror image is on the board")
    }

    pub fn of_move(self, mv: Move) -> Move {
        Move { from: self.of_square(mv.from), to: self.of_square(mv.to) }
    }
}
