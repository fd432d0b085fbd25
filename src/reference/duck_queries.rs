//! What else can be asked of a duck chess position, beyond the judge's answer.
//!
//! Each of these is worked out from `Game::reaches`, by trying everything, so the rules of movement
//! are still stated only once.

use super::duck::{Game, Point, Side, squares};

/// Why a command is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    GameOver,
    EmptySource,
    WrongSide,
    OwnPieceOnTarget,
    WrongShape,
    /// By the piece on this square, which is the nearest to the source of those in the way.
    Blocked(Point),
}

impl Game {
    /// Why a command between two squares of the board is invalid, or `None` if it is valid. Of
    /// several reasons it gives the one that [`Refusal`] lists first.
    pub(crate) fn refusal(&self, from: Point, to: Point) -> Option<Refusal> {
        if self.is_over() {
            return Some(Refusal::GameOver);
        }
        let Some(piece) = self.at(from) else {
            return Some(Refusal::EmptySource);
        };
        if piece.side != self.turn {
            return Some(Refusal::WrongSide);
        }
        if self.at(to).is_some_and(|other| other.side == piece.side) {
            return Some(Refusal::OwnPieceOnTarget);
        }
        if self.reaches(from, to) {
            return None;
        }

        // The shape is wrong if the piece could not go there even with the board to itself.
        if !self.with_only(&[from]).reaches(from, to) {
            return Some(Refusal::WrongShape);
        }

        // Another piece is in the way if it stops the move all by itself.
        let others = squares().filter(|&square| self.at(square).is_some());
        let blockers = others.filter(|&other| !self.with_only(&[from, other]).reaches(from, to));
        let distance = |&(x, y): &Point| (x - from.0).abs() + (y - from.1).abs();
        Some(Refusal::Blocked(blockers.min_by_key(distance).expect("something is in the way")))
    }

    /// This position, with every square emptied but these.
    fn with_only(&self, kept: &[Point]) -> Game {
        let mut game = Game { grid: Default::default(), turn: self.turn };
        for &(x, y) in kept {
            game.grid[x as usize][y as usize] = self.at((x, y));
        }
        game
    }

    /// Each piece that gives check, with the captain that it attacks.
    pub(crate) fn checks(&self) -> Vec<(Point, Point)> {
        let mut checks = Vec::new();
        for from in self.checkers() {
            for side in [Side::Red, Side::Blue] {
                let captain = self.captain(side).expect("a finished game has no checkers");
                if self.reaches(from, captain) {
                    checks.push((from, captain));
                }
            }
        }
        checks
    }

    /// The number of sequences of exactly `depth` valid commands.
    pub(crate) fn perft(&self, depth: u8) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut sequences = 0;
        for (from, to) in self.legal_moves() {
            let mut next = self.clone();
            next.make(from, to);
            sequences += next.perft(depth - 1);
        }
        sequences
    }
}
