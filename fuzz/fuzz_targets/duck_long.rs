//! Games of up to 1,000 commands.
#![no_main]

use duckcube::differential::SteeredGame;
use duckcube::differential::oracle::{self, Depth};
use duckcube::duck::Game;

libfuzzer_sys::fuzz_target!(|game: SteeredGame| {
    let SteeredGame(moves) = game;
    duckcube_fuzz::count(&moves.rules());
    duckcube_fuzz::tally(moves.commands().len(), "commands");
    // Core equals reference after each command, in who gives check and every legal move too.
    oracle::game(Game::new, &moves, Depth::LegalMoves).unwrap();
});
