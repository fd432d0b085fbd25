//! Turns, legality, check and the end of the game.

use super::board::Board;
use super::outcome::{Illegal, Outcome};
use super::piece::{Kind, Piece, Side};
use super::square::{Mask, Move, Square, squares};

/// A position: the board and the side to move. `FromStr` and `Display` use FEN.
///
/// Each side has at most 16 pieces and one captain, and at least one side has a captain.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) board: Board,
    pub(super) turn: Side,
}

impl Game {
    /// The starting position.
    pub fn new() -> Game {
        let start = "rhegkgehr/9/d7d/s1s1s1s1s/9/9/S1S1S1S1S/D7D/9/RHEGKGEHR w";
        start.parse().expect("the starting position is valid")
    }

    /// The side to move. The turn passes after every legal move, the last one too.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.get(square)
    }

    /// Where that side's captain stands, unless it has been captured.
    pub fn captain(&self, side: Side) -> Option<Square> {
        self.board.captain(side)
    }

    /// Whether a captain has been captured.
    pub fn is_over(&self) -> bool {
        let lost = |side| self.board.pieces(side, Kind::Captain) == 0;
        lost(Side::Red) || lost(Side::Blue)
    }

    /// Plays a command.
    ///
    /// # Errors
    ///
    /// Says why the command is illegal, and leaves the game as it was.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<Outcome, Illegal> {
        self.try_play(mv).ok_or_else(|| self.why_illegal(mv))
    }

    /// [`Game::play`] for callers that need no reason.
    #[inline]
    pub(crate) fn try_play(&mut self, mv: Move) -> Option<Outcome> {
        if !self.is_legal(mv) {
            return None;
        }
        let moved = self.piece_at(mv.from)?;
        let captured = self.make(mv);
        Some(Outcome { moved, captured, check: self.is_check(), over: self.is_over() })
    }

    /// Whether [`Game::play`] would accept the command.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        // `&`, not `&&`: real commands fail for unpredictable reasons, and one branch on
        // the result is cheaper than one on each rule.
        !self.is_over()
            & self.is_own(mv.from)
            & !self.is_own(mv.to)
            & mv.suits(self.piece_at(mv.from))
            & self.board.is_clear(mv)
    }

    fn is_own(&self, square: Square) -> bool {
        const CODES: [u16; 2] = [0x5554, 0xAAA8];
        CODES[self.turn as usize] >> Piece::code(self.piece_at(square)) & 1 == 1
    }

    fn why_illegal(&self, mv: Move) -> Illegal {
        let mover = self.piece_at(mv.from);
        if self.is_over() {
            Illegal::GameOver
        } else if mover.is_none() {
            Illegal::EmptySource
        } else if !self.is_own(mv.from) {
            Illegal::WrongSide
        } else if self.is_own(mv.to) {
            Illegal::OwnPieceOnTarget
        } else {
            let steps_away = |square: &Square| {
                square.row().abs_diff(mv.from.row()) + square.column().abs_diff(mv.from.column())
            };
            mv.path()
                .filter(|&square| mv.suits(mover) && self.piece_at(square).is_some())
                .min_by_key(steps_away)
                .map_or(Illegal::WrongShape, Illegal::Blocked)
        }
    }

    /// Makes a legal move, and returns the piece that it captures.
    #[inline]
    pub(super) fn make(&mut self, mv: Move) -> Option<Piece> {
        self.turn = !self.turn;
        let mover = self.board.replace(mv.from, None);
        self.board.replace(mv.to, mover)
    }

    /// Whether either side attacks the other's captain. A finished game is never in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checks().next().is_some()
    }

    /// Each move, of either side, that would capture a captain, ascending by source.
    #[inline]
    pub fn checks(&self) -> impl Iterator<Item = Move> + '_ {
        self.aims().filter(|&mv| self.board.is_clear(mv))
    }

    /// The moves that would give check if nothing stood in their way.
    #[inline]
    pub(crate) fn aims(&self) -> impl Iterator<Item = Move> + '_ {
        let (aimed, targets) = match (self.captain(Side::Red), self.captain(Side::Blue)) {
            (Some(red), Some(blue)) => {
                let by_red = self.board.aimed_at(blue, Side::Red);
                (by_red | self.board.aimed_at(red, Side::Blue), [blue, red])
            }
            _ => (0, [Square::from_index(0); 2]),
        };
        squares(aimed).filter_map(move |from| {
            Some(Move { from, to: targets[self.piece_at(from)?.side() as usize] })
        })
    }

    /// The legal moves, in ascending order. A finished game has none.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + '_ {
        let moves = |(from, targets)| squares(targets).map(move |to| Move { from, to });
        self.targets().flat_map(moves)
    }

    /// Each piece that may move, with the squares that it may move to.
    pub(super) fn targets(&self) -> impl Iterator<Item = (Square, Mask)> + '_ {
        let own = if self.is_over() { 0 } else { self.board.army(self.turn) };
        squares(own).filter_map(move |from| {
            Some((from, self.board.attacks(self.piece_at(from)?.kind(), from) & !own))
        })
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new()
    }
}
