//! All that the core's [`Game`] says of one position, and of each command there.

use super::messages::same_fen_error;
use crate::differential::oracle::duck;
use crate::differential::oracle::mismatch::{Compared, Same, guarded, same};
use crate::differential::oracle::translate::{self, point};
use crate::duck::{Game, INVALID_COMMAND, Illegal, Move, Piece, Side};
use crate::reference::duck_queries::Refusal;
use crate::reference::{duck as naive, fen};
use std::hash::BuildHasher;

/// Perft is compared one move deeper for as long as the count stays this small, which the
/// reference can afford.
const MOST_SEQUENCES_TO_EXTEND: u64 = 60;
const DEEPEST_PERFT: u8 = 5;

/// Takes any text as a FEN, and runs [`oracle::position`](duck::position) on the core. Then it
/// compares all else that a [`Game`] can be asked, the reason for each illegal command, and perft
/// to a greater depth if there are few moves.
///
/// ```
/// use duckcube::differential::oracle::shipped;
///
/// shipped::position(b"4k4/9/9/9/4s4/9/9/9/4R4/4K4 w")?;
/// # Ok::<(), duckcube::differential::Mismatch>(())
/// ```
///
/// # Errors
///
/// The first disagreement.
pub fn position(fen: &[u8]) -> Compared {
    duck::position::<Game>(fen)?;

    let text = String::from_utf8_lossy(fen);
    let compared = guarded(|| {
        same_fen_error(text.parse::<Game>().err(), &text)?;
        let (Ok(game), Some(naive)) = (text.parse::<Game>(), fen::read(&text)) else {
            return Ok(());
        };
        same_queries(&game, &naive)?;
        is_readable_in_debug(&game, &naive)?;
        same_on_illegal_commands(&game, &naive)?;
        same_perft(&game, &naive)
    });
    compared.map_err(|difference| difference.on_bytes(fen))
}

/// Plays a move on both, and returns the reference's answer.
pub(super) fn same_play(game: &mut Game, naive: &mut naive::Game, mv: Move) -> Same<String> {
    let before = game.clone();
    let refusal = naive.refusal(point(mv.from), point(mv.to));
    is_legal_unless(game.is_legal(mv), refusal)?;

    let played = game.play(mv);
    is_refused_for(played.err(), refusal)?;
    let line = match played {
        Ok(outcome) => outcome.to_string(),
        Err(_) => {
            is_unchanged(game, &before)?;
            INVALID_COMMAND.to_string()
        }
    };
    let answer = naive.step(point(mv.from), point(mv.to));
    same("the outcome", &line, &answer)?;
    Ok(answer)
}

fn is_legal_unless(is_legal: bool, refusal: Option<Refusal>) -> Same {
    same("the command is legal", is_legal, refusal.is_none())
}

pub(super) fn is_refused_for(reason: Option<Illegal>, refusal: Option<Refusal>) -> Same {
    same("the reason for refusing", reason.map(translate::refusal), refusal)
}

/// Equality covers the private fields too, which no query might show until much later.
pub(super) fn is_unchanged(game: &Game, before: &Game) -> Same {
    same("the game after a refusal", game, before)
}

fn same_on_illegal_commands(game: &Game, naive: &naive::Game) -> Same {
    let mut game = game.clone();
    for mv in duck::commands_to_try(naive) {
        if let Some(refusal) = naive.refusal(point(mv.from), point(mv.to)) {
            is_refused_for(game.play(mv).err(), Some(refusal))
                .map_err(|difference| difference.prefixed(format_args!("after {mv}")))?;
        }
    }
    same_fen(&game, naive)
}

/// What the general oracles do not ask.
pub(super) fn same_queries(game: &Game, naive: &naive::Game) -> Same {
    same_pieces(game, naive)?;
    same_captains(game, naive)?;
    same_ending(game, naive)?;
    same_checks(game, naive)?;
    same_fen(game, naive)?;
    is_equal_to_its_fen(game, &fen::write(naive))?;
    game.checks().try_for_each(|mv| same_words_for(mv, mv.coordinates()))
}

pub(super) fn same_pieces(game: &Game, naive: &naive::Game) -> Same {
    let described = |piece: Piece| (piece.side(), piece.kind());
    let got: Vec<_> = game.pieces().map(|(on, piece)| (point(on), described(piece))).collect();

    let mut expected = Vec::new();
    for (x, y) in naive::squares() {
        if let Some(piece) = naive.grid[x as usize][y as usize] {
            expected.push(((x, y), (translate::side(piece.side), translate::kind(piece.kind))));
        }
    }
    same("the list of pieces", got, expected)
}

pub(super) fn same_captains(game: &Game, naive: &naive::Game) -> Same {
    let got = Side::ALL.map(|side| game.captain(side).map(point));
    let expected = [naive.captain(naive::Side::Red), naive.captain(naive::Side::Blue)];
    same("the captains' squares", got, expected)
}

pub(super) fn same_ending(game: &Game, naive: &naive::Game) -> Same {
    same("the game is over", game.is_over(), naive.is_over())
}

pub(super) fn same_checks(game: &Game, naive: &naive::Game) -> Same {
    let got: Vec<_> = game.checks().map(|mv| (point(mv.from), point(mv.to))).collect();
    let expected = naive.checks();
    let is_check = !expected.is_empty();
    same("whether it is check, and by which moves", (game.is_check(), got), (is_check, expected))
}

pub(super) fn same_fen(game: &Game, naive: &naive::Game) -> Same {
    same("the FEN", game.to_string(), fen::write(naive))
}

/// A game is its position, however it got there. This also holds what the core updates move by
/// move to what it computes afresh.
pub(super) fn is_equal_to_its_fen(game: &Game, fen: &str) -> Same {
    let hash = |game: &Game| rustc_hash::FxBuildHasher.hash_one(game);
    let parsed = fen.parse::<Game>().map(|parsed| (hash(&parsed) == hash(game), parsed));
    same("an equal hash, and the game parsed from its FEN", parsed, Ok((true, game.clone())))
}

/// How a move, a square and a blocked path are displayed.
pub(super) fn same_words_for(mv: Move, [xs, ys, xt, yt]: [i32; 4]) -> Same {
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
