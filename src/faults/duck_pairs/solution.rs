//! A duck chess solution that asks at each step whether its one fault applies.

use super::PairedFault;
use super::condition::{Facts, Reason};
use crate::duck::{Kind, Move, Outcome, Piece, Side, Square};
use crate::model::geometry::{fits, path};
use crate::model::mailbox::Mailbox;

/// What goes wrong when a fault's conditions hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slip {
    // In moving.
    Refuses,
    Jumps,
    TakesOwn,

    // In the check test, where the conditions are about the line to the captain.
    MissesCheck,
    ChecksThrough,

    // In the answer, where they are about the move that was played.
    NeverSaysCheck,
    AlwaysSaysCheck,

    // In refusing a command.
    PassesTurn,
    LiftsPiece,
    ClearsTarget,
    CopiesToTarget,
    EndsGame,
    MisplacesCaptain,
    ResumesGame,
}

pub(super) struct Solution {
    fault: PairedFault,
    board: Mailbox,
    /// By side: where the check test looks for the captain.
    captains: [Square; 2],
    is_over: bool,
}

impl Solution {
    pub(super) fn with(fault: PairedFault) -> Solution {
        let board = Mailbox::start();
        let captains = Side::ALL.map(|side| board.captain(side).expect("both start on the board"));
        Solution { fault, board, captains, is_over: false }
    }

    pub(super) fn answer(&mut self, mv: Move) -> Option<Outcome> {
        let facts = self.facts_of(mv);
        if let Some(reason) = self.reason_against(facts) {
            self.refuse(Facts { reason: Some(reason), ..facts });
            return None;
        }
        if self.slips(Slip::Refuses, facts) {
            return None;
        }

        let moved = facts.piece?;
        self.board.put(mv.from, None);
        self.board.put(mv.to, Some(moved));
        self.board.turn = !self.board.turn;
        if moved.kind() == Kind::Captain {
            self.captains[moved.side() as usize] = mv.to;
        }
        self.is_over = facts.target.is_some_and(is_captain);

        let check = !self.is_over && self.says_check(facts);
        Some(Outcome { moved, captured: facts.target, check, over: self.is_over })
    }

    fn facts_of(&self, mv: Move) -> Facts {
        let piece = self.board.at(mv.from);
        let target = self.board.at(mv.to);
        Facts { mv, piece, target, blocker: None, reason: None }
    }

    fn slips(&self, slip: Slip, facts: Facts) -> bool {
        self.fault.slip == slip && self.fault.conditions.iter().all(|each| each.holds(facts))
    }

    fn reason_against(&self, facts: Facts) -> Option<Reason> {
        if self.is_over {
            return Some(Reason::AfterTheEnd);
        }
        let Some(piece) = facts.piece else { return Some(Reason::EmptySource) };
        let is_own_target = facts.target.is_some_and(|target| target.side() == piece.side());

        if piece.side() != self.board.turn {
            Some(Reason::WrongSide)
        } else if facts.mv.from == facts.mv.to {
            Some(Reason::SameSquare)
        } else if is_own_target && !self.slips(Slip::TakesOwn, facts) {
            Some(Reason::OwnTarget)
        } else if !fits(piece.kind(), facts.mv) {
            Some(Reason::WrongShape)
        } else if self.is_blocked(facts, Slip::Jumps) {
            Some(Reason::Blocked)
        } else {
            None
        }
    }

    /// Whether some leg holds a piece that `overlooks` does not apply to.
    fn is_blocked(&self, facts: Facts, overlooks: Slip) -> bool {
        let mut blockers = path(facts.mv).iter().filter_map(|&leg| self.board.at(leg));
        blockers.any(|blocker| !self.slips(overlooks, Facts { blocker: Some(blocker), ..facts }))
    }

    fn says_check(&self, played: Facts) -> bool {
        if self.slips(Slip::NeverSaysCheck, played) {
            return false;
        }
        self.slips(Slip::AlwaysSaysCheck, played)
            || self.board.pieces().any(|(from, piece)| self.gives_check(from, piece))
    }

    fn gives_check(&self, from: Square, piece: Piece) -> bool {
        let line = Move { from, to: self.captains[!piece.side() as usize] };
        if !fits(piece.kind(), line) {
            return false;
        }
        let facts = self.facts_of(line);
        !self.is_blocked(facts, Slip::ChecksThrough) && !self.slips(Slip::MissesCheck, facts)
    }

    /// A right solution would do nothing here.
    fn refuse(&mut self, facts: Facts) {
        let Facts { mv, piece, target, .. } = facts;
        if !self.slips(self.fault.slip, facts) {
            return;
        }
        match self.fault.slip {
            Slip::PassesTurn => self.board.turn = !self.board.turn,
            Slip::LiftsPiece => self.board.put(mv.from, None),
            Slip::ClearsTarget => self.board.put(mv.to, None),
            Slip::CopiesToTarget => self.board.put(mv.to, piece),
            Slip::EndsGame => self.is_over |= target.is_some_and(is_captain),
            Slip::MisplacesCaptain => {
                if let Some(captain) = piece.filter(|&piece| is_captain(piece)) {
                    self.captains[captain.side() as usize] = mv.to;
                }
            }
            Slip::ResumesGame => self.is_over = false,
            _ => {}
        }
    }
}

fn is_captain(piece: Piece) -> bool {
    piece.kind() == Kind::Captain
}
