//! How far every cell is from each hole, for a lone ball.
//!
//! The plain way is a flood from each hole:
//!
//! ```text
//! wet = {the hole}
//! repeat until nothing changes:
//!     add 1 to the distance of every cell that is still dry
//!     every open cell beside a wet one becomes wet
//! ```
//!
//! An easy maze spends more time here than in its search, so the flood never looks at single cells:
//!
//! - **A row is one word**, with a bit for each column. The neighbours of a row's wet cells are
//!   then two shifts, and the words above and below it.
//! - **Both floods share one array**, with their rows interleaved, so that one vector instruction
//!   advances two rows of both.
//! - **The counters are sliced by digit.** Instead of a number for each cell, there is a bitmap
//!   for each binary digit, which holds that digit of every cell's count. To change one digit of
//!   all the dry cells is then one `xor` for each row.
//! - **They count in Gray code.** Adding 1 in binary can carry through many digits. In Gray code
//!   step `n` flips just one, the digit of the lowest set bit of `n`: the counts 0, 1, 2, 3, 4 are
//!   000, 001, 011, 010, 110. All the dry cells have the same count, so a round touches one bitmap.
//!
//! At the end the bitmaps are turned back into binary, and into one number for each cell.

use super::bits::{append_digits, known_below};
use super::maze::{CELLS, Maze, SIDE};
use super::pair::Node;

/// The distance to a hole in another region is at least this. It is a power of two, and more than
/// any distance or answer can be.
pub(super) const UNREACHABLE: i16 = 2 * CELLS as i16;

/// How many binary digits a count of rounds can have.
const DIGITS: usize = UNREACHABLE.ilog2() as usize;

const HOLES: usize = 2;

/// A bit for each cell in each flood; [`word`] gives the layout. An extra row at the top and at
/// the bottom stays empty, so that the maze's first and last rows need no special case.
type Bitmap = [u32; HOLES * (SIDE + 2)];

const EMPTY: Bitmap = [0; HOLES * (SIDE + 2)];

/// Where a [`Bitmap`] keeps one row of the flood from one hole.
const fn word(row: usize, hole: usize) -> usize {
    HOLES * (row + 1) + hole
}

/// One cell's distances to both holes. They share a word, so that one load fetches both.
#[derive(Clone, Copy)]
pub(super) struct ToHoles(u32);

impl ToHoles {
    fn new(first: i16, second: i16) -> ToHoles {
        ToHoles(u32::from(first as u16) | u32::from(second as u16) << i16::BITS)
    }

    /// The distance to hole 0 or 1.
    #[inline(always)]
    pub(super) fn to(self, hole: usize) -> i16 {
        (self.0 >> (hole as u32 * i16::BITS)) as i16
    }
}

/// The distances of every cell, by row and column.
pub(super) struct Distances([[ToHoles; SIDE]; SIDE]);

impl Distances {
    pub(super) const UNMEASURED: Distances = Distances([[ToHoles(0); SIDE]; SIDE]);

    /// Floods the maze. The table is filled where it lies, because the compiler would copy a
    /// returned one, and copying 4 KiB can take a fifth of the time of an easy maze.
    #[inline(always)]
    pub(super) fn measure(&mut self, maze: &Maze) {
        let mut open = EMPTY;
        for (row, &cells) in maze.open.iter().enumerate() {
            open[word(row, 0)] = cells;
            open[word(row, 1)] = cells;
        }

        // Each round reads one of these and writes the other. Only the references are swapped.
        let mut wet_buffers = [EMPTY; 2];
        let [mut wet, mut next_wet] = wet_buffers.each_mut();
        for (hole, cell) in maze.holes().into_iter().enumerate() {
            wet[word(cell.row(), hole)] = 1 << cell.column();
        }

        let mut gray_digits = [EMPTY; DIGITS];
        let mut round: u32 = 1;
        loop {
            let flipped_digit = &mut gray_digits[round.trailing_zeros() as usize];
            let has_spread = spread(maze.rows(), &open, wet, next_wet, flipped_digit);
            if !has_spread {
                break;
            }
            core::mem::swap(&mut wet, &mut next_wet);
            round += 1;
        }

        let used_digits = &gray_digits[..=round.ilog2() as usize];
        for (row, distances_in_row) in self.0.iter_mut().enumerate().take(maze.rows()) {
            let to_first = read_counts(wet, used_digits, word(row, 0));
            let to_second = read_counts(wet, used_digits, word(row, 1));
            *distances_in_row =
                core::array::from_fn(|column| ToHoles::new(to_first[column], to_second[column]));
        }
    }

    /// The distances of the cell with this index.
    #[inline(always)]
    pub(super) fn of(&self, cell: Node) -> ToHoles {
        self.0.as_flattened()[known_below(cell as usize, CELLS)]
    }
}

/// One round of both floods. It says whether any cell became wet.
///
/// It is not inlined because the compiler only knows that the bitmaps do not overlap, and so only
/// uses vector instructions, when they are the arguments of a function.
#[inline(never)]
fn spread(
    rows: usize,
    open: &Bitmap,
    wet: &Bitmap,
    next_wet: &mut Bitmap,
    digit: &mut Bitmap,
) -> bool {
    // Four rows fill two vectors, so rounding up leaves no odd end for a slower loop. The cap
    // changes nothing, but shows the compiler that every index is in bounds.
    let rows = rows.next_multiple_of(4).min(SIDE);

    let mut newly_wet = 0;
    for at in word(0, 0)..word(rows, 0) {
        let above_or_below = wet[at - HOLES] | wet[at + HOLES];
        let left_or_right = (wet[at] << 1) | (wet[at] >> 1);
        next_wet[at] = (wet[at] | above_or_below | left_or_right) & open[at];
        newly_wet |= next_wet[at] ^ wet[at];

        let dry = !wet[at];
        digit[at] ^= dry;
    }
    newly_wet != 0
}

/// The distances of the cells that the bitmaps keep in word `at`, by column.
#[inline(always)]
fn read_counts(wet: &Bitmap, gray_digits: &[Bitmap], at: usize) -> [i16; SIDE] {
    // `append_digits` doubles each column's number and adds that column's bit. Appending to zeros
    // therefore just spreads a word's bits over the columns.
    let is_dry = append_digits([0; SIDE], !wet[at]);

    // A cell that is still dry starts with the value that the doublings below will turn into
    // `UNREACHABLE`.
    let mut counts = is_dry.map(|is_dry| is_dry * (UNREACHABLE >> gray_digits.len()));

    // A binary digit is the `xor` of the Gray digits from the highest one down to it.
    let mut binary_digit = 0;
    for gray_digit in gray_digits.iter().rev() {
        binary_digit ^= gray_digit[at];
        counts = append_digits(counts, binary_digit);
    }
    counts
}
