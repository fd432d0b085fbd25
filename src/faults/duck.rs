//! Duck chess as contestants write it, with one table for moves and one for check, and
//! room for a mistake in either or in the loop around them.

use super::{Fault, Model};
use crate::differential::mailbox::{Mailbox, Offset, offset, shifted, steps};
use crate::duck::{Kind, Move, Outcome, Piece, Side, Square};
use crate::{judge::Command, judge::duck_line, model::geometry::Table};
use {RuleFault::*, TableFault::*};

/// The table entries that a fault touches. `None` matches all.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub(super) table: Option<Table>,
    pub(super) side: Option<Side>,
    pub(super) kind: Option<Kind>,
    pub(super) offsets: Option<Vec<Offset>>,
}

/// A mistake in table entries.
#[derive(Clone, Copy)]
pub(super) enum TableFault {
    Missing,
    /// The offset is allowed, with no legs, though it is not the piece's.
    Extra,
    /// Passes over a piece: on which leg, and whether of the mover's side. `None` matches all.
    Jumps(Option<usize>, Option<bool>),
    JumpsLastLeg,
    LegMirrored,
    LegDiagonal,
    /// The target is thought to be off the board.
    ShunsRow(i32),
    ShunsColumn(i32),
    /// An offset past the end of a row comes back in the next.
    Wraps,
    TakesOwn,
    StandsStill,
}

/// A mistake outside the tables.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RuleFault {
    /// After the end, when this side and this kind win. `None` matches all.
    LateCheck(Option<Side>, Option<Kind>),
    CapturedCaptainInCheck,
    CaptainsNeverMove,
    CheckByMoverOnly,
    CheckByMovedPieceOnly,
    ChecksCancel,
    CarScanStops,
    FacingCaptains,
    SelfCheckRefused,
    CheckmateEnds,
    EndsOnlyFor(Side),
    PlaysOn,
    InvalidPassesTurn,
    IgnoresTurn,
    DuckStartsAside(Square),
}

pub(super) fn answers(faults: &[&Fault], commands: &[Command]) -> impl Iterator<Item = String> {
    let mut game = FaultyGame::new(faults);
    commands.iter().map(move |&command| duck_line(game.answer(command)))
}

/// Each line of a game with `faults`, and what it would be at that point without the first.
pub(super) fn contrast(faults: &[&Fault], game: &[Command]) -> impl Iterator<Item = [String; 2]> {
    let (mut with, mut without) = (FaultyGame::new(faults), FaultyGame::new(&faults[1..]));
    game.iter().map(move |&command| {
        let outcomes = [with.answer(command), without.answer(command)];
        if outcomes[0] != outcomes[1] {
            without = FaultyGame { faults: without.faults, ..with.clone() };
        }
        outcomes.map(duck_line)
    })
}

#[derive(Clone)]
struct FaultyGame<'a> {
    faults: &'a [&'a Fault],
    board: Mailbox,
    /// By side. A captured captain's last square stays here.
    captains: [Square; 2],
    over: bool,
}

impl<'a> FaultyGame<'a> {
    fn new(faults: &'a [&'a Fault]) -> FaultyGame<'a> {
        let mut board = Mailbox::start();
        for fault in faults {
            if let Model::DuckRule(DuckStartsAside(on)) = fault.model {
                let aside = shifted(on, (0, 1)).or(shifted(on, (0, -1))).unwrap_or(on);
                board.put(aside, board.at(on));
                board.put(on, None);
            }
        }
        let captains = Side::ALL.map(|side| board.captain(side).expect("both start on the board"));
        FaultyGame { faults, board, captains, over: false }
    }

    fn answer(&mut self, command: Command) -> Option<Outcome> {
        let outcome = Move::from_coordinates(command).and_then(|mv| self.play(mv));
        if outcome.is_none() && self.has(InvalidPassesTurn) {
            self.board.turn = !self.board.turn;
        }
        outcome
    }

    fn has(&self, rule: RuleFault) -> bool {
        self.faults.iter().any(|fault| matches!(fault.model, Model::DuckRule(own) if own == rule))
    }

    fn reaches(&self, table: Table, piece: Piece, mv @ Move { from, to }: Move) -> bool {
        let (x, y) = offset(mv);
        let entry = self.faults.iter().find_map(|fault| {
            let Model::DuckTable(scope, entry) = &fault.model else { return None };
            let touched = scope.kind.is_none_or(|kind| kind == piece.kind())
                && scope.table.is_none_or(|only| only == table)
                && scope.side.is_none_or(|side| side == piece.side())
                && scope.offsets.as_ref().is_none_or(|offsets| offsets.contains(&(x, y)));
            touched.then_some(*entry)
        });
        let side_at = |offset| self.board.side_at(shifted(from, offset)?);
        let is_clear = |step: Offset| {
            let steps = steps(piece.kind());
            let Ok(index) = steps.binary_search_by_key(&step, |step| step.0) else { return false };
            let legs = &steps[index].1;
            legs.iter().enumerate().all(|(index, &(i, j))| match (entry, side_at((i, j))) {
                (Some(LegMirrored), _) => side_at((i, -j)).is_none(),
                (Some(LegDiagonal), _) => side_at((x.signum(), y.signum())).is_none(),
                (Some(Jumps(leg, own)), Some(blocker)) => {
                    leg.is_none_or(|leg| leg == index)
                        && own.is_none_or(|own| own == (blocker == piece.side()))
                }
                (Some(JumpsLastLeg), Some(_)) => index + 1 == legs.len(),
                (_, blocker) => blocker.is_none(),
            })
        };
        match entry {
            Some(TakesOwn) => is_clear((x, y)),
            Some(StandsStill) if from == to => true,
            _ if table == Table::Move && self.board.side_at(to) == Some(piece.side()) => false,
            Some(Missing) => false,
            Some(Extra) => true,
            Some(ShunsRow(row)) if to.row() == row => false,
            Some(ShunsColumn(column)) if to.column() == column => false,
            Some(Wraps) => (-1..=1).any(|rows| is_clear((x - rows, y + 9 * rows))),
            _ => is_clear((x, y)),
        }
    }

    /// The squares of the pieces of `side` that give check.
    fn checkers(&self, side: Side) -> impl Iterator<Item = Square> {
        let to = self.captains[!side as usize];
        // Up the column is scanned first, and any piece there ends the whole scan.
        let scan_stops = move |from: Square| {
            let mut above = (1..10).filter_map(|rows| self.board.at(shifted(from, (rows, 0))?));
            self.has(CarScanStops) && to.row() <= from.row() && above.next().is_some()
        };
        self.board.pieces().filter_map(move |(from, piece)| {
            let looks = piece.side() == side && !(piece.kind() == Kind::Car && scan_stops(from));
            (looks && self.reaches(Table::Check, piece, Move { from, to })).then_some(from)
        })
    }

    fn attacks(&self, side: Side) -> bool {
        self.checkers(side).next().is_some()
    }

    fn after(&self, mv: Move) -> Option<FaultyGame<'a>> {
        let piece = self.board.at(mv.from)?;
        let may_move = piece.side() == self.board.turn || self.has(IgnoresTurn);
        let mut next = (may_move && self.reaches(Table::Move, piece, mv)).then(|| self.clone())?;
        next.board.put(mv.from, None);
        next.board.put(mv.to, Some(piece));
        next.board.turn = !self.board.turn;
        if piece.kind() == Kind::Captain && !self.has(CaptainsNeverMove) {
            next.captains[piece.side() as usize] = mv.to;
        }
        Some(next)
    }

    fn is_checkmate(&self) -> bool {
        let escapes = |mv| self.after(mv).is_some_and(|next| !next.attacks(!self.board.turn));
        self.attacks(!self.board.turn) && !self.board.legal_moves().any(escapes)
    }

    fn play(&mut self, mv: Move) -> Option<Outcome> {
        let mut next = self.after(mv).filter(|_| !self.over || self.has(PlaysOn))?;
        let (moved, captured) = (self.board.at(mv.from)?, self.board.at(mv.to));
        let (mover, [from, to]) = (moved.side(), next.captains);
        let is_won = captured == Some(Piece::new(!mover, Kind::Captain));
        next.over |= is_won && !self.has(EndsOnlyFor(!mover));
        let (mut given, mut taken) = (next.attacks(mover), next.attacks(!mover));
        if taken && !next.over && self.has(SelfCheckRefused) {
            return None;
        }
        given &= !self.has(CheckByMovedPieceOnly) || next.checkers(mover).any(|from| from == mv.to);
        taken &= !self.has(CheckByMovedPieceOnly) && !self.has(CheckByMoverOnly);
        let check = if next.over {
            let winners = [(None, None), (Some(mover), None), (None, Some(moved.kind()))];
            let goes_on = winners.iter().any(|&(side, kind)| self.has(LateCheck(side, kind)));
            given && self.has(CapturedCaptainInCheck) || taken && goes_on
        } else {
            let are_facing = from.column() == to.column() && next.board.is_clear(Move { from, to });
            let any = given || taken || are_facing && self.has(FacingCaptains);
            any && !(given && taken && self.has(ChecksCancel))
        };
        next.over |= self.has(CheckmateEnds) && next.is_checkmate();
        *self = next;
        Some(Outcome { moved, captured, check, over: self.over })
    }
}
