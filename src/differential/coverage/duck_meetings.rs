//! The rules about two kinds of piece that meet: one blocks the other, takes it, or is refused its
//! square.
//!
//! The kind of the second piece should never matter, and so a mistake in it is easy to overlook.
//! One is made by a solution that codes its pieces as numbers, and compares with the wrong one.
//!
//! Only the meetings that a legal game can bring about are rules.

use super::duck_rules::{Blocker, DuckRule};
use crate::differential::model::geometry::{Table, fits, moves_from, path};
use crate::differential::model::territory::{can_stand_on, territory};
use crate::duck::{Kind, Move, Piece, Side, Square};

pub(super) fn list_meetings(rules: &mut Vec<DuckRule>) {
    for piece in Piece::all() {
        for other in Piece::all() {
            list_meeting(rules, piece, other);
        }
    }
    for side in Side::ALL {
        for distance in 1..u32::from(Square::ROWS) {
            rules.push(DuckRule::CarCaptures { side, distance });
        }
    }
}

fn list_meeting(rules: &mut Vec<DuckRule>, piece: Piece, other: Piece) {
    let kind = other.kind();
    let blocker = Blocker::of(other, piece.side());
    for table in [Table::Move, Table::Check] {
        if possible_moves(piece).any(|mv| can_block(table, piece, mv, other)) {
            rules.push(DuckRule::BlockedByKind { table, piece, kind, blocker });
        }
    }

    if !possible_moves(piece).any(|mv| can_stand_on(other, mv.to)) {
        return;
    }
    match blocker {
        // A side has only one captain.
        Blocker::Friend if piece == other && kind == Kind::Captain => {}
        Blocker::Friend => rules.push(DuckRule::OntoKind { piece, friend: kind }),
        // Taking the captain is `DuckRule::Ends`.
        Blocker::Enemy if kind == Kind::Captain => {}
        Blocker::Enemy => {
            for is_check in [false, true] {
                rules.push(DuckRule::CapturesKind { piece, victim: kind, is_check });
            }
        }
    }
}

/// Every move that such a piece can make in some game.
fn possible_moves(piece: Piece) -> impl Iterator<Item = Move> {
    territory(piece).flat_map(move |from| moves_from(piece.kind(), from))
}

/// Whether `other` can stand on a leg of this move, so that an answer depends on it.
fn can_block(table: Table, piece: Piece, mv: Move, other: Piece) -> bool {
    let mut legs = path(mv).iter().filter(|&&leg| can_stand_on(other, leg));
    match (table, Blocker::of(other, piece.side())) {
        (Table::Move, _) => legs.next().is_some(),
        // The enemy captain is on the target.
        (Table::Check, Blocker::Enemy) => other.kind() != Kind::Captain && legs.next().is_some(),
        // If the friend gives check itself, the answer is "yes" whether or not it blocks.
        (Table::Check, Blocker::Friend) => {
            legs.any(|&leg| !fits(other.kind(), Move { from: leg, to: mv.to }))
        }
    }
}
