//! Planning a short game that brings chosen pieces to chosen squares.

use super::geometry::used_by;
use crate::differential::mailbox::{Mailbox, Offset, fits, moves_from, path, shifted};
use crate::duck::{Kind, Move, Piece, Side, Square};
use std::{cmp::Reverse, collections::BTreeSet, collections::BinaryHeap};

/// The part of a position that seems to matter, and the commands to give there.
#[derive(Clone)]
pub(crate) struct Setup {
    /// What must stand on a square; `None` if it must be empty.
    pub(crate) squares: Vec<(Square, Option<Piece>)>,
    /// Who must be to move, if there are commands.
    pub(crate) turn: Side,
    pub(crate) commands: Vec<Move>,
}

/// The squares of the pieces that a setup has a use for.
struct Busy {
    settled: Vec<Square>,
    moving: Vec<Square>,
}

impl Setup {
    /// Requires the squares that a `line` of commands uses, `and` others, as they are in `game`.
    pub(crate) fn of(game: &Mailbox, line: &[Move], and: impl IntoIterator<Item = Square>) -> Self {
        let squares = BTreeSet::from_iter(line.iter().flat_map(|&mv| used_by(mv)).chain(and));
        let squares = squares.into_iter().map(|square| (square, game.at(square))).collect();
        Setup { squares, turn: game.turn, commands: line.into() }
    }

    /// The same setup in every place where it fits.
    pub(crate) fn everywhere(&self) -> impl Iterator<Item = Setup> {
        every_offset().filter_map(|offset| self.moved(|square| shifted(square, offset)))
    }

    pub(crate) fn moved(&self, shift: impl Fn(Square) -> Option<Square>) -> Option<Setup> {
        let squares = self.squares.iter().map(|&(square, piece)| Some((shift(square)?, piece)));
        let shift_move = |mv: &Move| Some(Move { from: shift(mv.from)?, to: shift(mv.to)? });
        let commands = self.commands.iter().map(shift_move).collect::<Option<_>>()?;
        Some(Setup { squares: squares.collect::<Option<_>>()?, turn: self.turn, commands })
    }

    /// At most `limit` commands that lead from `start` to the setup and through it.
    ///
    /// A check by a bystander would hide a missed or a false one. So if a captain is required,
    /// bystanders that end up giving check are sent away, as far as the limit allows.
    pub(crate) fn plan(&self, start: &Mailbox, limit: usize) -> Option<Vec<Move>> {
        let (mut setup, mut found) = (self.clone(), None);
        let mut pieces = self.squares.iter().filter_map(|&(_, piece)| piece);
        let has_captain = pieces.any(|piece| piece.kind() == Kind::Captain);
        for _ in 0..4 {
            let mut game = start.clone();
            let Some(moves) = setup.reach(&mut game, limit) else { break };
            found = Some(moves);
            let required = |square| setup.squares.iter().any(|&(on, _)| on == square);
            let bystanders: Vec<_> = game.checks().filter(|mv| !required(mv.from)).collect();
            if !has_captain || bystanders.is_empty() {
                break;
            }
            setup.squares.extend(bystanders.iter().map(|check| (check.from, None)));
        }
        found
    }

    fn reach(&self, game: &mut Mailbox, limit: usize) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        while self.squares.iter().any(|&(square, piece)| game.at(square) != piece)
            || (game.turn != self.turn && !self.commands.is_empty())
        {
            let has_room = moves.len() + self.commands.len() < limit;
            let mv = has_room.then(|| self.next_move(game, moves.len()))??;
            game.play(mv);
            moves.push(mv);
        }
        self.commands.iter().for_each(|&mv| _ = game.play(mv));
        Some([&moves[..], &self.commands].concat())
    }

    /// Assigns a piece and a route to each square that lacks its piece. Then the side to move
    /// clears a route, follows one, or marks time out of the way.
    fn next_move(&self, game: &Mailbox, ply: usize) -> Option<Move> {
        let wanted = self.squares.iter().filter_map(|&(square, piece)| Some((square, piece?)));
        let (settled, absent): (Vec<_>, _) = wanted.partition(|it| game.at(it.0) == Some(it.1));
        let mut busy = Busy { settled: settled.iter().map(|it| it.0).collect(), moving: vec![] };
        let mut reserved: Vec<Square> = self.squares.iter().map(|&(square, _)| square).collect();
        let mut first_hops = Vec::new();
        for (goal, piece) in absent {
            let route = route(game, piece, goal, &busy)?;
            busy.moving.push(route[0].from);
            first_hops.push(route[0]);
            // An enemy where the piece lands need not spend a move on leaving.
            let is_taken = |on| route.iter().any(|hop| hop.to == on) && is_prey(game, piece, on);
            reserved.extend(route.iter().flat_map(|&hop| used_by(hop)));
            reserved.retain(|&square| !is_taken(square));
        }
        let enemy_captain = game.captain(!game.turn);
        let assigned = [busy.settled, busy.moving].concat();
        let allowed = |mv: &Move| {
            let spares = Some(mv.to) != enemy_captain && !assigned.contains(&mv.to);
            spares && (first_hops.contains(mv) || !assigned.contains(&mv.from))
        };
        game.legal_moves().filter(allowed).min_by_key(|&mv| {
            // Lowest first: leave a square that is needed, follow a route, or keep out of the way.
            let urgency = match (reserved.contains(&mv.from), reserved.contains(&mv.to)) {
                _ if first_hops.contains(&mv) => 1,
                (true, false) => 0,
                (true, true) => 2,
                (false, false) => 3,
                (false, true) => 4,
            };
            let aim = |to| Move { from: mv.to, to };
            let aims = |piece: Piece| enemy_captain.is_some_and(|to| fits(piece.kind(), aim(to)));
            let is_loud = game.at(mv.to).is_some() || game.captain(game.turn) == Some(mv.from);
            let is_eventful = is_loud || game.at(mv.from).is_some_and(aims);
            // The last key is a hash of move and ply, so that no piece shuttles for ever.
            (urgency, is_eventful, (mv.from.index() * 7 + mv.to.index()) * (ply + 1) % 97)
        })
    }
}

pub(crate) fn every_offset() -> impl Iterator<Item = Offset> {
    (-9..=9).flat_map(|rows| (-8..=8).map(move |columns| (rows, columns)))
}

fn is_prey(game: &Mailbox, of: Piece, on: Square) -> bool {
    game.at(on).is_some_and(|other| other.side() != of.side() && other.kind() != Kind::Captain)
}

/// The cheapest way for a free piece to reach `goal`, by Dijkstra's search back from there. A
/// piece in the way costs the move that clears it.
fn route(game: &Mailbox, piece: Piece, goal: Square, busy: &Busy) -> Option<Vec<Move>> {
    let mut onward = [None; Square::COUNT];
    let mut queue = BinaryHeap::from([Reverse((0, goal, goal))]);
    while let Some(Reverse((cost, square, next))) = queue.pop() {
        if onward[square.index()].is_some() || busy.settled.contains(&square) {
            continue;
        }
        onward[square.index()] = Some(next);
        if game.at(square) == Some(piece) && !busy.moving.contains(&square) {
            let hop = |from: Square| Some(Move { from, to: onward[from.index()]? });
            let hops = std::iter::successors(hop(square), |mv| hop(mv.to));
            return Some(hops.take_while(|mv| mv.from != goal).collect());
        }
        // In thirds of a move. Settled pieces are as good as walls; an enemy is simply taken.
        let toll = |&on: &Square| match game.at(on) {
            None => 0,
            Some(_) if busy.settled.contains(&on) => 1000,
            Some(_) if busy.moving.contains(&on) => 8,
            Some(_) if on == square && is_prey(game, piece, on) => 1,
            Some(_) => 3,
        };
        for back in moves_from(piece.kind(), square).filter(|mv| onward[mv.to.index()].is_none()) {
            let legs = path(Move { from: back.to, to: square });
            let tolls: u32 = legs.iter().chain([&square]).map(toll).sum();
            queue.push(Reverse((cost + 3 + tolls, back.to, square)));
        }
    }
    None
}
