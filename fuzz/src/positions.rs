//! The mutator of `duck_position`.
//!
//! To measure a position takes a hundredth of the time of a run. So the mutator can take many steps
//! up one magnitude by itself, where the fuzzer would need a run for each.

use crate::{Dice, overwrite};
use duckcube::differential::{Target, magnitudes};
use libfuzzer_sys::fuzzer_mutate;

/// One byte for the turn, and two for each of the most pieces that a position can have.
const LONGEST_POSITION: usize = 1 + 2 * 32;

/// One mutation in this many is a climb, of so many steps.
const CLIMB_ODDS: usize = 8;
const STEPS: usize = 300;

pub fn mutate_position(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let dice = &mut Dice::new(seed);
    let max_size = max_size.min(size.max(LONGEST_POSITION));
    if dice.below(CLIMB_ODDS) != 0 {
        return fuzzer_mutate(data, size, max_size);
    }

    let mut best = data[..size].to_vec();
    let heights = |bytes: &[u8]| magnitudes::of(Target::DuckPosition, bytes);
    let which = dice.below(heights(&best).len());
    let mut best_height = 0;
    for _ in 0..STEPS {
        let candidate = with_a_piece_changed(&best, dice);
        let (_, height) = heights(&candidate)[which];
        // A step that gains nothing is taken too, since it may lead across a plateau.
        if height >= best_height {
            (best, best_height) = (candidate, height);
        }
    }
    overwrite(data, max_size, &best)
}

/// A piece is replaced by any other anywhere, or one is added.
fn with_a_piece_changed(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let start = (1 + 2 * dice.below(bytes.len() / 2 + 1)).min(LONGEST_POSITION - 2);
    let mut changed = bytes.to_vec();
    changed.resize(bytes.len().max(start + 2), 0);
    changed[start..start + 2].copy_from_slice(&dice.bytes(2));
    changed
}
