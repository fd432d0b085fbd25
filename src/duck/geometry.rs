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

/// Offsets span 19 rows and 17 columns, and are numbered row by row.
const OFFSET_COLUMNS: i32 = 17;
const OFFSETS: usize = 19 * OFFSET_COLUMNS as usize;

struct Tables {
    /// By square: its number on a board as wide as the offsets, so that subtracting two
    /// of them numbers an offset without wrapping into the next row.
    wide: [u8; Square::COUNT],
    /// By offset: a bit for the code of each piece that moves so.
    movers: [u16; OFFSETS],
    /// By offset: the squares passed on the way, as seen from square 0, modulo 128.
    paths: [Mask; OFFSETS],
    /// By square and kind: the squares one move away.
    reach: [[Mask; 7]; Square::COUNT],
}

static TABLES: Tables = {
    let mut tables = Tables {
        wide: [0; Square::COUNT],
        movers: [0; OFFSETS],
        paths: [0; OFFSETS],
        reach: [[0; 7]; Square::COUNT],
    };
    let mut pair = 0;
    while pair < Square::COUNT * Square::COUNT {
        let (from, to) = (Square::from_index(pair / Square::COUNT), Square::from_index(pair));
        let (rows, columns) = (to.row() - from.row(), to.column() - from.column());
        let offset = (OFFSETS as i32 / 2 + rows * OFFSET_COLUMNS + columns) as usize;
        tables.wide[from.index()] = (from.row() * OFFSET_COLUMNS + from.column()) as u8;
        let mut kind = 0;
        while kind < Kind::ALL.len() {
            if has_shape(Kind::ALL[kind], rows, columns) {
                // Blue's code follows red's.
                let red = Piece::code(Some(Piece::new(Side::Red, Kind::ALL[kind])));
                tables.movers[offset] |= 0b11 << red;
                tables.paths[offset] = relative_path(rows, columns);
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
const fn relative_path(rows: i32, columns: i32) -> Mask {
    let length = if rows.abs() > columns.abs() { rows.abs() } else { columns.abs() };
    let (mut path, mut step) = (0, 1);
    while step < length {
        let index = rows * step / length * Square::COLUMNS as i32 + columns * step / length;
        path |= 1 << index.rem_euclid(Mask::BITS as i32);
        step += 1;
    }
    path
}

/// The squares one move from `square`. Shapes are symmetric, so these are also the squares
/// from which a piece of that kind reaches it.
pub(super) fn reach(kind: Kind, square: Square) -> Mask {
    TABLES.reach[square.index()][kind as usize]
}

impl Move {
    fn offset(self) -> usize {
        let wide = |square: Square| usize::from(TABLES.wide[square.index()]);
        OFFSETS / 2 + wide(self.to) - wide(self.from)
    }

    /// Whether that piece makes this move on an empty board.
    pub(crate) fn suits(self, piece: Option<Piece>) -> bool {
        TABLES.movers[self.offset()] >> Piece::code(piece) & 1 == 1
    }

    pub(super) fn path_mask(self) -> Mask {
        TABLES.paths[self.offset()].rotate_left(self.from.index() as u32)
    }

    /// The squares that must be empty for this move, in ascending order.
    pub(crate) fn path(self) -> impl Iterator<Item = Square> {
        squares(self.path_mask())
    }
}
