//! Choosing the moves that lead to a setup.
//!
//! The two sides cooperate, but neither may pass. Before each move, every square that lacks its
//! piece is assigned a piece and a route. The side to move then does the most useful thing that it
//! can: it clears a square that is needed, follows a route, or marks time out of the way. The
//! routes are worked out afresh for the next move, since this one has changed the board.

use super::route::{Assigned, cheapest_route, may_capture};
use super::setup::{Requirement, Setup};
use crate::differential::model::geometry::{fits, used_by};
use crate::differential::model::mailbox::Mailbox;
use crate::duck::{Kind, Move, Square};

/// How often a setup is planned at most. Sending one bystander away can bring another into line.
const MOST_ATTEMPTS: usize = 4;

impl Setup {
    /// Commands that lead from `start` to the setup and through it. `None` if the planner cannot
    /// get there in time for the whole to take at most `limit` commands.
    ///
    /// A check by a *bystander*, a piece that the setup does not mention, would hide a missed or a
    /// false check. So if a captain is required, bystanders that end up giving check are sent away,
    /// as far as the limit allows.
    pub fn plan(&self, start: &Mailbox, limit: usize) -> Option<Vec<Move>> {
        let mut setup = self.clone();
        let mut best = None;
        for _ in 0..MOST_ATTEMPTS {
            let mut board = start.clone();
            let Some(commands) = setup.play_through(&mut board, limit) else { break };
            best = Some(commands);

            let bystanders = setup.checking_bystanders(&board);
            if bystanders.is_empty() || !self.requires_captain() {
                break;
            }
            for square in bystanders {
                setup.squares.push(Requirement { square, piece: None });
            }
        }
        best
    }

    fn requires_captain(&self) -> bool {
        let mut pieces = self.squares.iter().filter_map(|required| required.piece);
        pieces.any(|piece| piece.kind() == Kind::Captain)
    }

    /// The squares that the setup does not mention, and from which a piece gives check.
    fn checking_bystanders(&self, board: &Mailbox) -> Vec<Square> {
        let is_mentioned = |square| self.squares.iter().any(|required| required.square == square);
        board.checks().map(|check| check.from).filter(|&square| !is_mentioned(square)).collect()
    }

    /// Plays moves until the setup is reached, and then its commands. Returns all that it played.
    fn play_through(&self, board: &mut Mailbox, limit: usize) -> Option<Vec<Move>> {
        let mut played = Vec::new();
        while !self.is_reached(board) {
            if played.len() + self.commands.len() >= limit {
                return None;
            }
            let mv = Routes::towards(self, board)?.best_move(board, played.len())?;
            board.play(mv);
            played.push(mv);
        }

        for &mv in &self.commands {
            board.play(mv);
            played.push(mv);
        }
        Some(played)
    }
}

/// What a move does for the setup, the most useful first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    /// It takes a piece off the reserved squares. This comes first, as it opens the routes.
    ClearsTheWay,
    FollowsRoute,
    /// It goes from one reserved square to another, from which there may be a way out.
    StaysInTheWay,
    /// It touches no reserved square.
    MarksTime,
    /// It enters a reserved square, and will take another move to undo.
    GetsInTheWay,
}

/// How the missing pieces are to reach their squares, as seen from one position.
struct Routes {
    assigned: Assigned,
    /// The first move of each route.
    first_moves: Vec<Move>,
    /// The squares that other pieces should keep off: those of the setup and of the routes.
    reserved: Vec<Square>,
}

impl Routes {
    /// `None` if some square cannot get its piece.
    fn towards(setup: &Setup, board: &Mailbox) -> Option<Routes> {
        let mut assigned = Assigned::default();
        let mut missing = Vec::new();
        for required in &setup.squares {
            let Some(piece) = required.piece else { continue };
            if required.is_met(board) {
                assigned.arrived.push(required.square);
            } else {
                missing.push((piece, required.square));
            }
        }

        let mut first_moves = Vec::new();
        let mut reserved: Vec<_> = setup.squares.iter().map(|required| required.square).collect();
        for (piece, goal) in missing {
            let route = cheapest_route(board, piece, goal, &assigned)?;
            assigned.travelling.push(route[0].from);
            first_moves.push(route[0]);
            reserved.extend(route.iter().flat_map(|&mv| used_by(mv)));

            // An enemy where the piece lands need not spend a move on leaving.
            for mv in route {
                if may_capture(board, piece, mv.to) {
                    reserved.retain(|&square| square != mv.to);
                }
            }
        }
        Some(Routes { assigned, first_moves, reserved })
    }

    /// The move to play after `ply` earlier ones, or `None` if every move would do harm.
    fn best_move(&self, board: &Mailbox, ply: usize) -> Option<Move> {
        let harmless = board.legal_moves().filter(|&mv| self.is_harmless(board, mv));
        harmless.min_by_key(|&mv| (self.purpose(mv), is_eventful(board, mv), tie_break(mv, ply)))
    }

    /// Whether the game goes on, and no assigned piece is captured or leaves its route.
    fn is_harmless(&self, board: &Mailbox, mv: Move) -> bool {
        if board.captain(!board.turn) == Some(mv.to) || self.assigned.contains(mv.to) {
            return false;
        }
        self.first_moves.contains(&mv) || !self.assigned.contains(mv.from)
    }

    fn purpose(&self, mv: Move) -> Purpose {
        if self.first_moves.contains(&mv) {
            return Purpose::FollowsRoute;
        }
        let was_in_the_way = self.reserved.contains(&mv.from);
        if self.reserved.contains(&mv.to) {
            if was_in_the_way { Purpose::StaysInTheWay } else { Purpose::GetsInTheWay }
        } else if was_in_the_way {
            Purpose::ClearsTheWay
        } else {
            Purpose::MarksTime
        }
    }
}

/// Whether the move captures, moves a captain, or aims at the enemy's. A plan avoids such moves
/// where it can, so that nothing happens in it but what the setup is about.
fn is_eventful(board: &Mailbox, mv: Move) -> bool {
    if board.at(mv.to).is_some() || board.captain(board.turn) == Some(mv.from) {
        return true;
    }
    let Some(piece) = board.at(mv.from) else { return false };
    let Some(enemy_captain) = board.captain(!board.turn) else { return false };
    fits(piece.kind(), Move { from: mv.to, to: enemy_captain })
}

/// A hash that orders equally good moves anew at each ply, so that no piece shuttles for ever.
/// Any small primes would do.
fn tie_break(mv: Move, ply: usize) -> usize {
    const MULTIPLIER: usize = 7;
    const MODULUS: usize = 97;
    (mv.from.index() * MULTIPLIER + mv.to.index()) * (ply + 1) % MODULUS
}

#[cfg(test)]
mod tests {
    use super::{Kind, Mailbox, Move, Setup, Square};
    use crate::duck::{Piece, Side};

    /// Blue's horse takes a red car in the middle of the board.
    fn horse_takes_car() -> Setup {
        let capture = Move::from_coordinates([6, 3, 4, 4]).unwrap();
        let mut board = Mailbox::empty(Side::Blue);
        board.put(capture.from, Some(Piece::new(Side::Blue, Kind::Horse)));
        board.put(capture.to, Some(Piece::new(Side::Red, Kind::Car)));
        Setup::of(&board, &[capture], [])
    }

    #[test]
    fn a_plan_reaches_the_setup_by_legal_moves() {
        let setup = horse_takes_car();
        let plan = setup.plan(&Mailbox::start(), 20).unwrap();
        let approach = plan.strip_suffix(&setup.commands[..]).unwrap();

        let mut board = Mailbox::start();
        for &mv in approach {
            assert!(board.play(mv));
        }
        assert!(setup.is_reached(&board));
    }

    #[test]
    fn there_is_no_plan_if_the_limit_is_too_low() {
        assert!(horse_takes_car().plan(&Mailbox::start(), 3).is_none());
    }

    #[test]
    fn there_is_no_plan_for_a_square_that_the_piece_never_reaches() {
        let odd_row = Square::new(1, 2).unwrap();
        let mut board = Mailbox::empty(Side::Red);
        board.put(odd_row, Some(Piece::new(Side::Red, Kind::Elephant)));
        assert!(Setup::of(&board, &[], [odd_row]).plan(&Mailbox::start(), 100).is_none());
    }
}
