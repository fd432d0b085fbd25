//! What bytes mean as a maze, whether a fuzzer or a seed supplies them.
//!
//! A maze is a series of choices, each of which picks from a list in a [`Recipe`]:
//!
//! | bytes | choice |
//! | --- | --- |
//! | 1 | its [`Frame`] |
//! | 3 | its [`Size`], and the rows and columns within that |
//! | 2 | where it lies, if the frame leaves room |
//! | 1 | how its *marks*, the two balls and the two holes, are arranged |
//! | 2 for each mark | its cell |
//! | 1 and more | its [`Layout`], and the walls within that |
//!
//! Every value has a meaning, and bytes that are missing count as zeros, so any bytes are a
//! well-formed maze.

use super::choices::Choices;
use super::maze_layout::{Layout, Point, Shape};
use crate::cube::Maze;
use crate::differential::model::rows::{Rows, set_in_wall, walled};
use crate::judge::Problem;
use crate::judge::internal::STATEMENT_SIDE;

/// The options for a maze. One that a list repeats is picked more often.
pub(crate) struct Recipe {
    /// The most rows or columns, any border included.
    pub(crate) longest_side: usize,
    pub(crate) frames: &'static [Frame],
    pub(crate) sizes: &'static [Size],
    pub(crate) layouts: &'static [Layout],
}

/// Any maze that the statement allows.
pub(crate) const VALID: Recipe = Recipe {
    longest_side: STATEMENT_SIDE,
    frames: &[Frame::Border],
    sizes: {
        use Size::{Any, Largest, Small, Thin, Tiny};
        &[Tiny, Tiny, Small, Small, Small, Thin, Any, Any, Largest]
    },
    layouts: {
        use Layout::{Corridors, Drawn, Open, Scattered, Split, Winding};
        &[Drawn, Drawn, Open, Scattered, Scattered, Corridors, Split, Winding]
    },
};

/// Any maze that the core takes.
pub(super) const ODD: Recipe = Recipe {
    longest_side: Maze::MAX_SIDE,
    frames: {
        use Frame::{Bare, Border, Repeated, SolidWall};
        &[Border, Border, Border, Border, Repeated, SolidWall, Bare, Bare]
    },
    sizes: MOSTLY_SMALL,
    ..VALID
};

/// Most rules show in small mazes, which the reference also answers far sooner.
pub(crate) const MOSTLY_SMALL: &[Size] = {
    use Size::{Any, Small, Thin, Tiny};
    &[Tiny, Tiny, Tiny, Tiny, Small, Small, Small, Small, Thin, Thin, Any]
};

/// What lies round the cells that are chosen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Frame {
    /// A border of wall, as the statement demands.
    Border,
    /// The same, and the maze comes many times, so that a few bytes can fill a whole input.
    Repeated,
    /// Nothing, so balls meet the edge of the grid.
    Bare,
    /// 32x32 cells of wall. That takes a search to the last rows and columns, in a maze that is
    /// still quick for the reference.
    SolidWall,
}

/// Four repeated mazes reach the statement's limit on the number of mazes.
const REPEATS: usize = Problem::Cube.max_cases() / 4;

/// Roughly how many rows and columns lie inside the frame.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Size {
    /// From 1 to 4 each way.
    Tiny,
    /// From 2 to 8 each way.
    Small,
    /// 1 or 2 one way, and any number the other.
    Thin,
    Any,
    Largest,
}

/// Which of the free cells a mark takes.
#[derive(Clone, Copy)]
enum Spot {
    Anywhere,
    /// One of those nearest to the mark before it.
    Beside,
    /// The first in reading order.
    First,
    /// The last in reading order.
    Last,
}

const MARKS: [char; 4] = ['B', 'B', 'H', 'H'];

/// A spot for each of the marks. Balls that are placed anywhere seldom touch, and the rules about
/// following, colliding and crossing a filled hole need marks that are close together.
const ARRANGEMENTS: &[[Spot; 4]] = {
    use Spot::{Anywhere, Beside, First, Last};
    &[
        [Anywhere, Anywhere, Anywhere, Anywhere],
        [Anywhere, Anywhere, Anywhere, Anywhere],
        [Anywhere, Beside, Anywhere, Anywhere],
        [Anywhere, Anywhere, Anywhere, Beside],
        [Anywhere, Beside, Beside, Beside],
        [Anywhere, Beside, First, Last],
    ]
};

impl Recipe {
    /// The next maze: one copy, or several if it is [`Frame::Repeated`].
    pub(crate) fn mazes(&self, choices: &mut Choices<'_>) -> Vec<Rows> {
        let frame = choices.pick(self.frames);
        let border = if matches!(frame, Frame::Border | Frame::Repeated) { 2 } else { 0 };
        let shape = choices.pick(self.sizes).shape(choices, self.longest_side - border);
        let top = margin(choices.byte(), shape.rows);
        let left = margin(choices.byte(), shape.columns);
        let spots = choices.pick(ARRANGEMENTS);
        let picks = MARKS.map(|_| choices.wide());
        let is_open = choices.pick(self.layouts).open_cells(choices, shape);

        let rows = with_marks(shape, &is_open, spots, picks);
        match frame {
            Frame::Border => vec![walled(&rows)],
            Frame::Repeated => vec![walled(&rows); REPEATS],
            Frame::Bare => vec![rows],
            Frame::SolidWall => vec![set_in_wall(&rows, top, left)],
        }
    }
}

impl Size {
    /// Takes two bytes, whether it needs them or not. The shape has room for the marks.
    fn shape(self, choices: &mut Choices<'_>, most: usize) -> Shape {
        let [first, second] = [choices.byte(), choices.byte()].map(usize::from);
        let (rows, columns) = match self {
            Size::Tiny => (1 + first % 4, 1 + second % 4),
            Size::Small => (2 + first % 7, 2 + second % 7),
            Size::Thin if first < 128 => (1 + first % 2, 1 + second % most),
            Size::Thin => (1 + second % most, 1 + first % 2),
            Size::Any => (1 + first % most, 1 + second % most),
            Size::Largest => (most, most),
        };
        Shape { rows, columns: columns.max(MARKS.len().div_ceil(rows)) }
    }
}

/// The wall before a side of this length. Half of all bytes push it as far as it will go.
fn margin(byte: u8, side: usize) -> usize {
    let widest = Maze::MAX_SIDE - side;
    if byte.is_multiple_of(2) { widest } else { usize::from(byte / 2) % (widest + 1) }
}

/// The rows with each mark on an open cell. If there are too few of those, walls give way.
fn with_marks(shape: Shape, is_open: &[bool], spots: [Spot; 4], picks: [usize; 4]) -> Rows {
    let mut free: Vec<Point> = shape.cells().filter(|&cell| is_open[shape.index(cell)]).collect();
    if free.len() < MARKS.len() {
        free = shape.cells().collect();
    }

    let mut tiles: Vec<char> = is_open.iter().map(|&open| if open { '.' } else { '*' }).collect();
    let mut previous = free[0];
    for (mark, (spot, pick)) in MARKS.into_iter().zip(spots.into_iter().zip(picks)) {
        // The count is of all cells, so that a change to one wall leaves the marks in place.
        let from_pick = |cell| (shape.index(cell) + tiles.len() - pick % tiles.len()) % tiles.len();
        let cells = free.iter().copied();
        let chosen = match spot {
            Spot::Anywhere => cells.min_by_key(|&cell| from_pick(cell)),
            Spot::Beside => cells.min_by_key(|&cell| (cell.distance(previous), from_pick(cell))),
            Spot::First => cells.min(),
            Spot::Last => cells.max(),
        };
        previous = chosen.expect("there is a cell for each mark");
        free.retain(|&cell| cell != previous);
        tiles[shape.index(previous)] = mark;
    }
    tiles.chunks(shape.columns).map(String::from_iter).collect()
}

/// Bytes that [`ODD`] turns into this maze. Any border is drawn like the other walls.
pub(super) fn encode(rows: &[String]) -> Vec<u8> {
    fn byte_for<T: PartialEq>(option: T, options: &[T]) -> u8 {
        options.iter().position(|other| *other == option).expect("the recipe lists it") as u8
    }
    let mut bytes = vec![byte_for(Frame::Bare, ODD.frames), byte_for(Size::Any, ODD.sizes)];
    bytes.extend([rows.len(), rows[0].len()].map(|side| (side - 1) as u8));
    // The margins do not matter, and the first arrangement lets each mark go anywhere.
    bytes.extend([0, 0, 0]);

    let tiles = rows.concat();
    for (cell, _) in tiles.match_indices('B').chain(tiles.match_indices('H')) {
        bytes.extend((cell as u16).to_le_bytes());
    }

    bytes.push(byte_for(Layout::Drawn, ODD.layouts));
    for eight in tiles.as_bytes().chunks(8) {
        let walls = eight.iter().rev().fold(0, |walls, &tile| walls << 1 | u8::from(tile == b'*'));
        bytes.extend([walls, walls]);
    }
    bytes
}
