//! A quick estimate of how many moves it takes to reach a setup.
//!
//! There are far too many setups to plan them all before choosing one. The estimate lets each
//! piece travel as if the board were empty, so one table serves every setup.

use crate::duck::{Kind, Piece, Side, Square};
use crate::model::geometry::moves_from;
use crate::model::mailbox::Mailbox;
use crate::model::planner::Setup;
use std::collections::VecDeque;

/// The distance to a square that no piece of the kind can reach. It exceeds any real cost, and is
/// small enough to add up without overflow.
pub(super) const UNREACHABLE: usize = 1000;

type BySquare = [usize; Square::COUNT];

pub(super) struct Distances<'a> {
    board: &'a Mailbox,
    /// By side and kind: the moves that the nearest such piece needs to reach each square.
    moves: [[BySquare; Kind::ALL.len()]; Side::ALL.len()],
}

impl Distances<'_> {
    /// A breadth-first search from all the pieces at once.
    pub(super) fn on(board: &Mailbox) -> Distances<'_> {
        let mut moves = [[[UNREACHABLE; Square::COUNT]; Kind::ALL.len()]; Side::ALL.len()];
        let mut queue: VecDeque<_> =
            board.pieces().map(|(square, piece)| (square, piece, 0)).collect();

        while let Some((square, piece, distance)) = queue.pop_front() {
            let known = &mut moves[piece.side() as usize][piece.kind() as usize][square.index()];
            if distance < *known {
                *known = distance;
                for mv in moves_from(piece.kind(), square) {
                    queue.push_back((mv.to, piece, distance + 1));
                }
            }
        }
        Distances { board, moves }
    }

    /// The moves that bring each piece to its square, and one for each square to be emptied.
    pub(super) fn to_setup(&self, setup: &Setup) -> usize {
        let mut total = 0;
        for required in &setup.squares {
            if let Some(piece) = required.piece {
                total += self.to_square(piece, required.square);
            } else if self.board.at(required.square).is_some() {
                total += 1;
            }
        }
        total
    }

    fn to_square(&self, piece: Piece, square: Square) -> usize {
        self.moves[piece.side() as usize][piece.kind() as usize][square.index()]
    }
}
