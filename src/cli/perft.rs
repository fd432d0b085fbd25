//! `duckcube perft`: counts move sequences, with a warning first if that will take long.

use super::streams::{Status, note, print};
use crate::duck::Game;
use anyhow::{Context, Result};

// The powers of ten from which a count is slow, and hopeless, at about 10^9 sequences a second.
const SLOW_EXPONENT: f64 = 11.0;
const HOPELESS_EXPONENT: f64 = 15.0;

pub(super) fn run(depth: u8, fen: Option<&str>) -> Result<Status> {
    let game = match fen {
        Some(fen) => fen.parse().context("--fen")?,
        None => Game::new(),
    };
    warn_if_slow(&game, depth);
    print(format_args!("{}\n", game.perft(depth)))
}

fn warn_if_slow(game: &Game, depth: u8) {
    // Every two moves multiply the count by about as much as the first two do.
    let exponent = (game.perft(2) as f64).log10() * f64::from(depth) / 2.0;
    if exponent > SLOW_EXPONENT {
        let outlook =
            if exponent > HOPELESS_EXPONENT { "will not end" } else { "may take minutes or days" };
        note(format!(
            "warning: about 10^{exponent:.0} sequences, so this {outlook}; Ctrl-C stops it"
        ));
    }
}
