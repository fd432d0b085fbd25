//! What a fuzzer's bytes mean as mazes.
//!
//! One maze is a byte for its [`Kind`], and then, for most kinds, a *grid*:
//!
//! | length in bytes | meaning |
//! | --- | --- |
//! | 1 each | the number of rows, and of columns |
//! | 2 each | the cells of the two balls and the two holes, counted in reading order |
//! | 2 for each 8 cells | which cells are walls: those whose bit is set in both bytes |
//!
//! Every value is given a meaning, and bytes that are missing count as zeros, so any bytes are a
//! well-formed maze.

use super::choices::Choices;
use super::extreme_mazes;
use crate::cube::Maze;
use crate::judge::{Problem, STATEMENT_SIDE};
use crate::model::rows::{Rows, inside, is_on_winding_passage, set_in_wall, walled};

/// The rows, or the columns, that a border takes.
const BORDER: usize = 2;

/// What is made of a grid.
#[derive(Clone, Copy)]
enum Kind {
    /// It gets a border, as the statement demands.
    Walled,
    /// It gets a border and is repeated, so that a few bytes can fill a whole input.
    Repeated,
    /// It gets a border, and starts from one long passage, which random walls never make.
    Winding,
    /// It has no border, so balls meet the edge of the grid.
    Bare,
    /// It is set down somewhere in 32x32 cells of solid wall, often at an edge. That takes a search
    /// to the last rows and columns, in a maze that is still quick for the reference.
    Placed,
    /// There is no grid. The bytes choose one of the hardest mazes known, and vary it.
    Extreme,
}

/// Four repeated mazes reach the statement's limit on the number of mazes.
const REPEATS: usize = Problem::Cube.max_cases() / 4;

impl Kind {
    /// The width of each range is how often random bytes give that kind.
    fn from_byte(byte: u8) -> Kind {
        match byte {
            0..136 => Kind::Walled,
            136..140 => Kind::Repeated,
            140..164 => Kind::Winding,
            164..184 => Kind::Placed,
            184..192 => Kind::Extreme,
            192.. => Kind::Bare,
        }
    }
}

const WALLED_BYTE: u8 = 0;
const BARE_BYTE: u8 = 255;

/// The walls that a grid has before its wall bits flip any cell.
#[derive(Clone, Copy)]
enum Ground {
    Open,
    Winding,
}

impl Ground {
    fn is_wall(self, row: usize, column: usize, columns: usize) -> bool {
        match self {
            Ground::Open => false,
            Ground::Winding => !is_on_winding_passage(row, column, columns),
        }
    }
}

/// A maze that the statement allows. It has no byte for its kind.
pub(super) fn decode_valid(choices: &mut Choices<'_>) -> Rows {
    walled(&decode_grid(choices, STATEMENT_SIDE - BORDER, Ground::Open))
}

/// The next maze, which may be beyond the statement's limits: one copy, or several if it is
/// [`Kind::Repeated`].
pub(super) fn decode_odd(choices: &mut Choices<'_>) -> Vec<Rows> {
    let inner_side = Maze::MAX_SIDE - BORDER;
    match Kind::from_byte(choices.byte()) {
        Kind::Walled => vec![walled(&decode_grid(choices, inner_side, Ground::Open))],
        Kind::Repeated => vec![walled(&decode_grid(choices, inner_side, Ground::Open)); REPEATS],
        Kind::Winding => vec![walled(&decode_grid(choices, inner_side, Ground::Winding))],
        Kind::Bare => vec![decode_grid(choices, Maze::MAX_SIDE, Ground::Open)],
        Kind::Placed => vec![decode_placed(choices)],
        Kind::Extreme => vec![extreme_mazes::decode(choices)],
    }
}

/// Two bytes say where the grid goes, and the grid follows.
fn decode_placed(choices: &mut Choices<'_>) -> Rows {
    let [down, across] = [choices.byte(), choices.byte()];
    let grid = decode_grid(choices, Maze::MAX_SIDE, Ground::Open);
    let top = decode_margin(down, Maze::MAX_SIDE - grid.len());
    let left = decode_margin(across, Maze::MAX_SIDE - grid[0].len());
    set_in_wall(&grid, top, left)
}

/// Half of all bytes push the grid as far as it will go.
fn decode_margin(byte: u8, widest: usize) -> usize {
    if byte.is_multiple_of(2) { widest } else { usize::from(byte / 2) % (widest + 1) }
}

/// Bytes that [`decode_odd`] turns into this maze.
pub(super) fn encode_odd(rows: &[String]) -> Vec<u8> {
    let (kind, grid) = match inside(rows) {
        Some(grid) => (WALLED_BYTE, grid),
        None => (BARE_BYTE, rows.to_vec()),
    };
    let mut bytes = vec![kind, encode_side(grid.len()), encode_side(grid[0].len())];

    let cells = grid.concat();
    for (cell, _) in cells.match_indices('B').chain(cells.match_indices('H')) {
        bytes.extend((cell as u16).to_le_bytes());
    }
    for eight in cells.as_bytes().chunks(8) {
        let mut walls = 0;
        for (bit, &tile) in eight.iter().enumerate() {
            walls |= u8::from(tile == b'*') << bit;
        }
        bytes.extend([walls, walls]);
    }
    bytes
}

const MARKS: [char; 4] = ['B', 'B', 'H', 'H'];

fn decode_grid(choices: &mut Choices<'_>, longest_side: usize, ground: Ground) -> Rows {
    let rows = decode_side(choices.byte(), longest_side);
    let fewest_columns = MARKS.len().div_ceil(rows);
    let columns = decode_side(choices.byte(), longest_side).max(fewest_columns);
    let places = MARKS.map(|_| choices.wide());

    let mut cells = decode_walls(choices, rows, columns, ground);
    for (mark, place) in MARKS.into_iter().zip(places) {
        // A mark replaces a wall, but moves on past another mark.
        let mut cell = place % cells.len();
        while MARKS.contains(&cells[cell]) {
            cell = (cell + 1) % cells.len();
        }
        cells[cell] = mark;
    }
    cells.chunks(columns).map(String::from_iter).collect()
}

fn decode_walls(
    choices: &mut Choices<'_>,
    rows: usize,
    columns: usize,
    ground: Ground,
) -> Vec<char> {
    let mut cells = Vec::with_capacity(rows * columns);
    let mut flips = 0;
    for cell in 0..rows * columns {
        // A cell flips only if its bit is set in both bytes. Random bytes then make a quarter of the
        // cells walls; with half, most mazes would fall apart and have no answer.
        if cell % 8 == 0 {
            flips = choices.byte() & choices.byte();
        }
        let is_flipped = flips & (1 << (cell % 8)) != 0;
        let is_wall = ground.is_wall(cell / columns, cell % columns, columns) != is_flipped;
        cells.push(if is_wall { '*' } else { '.' });
    }
    cells
}

/// What most bytes give for a side: a few cells, where most rules show and the reference is quick,
/// or now and then the most that the statement allows.
const USUAL_SIDES: [usize; 12] = [1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4, STATEMENT_SIDE - BORDER];

/// The 32 highest bytes stand for the sides from 1 to 32, so that every size can be spelled.
const FIRST_EXACT_SIDE: u8 = u8::MAX - (Maze::MAX_SIDE as u8 - 1);

fn decode_side(byte: u8, longest: usize) -> usize {
    if byte < FIRST_EXACT_SIDE {
        return USUAL_SIDES[usize::from(byte) % USUAL_SIDES.len()];
    }
    let side = usize::from(byte - FIRST_EXACT_SIDE) + 1;
    side.min(longest)
}

fn encode_side(side: usize) -> u8 {
    FIRST_EXACT_SIDE + (side - 1) as u8
}
