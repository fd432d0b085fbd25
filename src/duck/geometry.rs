//! How pieces move on an empty board.
//!
//! Plainly, a move is judged in two steps. Its *shape*, the rows and columns that it crosses, must
//! be one that the piece has: see [`has_shape`]. And its *path*, the squares that it passes on the
//! way, must be empty: see [`path`].
//!
//! Neither shape nor path depends on the position, and there are only 90 x 90 moves. So the
//! compiler runs those two functions on every move and keeps the answers in [`Tables`]. At run time
//! each question is one load, with no branch on the kind of piece and nothing to set up first.

use super::piece::{Kind, Piece, PieceSet, Side};
use super::square::{Mask, Move, Square, squares};

/// Whether that kind moves by so many rows and columns. This is the one statement of the shapes.
const fn has_shape(kind: Kind, rows: i32, columns: i32) -> bool {
    let shape = (rows.abs(), columns.abs());
    match kind {
        Kind::Captain => matches!(shape, (0, 1) | (1, 0)),
        Kind::Guard => matches!(shape, (1, 1)),
        Kind::Elephant => matches!(shape, (2, 2)),
        Kind::Horse => matches!(shape, (1, 2) | (2, 1)),
        Kind::Car => matches!(shape, (0, 1..) | (1.., 0)),
        Kind::Duck => matches!(shape, (2, 3) | (3, 2)),
        Kind::Soldier => matches!(shape, (0, 1) | (1, 0) | (1, 1)),
    }
}

/// The squares that a move by so many rows and columns passes.
///
/// One rule serves every kind: follow the straight line to the target, and round towards the
/// source, as integer division does. A duck going (3,2) passes (1,0) and (2,1).
const fn path(from: Square, rows: i32, columns: i32) -> Mask {
    let length = if rows.abs() > columns.abs() { rows.abs() } else { columns.abs() };
    let mut path = 0;
    let mut step = 1;
    while step < length {
        let row = from.row() + rows * step / length;
        let column = from.column() + columns * step / length;
        path |= Square::new(row, column).expect("it lies between two squares").mask();
        step += 1;
    }
    path
}

/// What [`has_shape`] and [`path`] say about every move.
struct Tables {
    /// By source and target: the pieces that move so.
    movers: [[PieceSet; Square::COUNT]; Square::COUNT],
    /// By source and target: the path. It is empty if no piece moves so.
    paths: [[Mask; Square::COUNT]; Square::COUNT],
    /// By square and kind: the squares one move away.
    reach: [[Mask; Kind::ALL.len()]; Square::COUNT],
}

static TABLES: Tables = Tables::new();

// These loops are `while` loops because a `const fn` cannot use `for`.
impl Tables {
    const fn new() -> Tables {
        let mut tables = Tables {
            movers: [[0; Square::COUNT]; Square::COUNT],
            paths: [[0; Square::COUNT]; Square::COUNT],
            reach: [[0; Kind::ALL.len()]; Square::COUNT],
        };
        let mut from = 0;
        while from < Square::COUNT {
            let mut to = 0;
            while to < Square::COUNT {
                tables.enter(Square::from_index(from), Square::from_index(to));
                to += 1;
            }
            from += 1;
        }
        tables
    }

    /// Enters one move for each kind that has its shape.
    const fn enter(&mut self, from: Square, to: Square) {
        let rows = to.row() - from.row();
        let columns = to.column() - from.column();
        let mut kind_index = 0;
        while kind_index < Kind::ALL.len() {
            let kind = Kind::ALL[kind_index];
            if has_shape(kind, rows, columns) {
                let red = Piece::new(Side::Red, kind);
                let blue = Piece::new(Side::Blue, kind);
                self.movers[from.index()][to.index()] |= red.bit() | blue.bit();
                self.paths[from.index()][to.index()] = path(from, rows, columns);
                self.reach[from.index()][kind_index] |= to.mask();
            }
            kind_index += 1;
        }
    }
}

/// The squares one move from `square`. Shapes are symmetric, so these are also the squares
/// from which a piece of that kind reaches it.
pub(super) fn reach(kind: Kind, square: Square) -> Mask {
    TABLES.reach[square.index()][kind as usize]
}

impl Kind {
    /// Its moves from a square of an empty board, in ascending order.
    pub(super) fn moves_from(self, from: Square) -> impl Iterator<Item = Move> {
        squares(reach(self, from)).map(move |to| Move { from, to })
    }
}

impl Move {
    /// The pieces that make this move on an empty board.
    pub(super) fn movers(self) -> PieceSet {
        TABLES.movers[self.from.index()][self.to.index()]
    }

    /// Whether that piece makes this move on an empty board.
    pub(super) fn fits(self, piece: Option<Piece>) -> bool {
        (self.movers() >> Piece::code(piece)) & 1 == 1
    }

    /// The squares that must be empty for this move.
    pub(super) fn path_mask(self) -> Mask {
        TABLES.paths[self.from.index()][self.to.index()]
    }

    /// The squares that must be empty for this move, in ascending order.
    pub(super) fn path(self) -> impl Iterator<Item = Square> {
        squares(self.path_mask())
    }
}
