//! Refining a guess that fails: finding where on the board, and with which pieces, it is quickest
//! to set up.
//!
//! First the guess is *loosened*. A piece whose kind or colour turns out not to matter can be
//! whichever is nearest, and one that does not matter at all is dropped. Then the guess is tried in
//! each of its eight *images*: mirrored in either direction or both, with the sides as they are or
//! swapped. Each image is planned in every place where it fits, and the shortest games come first.
//!
//! A fault may lie in one part of the board, so that hundreds of short games pass. But such a part
//! is nearly always some rows or some columns. So once a game has passed, another is offered only
//! if it lies on rows or on columns that are still untried.

use super::guesses::{Guess, plan};
use super::shrinker::{Shrinker, Stopped};
use crate::duck::{Kind, Piece, Side, Square};
use crate::judge::Command;
use crate::model::geometry::Offset;
use crate::model::planner::{Setup, every_offset};
use crate::model::reflection::Reflection;
use crate::model::territory::moves_from_home;
use std::collections::HashSet;

/// The longest game that is planned to learn whether a piece matters.
const LONGEST_PLAN: usize = 120;

/// If the guess itself fails within so many offers, its place does not matter, and no other image
/// gets more.
const OFFERS_IF_ANYWHERE: usize = 3;

/// Looks for a shorter game among the variants of a guess that fails.
pub(super) fn refine(shrinker: &mut Shrinker<'_, Command>, guess: Guess) -> Result<(), Stopped> {
    let loosened = Loosened::of(shrinker, &guess)?;

    let mut most_offers = usize::MAX;
    for (number, image) in Image::all().enumerate() {
        let limit = shrinker.best().len().saturating_sub(1);
        let placements = placements(&guess, &loosened, image, limit);
        let passes = offer_shortest(shrinker, placements, most_offers)?;
        if number == 0 && passes < OFFERS_IF_ANYWHERE {
            most_offers = OFFERS_IF_ANYWHERE;
        }
    }
    Ok(())
}

/// A guess without the pieces that do not matter, and with what was learnt about the others.
struct Loosened {
    guess: Guess,
    /// The pieces of the last setup whose kind does not matter.
    stand_ins: Vec<StandIn>,
}

struct StandIn {
    /// Its place among the setup's squares.
    index: usize,
    may_change_sides: bool,
}

impl Loosened {
    /// Changes each piece of the last setup in turn, and sees whether the guess still fails.
    fn of(shrinker: &mut Shrinker<'_, Command>, guess: &Guess) -> Result<Loosened, Stopped> {
        let mut loosened = Loosened { guess: guess.clone(), stand_ins: Vec::new() };
        let last = guess.last().expect("a guess has a setup");

        for (index, required) in last.squares.iter().enumerate() {
            let Some(piece) = required.piece else { continue };
            let mut fails_with =
                |piece| match plan(&replaced(&loosened.guess, index, piece), LONGEST_PLAN) {
                    Some(commands) => shrinker.offer(&commands),
                    None => Ok(false),
                };

            // Soldiers are many and can go anywhere, so they make the best substitutes.
            let soldier = Piece::new(piece.side(), Kind::Soldier);
            if last.moves_from(required.square) {
                if piece != soldier && fails_with(Some(soldier))? {
                    loosened.guess = replaced(&loosened.guess, index, Some(soldier));
                }
                continue;
            }

            let other_kind = if piece == soldier { Kind::Horse } else { Kind::Soldier };
            if fails_with(None)? {
                loosened.guess = replaced(&loosened.guess, index, None);
            } else if fails_with(Some(Piece::new(piece.side(), other_kind)))? {
                let may_change_sides = fails_with(Some(Piece::new(!piece.side(), Kind::Soldier)))?;
                loosened.stand_ins.push(StandIn { index, may_change_sides });
            }
        }
        Ok(loosened)
    }

    /// The guess in one place, with the nearest piece for each stand-in. Those that may change
    /// sides get this one.
    fn cast(&self, image: Image, offset: Offset, side: Side) -> Option<Guess> {
        let mut guess = image.placed(&self.guess, offset)?;
        for stand_in in &self.stand_ins {
            let required = &mut guess.last_mut()?.squares[stand_in.index];
            let side = if stand_in.may_change_sides { side } else { required.piece?.side() };
            required.piece = Some(nearest_piece(side, required.square));
        }
        Some(guess)
    }
}

/// The guess with another piece, or none, on one square of its last setup.
fn replaced(guess: &Guess, index: usize, piece: Option<Piece>) -> Guess {
    let mut changed = guess.clone();
    changed.last_mut().expect("a guess has a setup").squares[index].piece = piece;
    changed
}

/// The piece of a side, other than its captain, that gets to a square soonest.
fn nearest_piece(side: Side, square: Square) -> Piece {
    let effort = |piece: Piece| match moves_from_home(piece, square) {
        None => usize::MAX,
        // The distances suppose an empty board, and on a full one a car must first get out.
        Some(moves @ 1..) if piece.kind() == Kind::Car => moves + 1,
        Some(moves) => moves,
    };
    let kinds = [Kind::Soldier, Kind::Guard, Kind::Elephant, Kind::Horse, Kind::Car, Kind::Duck];
    let pieces = kinds.into_iter().map(|kind| Piece::new(side, kind));
    pieces.min_by_key(|&piece| effort(piece)).expect("there are kinds")
}

#[derive(Clone, Copy)]
struct Image {
    reflection: Reflection,
    swaps_sides: bool,
}

impl Image {
    /// All eight, starting with the one that changes nothing.
    fn all() -> impl Iterator<Item = Image> {
        let with_sides =
            |swaps_sides| Reflection::ALL.map(|reflection| Image { reflection, swaps_sides });
        [false, true].into_iter().flat_map(with_sides)
    }

    /// This image of a guess, shifted. `None` if part of it would be off the board.
    fn placed(self, guess: &[Setup], offset: Offset) -> Option<Guess> {
        let place = |setup: &Setup| {
            let shifted = setup.reflected(self.reflection).shifted(offset)?;
            Some(if self.swaps_sides { shifted.with_sides_swapped() } else { shifted })
        };
        guess.iter().map(place).collect()
    }
}

/// A game for a guess in one place.
struct Placement {
    commands: Vec<Command>,
    offset: Offset,
    is_loosened: bool,
}

/// The games within the limit for one image. The guess as it was is planned too, since a changed
/// one may have failed by accident.
fn placements(guess: &Guess, loosened: &Loosened, image: Image, limit: usize) -> Vec<Placement> {
    let mut placements: Vec<Placement> = Vec::new();
    for offset in every_offset() {
        let Some(as_it_was) = image.placed(guess, offset) else { continue };
        let mut planned: Vec<Guess> = Vec::new();
        let casts = Side::ALL.into_iter().filter_map(|side| loosened.cast(image, offset, side));

        for variant in std::iter::once(as_it_was).chain(casts) {
            if planned.contains(&variant) {
                continue;
            }
            if let Some(commands) = plan(&variant, limit) {
                placements.push(Placement { commands, offset, is_loosened: !planned.is_empty() });
            }
            planned.push(variant);
        }
    }
    placements
}

/// Offers the shortest games until one fails, and returns how many passed.
fn offer_shortest(
    shrinker: &mut Shrinker<'_, Command>,
    mut placements: Vec<Placement>,
    most_offers: usize,
) -> Result<usize, Stopped> {
    placements.sort_by_key(|placement| placement.commands.len());

    let mut tried_rows = HashSet::new();
    let mut tried_columns = HashSet::new();
    let mut passes = 0;
    for Placement { commands, offset, is_loosened } in placements {
        let is_on_new_rows = tried_rows.insert((offset.rows, is_loosened));
        let is_on_new_columns = tried_columns.insert((offset.columns, is_loosened));
        if !is_on_new_rows && !is_on_new_columns {
            continue;
        }
        if passes == most_offers || shrinker.offer(&commands)? {
            break;
        }
        passes += 1;
    }
    Ok(passes)
}
