//! What the planner is asked to bring about.

use crate::differential::model::geometry::{Offset, shifted, used_by};
use crate::differential::model::mailbox::Mailbox;
use crate::differential::model::reflection::Reflection;
use crate::differential::model::territory::Distances;
use crate::duck::{Move, Piece, Side, Square};
use std::collections::BTreeSet;

/// The part of a position that seems to matter, and the commands to give there.
#[derive(Clone, PartialEq)]
pub struct Setup {
    /// Any square that is not listed may hold anything.
    pub(super) squares: Vec<Requirement>,
    /// Who must be to move. It does not matter if there are no commands.
    pub(super) turn: Side,
    pub(super) commands: Vec<Move>,
}

/// What one square must hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Requirement {
    pub(super) square: Square,
    /// `None` if the square must be empty.
    pub(super) piece: Option<Piece>,
}

impl Requirement {
    pub(super) fn is_met(&self, board: &Mailbox) -> bool {
        board.at(self.square) == self.piece
    }
}

impl Setup {
    /// Requires the squares that the commands use, and some more, to be as they are on `board`.
    pub fn of(
        board: &Mailbox,
        commands: &[Move],
        more_squares: impl IntoIterator<Item = Square>,
    ) -> Setup {
        let used = commands.iter().flat_map(|&mv| used_by(mv));
        let squares: BTreeSet<Square> = used.chain(more_squares).collect();
        let as_on_board = |square| Requirement { square, piece: board.at(square) };
        Setup {
            squares: squares.into_iter().map(as_on_board).collect(),
            turn: board.turn,
            commands: commands.to_vec(),
        }
    }

    /// The same setup in every place where it fits on the board.
    pub fn everywhere(&self) -> impl Iterator<Item = Setup> {
        every_offset().filter_map(|offset| self.shifted(offset))
    }

    /// The same setup in another place, or `None` if part of it would be off the board.
    fn shifted(&self, offset: Offset) -> Option<Setup> {
        let mut setup = self.clone();
        for required in &mut setup.squares {
            required.square = shifted(required.square, offset)?;
        }
        for mv in &mut setup.commands {
            mv.from = shifted(mv.from, offset)?;
            mv.to = shifted(mv.to, offset)?;
        }
        Some(setup)
    }

    /// The setup itself and its three mirror images, and each of those with the sides swapped.
    pub fn images(&self) -> Vec<Setup> {
        let mirrored = Reflection::ALL.map(|reflection| self.reflected(reflection));
        let swapped = mirrored.each_ref().map(Setup::with_sides_swapped);
        [mirrored, swapped].concat()
    }

    /// A mirror image of the setup. The pieces keep their colours.
    fn reflected(&self, reflection: Reflection) -> Setup {
        let mut setup = self.clone();
        for required in &mut setup.squares {
            required.square = reflection.of_square(required.square);
        }
        for mv in &mut setup.commands {
            *mv = reflection.of_move(*mv);
        }
        setup
    }

    /// The same setup, with each piece and each command the other side's.
    fn with_sides_swapped(&self) -> Setup {
        let mut setup = self.clone();
        setup.turn = !self.turn;
        for required in &mut setup.squares {
            required.piece = required.piece.map(|piece| Piece::new(!piece.side(), piece.kind()));
        }
        setup
    }

    /// About the fewest commands that get through the setup, from a position with these distances.
    /// `None` if a square can never get its piece.
    pub fn fewest_commands(&self, distances: &Distances) -> Option<usize> {
        let mut red_moves = 0;
        let mut blue_moves = 0;
        for required in &self.squares {
            let Some(piece) = required.piece else { continue };
            let moves = distances.moves(piece, required.square)?;
            match piece.side() {
                Side::Red => red_moves += moves,
                Side::Blue => blue_moves += moves,
            }
        }
        // The sides alternate, and red is taken to begin.
        let approach = (2 * red_moves).saturating_sub(1).max(2 * blue_moves);
        Some(approach + self.commands.len())
    }

    /// Whether the board is ready for the commands.
    pub(super) fn is_reached(&self, board: &Mailbox) -> bool {
        let is_right_turn = board.turn == self.turn || self.commands.is_empty();
        is_right_turn && self.squares.iter().all(|required| required.is_met(board))
    }
}

/// Every offset that leads from some square to some square, in ascending order.
fn every_offset() -> impl Iterator<Item = Offset> {
    let most_rows = i32::from(Square::ROWS) - 1;
    let most_columns = i32::from(Square::COLUMNS) - 1;
    (-most_rows..=most_rows).flat_map(move |rows| {
        (-most_columns..=most_columns).map(move |columns| Offset::new(rows, columns))
    })
}
