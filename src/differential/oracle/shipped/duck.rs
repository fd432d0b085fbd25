//! The core's [`Game`] as an engine, and all else that it says of a position.

use crate::differential::oracle::DuckEngine;
use crate::differential::oracle::mismatch::{Same, same, same_lists};
use crate::differential::translate::{self, point};
use crate::duck::{Game, Illegal, Move, Piece, Side, Square};
use crate::judge::internal::{Command, duck_line};
use crate::reference::{duck as naive, fen};
use std::hash::BuildHasher;

/// Perft is compared one move deeper for as long as the count stays this small, which the
/// reference can afford.
const MOST_SEQUENCES_TO_EXTEND: u64 = 60;
const DEEPEST_PERFT: u8 = 5;

impl DuckEngine for Game {
    fn answer(&mut self, command: Command) -> String {
        duck_line(Move::from_coordinates(command).and_then(|mv| self.play(mv).ok()))
    }

    fn board(&self) -> ([Option<Piece>; 90], Side) {
        (std::array::from_fn(|index| self.piece_at(Square::from_index(index))), self.turn())
    }

    fn checkers(&self) -> Vec<Square> {
        self.checks().map(|check| check.from).collect()
    }

    fn moves(&self) -> Vec<Move> {
        self.legal_moves().collect()
    }

    fn accepts(&self, mv: Move) -> bool {
        self.is_legal(mv)
    }

    fn refusal(&self, mv: Move) -> Option<Illegal> {
        self.clone().play(mv).err()
    }

    fn perft_2(&self) -> u64 {
        self.perft(2)
    }

    fn cross_check(&self) -> Same {
        let pieces: Vec<_> =
            Square::all().filter_map(|on| Some((on, self.piece_at(on)?))).collect();
        same_lists("the list of pieces", &Vec::from_iter(self.pieces()), &pieces)?;

        let naive = translate::position(pieces, self.turn());
        let captains = [naive::Side::Red, naive::Side::Blue].map(|side| naive.captain(side));
        same("the captains", Side::ALL.map(|side| self.captain(side).map(point)), captains)?;
        same("the game is over", self.is_over(), naive.is_over())?;
        same_checks(self, &naive)?;
        is_equal_to_its_fen(self, &fen::write(&naive))
    }
}

fn same_checks(game: &Game, naive: &naive::Game) -> Same {
    let expected = naive.checks();
    same("it is check", game.is_check(), !expected.is_empty())?;
    same("the checks", game.checks().map(|mv| (point(mv.from), point(mv.to))).collect(), expected)?;
    game.checks().try_for_each(is_put_into_words)
}

/// A game is its position, however it got there. This also holds what the core updates move by
/// move to what it computes afresh.
fn is_equal_to_its_fen(game: &Game, fen: &str) -> Same {
    same("the FEN", game.to_string().as_str(), fen)?;
    let hash = |game: &Game| rustc_hash::FxBuildHasher.hash_one(game);
    let parsed = fen.parse::<Game>().map(|parsed| (hash(&parsed) == hash(game), parsed));
    same("an equal hash, and the game parsed from its FEN", parsed, Ok((true, game.clone())))
}

/// How a move, a square and a blocked path are displayed.
fn is_put_into_words(mv: Move) -> Same {
    let [xs, ys, xt, yt] = mv.coordinates();
    let source = format!("({xs},{ys})");
    let names_the_blocker = Illegal::Blocked(mv.from).to_string().contains(&source);
    let got = (mv.to_string(), mv.from.to_string(), names_the_blocker);
    same("a move in words", got, (format!("{xs} {ys} {xt} {yt}"), source, true))
}

/// A failing assertion prints values with `Debug`, so that must show words and not packed bits.
pub(super) fn is_readable_in_debug(game: &Game, naive: &naive::Game) -> Same {
    let in_words = game.pieces().map(|(on, piece)| format!("({on}, {piece})")).collect::<String>();
    let in_debug = game.pieces().map(|placed| format!("{placed:?}")).collect::<String>();
    let shows_the_fen = format!("{game:?}").contains(&fen::write(naive));
    same("the pieces in `Debug`, and the FEN", (in_debug, shows_the_fen), (in_words, true))
}

pub(super) fn same_perft(game: &Game, naive: &naive::Game) -> Same {
    for depth in 0..=DEEPEST_PERFT {
        let expected = naive.perft(depth);
        same(format_args!("perft to depth {depth}"), game.perft(depth), expected)?;
        if expected > MOST_SEQUENCES_TO_EXTEND {
            break;
        }
    }
    Ok(())
}
