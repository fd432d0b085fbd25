//! Two pieces that meet, drawn at random, and a game that brings them together.
//!
//! A *scene* is a nearly empty board: an *actor* with one of its steps, another piece on a leg or
//! on the target of that step, and the captains. Asking which rules a scene shows is quick.
//! Planning a game that reaches it takes as long as many runs of a fuzzer, so the mutator does that
//! only for a scene that shows a new rule.

use crate::differential::coverage::{self, Rule};
use crate::differential::inputs::Choices;
use crate::differential::model::geometry::{moves_from, path, shifted, steps, used_by, wrapped};
use crate::differential::model::mailbox::{Mailbox, START};
use crate::differential::model::planner::Setup;
use crate::differential::model::territory::FROM_HOME;
use crate::duck::{Kind, Move, Piece, Side, Square};

/// A scene is put in the best of this many places, since a short game is quick to plan and to run.
const PLACES: usize = 8;
const LONGEST_GAME: usize = 40;

/// The kinds that can be blocked. A car has far more ways to be than the others.
const BLOCKABLE: [Kind; 6] =
    [Kind::Elephant, Kind::Horse, Kind::Duck, Kind::Car, Kind::Car, Kind::Car];
/// The kinds that reach a captain in few moves.
const QUICK_CHECKERS: [Kind; 3] = [Kind::Horse, Kind::Duck, Kind::Car];

/// What happens in a scene.
#[derive(Clone, Copy, PartialEq)]
enum Plot {
    /// The other piece stands in the way of the actor's move.
    BlockedMove,
    /// It stands between the actor and the enemy captain.
    BlockedCheck,
    /// It stands on the target, so it is captured if it is an enemy.
    Landing,
    /// It is captured while a third piece gives check.
    CaptureWithCheck,
}

pub(super) struct Scene {
    board: Mailbox,
    /// The actor's move. There is none if it only aims at the captain.
    command: Option<Move>,
    /// From a piece to the enemy captain, if the scene is about check.
    line: Option<Move>,
}

impl Scene {
    /// `None` if the pieces that were drawn do not fit together.
    pub(super) fn draw(choices: &mut Choices<'_>) -> Option<Scene> {
        use Plot::{BlockedCheck, BlockedMove, CaptureWithCheck, Landing};
        let plot = choices.pick(&[BlockedMove, BlockedCheck, Landing, CaptureWithCheck]);
        let is_blocked = plot == BlockedMove || plot == BlockedCheck;

        let side = choices.pick(&Side::ALL);
        let kinds: &[Kind] = if is_blocked { &BLOCKABLE } else { &Kind::ALL };
        let actor = Piece::new(side, choices.pick(kinds));
        let other_side = if plot == CaptureWithCheck { !side } else { choices.pick(&Side::ALL) };
        let other = Piece::new(other_side, choices.pick(&Kind::ALL));
        let enemy_captain = Piece::new(!side, Kind::Captain);

        let steps = steps(actor.kind());
        let step = &steps[choices.below(steps.len())];
        let to_other = if !is_blocked {
            step.offset
        } else if step.legs.is_empty() {
            return None;
        } else {
            choices.pick(&step.legs)
        };

        // Each place comes with the number of moves that its pieces need to get there.
        let place_at = |from: Square| {
            let mv = Move { from, to: shifted(from, step.offset)? };
            let others_square = shifted(from, to_other)?;
            let mut moves =
                FROM_HOME.moves(actor, from)? + FROM_HOME.moves(other, others_square)?;
            if plot == BlockedCheck {
                moves += FROM_HOME.moves(enemy_captain, mv.to)?;
            }
            Some((moves, mv, others_square))
        };
        let places = (0..PLACES).filter_map(|_| place_at(wrapped(choices.wide())));
        let (_, mv, others_square) = places.min()?;

        let mut board = Mailbox::empty(side);
        place(&mut board, mv.from, actor)?;
        place(&mut board, others_square, other)?;
        if plot == BlockedCheck {
            place(&mut board, mv.to, enemy_captain)?;
        }
        place_missing_captains(&mut board)?;

        let (command, line) = match plot {
            BlockedMove | Landing => (Some(mv), None),
            BlockedCheck => (None, Some(mv)),
            CaptureWithCheck => (Some(mv), Some(place_checker(&mut board, mv, choices)?)),
        };
        Some(Scene { board, command, line })
    }

    pub(super) fn rules(&self) -> Vec<Rule> {
        let sightings = match self.command {
            Some(command) => coverage::duck::continuing(self.board.clone(), &[command]),
            None => coverage::duck::in_position(&self.board),
        };
        // The other rules of check come from where the captains happen to be, and a game would
        // not keep them there.
        let is_staged = |line: Option<Move>| line.is_none() || line == self.line;
        let staged = sightings.iter().filter(|sighting| is_staged(sighting.line_to_captain));
        staged.map(|sighting| sighting.rule).collect()
    }

    /// A game from the starting position that ends in this scene, if the planner finds one.
    pub(super) fn game(&self) -> Option<Vec<Move>> {
        let line_squares = self.line.into_iter().flat_map(used_by);
        Setup::of(&self.board, self.command.as_slice(), line_squares).plan(&START, LONGEST_GAME)
    }
}

/// Puts a piece on the board. `None` if the square is taken, or if that makes a second captain.
fn place(board: &mut Mailbox, square: Square, piece: Piece) -> Option<()> {
    let is_second_captain = piece.kind() == Kind::Captain && board.captain(piece.side()).is_some();
    if board.at(square).is_some() || is_second_captain {
        return None;
    }
    board.put(square, Some(piece));
    Some(())
}

/// A captain that has no part in the scene stays where it starts.
fn place_missing_captains(board: &mut Mailbox) -> Option<()> {
    for side in Side::ALL {
        if board.captain(side).is_none() {
            place(board, START.captain(side)?, Piece::new(side, Kind::Captain))?;
        }
    }
    Some(())
}

/// Adds a piece that gives check after the capture, and returns that check.
fn place_checker(board: &mut Mailbox, capture: Move, choices: &mut Choices<'_>) -> Option<Move> {
    let checker = Piece::new(choices.pick(&Side::ALL), choices.pick(&QUICK_CHECKERS));
    let captain = board.after(capture).captain(!checker.side())?;

    // Every move can be made in reverse on an empty board.
    let squares: Vec<Square> = moves_from(checker.kind(), captain).map(|mv| mv.to).collect();
    let from = choices.pick(&squares);
    if path(capture).contains(&from) {
        return None;
    }
    place(board, from, checker)?;
    Some(Move { from, to: captain })
}
