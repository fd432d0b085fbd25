//! Very short games that end with the capture of a captain.
//!
//! In a *race*, each side lines a piece up on the enemy captain, which is still on its starting
//! square, and then one side takes it. That holds a check, an ignored check, a mutual check and an
//! ending in a few moves. A fault in any of those often shows in a race, and sooner than in any
//! setup that is copied from the failing game.

use super::guesses::Guess;
use super::history::History;
use crate::duck::{Kind, Move, Piece};
use crate::model::geometry::{moves_from, path, used_by};
use crate::model::mailbox::Mailbox;
use crate::model::planner::Setup;

/// How many of a piece's attacks are raced. The number of races grows with its square.
const ATTACKS_PER_PIECE: usize = 4;
/// Attacks that take more commands than this all count as equally slow.
const LONGEST_ATTACK: usize = 20;

/// A piece, and a move by which it would take the enemy captain on its starting square.
#[derive(Clone, Copy)]
struct Attack {
    piece: Piece,
    capture: Move,
}

/// The races between the pieces that aim at a captain when this game ends, and the ducks, which
/// arrive soonest. There are none if nothing aims.
pub(super) fn races(history: &History) -> Vec<Guess> {
    let aiming: Vec<Piece> =
        history.final_aims().filter_map(|(board, aim)| board.at(aim.from)).collect();
    if aiming.is_empty() {
        return Vec::new();
    }
    let runners = Piece::all().filter(|piece| piece.kind() == Kind::Duck || aiming.contains(piece));
    let attacks: Vec<Attack> = runners.flat_map(quickest_attacks).collect();

    let mut races = Vec::new();
    for &winner in &attacks {
        for &loser in &attacks {
            if winner.piece.side() != loser.piece.side() {
                races.push(vec![race(winner, Some(loser))]);
            }
        }
    }
    races
}

fn quickest_attacks(piece: Piece) -> Vec<Attack> {
    let start = Mailbox::start();
    let captain = start.captain(!piece.side()).expect("both captains start on the board");

    // A piece attacks a square from wherever it could move to from there.
    let mut attacks: Vec<Attack> = moves_from(piece.kind(), captain)
        .map(|outwards| Attack { piece, capture: Move { from: outwards.to, to: captain } })
        .collect();
    attacks.sort_by_cached_key(|&attack| {
        let plan = race(attack, None).plan(&start, LONGEST_ATTACK);
        plan.map_or(LONGEST_ATTACK + 1, |commands| commands.len())
    });
    attacks.truncate(ATTACKS_PER_PIECE);
    attacks
}

/// The setup in which the attacks stand ready, and the winner's is played.
fn race(winner: Attack, loser: Option<Attack>) -> Setup {
    let mut board = Mailbox::start();
    board.turn = winner.piece.side();

    let mut squares = Vec::new();
    for Attack { piece, capture } in std::iter::once(winner).chain(loser) {
        for &leg in path(capture) {
            board.put(leg, None);
        }
        board.put(capture.from, Some(piece));
        squares.extend(used_by(capture));
    }
    Setup::of(&board, &[winner.capture], squares)
}
