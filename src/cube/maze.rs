//! A maze and the things in it: cells, tiles and keys.
//!
//! Every maze is held on the same grid of 32 by 32 cells, and whatever lies beyond its own rows and
//! columns is wall. One row of that grid is one `u32` with a bit for each open cell, so a maze is a
//! small value of fixed size, and the searches can work on a whole row at once.

use core::fmt::{self, Write};

/// The rows, and the columns, of the grid.
pub(super) const SIDE: usize = Maze::MAX_SIDE;
pub(super) const CELLS: usize = SIDE * SIDE;

/// A place in a maze, displayed as `(row,column)`. Both count from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// The cell at that place, or `None` beyond [`Maze::MAX_SIDE`].
    pub const fn new(row: usize, column: usize) -> Option<Cell> {
        if row < SIDE && column < SIDE { Some(Cell((row * SIDE + column) as u16)) } else { None }
    }

    /// Its row.
    pub const fn row(self) -> usize {
        self.index() / SIDE
    }

    /// Its column.
    pub const fn column(self) -> usize {
        self.index() % SIDE
    }

    /// Its place on the grid in reading order, which is below `CELLS`.
    pub(crate) const fn index(self) -> usize {
        debug_assert!((self.0 as usize) < CELLS);
        // The remainder changes nothing, but spares every table a bounds check.
        self.0 as usize % CELLS
    }

    pub(super) const fn from_index(index: usize) -> Cell {
        debug_assert!(index < CELLS);
        Cell(index as u16)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row(), self.column())
    }
}

/// A key to press. It moves both balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Key {
    /// Every key.
    pub const ALL: [Key; 4] = [Key::Up, Key::Down, Key::Left, Key::Right];

    /// The change of row and of column.
    pub(super) const fn offset(self) -> (isize, isize) {
        match self {
            Key::Up => (-1, 0),
            Key::Down => (1, 0),
            Key::Left => (0, -1),
            Key::Right => (0, 1),
        }
    }

    /// The next cell in this direction, walls aside; `None` off the largest grid.
    pub fn beside(self, cell: Cell) -> Option<Cell> {
        let (rows, columns) = self.offset();
        Cell::new(cell.row().wrapping_add_signed(rows), cell.column().wrapping_add_signed(columns))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Key::Up => "up",
            Key::Down => "down",
            Key::Left => "left",
            Key::Right => "right",
        })
    }
}

/// What a cell holds at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// `*`
    Wall,
    /// `.`
    Land,
    /// `B`, on land.
    Ball,
    /// `H`
    Hole,
}

impl Tile {
    /// Its character in the problem's notation.
    pub const fn symbol(self) -> char {
        match self {
            Tile::Wall => '*',
            Tile::Land => '.',
            Tile::Ball => 'B',
            Tile::Hole => 'H',
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Tile> {
        match symbol {
            '*' => Some(Tile::Wall),
            '.' => Some(Tile::Land),
            'B' => Some(Tile::Ball),
            'H' => Some(Tile::Hole),
            _ => None,
        }
    }
}

/// Why some rows are no maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MazeError {
    /// There are more than [`Maze::MAX_SIDE`] rows or columns.
    TooLarge,
    /// This row, counted from 0, is not as long as the first.
    UnevenRow(usize),
    /// This cell holds none of `*.BH`.
    UnknownTile(Cell),
    /// There are not exactly two balls and two holes.
    WrongCount,
}

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            MazeError::TooLarge => write!(f, "the maze is larger than {SIDE}x{SIDE}"),
            MazeError::UnevenRow(row) => write!(f, "row {row} is not as long as row 0"),
            MazeError::UnknownTile(cell) => write!(f, "cell {cell} is none of *.BH"),
            MazeError::WrongCount => f.write_str("a maze needs two balls and two holes"),
        }
    }
}

impl core::error::Error for MazeError {}

/// A grid with two balls and two holes; off the grid counts as wall. Displayed as its rows.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    rows: u8,
    columns: u8,
    /// By row: bit `c` is set if the cell in column `c` is no wall.
    pub(super) open: [u32; SIDE],
    balls: [Cell; 2],
    holes: [Cell; 2],
}

impl Maze {
    /// The most rows, and the most columns, that a maze can have.
    pub const MAX_SIDE: usize = 32;

    /// Builds a maze from rows of `*` (wall), `.` (land), `B` (ball) and `H` (hole).
    ///
    /// # Errors
    ///
    /// See [`MazeError`].
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Maze, MazeError> {
        let columns = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let mut builder = MazeBuilder::default();
        for (row, text) in rows.iter().enumerate() {
            if text.as_ref().chars().count() != columns {
                return Err(MazeError::UnevenRow(row));
            }
            for (column, symbol) in text.as_ref().chars().enumerate() {
                let cell = Cell::new(row, column).ok_or(MazeError::TooLarge)?;
                let tile = Tile::from_symbol(symbol).ok_or(MazeError::UnknownTile(cell))?;
                builder.place(cell, tile)?;
            }
        }
        // Empty rows have no cell to fall off the grid.
        if rows.len() > SIDE {
            return Err(MazeError::TooLarge);
        }
        builder.finish(rows.len(), columns)
    }

    /// The number of rows, walls included.
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// The number of columns, walls included.
    pub fn columns(&self) -> usize {
        self.columns.into()
    }

    /// Where the balls start, in reading order.
    pub fn balls(&self) -> [Cell; 2] {
        self.balls
    }

    /// Where the holes are, in reading order.
    pub fn holes(&self) -> [Cell; 2] {
        self.holes
    }

    /// What a cell holds at the start.
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.balls.contains(&cell) {
            Tile::Ball
        } else if self.is_hole(cell) {
            Tile::Hole
        } else if self.is_open(cell) {
            Tile::Land
        } else {
            Tile::Wall
        }
    }

    /// Where a key takes a ball that is alone in the maze.
    pub(super) fn roll(&self, ball: Cell, key: Key) -> Cell {
        match key.beside(ball) {
            Some(ahead) if self.is_open(ahead) => ahead,
            _ => ball,
        }
    }

    pub(super) fn is_hole(&self, cell: Cell) -> bool {
        self.holes.contains(&cell)
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.open[cell.row()] & (1 << cell.column()) != 0
    }

    /// How many cells are no wall.
    pub(super) fn open_cells(&self) -> usize {
        self.open.iter().map(|row| row.count_ones()).sum::<u32>() as usize
    }

    /// Every cell, walls included, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let columns = self.columns();
        let cells_in = move |row| (0..columns).filter_map(move |column| Cell::new(row, column));
        (0..self.rows()).flat_map(cells_in)
    }
}

/// The one way to make a [`Maze`]. It starts as solid wall, and is filled in reading order.
#[derive(Clone, Default)]
pub(crate) struct MazeBuilder {
    open: [u32; SIDE],
    pub(crate) balls: [Option<Cell>; 2],
    pub(crate) holes: [Option<Cell>; 2],
}

impl MazeBuilder {
    /// Puts a tile on a cell. It fails on a third ball or hole.
    pub(crate) fn place(&mut self, cell: Cell, tile: Tile) -> Result<(), MazeError> {
        if tile != Tile::Wall {
            self.place_land(cell.row(), 1 << cell.column());
        }
        let slots = match tile {
            Tile::Ball => &mut self.balls,
            Tile::Hole => &mut self.holes,
            Tile::Wall | Tile::Land => return Ok(()),
        };
        let free_slot = slots.iter_mut().find(|slot| slot.is_none());
        *free_slot.ok_or(MazeError::WrongCount)? = Some(cell);
        Ok(())
    }

    /// Makes land of the cells whose columns have their bit set.
    pub(crate) fn place_land(&mut self, row: usize, columns: u32) {
        self.open[row] |= columns;
    }

    /// Gives the maze its size. It fails without two balls and two holes.
    pub(crate) fn finish(&self, rows: usize, columns: usize) -> Result<Maze, MazeError> {
        debug_assert!(rows <= SIDE && columns <= SIDE);
        Ok(Maze {
            rows: rows as u8,
            columns: columns as u8,
            open: self.open,
            balls: both(self.balls)?,
            holes: both(self.holes)?,
        })
    }
}

fn both(slots: [Option<Cell>; 2]) -> Result<[Cell; 2], MazeError> {
    match slots {
        [Some(first), Some(second)] => Ok([first, second]),
        _ => Err(MazeError::WrongCount),
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.cells() {
            f.write_char(self.tile(cell).symbol())?;
            if cell.column() + 1 == self.columns() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Maze(\n{self})")
    }
}
