//! What the planner is asked to bring about.

use crate::duck::{Move, Piece, Side, Square};
use crate::model::geometry::{Offset, shifted, used_by};
use crate::model::mailbox::Mailbox;
use crate::model::reflection::Reflection;
use crate::model::territory::moves_from_home;
use std::collections::BTreeSet;

/// The part of a position that seems to matter, and the commands to give there.
#[derive(Clone, PartialEq)]
pub(crate) struct Setup {
    /// Any square that is not listed may hold anything.
    pub(crate) squares: Vec<Requirement>,
    /// Who must be to move. It does not matter if there are no commands.
    pub(super) turn: Side,
    pub(super) commands: Vec<Move>,
}

/// What one square must hold.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Requirement {
    pub(crate) square: Square,
    /// `None` if the square must be empty.
    pub(crate) piece: Option<Piece>,
}

impl Requirement {
    pub(super) fn is_met(&self, board: &Mailbox) -> bool {
        board.at(self.square) == self.piece
    }
}

impl Setup {
    /// Requires the squares that the commands use, and some more, to be as they are on `board`.
    pub(crate) fn of(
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
    #[cfg(feature = "cli")]
    pub(crate) fn everywhere(&self) -> impl Iterator<Item = Setup> {
        every_offset().filter_map(|offset| self.shifted(offset))
    }

    /// The same setup in another place, or `None` if part of it would be off the board.
    pub(crate) fn shifted(&self, offset: Offset) -> Option<Setup> {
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

    /// A mirror image of the setup. The pieces keep their colours.
    pub(crate) fn reflected(&self, reflection: Reflection) -> Setup {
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
    pub(crate) fn with_sides_swapped(&self) -> Setup {
        let mut setup = self.clone();
        setup.turn = !self.turn;
        for required in &mut setup.squares {
            required.piece = required.piece.map(|piece| Piece::new(!piece.side(), piece.kind()));
        }
        setup
    }

    /// Whether one of its commands starts on this square.
    pub(crate) fn moves_from(&self, square: Square) -> bool {
        self.commands.iter().any(|mv| mv.from == square)
    }

    /// No game from the start gets through the setup in fewer commands than this. `None` if a piece
    /// is required outside its territory.
    pub(crate) fn fewest_commands(&self) -> Option<usize> {
        let mut red_moves = 0;
        let mut blue_moves = 0;
        for required in &self.squares {
            let Some(piece) = required.piece else { continue };
            let moves = moves_from_home(piece, required.square)?;
            match piece.side() {
                Side::Red => red_moves += moves,
                Side::Blue => blue_moves += moves,
            }
        }
        // The sides alternate, and red begins.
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
pub(crate) fn every_offset() -> impl Iterator<Item = Offset> {
    let most_rows = i32::from(Square::ROWS) - 1;
    let most_columns = i32::from(Square::COLUMNS) - 1;
    (-most_rows..=most_rows).flat_map(move |rows| {
        (-most_columns..=most_columns).map(move |columns| Offset::new(rows, columns))
    })
}
