//! The cheapest route that brings a piece to a square, as if nobody else moved.
//!
//! Any piece of the right side and kind will do, so this is Dijkstra's search *backwards*: it
//! starts at the goal and ends at the first such piece that it meets. Every move can be made in
//! reverse on an empty board, so the squares that lead to a square are those that it leads to.
//!
//! A piece in the way does not close a route, since the planner can move it aside. It only makes
//! the route dearer.

use crate::differential::model::geometry::{moves_from, path};
use crate::differential::model::mailbox::Mailbox;
use crate::duck::{Kind, Move, Piece, Square};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// In thirds of a move, so that a toll can be less than a move.
type Cost = u32;

const MOVE: Cost = 3;
/// Landing on an enemy takes no extra move, but a quiet route is a little better.
const CAPTURE_TOLL: Cost = 1;
/// A piece that the setup has no use for takes one move to step aside.
const BYSTANDER_TOLL: Cost = MOVE;
/// A piece with a route of its own leaves only by that route, which may mean a wait.
const TRAVELLING_TOLL: Cost = 8;
/// A piece that has arrived never leaves, so it is as good as a wall.
const ARRIVED_TOLL: Cost = 1000;

/// The squares of the pieces that a setup already has a use for.
#[derive(Default)]
pub(super) struct Assigned {
    /// These pieces stand where they are required.
    pub(super) arrived: Vec<Square>,
    /// These have been given a route.
    pub(super) travelling: Vec<Square>,
}

impl Assigned {
    pub(super) fn contains(&self, square: Square) -> bool {
        self.arrived.contains(&square) || self.travelling.contains(&square)
    }
}

/// An entry in the search's queue: one way from a square to the goal. The cheapest sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    cost: Cost,
    square: Square,
    /// The square after this one, on the way to the goal.
    next: Square,
}

/// By square: the next square of its cheapest route, once the search knows that.
type NextSquares = [Option<Square>; Square::COUNT];

/// The moves that bring a `piece` that is not yet assigned to `goal`, or `None` if no such piece
/// can get there.
pub(super) fn cheapest_route(
    board: &Mailbox,
    piece: Piece,
    goal: Square,
    assigned: &Assigned,
) -> Option<Vec<Move>> {
    let mut next_squares: NextSquares = [None; Square::COUNT];
    let mut least_costs = [Cost::MAX; Square::COUNT];
    let mut queue = BinaryHeap::from([Reverse(Entry { cost: 0, square: goal, next: goal })]);

    while let Some(Reverse(Entry { cost, square, next })) = queue.pop() {
        if next_squares[square.index()].is_some() || assigned.arrived.contains(&square) {
            continue;
        }
        next_squares[square.index()] = Some(next);
        if board.at(square) == Some(piece) && !assigned.travelling.contains(&square) {
            return Some(follow(&next_squares, square, goal));
        }

        for backwards in moves_from(piece.kind(), square) {
            let previous = backwards.to;
            let least = &mut least_costs[previous.index()];
            if next_squares[previous.index()].is_some() || cost + MOVE >= *least {
                continue;
            }
            let forwards = Move { from: previous, to: square };
            let cost = cost + cost_of_move(board, piece, forwards, assigned);
            if cost < *least {
                *least = cost;
                queue.push(Reverse(Entry { cost, square: previous, next: square }));
            }
        }
    }
    None
}

/// Reads a route off the finished search.
fn follow(next_squares: &NextSquares, start: Square, goal: Square) -> Vec<Move> {
    let mut route = Vec::new();
    let mut from = start;
    while from != goal {
        let to = next_squares[from.index()].expect("the search came through this square");
        route.push(Move { from, to });
        from = to;
    }
    route
}

/// One move, and a toll for each piece on its legs or its target.
fn cost_of_move(board: &Mailbox, piece: Piece, mv: Move, assigned: &Assigned) -> Cost {
    let toll = |square: Square| {
        if board.at(square).is_none() {
            0
        } else if assigned.arrived.contains(&square) {
            ARRIVED_TOLL
        } else if assigned.travelling.contains(&square) {
            TRAVELLING_TOLL
        } else if square == mv.to && may_capture(board, piece, square) {
            CAPTURE_TOLL
        } else {
            BYSTANDER_TOLL
        }
    };
    let on_legs: Cost = path(mv).iter().copied().map(toll).sum();
    MOVE + on_legs + toll(mv.to)
}

/// Whether the square holds an enemy of `piece` that can be taken without ending the game.
pub(super) fn may_capture(board: &Mailbox, piece: Piece, square: Square) -> bool {
    board
        .at(square)
        .is_some_and(|other| other.side() != piece.side() && other.kind() != Kind::Captain)
}
