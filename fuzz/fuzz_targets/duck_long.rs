//! Games of up to 1,000 commands.
#![no_main]

use duckcube::differential::Moves;
use duckcube::differential::oracle::{self, Depth};
use duckcube::duck::Game;
use duckcube_fuzz::{count, mutate_long_game, tally};

libfuzzer_sys::fuzz_target!(|moves: Moves| {
    count(&moves.rules());
    tally(moves.commands().len(), "commands");
    // Core equals reference after each command, in who gives check and every legal move too.
    oracle::game(Game::new, &moves, Depth::LegalMoves).unwrap();
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_long_game(data, size, most, seed)
});
