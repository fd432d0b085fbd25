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
    /// A bit for each piece code of the side to move; none once the game is over.
    active: u16,
    /// By side: where the other side's captain stands, while the game lasts.
    enemy_captain: [Square; 2],
    /// The pieces that would give check if nothing stood in their way. Updated incrementally,
    /// so that the check test looks at no other piece.
    aimed: Mask,
}

impl Game {
    /// The starting position.
    pub fn new() -> Game {
        let start = "rhegkgehr/9/d7d/s1s1s1s1s/9/9/S1S1S1S1S/D7D/9/RHEGKGEHR w";
        start.parse().expect("the starting position is valid")
    }

    pub(super) fn from_board(board: Board, turn: Side) -> Game {
        let mut game = Game { board, turn, active: 0, enemy_captain: [Square::FIRST; 2], aimed: 0 };
        game.recompute();
        game
    }

    fn recompute(&mut self) {
        (self.active, self.enemy_captain, self.aimed) = self.derived_state();
    }

    /// `active`, `enemy_captain` and `aimed`, from nothing but the board and the turn.
    fn derived_state(&self) -> (u16, [Square; 2], Mask) {
        match Side::ALL.map(|side| self.captain(side)) {
            [Some(red), Some(blue)] => {
                let aimed =
                    self.board.aimed_at(blue, Side::Red) | self.board.aimed_at(red, Side::Blue);
                (Piece::RED_CODES << self.turn as u8, [blue, red], aimed)
            }
            _ => (0, [Square::FIRST; 2], 0),
        }
    }

    /// The side to move. The turn passes after every legal move, the last one too.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.get(square)
    }

    /// Every piece with its square, in ascending order of squares.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        Square::all().filter_map(move |square| Some((square, self.piece_at(square)?)))
    }

    /// Where that side's captain stands, unless it has been captured.
    pub fn captain(&self, side: Side) -> Option<Square> {
        squares(self.board.pieces(side, Kind::Captain)).next()
    }

    /// Whether a captain has been captured.
    pub fn is_over(&self) -> bool {
        self.active == 0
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
    #[inline(always)]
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
        // Arithmetic, not `&&`: real commands fail for unpredictable reasons, and one branch
        // on the result is cheaper than one on each rule.
        let [source, target] = [mv.from, mv.to].map(|square| Piece::code(self.piece_at(square)));
        // Bit 0 of each: the source holds no piece of the side to move that moves so; the
        // target holds one of that side.
        let (bad_source, bad_target) =
            (!(mv.movers() & self.active) >> source, self.active >> target);
        Mask::from((bad_source | bad_target) & 1) | self.board.blockers(mv) == 0
    }

    fn is_own(&self, square: Square) -> bool {
        self.piece_at(square).is_some_and(|piece| piece.side() == self.turn)
    }

    /// The reason for a command that is illegal.
    pub(crate) fn why_illegal(&self, mv: Move) -> Illegal {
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
                .filter(|&square| mv.fits(mover) && self.piece_at(square).is_some())
                .min_by_key(steps_away)
                .map_or(Illegal::WrongShape, Illegal::Blocked)
        }
    }

    /// Makes a legal move, and returns the piece that it captures.
    #[inline(always)]
    pub(super) fn make(&mut self, mv: Move) -> Option<Piece> {
        debug_assert!(self.is_legal(mv), "{} is illegal", mv);
        let enemy_captain = self.enemy_captain[self.turn as usize];
        let own_captain = self.enemy_captain[!self.turn as usize];
        let (moved, captured) = self.board.shift(mv);
        self.turn = !self.turn;
        if mv.to == enemy_captain || mv.from == own_captain {
            self.recompute();
        } else {
            let aims = Move { from: mv.to, to: enemy_captain }.fits(moved);
            // Flipping every piece's bit hands the turn to the other side's codes.
            self.active ^= Piece::RED_CODES | Piece::RED_CODES << 1;
            // With both captains in place, only the mover and its victim change their aim.
            self.aimed &= !(mv.from.mask() | mv.to.mask());
            self.aimed |= if aims { mv.to.mask() } else { 0 };
        }
        debug_assert_eq!((self.active, self.enemy_captain, self.aimed), self.derived_state());
        captured
    }

    /// Whether either side attacks the other's captain. A finished game is never in check.
    #[inline(always)]
    pub fn is_check(&self) -> bool {
        self.checks().next().is_some()
    }

    /// Each move, of either side, that would capture a captain, ascending by source.
    #[inline]
    pub fn checks(&self) -> impl Iterator<Item = Move> + '_ {
        self.aims().filter(move |&mv| self.board.blockers(mv) == 0)
    }

    /// The moves that would give check if nothing stood in their way.
    #[inline]
    pub(crate) fn aims(&self) -> impl Iterator<Item = Move> + '_ {
        // A code's lowest bit is its side.
        let target = move |from| self.enemy_captain[Piece::code(self.piece_at(from)) % 2];
        squares(self.aimed).map(move |from| Move { from, to: target(from) })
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
