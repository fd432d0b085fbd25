//! Which mazes `cube_large` takes, and a mutator that finds them.

use crate::{Dice, Limits, overwrite};
use duckcube::cube::Maze;
use duckcube::differential::{OddMazes, Target, targets};
use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};
use libfuzzer_sys::fuzzer_mutate;

/// Whether the mazes are too much for the reference, and no more work than one 32x32 room.
pub fn suit_cube_large(mazes: &OddMazes) -> bool {
    const MOST_PAIRS: usize = Maze::MAX_SIDE.pow(4);
    !targets::suit_the_reference(mazes) && mazes.pairs_of_cells() <= MOST_PAIRS
}

/// libFuzzer's own mutations or, now and then, a fresh start from a large maze.
///
/// A maze's frame and size are four of its hundreds of bytes, so libFuzzer seldom changes them. With
/// only a few hundred runs a second it would keep to the first shapes that it met.
pub fn mutate_large_mazes(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let limits = Limits::of(Target::CubeLarge, max_size);
    if let Some(input) = limits.untried() {
        return overwrite(data, max_size, input);
    }

    let dice = &mut Dice::new(seed);
    let fresh = match dice.below(16) {
        0 => any_large_maze(dice),
        1 => limits.any(dice),
        _ => return fuzzer_mutate(data, size, max_size),
    };
    overwrite(data, max_size, &fresh)
}

fn any_large_maze(dice: &mut Dice) -> Vec<u8> {
    loop {
        // These are enough for a maze's frame, size, marks and layout, and a few walls.
        let bytes = dice.bytes(24);
        let mazes = OddMazes::arbitrary_take_rest(Unstructured::new(&bytes));
        if mazes.is_ok_and(|mazes| suit_cube_large(&mazes)) {
            return bytes;
        }
    }
}
