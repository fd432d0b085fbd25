//! The *layout* of a random maze: which of the cells inside its border are open, and which wall.

use crate::differential::inputs::Choices;
use crate::model::rows::is_on_winding_passage;

/// A way to lay out walls.
#[derive(Clone, Copy)]
pub(super) enum Style {
    /// Half of the cells are walls.
    Noise,
    Open,
    /// From 5% to 44% of the cells are walls.
    Scattered,
    /// A random tree of passages.
    Corridors,
    /// A wall right across, sometimes with a door.
    Split,
    /// One long passage, for the longest answers.
    Winding,
}

/// A cell, counted from the top left corner inside the border.
#[derive(Clone, Copy)]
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

/// How many rows and columns lie inside the border.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl Shape {
    pub(super) fn transposed(self) -> Shape {
        Shape { rows: self.columns, columns: self.rows }
    }

    /// Every cell, in reading order.
    fn cells(self) -> impl Iterator<Item = Point> {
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

pub(super) struct Layout {
    pub(super) shape: Shape,
    /// By cell, in reading order.
    pub(super) is_open: Vec<bool>,
}

impl Layout {
    pub(super) fn choose(choices: &mut Choices<'_>, style: Style, shape: Shape) -> Layout {
        match style {
            Style::Noise => noise(choices, shape),
            Style::Open => Layout::open_where(shape, |_| true),
            Style::Scattered => scattered(choices, shape),
            Style::Corridors => corridors(choices, shape),
            Style::Split => split(choices, shape),
            Style::Winding => winding(choices, shape),
        }
    }

    /// The open cells, in reading order.
    pub(super) fn open_cells(&self) -> impl Iterator<Item = Point> {
        self.shape.cells().filter(|&cell| self.is_open[self.shape.index(cell)])
    }

    /// Asks about each cell in reading order.
    fn open_where(shape: Shape, is_open: impl FnMut(Point) -> bool) -> Layout {
        Layout { shape, is_open: shape.cells().map(is_open).collect() }
    }
}

/// Each byte decides eight cells, from its lowest bit up.
fn noise(choices: &mut Choices<'_>, shape: Shape) -> Layout {
    let byte_count = (shape.rows * shape.columns).div_ceil(8);
    let bytes: Vec<usize> = (0..byte_count).map(|_| choices.below(256)).collect();
    Layout::open_where(shape, |cell| {
        let index = shape.index(cell);
        bytes[index / 8] & (1 << (index % 8)) != 0
    })
}

fn scattered(choices: &mut Choices<'_>, shape: Shape) -> Layout {
    let wall_percentage = 5 + choices.below(40);
    Layout::open_where(shape, |_| choices.below(100) >= wall_percentage)
}

/// A depth-first walk over the cells with even coordinates, which opens the walls that it crosses.
fn corridors(choices: &mut Choices<'_>, shape: Shape) -> Layout {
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
    Layout { shape, is_open }
}

/// The door is chosen along twice the wall's length, so about half of the walls have none.
fn split(choices: &mut Choices<'_>, shape: Shape) -> Layout {
    match choices.pick(&Direction::ALL) {
        Direction::Vertical => {
            let wall = choices.below(shape.columns);
            let door = choices.below(2 * shape.rows);
            Layout::open_where(shape, |cell| cell.column != wall || cell.row == door)
        }
        Direction::Horizontal => {
            let wall = choices.below(shape.rows);
            let door = choices.below(2 * shape.columns);
            Layout::open_where(shape, |cell| cell.row != wall || cell.column == door)
        }
    }
}

fn winding(choices: &mut Choices<'_>, shape: Shape) -> Layout {
    let direction = choices.pick(&Direction::ALL);
    Layout::open_where(shape, |cell| match direction {
        Direction::Vertical => is_on_winding_passage(cell.column, cell.row, shape.rows),
        Direction::Horizontal => is_on_winding_passage(cell.row, cell.column, shape.columns),
    })
}
