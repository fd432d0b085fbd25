//! How pieces move on an empty board, tabulated at compile time.

use super::piece::{Kind, Piece, Side};
use super::square::{Mask, Move, Square, squares};

/// The one statement of the pieces' shapes; every table below is derived from it.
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

const SQUARES: usize = Square::COUNT;

struct Tables {
    /// By source and target: a bit for the code of each piece that moves so.
    movers: [[u16; SQUARES]; SQUARES],
    /// By source and target: the squares passed on the way.
    paths: [[Mask; SQUARES]; SQUARES],
    /// By square and kind: the squares one move away.
    reach: [[Mask; Kind::ALL.len()]; SQUARES],
}

static TABLES: Tables = {
    let mut tables = Tables {
        movers: [[0; SQUARES]; SQUARES],
        paths: [[0; SQUARES]; SQUARES],
        reach: [[0; Kind::ALL.len()]; SQUARES],
    };
    let mut pair = 0;
    while pair < SQUARES * SQUARES {
        let (from, to) = (Square::from_index(pair / SQUARES), Square::from_index(pair % SQUARES));
        let (rows, columns) = (to.row() - from.row(), to.column() - from.column());
        let mut kind = 0;
        while kind < Kind::ALL.len() {
            if has_shape(Kind::ALL[kind], rows, columns) {
                // Blue's code follows red's.
                let red = Piece::code(Some(Piece::new(Side::Red, Kind::ALL[kind])));
                tables.movers[from.index()][to.index()] |= 0b11 << red;
                tables.paths[from.index()][to.index()] = path(from, rows, columns);
                tables.reach[from.index()][kind] |= to.mask();
            }
            kind += 1;
        }
        pair += 1;
    }
    tables
};

/// Every blockable piece follows the straight line to its target, rounded towards its
/// source: a duck going (3,2) passes (1,0) and (2,1).
const fn path(from: Square, rows: i32, columns: i32) -> Mask {
    let length = if rows.abs() > columns.abs() { rows.abs() } else { columns.abs() };
    let (mut path, mut step) = (0, 1);
    while step < length {
        let passed =
            Square::new(from.row() + rows * step / length, from.column() + columns * step / length);
        path |= passed.expect("it lies between two squares").mask();
        step += 1;
    }
    path
}

/// The squares one move from `square`. Shapes are symmetric, so these are also the squares
/// from which a piece of that kind reaches it.
pub(super) fn reach(kind: Kind, square: Square) -> Mask {
    TABLES.reach[square.index()][kind as usize]
}

impl Kind {
    /// Its moves from a square of an empty board, in ascending order.
    pub(crate) fn moves_from(self, from: Square) -> impl Iterator<Item = Move> {
        squares(reach(self, from)).map(move |to| Move { from, to })
    }
}

impl Move {
    pub(super) fn movers(self) -> u16 {
        TABLES.movers[self.from.index()][self.to.index()]
    }

    /// Whether that piece makes this move on an empty board.
    pub(crate) fn fits(self, piece: Option<Piece>) -> bool {
        self.movers() >> Piece::code(piece) & 1 == 1
    }

    pub(super) fn path_mask(self) -> Mask {
        TABLES.paths[self.from.index()][self.to.index()]
    }

    /// The squares that must be empty for this move, in ascending order.
    pub(crate) fn path(self) -> impl Iterator<Item = Square> {
        squares(self.path_mask())
    }
}
