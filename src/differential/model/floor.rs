//! The *floor* of a maze: its walls, its holes and where its balls start, which no press changes.
//!
//! A floor is read straight from [rows of text](super::rows), and not through the core's `Maze`.
//! It need not have a border, because everything off the grid counts as wall.

use crate::cube::{Cell, Key, Maze, Tile};
use std::ops::{Index, IndexMut};

/// One of the two holes, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hole {
    First,
    Second,
}

impl Hole {
    pub const ALL: [Hole; 2] = [Hole::First, Hole::Second];

    pub fn other(self) -> Hole {
        match self {
            Hole::First => Hole::Second,
            Hole::Second => Hole::First,
        }
    }
}

/// A value for each cell of the largest maze.
pub struct CellMap<T>([[T; Maze::MAX_SIDE]; Maze::MAX_SIDE]);

impl<T: Copy> CellMap<T> {
    pub fn filled_with(value: T) -> CellMap<T> {
        CellMap([[value; Maze::MAX_SIDE]; Maze::MAX_SIDE])
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.row()][cell.column()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.row()][cell.column()]
    }
}

/// A maze, ready for keys to be pressed in it.
pub struct Floor {
    rows: usize,
    columns: usize,
    tiles: CellMap<Tile>,
    balls: [Cell; 2],
    holes: [Cell; 2],
}

impl Floor {
    /// Reads a maze. The harness makes only well-formed rows, so this panics on any others.
    pub fn new(rows: &[String]) -> Floor {
        let mut tiles = CellMap::filled_with(Tile::Wall);
        let mut balls = Vec::new();
        let mut holes = Vec::new();
        for (row, text) in rows.iter().enumerate() {
            for (column, symbol) in text.bytes().enumerate() {
                let cell = Cell::new(row, column).expect("the maze fits the largest grid");
                tiles[cell] = tile_of(symbol);
                match tiles[cell] {
                    Tile::Ball => balls.push(cell),
                    Tile::Hole => holes.push(cell),
                    Tile::Wall | Tile::Land => {}
                }
            }
        }
        Floor {
            rows: rows.len(),
            columns: rows[0].len(),
            tiles,
            balls: balls.try_into().expect("a maze has two balls"),
            holes: holes.try_into().expect("a maze has two holes"),
        }
    }

    /// Where the balls start, in reading order.
    pub fn balls(&self) -> [Cell; 2] {
        self.balls
    }

    pub fn cell_of(&self, hole: Hole) -> Cell {
        self.holes[hole as usize]
    }

    pub fn hole_at(&self, cell: Cell) -> Option<Hole> {
        Hole::ALL.into_iter().find(|&hole| self.cell_of(hole) == cell)
    }

    /// What a cell holds at the start.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }

    /// Whether the rows have a `*` there. A cell off the grid has none.
    pub fn has_drawn_wall(&self, cell: Cell) -> bool {
        let is_on_grid = cell.row() < self.rows && cell.column() < self.columns;
        is_on_grid && self.tile(cell) == Tile::Wall
    }

    /// The cells that are not wall, in reading order.
    pub fn open_cells(&self) -> Vec<Cell> {
        let mut open = Vec::with_capacity(self.rows * self.columns);
        for row in 0..self.rows {
            let cells = (0..self.columns).filter_map(|column| Cell::new(row, column));
            open.extend(cells.filter(|&cell| self.tile(cell) != Tile::Wall));
        }
        open
    }

    /// The next cell in a key's direction, or `None` if a wall is in the way.
    pub fn ahead(&self, cell: Cell, key: Key) -> Option<Cell> {
        let (down, right) = match key {
            Key::Up => (-1, 0),
            Key::Down => (1, 0),
            Key::Left => (0, -1),
            Key::Right => (0, 1),
        };
        // A step off the top or the left wraps round to a number that no cell has.
        let row = cell.row().wrapping_add_signed(down);
        let column = cell.column().wrapping_add_signed(right);
        let next = Cell::new(row, column)?;
        if self.tile(next) == Tile::Wall { None } else { Some(next) }
    }

    /// Keeps the balls from entering a cell. A ball that starts there can still leave it.
    pub fn add_wall(&mut self, cell: Cell) {
        self.tiles[cell] = Tile::Wall;
    }
}

fn tile_of(symbol: u8) -> Tile {
    match symbol {
        b'*' => Tile::Wall,
        b'.' => Tile::Land,
        b'B' => Tile::Ball,
        b'H' => Tile::Hole,
        _ => panic!("{:?} is no tile", char::from(symbol)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(row: usize, column: usize) -> Cell {
        Cell::new(row, column).unwrap()
    }

    #[test]
    fn the_edge_of_the_grid_stops_a_ball_but_is_not_drawn() {
        let floor = Floor::new(&["BB*".into(), "HH.".into()]);
        let ahead = Key::ALL.map(|key| floor.ahead(cell(1, 2), key));
        assert_eq!(ahead, [None, None, Some(cell(1, 1)), None]);
        assert!(floor.has_drawn_wall(cell(0, 2)));
        assert!(!floor.has_drawn_wall(cell(1, 3)));
    }

    #[test]
    fn the_largest_grid_does_not_wrap_round() {
        let mut rows = vec![".".repeat(Maze::MAX_SIDE); Maze::MAX_SIDE];
        rows[1].replace_range(..4, "BBHH");
        let floor = Floor::new(&rows);

        let from_top_right = Key::ALL.map(|key| floor.ahead(cell(0, 31), key));
        assert_eq!(from_top_right, [None, Some(cell(1, 31)), Some(cell(0, 30)), None]);
        let from_bottom_left = Key::ALL.map(|key| floor.ahead(cell(31, 0), key));
        assert_eq!(from_bottom_left, [Some(cell(30, 0)), None, None, Some(cell(31, 1))]);
    }
}
