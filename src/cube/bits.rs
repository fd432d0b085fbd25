//! Two small tricks that the tuned searches share.

use super::maze::SIDE;

/// Returns an index that is known to be below `limit`, in a form that proves it to the compiler.
///
/// The remainder changes nothing. With a power of two as the limit it is a single `and`, which is
/// cheaper than the bounds check that it removes.
pub(super) fn known_below(index: usize, limit: usize) -> usize {
    debug_assert!(index < limit);
    index % limit
}

/// Appends one binary digit to each number of a row: bit `c` of `digits` to the number in
/// column `c`.
///
/// Questions about a whole row are cheapest to answer as one word with a bit for each column, but a
/// search wants one number for each cell. Appending such words one after another turns the first
/// form into the second.
pub(super) fn append_digits(numbers: [i16; SIDE], digits: u32) -> [i16; SIDE] {
    // The numbers have 16 bits. If the digits are tested in words of that width too, the compiler
    // handles eight columns with each vector instruction.
    let halves = [digits as u16, (digits >> 16) as u16];
    core::array::from_fn(|column| {
        let digit = halves[column / 16] & (1 << (column % 16)) != 0;
        2 * numbers[column] + i16::from(digit)
    })
}
