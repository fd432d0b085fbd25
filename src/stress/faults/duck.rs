//! Duck chess as contestants write it, with one table for moves and one for check, and
//! room for a mistake in either or in the loop around them.

use crate::differential::mailbox::{Mailbox, Offset, offset, shifted, steps};
use crate::differential::rules::duck::Table;
use crate::duck::{Kind, Move, Outcome, Piece, Side, Square};
use crate::judge::{Command, duck_line};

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
    /// Passes over a piece: on one leg or on all, of the mover's side, the other, or both.
    Jumps {
        leg: Option<usize>,
        own: Option<bool>,
    },
    JumpsLastLeg,
    /// Each leg is looked for in the wrong place.
    LegAt(fn(leg: Offset, target: Offset) -> Offset),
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
    /// When this side and this kind win; `None` matches all.
    CheckAfterTheEnd(Option<Side>, Option<Kind>),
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

#[derive(Clone)]
pub(super) enum DuckFault {
    InTable(Scope, TableFault),
    InRule(RuleFault),
}

/// Each line of a game with `faults`, and what it would be at that point with only `fewer`.
pub(super) fn contrast<'a>(
    faults: Vec<&'a DuckFault>,
    fewer: Option<Vec<&'a DuckFault>>,
    commands: &'a [Command],
) -> impl Iterator<Item = [String; 2]> {
    let (mut game, mut other) = (FaultyGame::new(faults), fewer.map(FaultyGame::new));
    commands.iter().map(move |&command| {
        let outcome = game.answer(command);
        let Some(other) = &mut other else { return [duck_line(outcome), String::new()] };
        let without = other.answer(command);
        if outcome != without {
            *other = FaultyGame { faults: other.faults.clone(), ..game.clone() };
        }
        [outcome, without].map(duck_line)
    })
}

#[derive(Clone)]
struct FaultyGame<'a> {
    faults: std::rc::Rc<[&'a DuckFault]>,
    board: Mailbox,
    /// By side. A captured captain's last square stays here.
    captains: [Square; 2],
    over: bool,
}

impl<'a> FaultyGame<'a> {
    fn new(faults: Vec<&'a DuckFault>) -> FaultyGame<'a> {
        let mut board = Mailbox::start();
        for fault in &faults {
            if let DuckFault::InRule(RuleFault::DuckStartsAside(on)) = **fault {
                board.put(
                    shifted(on, (0, if on.column() == 0 { 1 } else { -1 })).unwrap_or(on),
                    board.at(on),
                );
                board.put(on, None);
            }
        }
        let captains = Side::ALL.map(|side| board.captain(side).expect("both start on the board"));
        FaultyGame { faults: faults.into(), board, captains, over: false }
    }

    fn answer(&mut self, command: Command) -> Option<Outcome> {
        let outcome = Move::from_coordinates(command).and_then(|mv| self.play(mv));
        if outcome.is_none() && self.has(RuleFault::InvalidPassesTurn) {
            self.board.turn = !self.board.turn;
        }
        outcome
    }

    fn has(&self, rule: RuleFault) -> bool {
        self.faults.iter().any(|fault| matches!(fault, DuckFault::InRule(own) if *own == rule))
    }

    fn at(&self, from: Square, offset: Offset) -> Option<Piece> {
        self.board.at(shifted(from, offset)?)
    }

    fn reaches(&self, table: Table, piece: Piece, mv @ Move { from, to }: Move) -> bool {
        let offset = offset(mv);
        let entry = self.faults.iter().find_map(|fault| {
            let DuckFault::InTable(scope, entry) = fault else { return None };
            let touched = scope.kind.is_none_or(|kind| kind == piece.kind())
                && scope.table.is_none_or(|only| only == table)
                && scope.side.is_none_or(|side| side == piece.side())
                && scope.offsets.as_ref().is_none_or(|offsets| offsets.contains(&offset));
            touched.then_some(*entry)
        });
        let is_clear = |step: Offset| {
            let steps = steps(piece.kind());
            let Ok(index) = steps.binary_search_by_key(&step, |step| step.0) else { return false };
            let legs = &steps[index].1;
            legs.iter().enumerate().all(|(index, &leg)| match (entry, self.at(from, leg)) {
                (Some(TableFault::LegAt(place)), _) => self.at(from, place(leg, offset)).is_none(),
                (Some(TableFault::Jumps { leg, own }), Some(blocker)) => {
                    leg.is_none_or(|leg| leg == index)
                        && own.is_none_or(|own| own == (blocker.side() == piece.side()))
                }
                (Some(TableFault::JumpsLastLeg), Some(_)) => index + 1 == legs.len(),
                (_, blocker) => blocker.is_none(),
            })
        };
        let onto_own =
            table == Table::Move && self.at(to, (0, 0)).map(Piece::side) == Some(piece.side());
        match entry {
            Some(TableFault::TakesOwn) => is_clear(offset),
            Some(TableFault::StandsStill) if from == to => true,
            _ if onto_own => false,
            Some(TableFault::Missing) => false,
            Some(TableFault::Extra) => true,
            Some(TableFault::ShunsRow(row)) if to.row() == row => false,
            Some(TableFault::ShunsColumn(column)) if to.column() == column => false,
            Some(TableFault::Wraps) => {
                (-1..=1).any(|rows| is_clear((offset.0 - rows, offset.1 + 9 * rows)))
            }
            _ => is_clear(offset),
        }
    }

    /// The squares of the pieces of `side` that give check.
    fn checkers(&self, side: Side) -> impl Iterator<Item = Square> {
        let to = self.captains[!side as usize];
        let gives_check = move |&(from, piece): &(Square, Piece)| {
            // Up the column is scanned first, and any piece there ends the whole scan.
            let scan_stops = || {
                piece.kind() == Kind::Car
                    && self.has(RuleFault::CarScanStops)
                    && to.row() <= from.row()
                    && (1..10).any(|x| self.at(from, (x, 0)).is_some())
            };
            piece.side() == side
                && self.reaches(Table::Check, piece, Move { from, to })
                && !scan_stops()
        };
        self.board.pieces().filter(gives_check).map(|(from, _)| from)
    }

    fn attacks(&self, side: Side) -> bool {
        self.checkers(side).next().is_some()
    }

    fn after(&self, mv: Move) -> Option<FaultyGame<'a>> {
        let piece = self.board.at(mv.from)?;
        let may_move = piece.side() == self.board.turn || self.has(RuleFault::IgnoresTurn);
        (may_move && self.reaches(Table::Move, piece, mv)).then(|| {
            let mut next = self.clone();
            next.board.put(mv.from, None);
            next.board.put(mv.to, Some(piece));
            next.board.turn = !self.board.turn;
            if piece.kind() == Kind::Captain && !self.has(RuleFault::CaptainsNeverMove) {
                next.captains[piece.side() as usize] = mv.to;
            }
            next
        })
    }

    fn is_checkmate(&self) -> bool {
        let (attacker, mut replies) = (!self.board.turn, self.board.legal_moves());
        self.attacks(attacker)
            && replies.all(|mv| self.after(mv).is_none_or(|next| next.attacks(attacker)))
    }

    fn play(&mut self, mv: Move) -> Option<Outcome> {
        use RuleFault::*;
        let mut next = self.after(mv).filter(|_| !self.over || self.has(PlaysOn))?;
        let (moved, captured) = (self.board.at(mv.from)?, self.board.at(mv.to));
        let (mover, [from, to]) = (moved.side(), next.captains);
        next.over |=
            captured == Some(Piece::new(!mover, Kind::Captain)) && !self.has(EndsOnlyFor(!mover));
        let (mut given, mut taken) = (next.attacks(mover), next.attacks(!mover));
        if taken && !next.over && self.has(SelfCheckRefused) {
            return None;
        }
        given &= !self.has(CheckByMovedPieceOnly) || next.checkers(mover).any(|from| from == mv.to);
        taken &= !self.has(CheckByMovedPieceOnly) && !self.has(CheckByMoverOnly);
        let check = if next.over {
            let winners = [(None, None), (Some(mover), None), (None, Some(moved.kind()))];
            given && self.has(CapturedCaptainInCheck)
                || taken
                    && winners
                        .into_iter()
                        .any(|(side, kind)| self.has(CheckAfterTheEnd(side, kind)))
        } else {
            let are_facing = self.has(FacingCaptains)
                && from.column() == to.column()
                && next.board.is_clear(Move { from, to });
            (given || taken || are_facing) && !(given && taken && self.has(ChecksCancel))
        };
        next.over |= self.has(CheckmateEnds) && next.is_checkmate();
        *self = next;
        Some(Outcome { moved, captured, check, over: self.over })
    }
}
