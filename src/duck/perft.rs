//! Counting move sequences, to compare move generation with other engines.

use super::game::Game;
use super::piece::Kind;
use super::square::{Mask, Move, squares};

impl Game {
    /// The number of move sequences of exactly `depth` moves.
    ///
    /// # Complexity
    ///
    /// Exponential in `depth`, with about 45 moves a position.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.targets().map(|(_, targets)| u64::from(targets.count_ones())).sum(),
            2 => self.count_replies(),
            _ => self.legal_moves().map(|mv| self.after(mv).perft(depth - 1)).sum(),
        }
    }

    fn after(&self, mv: Move) -> Game {
        let mut next = self.clone();
        next.make(mv);
        next
    }

    /// Most moves touch no square that matters to the opponent, and so leave it just the
    /// replies that it would have after a pass.
    fn count_replies(&self) -> u64 {
        let passed = Game::from_board(self.board.clone(), !self.turn);
        let (usual, sensitive) = (passed.perft(1), passed.sensitive_squares());
        let replies = |mv: Move| match (mv.from.mask() | mv.to.mask()) & sensitive {
            0 => usual,
            _ => self.after(mv).perft(1),
        };
        self.legal_moves().map(replies).sum()
    }

    /// Where an enemy's coming or going could change the moves of the side to move: on its
    /// pieces, and on the squares that can block them.
    fn sensitive_squares(&self) -> Mask {
        let mut sensitive = self.board.army(self.turn);
        for from in squares(self.board.pieces(self.turn, Kind::Car)) {
            sensitive |= self.board.attacks(Kind::Car, from);
        }
        for kind in [Kind::Elephant, Kind::Horse, Kind::Duck] {
            for from in squares(self.board.pieces(self.turn, kind)) {
                kind.moves_from(from).for_each(|mv| sensitive |= mv.path_mask());
            }
        }
        sensitive
    }
}
