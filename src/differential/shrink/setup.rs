//! Planning a short game that brings chosen pieces to chosen squares.

use crate::differential::mailbox::{Mailbox, Offset, fits, moves_from, path, shifted};
use crate::duck::{Kind, Move, Piece, Side, Square};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The part of a position that seems to matter, and the commands to give there.
#[derive(Clone)]
pub(crate) struct Setup {
    /// What must stand on a square; `None` if it must be empty.
    pub(crate) squares: Vec<(Square, Option<Piece>)>,
    /// Who must be to move, if there are commands.
    pub(crate) turn: Side,
    pub(crate) commands: Vec<Move>,
}

impl Setup {
    /// Requires the squares that the commands use, and `more`, as they are in `game`.
    pub(crate) fn of(
        game: &Mailbox,
        commands: &[Move],
        more: impl IntoIterator<Item = Square>,
    ) -> Setup {
        let mut squares: Vec<Square> =
            commands.iter().flat_map(|&mv| used_by(mv)).chain(more).collect();
        squares.sort();
        squares.dedup();
        let squares = squares.into_iter().map(|square| (square, game.at(square))).collect();
        Setup { squares, turn: game.turn, commands: commands.into() }
    }

    /// The same setup in every place where it fits.
    pub(crate) fn everywhere(&self) -> impl Iterator<Item = Setup> {
        every_offset().filter_map(|offset| self.shifted(offset))
    }

    pub(super) fn shifted(&self, offset: Offset) -> Option<Setup> {
        let shift = |square| shifted(square, offset);
        let squares = self.squares.iter().map(|&(square, piece)| Some((shift(square)?, piece)));
        let commands =
            self.commands.iter().map(|mv| Some(Move { from: shift(mv.from)?, to: shift(mv.to)? }));
        Some(Setup {
            squares: squares.collect::<Option<_>>()?,
            turn: self.turn,
            commands: commands.collect::<Option<_>>()?,
        })
    }

    /// At most `limit` commands that lead from `start` to the setup and through it.
    ///
    /// A check by a bystander would hide a missed or a false one. So if a captain is required,
    /// bystanders that end up giving check are sent away, as far as the limit allows.
    pub(crate) fn plan(&self, start: &Mailbox, limit: usize) -> Option<Vec<Move>> {
        let (mut setup, mut found) = (self.clone(), None);
        let has_captain =
            self.squares.iter().any(|(_, piece)| piece.is_some_and(|p| p.kind() == Kind::Captain));
        for _ in 0..4 {
            let mut game = start.clone();
            let Some(moves) = setup.reach(&mut game, limit) else { break };
            found = Some(moves);
            let required = |square| setup.squares.iter().any(|&(on, _)| on == square);
            let bystanders: Vec<_> =
                game.checks().filter(|mv| !required(mv.from)).map(|mv| (mv.from, None)).collect();
            if !has_captain || bystanders.is_empty() {
                break;
            }
            setup.squares.extend(bystanders);
        }
        found
    }

    fn reach(&self, game: &mut Mailbox, limit: usize) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        while self.squares.iter().any(|&(square, piece)| game.at(square) != piece)
            || (game.turn != self.turn && !self.commands.is_empty())
        {
            if moves.len() + self.commands.len() >= limit {
                return None;
            }
            let mv = self.next_move(game, moves.len())?;
            game.play(mv);
            moves.push(mv);
        }
        for &mv in &self.commands {
            game.play(mv);
            moves.push(mv);
        }
        Some(moves)
    }

    /// Assigns a piece and a route to each square that lacks its piece. Then the side to move clears a route,
    /// follows one, or marks time out of the way.
    fn next_move(&self, game: &Mailbox, ply: usize) -> Option<Move> {
        let wanted = self.squares.iter().filter_map(|&(square, piece)| Some((square, piece?)));
        let (settled, absent): (Vec<_>, Vec<_>) =
            wanted.partition(|&(on, piece)| game.at(on) == Some(piece));
        let mut assigned: Vec<Square> = settled.iter().map(|&(square, _)| square).collect();
        let mut reserved: Vec<Square> = self.squares.iter().map(|&(square, _)| square).collect();
        let mut first_hops = Vec::new();
        for (goal, piece) in absent {
            let route = route(game, piece, goal, &assigned, settled.len())?;
            assigned.push(route[0].from);
            first_hops.push(route[0]);
            reserved.extend(route.into_iter().flat_map(used_by));
        }
        let enemy_captain = game.captain(!game.turn);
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
            let is_eventful = game.at(mv.to).is_some()
                || game.captain(game.turn) == Some(mv.from)
                || enemy_captain.is_some_and(|to| {
                    game.at(mv.from).is_some_and(|p| fits(p.kind(), Move { from: mv.to, to }))
                });
            // The last key is a hash of move and ply, so that no piece shuttles for ever.
            (urgency, is_eventful, (mv.from.index() * 7 + mv.to.index()) * (ply + 1) % 97)
        })
    }
}

pub(super) fn every_offset() -> impl Iterator<Item = Offset> {
    (-9..=9).flat_map(|rows| (-8..=8).map(move |columns| (rows, columns)))
}

/// The source, the path and the target.
pub(crate) fn used_by(mv: Move) -> impl Iterator<Item = Square> {
    path(mv).iter().copied().chain([mv.from, mv.to])
}

/// The cheapest way for a piece that is not yet assigned to reach `goal`, by Dijkstra's search
/// back from there. A piece in the way costs the move that clears it. The first `settled`
/// assigned pieces are in place, and never give way.
fn route(
    game: &Mailbox,
    piece: Piece,
    goal: Square,
    assigned: &[Square],
    settled: usize,
) -> Option<Vec<Move>> {
    let mut onward = [None; Square::COUNT];
    let mut queue = BinaryHeap::from([Reverse((0, goal, goal))]);
    while let Some(Reverse((cost, square, next))) = queue.pop() {
        if onward[square.index()].is_some() || assigned[..settled].contains(&square) {
            continue;
        }
        onward[square.index()] = Some(next);
        if game.at(square) == Some(piece) && !assigned.contains(&square) {
            let hop = |from: Square| {
                onward[from.index()].filter(|_| from != goal).map(|to| Move { from, to })
            };
            return Some(std::iter::successors(hop(square), |mv| hop(mv.to)).collect());
        }
        // In thirds of a move. Settled pieces are as good as walls; an enemy is simply taken.
        let toll = |on: Square| match game.at(on) {
            None => 0,
            Some(_) if assigned[..settled].contains(&on) => 1000,
            Some(_) if assigned.contains(&on) => 8,
            Some(other)
                if on == square
                    && other.side() != piece.side()
                    && other.kind() != Kind::Captain =>
            {
                1
            }
            Some(_) => 3,
        };
        for back in
            moves_from(piece.kind(), square).filter(|back| onward[back.to.index()].is_none())
        {
            let tolls: u32 = path(Move { from: back.to, to: square })
                .iter()
                .copied()
                .chain([square])
                .map(toll)
                .sum();
            queue.push(Reverse((cost + 3 + tolls, back.to, square)));
        }
    }
    None
}
