//! The rules that an invalid command leaves the state alone.
//!
//! A solution refuses commands in several places, and in any one of them it may already have passed
//! the turn or lifted the piece. Its `Invalid command` is right all the same. The damage shows in
//! the answer to the next command, if that is a legal move which depends on the damaged [`Part`].
//!
//! A move's answer names what stood on its source and on its target. So it is a *witness* to both
//! of those squares.

use super::duck_rules::{DuckRule, Part, Refusal, Sender};
use crate::differential::model::geometry::{fits, steps};
use crate::differential::model::mailbox::Mailbox;
use crate::duck::{Kind, Move, Piece, Side};

impl Refusal {
    const ALL: [Refusal; 6] = [
        Refusal::EmptySource,
        Refusal::WrongSide,
        Refusal::OwnTarget,
        Refusal::SameSquare,
        Refusal::WrongShape,
        Refusal::Blocked,
    ];

    /// `None` if an invalid command has several reasons, since a solution may stop at any of them.
    fn of(board: &Mailbox, mv: Move) -> Option<Refusal> {
        let Some(side) = board.side_at(mv.from) else {
            return (board.side_at(mv.to) != Some(board.turn)).then_some(Refusal::EmptySource);
        };
        if side != board.turn {
            board.reaches(mv).then_some(Refusal::WrongSide)
        } else if mv.from == mv.to {
            Some(Refusal::SameSquare)
        } else if board.side_at(mv.to) == Some(side) {
            (board.has_shape(mv) && board.is_clear(mv)).then_some(Refusal::OwnTarget)
        } else if board.has_shape(mv) {
            Some(Refusal::Blocked)
        } else {
            Some(Refusal::WrongShape)
        }
    }

    /// The parts that such a command could damage.
    fn parts(self) -> &'static [Part] {
        use Part::{Captain, EmptyTarget, Game, Source, TakenTarget, Turn};
        match self {
            Refusal::EmptySource => &[Turn, TakenTarget, Game],
            Refusal::SameSquare => &[Turn, Source, Game],
            Refusal::OwnTarget => &[Turn, Source, TakenTarget, Game, Captain],
            // A captain has no legs to be blocked on.
            Refusal::Blocked => &[Turn, Source, TakenTarget, EmptyTarget, Game],
            Refusal::WrongSide | Refusal::WrongShape => {
                &[Turn, Source, TakenTarget, EmptyTarget, Game, Captain]
            }
        }
    }

    fn can_befall(self, kind: Kind) -> bool {
        match self {
            Refusal::EmptySource => false,
            Refusal::Blocked => steps(kind).iter().any(|step| !step.legs.is_empty()),
            _ => true,
        }
    }
}

/// A solution often has a branch for each kind, so these parts are rules for each kind as well.
const PARTS_BY_KIND: [Part; 2] = [Part::Turn, Part::Source];

pub(super) fn list_refusals(rules: &mut Vec<DuckRule>) {
    for refusal in Refusal::ALL {
        for &part in refusal.parts() {
            for side in Side::ALL {
                rules.push(DuckRule::LeavesAlone { sender: Sender::Side(side), refusal, part });
            }
        }
        for kind in Kind::ALL.into_iter().filter(|&kind| refusal.can_befall(kind)) {
            for part in PARTS_BY_KIND {
                rules.push(DuckRule::LeavesAlone { sender: Sender::Kind(kind), refusal, part });
            }
        }
    }
    for loser in Side::ALL {
        rules.push(DuckRule::StaysOver { loser });
    }
}

/// An invalid command, and the legal move straight after it.
pub(super) struct SecondTry<'a> {
    pub(super) before: &'a Mailbox,
    pub(super) refused: Move,
    pub(super) witness: Move,
    pub(super) after: &'a Mailbox,
}

impl SecondTry<'_> {
    /// Calls `show` with each rule that the witness's answer shows.
    pub(super) fn show_rules(&self, mut show: impl FnMut(DuckRule)) {
        let Some(refusal) = Refusal::of(self.before, self.refused) else { return };
        for &part in refusal.parts().iter().filter(|&&part| self.depends_on(part)) {
            show(DuckRule::LeavesAlone { sender: Sender::Side(self.before.turn), refusal, part });
            if let Some(piece) = self.before.at(self.refused.from)
                && PARTS_BY_KIND.contains(&part)
            {
                show(DuckRule::LeavesAlone { sender: Sender::Kind(piece.kind()), refusal, part });
            }
        }
    }

    fn depends_on(&self, part: Part) -> bool {
        let is_witnessed = |square| square == self.witness.from || square == self.witness.to;
        let on_source = self.before.at(self.refused.from);
        let on_target = self.before.at(self.refused.to);
        match part {
            Part::Turn => true,
            Part::Source => is_witnessed(self.refused.from),
            Part::TakenTarget => {
                on_target.is_some() && on_target != on_source && is_witnessed(self.refused.to)
            }
            Part::EmptyTarget => on_target.is_none() && is_witnessed(self.refused.to),
            Part::Game => on_target.is_some_and(is_captain),
            Part::Captain => on_source.is_some_and(|piece| self.depends_on_place_of(piece)),
        }
    }

    /// Whether the piece is a captain, and the answer would change if the check test looked for it
    /// on the refused target.
    fn depends_on_place_of(&self, piece: Piece) -> bool {
        let Move { from: real, to: believed } = self.refused;
        // A captain that moves is looked for in the right place again.
        if !is_captain(piece) || self.witness.from == real || self.after.is_over() {
            return false;
        }
        // Solutions differ on whether a piece can attack a square that its own side holds.
        if self.after.side_at(believed) == Some(!piece.side()) {
            return false;
        }
        if self.after.checks().any(|check| check.to != real) {
            return false;
        }

        let is_attacked = |to| {
            self.after.pieces().any(|(from, enemy)| {
                let line = Move { from, to };
                enemy.side() != piece.side()
                    && fits(enemy.kind(), line)
                    && self.after.is_clear(line)
            })
        };
        is_attacked(real) != is_attacked(believed)
    }
}

fn is_captain(piece: Piece) -> bool {
    piece.kind() == Kind::Captain
}
