//! `duckcube perft`: counts move sequences, with a warning first if that will take long.

use super::streams::{Status, note, print};
use crate::progress::Bar;
use anyhow::{Context, Result};
use duckcube::duck::Game;

// The last move of a sequence is counted and not made, so time goes by the positions before it.
// These are the powers of ten of those from which a count gets a progress bar, takes minutes, and
// is hopeless.
const NOTICEABLE_EXPONENT: f64 = 7.0;
const SLOW_EXPONENT: f64 = 9.3;
const HOPELESS_EXPONENT: f64 = 13.3;

/// Counting this many sequences takes a moment, and is enough to see how the count grows.
const SAMPLE: u64 = 50_000;

pub(super) fn run(depth: u8, fen: Option<&str>) -> Result<Status> {
    let game = match fen {
        Some(fen) => fen.parse().context("--fen")?,
        None => Game::new(),
    };

    let work = estimated_exponent(&game, depth.saturating_sub(1));
    if work > SLOW_EXPONENT {
        let exponent = estimated_exponent(&game, depth);
        let outlook =
            if work > HOPELESS_EXPONENT { "will not end" } else { "may take minutes or days" };
        note(format!(
            "warning: about 10^{exponent:.0} sequences, so this {outlook}; Ctrl-C stops it"
        ));
    }

    let count =
        if work > NOTICEABLE_EXPONENT { count_in_parts(&game, depth) } else { game.perft(depth) };
    print(format_args!("{count}\n"))
}

/// About the power of ten of `game.perft(depth)`.
///
/// The first moves say little, since pieces in a corner have few. So this counts until there are
/// many sequences, and takes every two further moves to multiply them as the last two did.
fn estimated_exponent(game: &Game, depth: u8) -> f64 {
    let exponent_at = |depth| (game.perft(depth) as f64).log10();
    let Some(known) = (2..depth).find(|&known| game.perft(known) >= SAMPLE) else {
        return exponent_at(depth);
    };
    let growth = (exponent_at(known) - exponent_at(known - 2)) / 2.0;
    exponent_at(known) + growth * f64::from(depth - known)
}

/// Counts from each of the positions a few moves on, which are the steps of a progress bar.
fn count_in_parts(game: &Game, mut depth: u8) -> u64 {
    const FEWEST_PARTS: usize = 1000;

    let mut parts = vec![game.clone()];
    while parts.len() < FEWEST_PARTS && depth > 0 {
        parts = parts.iter().flat_map(positions_after_a_move).collect();
        depth -= 1;
    }

    Bar::new().over("counting", &parts).map(|part| part.perft(depth)).sum()
}

fn positions_after_a_move(game: &Game) -> impl Iterator<Item = Game> {
    game.legal_moves().map(|mv| {
        let mut next = game.clone();
        next.play(mv).expect("the move is legal");
        next
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const CORNERS: &str = "k8/9/9/9/9/9/9/9/9/8K w";

    #[test]
    fn the_estimate_is_near_the_count() {
        for (game, depth) in [(Game::new(), 4), (CORNERS.parse().unwrap(), 13)] {
            let exponent = (game.perft(depth) as f64).log10();
            assert!((estimated_exponent(&game, depth) - exponent).abs() < 0.2);
        }
    }

    #[test]
    fn the_parts_add_up() {
        for (game, depth) in [(Game::new(), 3), (Game::new(), 1), (CORNERS.parse().unwrap(), 9)] {
            assert_eq!(count_in_parts(&game, depth), game.perft(depth));
        }
    }
}
