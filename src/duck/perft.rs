//! Counting move sequences, which chess programmers call *perft*.
//!
//! Almost any mistake in move generation changes the count, so one number compares two engines on
//! millions of positions. The plain algorithm is a recursion:
//!
//! ```text
//! perft(game, 0)     = 1
//! perft(game, depth) = the sum, over each legal move, of perft(game after it, depth - 1)
//! ```
//!
//! Nearly all of its time goes to the last two levels, and each has a short cut.
//!
//! **The last move is counted, not made.** A piece's targets are a mask, so their number is a count
//! of bits.
//!
//! **Most moves leave the opponent's replies as they were.** Count the replies that the opponent
//! would have if we passed, and mark the *sensitive* squares, where a piece of ours that comes or
//! goes could change them. A move that touches no such square has that same number of replies, and
//! need not be made. This holds because a side may ignore check.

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
            1 => self.count_moves(),
            2 => self.count_replies(),
            _ => self.legal_moves().map(|mv| self.after(mv).perft(depth - 1)).sum(),
        }
    }

    fn after(&self, mv: Move) -> Game {
        let mut next = self.clone();
        next.make(mv);
        next
    }

    /// Perft at depth 1.
    fn count_moves(&self) -> u64 {
        self.mobilities().map(|piece| u64::from(piece.targets.count_ones())).sum()
    }

    /// Perft at depth 2.
    fn count_replies(&self) -> u64 {
        let after_pass = Game::from_board(self.board.clone(), !self.turn());
        let replies_to_pass = after_pass.count_moves();
        let sensitive = after_pass.sensitive_squares();

        let replies_to = |mv: Move| {
            let touched = mv.from.mask() | mv.to.mask();
            if touched & sensitive == 0 { replies_to_pass } else { self.after(mv).count_moves() }
        };
        self.legal_moves().map(replies_to).sum()
    }

    /// Where an enemy's coming or going could change the moves of the side to move.
    ///
    /// A square that is only a target is not among them: a piece may land there whether it is
    /// empty or holds an enemy.
    fn sensitive_squares(&self) -> Mask {
        let side = self.turn();

        // Any of its pieces can be captured.
        let mut sensitive = self.board.army(side);

        // A car is stopped on a square that it attacks now, or freed if its blocker leaves one.
        for from in squares(self.board.pieces(side, Kind::Car)) {
            sensitive |= self.board.attacks(Kind::Car, from);
        }

        // The other pieces that have paths are blocked or freed anywhere on them.
        for kind in [Kind::Elephant, Kind::Horse, Kind::Duck] {
            for from in squares(self.board.pieces(side, kind)) {
                for mv in kind.moves_from(from) {
                    sensitive |= mv.path_mask();
                }
            }
        }
        sensitive
    }
}
