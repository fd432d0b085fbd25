//! How the two maze targets share the mazes, and a mutator that finds large ones.

use crate::overwrite;
use duckcube::cube::Maze;
use duckcube::differential::OddMazes;
use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};
use libfuzzer_sys::fuzzer_mutate;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Whether the reference answers these mazes within a few milliseconds. `cube_mazes` takes those.
pub fn suits_the_reference(mazes: &OddMazes) -> bool {
    const MOST_PAIRS: usize = 2500;
    // This lets a hundred tiny mazes through, which are quick although their pairs add up.
    const MORE_FOR_EACH_MAZE: usize = 50;
    mazes.pairs_of_cells() <= MOST_PAIRS + MORE_FOR_EACH_MAZE * mazes.mazes().len()
}

/// `cube_large` takes the others, up to the work of one 32x32 room. More would only slow it down.
pub fn suits_cube_large(mazes: &OddMazes) -> bool {
    const MOST_PAIRS: usize = Maze::MAX_SIDE.pow(4);
    !suits_the_reference(mazes) && mazes.pairs_of_cells() <= MOST_PAIRS
}

/// libFuzzer's own mutations or, now and then, a fresh start from a large maze.
///
/// A maze's kind and size are three of its hundreds of bytes, so libFuzzer seldom changes them. With
/// only a few hundred runs a second it would keep to the first shapes that it met.
pub fn mutate_large_mazes(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let is_wanted = match seed % 16 {
        0 => suits_cube_large,
        1 => has_the_largest_size,
        _ => return fuzzer_mutate(data, size, max_size),
    };
    let mut random = ChaCha8Rng::seed_from_u64(seed.into());
    loop {
        // These are enough for a maze's kind, its size and its marks, and a few walls or edits.
        let mut bytes = [0; 16];
        random.fill_bytes(&mut bytes);
        let mazes = OddMazes::arbitrary_take_rest(Unstructured::new(&bytes));
        if mazes.is_ok_and(|mazes| is_wanted(&mazes)) {
            return overwrite(data, max_size, &bytes);
        }
    }
}

fn has_the_largest_size(mazes: &OddMazes) -> bool {
    let is_largest = |rows: &Vec<String>| rows.len().min(rows[0].len()) == Maze::MAX_SIDE;
    suits_cube_large(mazes) && mazes.mazes().iter().any(is_largest)
}
