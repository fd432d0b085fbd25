//! The game mutator, in the form that libFuzzer calls.

use super::guidance;
use crate::differential::inputs::Moves;

/// The bytes of a brief game.
const LONGEST_GAME: usize = 2 * Moves::BRIEF;

/// The bytes of four commands. A custom mutator switches off libFuzzer's own slow growth of inputs,
/// and this takes its place.
const MOST_GROWTH: usize = 2 * 4;

/// One mutation in this many starts from an earlier point of the game. That tries other ways to go
/// on from there, and a run takes less time the shorter its game is.
const REWIND_ODDS: u32 = 3;

/// A mutator for a target whose input is [`Moves`]. It changes the game in `data[..size]`, and
/// returns its new size, which is at most `max_size`.
///
/// Half of the time it is [`Moves::mutate`], aimed at the rules that [`guide`](super::guide) has
/// not been told of yet. Otherwise it leaves the work to `mutate_bytes`, which should be
/// `libfuzzer_sys::fuzzer_mutate`. Games grow to 60 commands, and are often cut short first.
///
/// ```
/// use duckcube::differential::fuzzing::mutate_game;
///
/// let mut data = [0; 4096];
/// let leave_as_it_is = |_: &mut [u8], size: usize, _: usize| size;
/// let size = mutate_game(&mut data, 0, 4096, 1, leave_as_it_is);
/// assert!(size > 0, "the empty game has gained some commands");
/// ```
pub fn mutate_game(
    data: &mut [u8],
    size: usize,
    max_size: usize,
    seed: u32,
    mutate_bytes: impl FnOnce(&mut [u8], usize, usize) -> usize,
) -> usize {
    // A longer game that came as a seed is not cut short.
    let max_size = max_size.min(size.max(LONGEST_GAME));

    // The seed is read as digits: one for who mutates, one for whether to rewind, and the rest.
    let is_by_bytes = seed.is_multiple_of(2);
    let rewinds = (seed / 2).is_multiple_of(REWIND_ODDS);
    let rest = (seed / 2 / REWIND_ODDS) as usize;
    let commands = size / 2;
    let size = if rewinds && commands > 0 { 2 * (1 + rest % commands) } else { size };

    if is_by_bytes {
        return mutate_bytes(data, size, max_size.min(size + MOST_GROWTH));
    }
    let game = Moves::mutate(&data[..size], seed.into(), guidance::is_new);
    let size = game.len().min(max_size);
    data[..size].copy_from_slice(&game[..size]);
    size
}
