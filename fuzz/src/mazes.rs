//! The mutators of the maze targets, and which mazes `cube_large` takes.
//!
//! A maze's frame and size are a few of its many bytes, so libFuzzer seldom changes them, and it
//! prefers the shortest inputs. Left alone it would keep to the first small shapes that it met. So
//! both mutators often start afresh, from a maze of the size that their target is for.

use crate::{Dice, Limits, overwrite};
use duckcube::cube::Maze;
use duckcube::differential::model::rows::{judge_text, suit_the_reference};
use duckcube::differential::{OddMazes, Target};
use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};
use libfuzzer_sys::fuzzer_mutate;

/// Whether the mazes are too much for the reference, and no more work than one 32x32 room.
pub fn suit_cube_large(mazes: &OddMazes) -> bool {
    const MOST_PAIRS: usize = Maze::MAX_SIDE.pow(4);
    !suit_the_reference(mazes.mazes()) && mazes.pairs_of_cells() <= MOST_PAIRS
}

/// These are enough for a maze's frame, size, marks and layout, and a few walls.
const BYTES_OF_A_MAZE: usize = 24;

pub fn mutate_small_mazes(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    /// Below this a search has few choices to get wrong.
    const FEWEST_PAIRS: usize = 20 * 20;
    let dice = &mut Dice::new(seed);
    if dice.below(3) == 0 {
        return fuzzer_mutate(data, size, max_size.min(size + BYTES_OF_A_MAZE));
    }
    let is_wanted = |mazes: &OddMazes| {
        mazes.mazes().len() == 1
            && mazes.pairs_of_cells() >= FEWEST_PAIRS
            && suit_the_reference(mazes.mazes())
    };
    overwrite(data, max_size, &any_mazes(dice, is_wanted))
}

pub fn mutate_large_mazes(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let limits = Limits::of(Target::CubeLarge, usize::MAX);
    if let Some(input) = limits.untried() {
        return overwrite(data, max_size, input);
    }

    let dice = &mut Dice::new(seed);
    let fresh = match dice.below(16) {
        0 => any_mazes(dice, suit_cube_large),
        1..4 => nudged(&limits.any(dice), dice),
        4..10 => nudged(&data[..size], dice),
        _ => return fuzzer_mutate(data, size, max_size),
    };
    overwrite(data, max_size, &fresh)
}

/// The same mazes with a few cells changed. The rooms that take A* to its budget are rare, and so
/// they are best sought beside one that does. A change of bytes would seldom stay that near.
fn nudged(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    const MOST_NUDGES: usize = 4;
    let Ok(decoded) = OddMazes::arbitrary_take_rest(Unstructured::new(bytes)) else {
        return bytes.to_vec();
    };
    let mut mazes = decoded.mazes().to_vec();
    if let Some(rows) = mazes.last_mut() {
        let mut tiles = rows.concat().into_bytes();
        for _ in 0..=dice.below(MOST_NUDGES) {
            nudge(&mut tiles, dice);
        }
        *rows = tiles.chunks(rows[0].len()).map(|row| row.escape_ascii().to_string()).collect();
    }
    Target::CubeLarge.encode(judge_text(&mazes).as_bytes()).expect("they are still mazes")
}

/// Wall and land turn into each other, or else a ball or a hole goes to another cell.
fn nudge(tiles: &mut [u8], dice: &mut Dice) {
    const ODDS_OF_MOVING_A_MARK: usize = 8;
    let cell = dice.below(tiles.len());
    match tiles[cell] {
        _ if dice.below(ODDS_OF_MOVING_A_MARK) == 0 => {
            let marks = (0..tiles.len()).filter(|&other| tiles[other].is_ascii_alphabetic());
            let mark = *dice.pick(&Vec::from_iter(marks));
            tiles.swap(cell, mark);
        }
        b'*' => tiles[cell] = b'.',
        b'.' => tiles[cell] = b'*',
        _ => {}
    }
}

fn any_mazes(dice: &mut Dice, is_wanted: fn(&OddMazes) -> bool) -> Vec<u8> {
    loop {
        let length = BYTES_OF_A_MAZE - dice.below(BYTES_OF_A_MAZE / 2);
        let bytes = dice.bytes(length);
        let mazes = OddMazes::arbitrary_take_rest(Unstructured::new(&bytes));
        if mazes.is_ok_and(|mazes| is_wanted(&mazes)) {
            return bytes;
        }
    }
}
