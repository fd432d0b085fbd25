//! The fast path for a *plain* row of a maze: the right number of `*`, `.`, `B` and `H`, and then
//! an LF. An open maze is solved so quickly that the time to read it matters.
//!
//! The plain algorithm branches on every cell:
//!
//! ```text
//! for each column:
//!     '*'         nothing to do
//!     '.'         set the column's bit in the row's land
//!     'B' or 'H'  place a ball or a hole
//!     any other   the row is not plain
//! ```
//!
//! Here eight cells at a time are loaded as one `u64`, and sorted without a branch.
//!
//! 1. XOR with `*` makes the kinds of cell differ in single bits, which a mask then picks out of
//!    all eight bytes at once:
//!
//!    ```text
//!    '*'  0000_0000
//!    '.'  0000_0100   bit 2 alone: land
//!    'B'  0110_1000   bit 6: a letter
//!    'H'  0110_0010   bit 6: a letter
//!    ```
//!
//! 2. Bytes past the end of the row are cleared, so they pass for wall. The last few cells of a
//!    row then need no loop of their own.
//! 3. One multiplication packs a flag from each byte into eight adjacent bits, which is how a maze
//!    stores its land.
//! 4. A maze has only four letters, so those are checked and placed one by one. Until then, any
//!    byte with bit 6 set counts as a letter.

use crate::cube::{Cell, Maze, MazeBuilder, Tile};

const CELLS_PER_GROUP: usize = 8;

/// The longest row and its LF. Looking at a fixed number of bytes spares the bounds checks.
type Window = [u8; Maze::MAX_SIDE + 1];

/// Times a byte, this gives that byte eight times over.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// The bits that tell the kinds of cell apart, after the XOR.
const LAND_BIT: u32 = 2;
const LETTER_BIT: u32 = 6;

/// Places the row that `bytes` start with, if it is plain, and says whether it did. If not, the
/// builder is as it was.
///
/// It also declines a third ball or hole, and a row too near the end of `bytes`.
#[inline]
pub(super) fn place_plain_row(
    bytes: &[u8],
    row: usize,
    columns: usize,
    builder: &mut MazeBuilder,
) -> bool {
    let Some(window) = bytes.first_chunk() else { return false };
    let Some(cells) = sort_cells(window, columns) else { return false };
    if cells.letters != 0 {
        // A letter may still be refused, so they are tried on a copy.
        let mut copy = builder.clone();
        if place_letters(window, row, cells.letters, &mut copy).is_none() {
            return false;
        }
        *builder = copy;
    }
    builder.place_land(row, cells.land);
    true
}

/// The cells of a row that are not wall, as a bit for each column.
struct SortedCells {
    land: u32,
    letters: u32,
}

/// `None` if some cell is not wall, land or a letter, or if no LF follows the last.
#[inline]
fn sort_cells(window: &Window, columns: usize) -> Option<SortedCells> {
    let mut cells = SortedCells { land: 0, letters: 0 };
    // Whatever is wrong sets a bit here, so that one branch at the end serves the whole row.
    let mut stray_bits = u64::from(window[columns] != b'\n');

    let (groups, _) = window.as_chunks::<CELLS_PER_GROUP>();
    for (&group, first_column) in groups.iter().zip((0..columns).step_by(CELLS_PER_GROUP)) {
        let bytes_past_end = (first_column + CELLS_PER_GROUP).saturating_sub(columns);
        let within_row = u64::MAX >> (8 * bytes_past_end);
        let codes = (u64::from_le_bytes(group) ^ (EACH_BYTE * u64::from(b'*'))) & within_row;

        let land_flags = (codes >> LAND_BIT) & EACH_BYTE;
        let letter_flags = (codes >> LETTER_BIT) & EACH_BYTE;
        cells.land |= pack_flags(land_flags) << first_column;
        cells.letters |= pack_flags(letter_flags) << first_column;

        // A letter may have any bits set, and every other byte only the land bit.
        let allowed_bits = (letter_flags * 0xFF) | (EACH_BYTE << LAND_BIT);
        stray_bits |= codes & !allowed_bits;
    }
    (stray_bits == 0).then_some(cells)
}

/// Packs eight bytes that are each 0 or 1 into eight bits, the lowest byte as the lowest bit.
///
/// The product is a sum of eight shifted copies of `flags`. The shifts are such that the flag of
/// byte `n` lands on bit `56 + n` in one of them, and no two flags ever land on the same bit.
#[inline]
fn pack_flags(flags: u64) -> u32 {
    (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
}

/// Places the letters in these columns. Stops with `None` at a third ball or hole, or at any other
/// letter.
#[inline]
fn place_letters(
    window: &Window,
    row: usize,
    mut letters: u32,
    builder: &mut MazeBuilder,
) -> Option<()> {
    while letters != 0 {
        let column = letters.trailing_zeros() as usize;
        let tile = Tile::from_symbol(char::from(window[column]))?;
        builder.place(Cell::new(row, column)?, tile).ok()?;
        letters &= letters - 1; // This clears the lowest set bit.
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::place_plain_row;
    use crate::cube::{Maze, MazeBuilder};

    /// The maze of this one row, if the fast path takes the row.
    fn maze_of(row: &[u8]) -> Option<Maze> {
        let bytes = [row, b"\n", &[b'?'; Maze::MAX_SIDE]].concat();
        let mut builder = MazeBuilder::default();
        let is_placed = place_plain_row(&bytes, 0, row.len(), &mut builder);
        is_placed.then(|| builder.finish(1, row.len()).unwrap())
    }

    #[test]
    fn after_two_balls_and_two_holes_only_wall_and_land_are_taken() {
        for columns in 5..=Maze::MAX_SIDE {
            for byte in u8::MIN..=u8::MAX {
                let mut row = b"BHHB".to_vec();
                row.resize(columns - 1, b'.');
                row.push(byte);

                let printed = maze_of(&row).map(|maze| maze.to_string().into_bytes());
                let expected = b"*.".contains(&byte).then(|| [&row[..], b"\n"].concat());
                assert_eq!(printed, expected);
            }
        }
    }
}
