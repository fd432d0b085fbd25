//! [`shrink`], the public way in: any typed input, against a test that says only whether it fails.

use super::{GAME, MAZES, Strategy, Trial, shrink_input};
use crate::differential::inputs::{Moves, OddMazes, Position, ValidMaze};
use crate::differential::model::mailbox::Mailbox;
use crate::differential::panics::catch_quietly;
use crate::duck::{Kind, Piece, Square};
use crate::judge::Input;
use std::slice;

/// Makes a failing input small, for as long as `fails` says that it still fails.
///
/// Every candidate keeps the promises of its type: a [`ValidMaze`] stays valid, and so does an
/// [`Input`] that the statement allows. The result is the smallest that was seen to fail, and keeps
/// at least one maze or command. An input that does not fail comes back unchanged.
///
/// A game is often replaced by a new one that reaches the same situation sooner. An input
/// gets at most about 1,500 calls of `fails`, so shrinking a very large one again may gain more.
///
/// A panic in `fails` counts as failing, and is not printed. That takes the same panic hook as
/// [`check_solution`](crate::differential::check_solution#the-panic-hook) does.
///
/// ```
/// use duckcube::differential::{Moves, shrink};
/// use duckcube::reference;
///
/// let moves_a_horse = |moves: &Moves| {
///     reference::duck::solve(&moves.to_string()).unwrap().contains("red horse;")
/// };
/// let game: Moves = "4  0 0 1 0  9 0 8 0  5 5 5 5  0 1 2 2".parse()?;
/// assert_eq!(shrink(&game, moves_a_horse).commands().len(), 1);
/// # Ok::<(), duckcube::differential::ParseInputError>(())
/// ```
#[must_use = "the input itself is left as it is"]
pub fn shrink<T: Shrink>(input: &T, mut fails: impl FnMut(&T) -> bool) -> T {
    let mut fails_or_panics = |candidate: &T| catch_quietly(|| fails(candidate)).unwrap_or(true);
    if fails_or_panics(input) { input.shrunk(&mut fails_or_panics) } else { input.clone() }
}

/// An input that [`shrink`] takes. No other crate can implement it.
pub trait Shrink: Sealed {}

impl Shrink for Input {}
impl Shrink for Moves {}
impl Shrink for OddMazes {}
impl Shrink for Position {}
impl Shrink for ValidMaze {}

/// No path leads to this from outside the crate, which is what seals [`Shrink`].
pub trait Sealed: Clone {
    /// The smallest input that is seen to fail, given that this one does.
    fn shrunk(&self, fails: &mut dyn FnMut(&Self) -> bool) -> Self;
}

impl Sealed for Input {
    fn shrunk(&self, fails: &mut dyn FnMut(&Input) -> bool) -> Input {
        shrink_input(self, None, &mut |candidate| Trial::of(fails(candidate)))
    }
}

impl Sealed for Moves {
    fn shrunk(&self, fails: &mut dyn FnMut(&Moves) -> bool) -> Moves {
        let mut test = |candidate: &[_]| Trial::of(fails(&Moves::on_board(candidate)));
        Moves::on_board(&GAME.shrink(&self.coordinates(), None, &mut test))
    }
}

impl Sealed for OddMazes {
    fn shrunk(&self, fails: &mut dyn FnMut(&OddMazes) -> bool) -> OddMazes {
        OddMazes(MAZES.shrink(&self.0, None, &mut |candidate| {
            Trial::of(fails(&OddMazes(candidate.to_vec())))
        }))
    }
}

impl Sealed for Position {
    fn shrunk(&self, fails: &mut dyn FnMut(&Position) -> bool) -> Position {
        let with_pieces = |pieces: &[(Square, Piece)]| {
            Position(Mailbox::with_pieces(pieces.iter().copied(), self.0.turn))
        };
        // No game need lead to a position, so any pieces can go as long as one captain stays.
        let mut test = |pieces: &[(Square, Piece)]| {
            let has_captain = pieces.iter().any(|(_, piece)| piece.kind() == Kind::Captain);
            Trial::of(has_captain && fails(&with_pieces(pieces)))
        };
        with_pieces(&Strategy::DELETING.shrink(&Vec::from_iter(self.0.pieces()), None, &mut test))
    }
}

impl Sealed for ValidMaze {
    fn shrunk(&self, fails: &mut dyn FnMut(&ValidMaze) -> bool) -> ValidMaze {
        // No candidate is empty, so a list of one maze stays a list of one.
        let mut mazes = MAZES.shrink(slice::from_ref(&self.0), None, &mut |candidate| {
            Trial::of(fails(&ValidMaze(candidate[0].clone())))
        });
        ValidMaze(mazes.remove(0))
    }
}
