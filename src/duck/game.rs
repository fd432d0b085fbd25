//! Turns, legality, check and the end of the game.
//!
//! The plain way to answer a command is this:
//!
//! ```text
//! refuse it if the game is over,
//!           or the source holds no piece of the side to move,
//!           or the target holds one,
//!           or the piece does not move like that,
//!           or a square on its path is occupied
//! move the piece, and pass the turn
//! the game is over if a captain was captured
//! otherwise it is check if any piece could now capture the other side's captain
//! ```
//!
//! [`Game::why_illegal`] refuses in just that way. Two tricks make the usual case faster.
//!
//! **Legality without branches.** Real commands fail for reasons that a processor cannot predict,
//! and each wrong guess costs more than all the tests together. So [`Game::is_legal`] works out
//! every rule as a bit, and leaves one branch on the result. It can do so because the game keeps
//! the set of *active* pieces: those of the side to move, or none once the game is over.
//!
//! **Check without a search.** A piece is *aimed* if it would attack the other side's captain were
//! nothing in its way. Only an aimed piece can give check, and usually there are few or none. Aim
//! depends on just two squares, the piece's and the captain's. So unless a captain moves or falls,
//! a move changes the aimed set only at its own source and target, and [`Game::make`] updates those
//! two bits. The check test then looks at the paths of the aimed pieces alone. A piece that blocks
//! or uncovers a check needs no special care, since the paths are looked at afresh each time.

use super::board::{Board, Shifted};
use super::outcome::{Illegal, Outcome};
use super::piece::{ALL_PIECES, Kind, Piece, PieceSet, Side, pieces_of};
use super::square::{Mask, Move, Square, squares};
use core::fmt;

/// A position: the board and the side to move. `FromStr` and `Display` use FEN, in which the rows
/// run from 9 down to 0, capitals are red, and a final `w` or `b` says that red or blue is to move.
///
/// Each side has at most 16 pieces and one captain, and at least one side has a captain.
///
/// ```
/// use duckcube::duck::{Game, Illegal, Move};
///
/// let mut game: Game = "4k4/9/9/9/9/9/9/9/9/R3K4 w".parse()?;
///
/// // Red's car goes up to the row of blue's captain, and gives check.
/// let up = Move::from_coordinates([0, 0, 9, 0]).unwrap();
/// assert_eq!(game.play(up)?.to_string(), "red car;NA;yes;no");
///
/// // It cannot capture yet, for it is blue's turn.
/// let capture = Move::from_coordinates([9, 0, 9, 4]).unwrap();
/// assert_eq!(game.play(capture), Err(Illegal::WrongSide));
/// assert_eq!(game.to_string(), "R3k4/9/9/9/9/9/9/9/9/4K4 b");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) board: Board,
    state: State,
}

/// The side to move, and what follows from that and the board. [`State::of`] defines it, and
/// [`Game::make`] keeps it up to date with less work.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    turn: Side,
    /// The pieces of the side to move, or none once the game is over.
    active: PieceSet,
    /// By side: where the other side's captain stands. It means nothing once the game is over.
    enemy_captain: [Square; 2],
    /// The squares of the aimed pieces of both sides, or none once the game is over.
    aimed: Mask,
}

impl State {
    #[inline(always)]
    fn of(board: &Board, turn: Side) -> State {
        let captains = (captain_on(board, Side::Red), captain_on(board, Side::Blue));
        let (Some(red_captain), Some(blue_captain)) = captains else {
            // The game is over.
            return State { turn, active: 0, enemy_captain: [Square::FIRST; 2], aimed: 0 };
        };
        let aimed_red = board.aimed_at(blue_captain, Side::Red);
        let aimed_blue = board.aimed_at(red_captain, Side::Blue);
        State {
            turn,
            active: pieces_of(turn),
            enemy_captain: [blue_captain, red_captain],
            aimed: aimed_red | aimed_blue,
        }
    }
}

/// For the assertion in [`Game::make`], whose reader wants squares and not a mask.
impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let State { turn, active, enemy_captain, aimed } = *self;
        write!(f, "{turn} to move, active {active:#b}, enemy captains {enemy_captain:?}, aimed ")?;
        f.debug_list().entries(squares(aimed)).finish()
    }
}

fn captain_on(board: &Board, side: Side) -> Option<Square> {
    squares(board.pieces(side, Kind::Captain)).next()
}

/// A piece that may move, and where to.
pub(super) struct Mobility {
    pub(super) from: Square,
    pub(super) targets: Mask,
}

impl Game {
    /// The starting position.
    pub fn new() -> Game {
        let start = "rhegkgehr/9/d7d/s1s1s1s1s/9/9/S1S1S1S1S/D7D/9/RHEGKGEHR w";
        start.parse().expect("the starting position is valid")
    }

    pub(super) fn from_board(board: Board, turn: Side) -> Game {
        Game { state: State::of(&board, turn), board }
    }

    /// The side to move. The turn passes after every legal move, the last one too.
    pub fn turn(&self) -> Side {
        self.state.turn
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
        captain_on(&self.board, side)
    }

    /// Whether a captain has been captured.
    pub fn is_over(&self) -> bool {
        self.state.active == 0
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
        let source_code = Piece::code(self.piece_at(mv.from));
        let target_code = Piece::code(self.piece_at(mv.to));

        // The source must hold an active piece that moves like this. That one test also refuses
        // an empty source and a finished game. The target must not hold an active piece.
        let bad_sources = !(mv.movers() & self.state.active);
        let bad_targets = self.state.active;

        // Shifting a set by a code brings that piece's bit down to bit 0.
        let has_bad_end = ((bad_sources >> source_code) | (bad_targets >> target_code)) & 1;
        let objections = Mask::from(has_bad_end) | self.board.blockers(mv);
        objections == 0
    }

    /// The reason for a command that is illegal.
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
        } else if !mv.fits(mover) {
            Illegal::WrongShape
        } else {
            Illegal::Blocked(self.nearest_blocker(mv).expect("no other reason is left"))
        }
    }

    /// Whether the square holds a piece of the side to move.
    fn is_own(&self, square: Square) -> bool {
        self.piece_at(square).is_some_and(|piece| piece.side() == self.turn())
    }

    /// The first occupied square that a move comes to on its path.
    fn nearest_blocker(&self, mv: Move) -> Option<Square> {
        let blockers = mv.path().filter(|&square| self.piece_at(square).is_some());
        blockers.min_by_key(|square| {
            square.row().abs_diff(mv.from.row()) + square.column().abs_diff(mv.from.column())
        })
    }

    /// Makes a legal move, and returns the piece that it captures.
    #[inline(always)]
    pub(super) fn make(&mut self, mv: Move) -> Option<Piece> {
        debug_assert!(self.is_legal(mv), "{} is illegal", mv);
        let side = self.turn();
        let enemy_captain = self.state.enemy_captain[side as usize];
        let own_captain = self.state.enemy_captain[!side as usize];

        let Shifted { moved, captured } = self.board.shift(mv);
        self.state.turn = !self.state.turn;

        if mv.to == enemy_captain || mv.from == own_captain {
            // A captain has fallen or moved, which can change the aim of any piece.
            self.recompute_state();
        } else {
            let is_aimed = Move { from: mv.to, to: enemy_captain }.fits(moved);
            // One side's pieces leave the set, and the other's enter it.
            self.state.active ^= ALL_PIECES;
            // The mover has left the source, and whatever stood on the target is gone.
            self.state.aimed &= !(mv.from.mask() | mv.to.mask());
            self.state.aimed |= if is_aimed { mv.to.mask() } else { 0 };
        }
        debug_assert_eq!(self.state, State::of(&self.board, self.turn()));
        captured
    }

    /// Few moves need this, so it is kept out of the code of the others.
    #[inline(never)]
    fn recompute_state(&mut self) {
        self.state = State::of(&self.board, self.turn());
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
    fn aims(&self) -> impl Iterator<Item = Move> + '_ {
        squares(self.state.aimed).map(move |from| {
            // A code's lowest bit is its side. Taking that spares a test for an empty square.
            let side_index = Piece::code(self.piece_at(from)) % 2;
            Move { from, to: self.state.enemy_captain[side_index] }
        })
    }

    /// The legal moves, in ascending order. A finished game has none.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.mobilities().flat_map(|Mobility { from, targets }| {
            squares(targets).map(move |to| Move { from, to })
        })
    }

    /// The legal moves, piece by piece.
    pub(super) fn mobilities(&self) -> impl Iterator<Item = Mobility> + '_ {
        let own = if self.is_over() { 0 } else { self.board.army(self.turn()) };
        squares(own).filter_map(move |from| {
            let kind = self.piece_at(from)?.kind();
            Some(Mobility { from, targets: self.board.attacks(kind, from) & !own })
        })
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new()
    }
}
