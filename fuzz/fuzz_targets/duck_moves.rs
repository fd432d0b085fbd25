//! Brief games, guided by rule coverage.
#![no_main]

use duckcube::differential::Moves;
use duckcube::differential::oracle::{self, Depth};
use duckcube::duck::Game;

libfuzzer_sys::fuzz_target!(|moves: Moves| {
    duckcube_fuzz::count(&moves.rules());
    duckcube_fuzz::tally(moves.commands().len(), "commands");
    // Core equals reference after each command: the answer line, the board and the turn.
    oracle::game(Game::new, &moves, Depth::Board).unwrap();
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    duckcube_fuzz::mutate_game(data, size, most, seed)
});
