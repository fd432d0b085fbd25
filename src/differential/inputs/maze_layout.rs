//! The *layout* of a generated maze: which of its cells are open, and which wall.

use super::choices::Choices;
use crate::differential::model::rows::is_on_winding_passage;

/// A way to lay out walls.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    /// Each cell has its own bits, so this can spell any maze.
    Drawn,
    Open,
    /// From 5% to 54% of the cells are walls.
    Scattered,
    /// A random tree of passages.
    Corridors,
    /// A wall right across, sometimes with a door.
    Split,
    /// One long passage, for the longest answers.
    Winding,
}

/// A cell, counted from the top left corner inside the frame. Cells sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Point {
    pub(super) row: usize,
    pub(super) column: usize,
}

impl Point {
    /// The number of steps to another cell, walls aside.
    pub(super) fn distance(self, other: Point) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    fn halfway_to(self, other: Point) -> Point {
        Point { row: (self.row + other.row) / 2, column: (self.column + other.column) / 2 }
    }
}

/// How many rows and columns lie inside the frame.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl Shape {
    /// Every cell, in reading order.
    pub(super) fn cells(self) -> impl Iterator<Item = Point> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Point { row, column }))
    }

    fn contains(self, cell: Point) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// A cell's place in reading order.
    pub(super) fn index(self, cell: Point) -> usize {
        cell.row * self.columns + cell.column
    }
}

/// Which way a wall or a passage runs.
#[derive(Clone, Copy)]
enum Direction {
    Vertical,
    Horizontal,
}

impl Direction {
    const ALL: [Direction; 2] = [Direction::Vertical, Direction::Horizontal];
}

impl Layout {
    /// For each cell, in reading order, whether it is open.
    pub(super) fn open_cells(self, choices: &mut Choices<'_>, shape: Shape) -> Vec<bool> {
        match self {
            Layout::Drawn => drawn(choices, shape),
            Layout::Open => shape.cells().map(|_| true).collect(),
            Layout::Scattered => scattered(choices, shape),
            Layout::Corridors => corridors(choices, shape),
            Layout::Split => split(choices, shape),
            Layout::Winding => winding(choices, shape),
        }
    }
}

/// Two bytes decide eight cells, and a cell is wall if its bit is set in both. Random bytes then
/// make a quarter of the cells walls; with half, most mazes would fall apart and have no answer.
fn drawn(choices: &mut Choices<'_>, shape: Shape) -> Vec<bool> {
    let cells = shape.rows * shape.columns;
    let walls: Vec<u8> = (0..cells.div_ceil(8)).map(|_| choices.byte() & choices.byte()).collect();
    (0..cells).map(|cell| walls[cell / 8] & (1 << (cell % 8)) == 0).collect()
}

fn scattered(choices: &mut Choices<'_>, shape: Shape) -> Vec<bool> {
    let open_percentage = 95 - choices.below(50);
    shape.cells().map(|_| choices.below(100) < open_percentage).collect()
}

/// A depth-first walk over the cells with even coordinates, which opens the walls that it crosses.
fn corridors(choices: &mut Choices<'_>, shape: Shape) -> Vec<bool> {
    let start = Point { row: 0, column: 0 };
    let mut is_open = vec![false; shape.rows * shape.columns];
    is_open[shape.index(start)] = true;

    let mut path = vec![start];
    while let Some(&here) = path.last() {
        // A step off the top or the left wraps round to far outside the shape.
        let mut unvisited = vec![
            Point { row: here.row.wrapping_sub(2), ..here },
            Point { row: here.row + 2, ..here },
            Point { column: here.column.wrapping_sub(2), ..here },
            Point { column: here.column + 2, ..here },
        ];
        unvisited.retain(|&cell| shape.contains(cell) && !is_open[shape.index(cell)]);
        if unvisited.is_empty() {
            path.pop();
            continue;
        }

        let next = choices.pick(&unvisited);
        is_open[shape.index(here.halfway_to(next))] = true;
        is_open[shape.index(next)] = true;
        path.push(next);
    }
    is_open
}

/// The door is chosen along twice the wall's length, so about half of the walls have none.
fn split(choices: &mut Choices<'_>, shape: Shape) -> Vec<bool> {
    match choices.pick(&Direction::ALL) {
        Direction::Vertical => {
            let wall = choices.below(shape.columns);
            let door = choices.below(2 * shape.rows);
            shape.cells().map(|cell| cell.column != wall || cell.row == door).collect()
        }
        Direction::Horizontal => {
            let wall = choices.below(shape.rows);
            let door = choices.below(2 * shape.columns);
            shape.cells().map(|cell| cell.row != wall || cell.column == door).collect()
        }
    }
}

fn winding(choices: &mut Choices<'_>, shape: Shape) -> Vec<bool> {
    let direction = choices.pick(&Direction::ALL);
    let is_open = |cell: Point| match direction {
        Direction::Vertical => is_on_winding_passage(cell.column, cell.row, shape.rows),
        Direction::Horizontal => is_on_winding_passage(cell.row, cell.column, shape.columns),
    };
    shape.cells().map(is_open).collect()
}
