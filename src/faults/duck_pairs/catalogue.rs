//! The list of faults that need two conditions.
//!
//! Conditions come in *groups*, such as the seven kinds. For each slip, some groups are crossed with
//! each other. The pairs that no game can bring about are then left out.

use super::PairedFault;
use super::condition::{Condition, Reason};
use super::solution::Slip;
use crate::duck::{Kind, Side};
use crate::model::geometry::steps;

type Group = Vec<Condition>;

pub(super) fn catalogue() -> Vec<PairedFault> {
    let mut faults = [moving(), blocking(), checking(), refusing()].concat();
    faults.retain(|&fault| can_show(fault));
    faults
}

fn moving() -> Vec<PairedFault> {
    let captures = vec![Condition::TargetIsTaken(true)];
    [
        crossed(
            Slip::Refuses,
            kinds(),
            [sides(), directions(), edges(), targets(), captures.clone()],
        ),
        crossed(Slip::Refuses, sides(), [directions(), edges(), targets(), distances()]),
        crossed(Slip::Refuses, captures, [directions(), edges(), distances()]),
        crossed(Slip::Refuses, directions(), [targets_but_captain()]),
        crossed(Slip::Refuses, vec![Condition::Kind(Kind::Car)], [distances()]),
        crossed(Slip::TakesOwn, kinds(), [sides(), directions(), targets()]),
        crossed(Slip::TakesOwn, sides(), [directions(), edges(), targets()]),
    ]
    .concat()
}

fn blocking() -> Vec<PairedFault> {
    let blockable = || [Kind::Elephant, Kind::Horse, Kind::Car, Kind::Duck].map(Condition::Kind);
    let colours = || [true, false].map(Condition::BlockerIsFriend).to_vec();
    let far = || distances().split_off(1);

    let mut faults = Vec::new();
    for slip in [Slip::Jumps, Slip::ChecksThrough] {
        let others = [sides(), directions(), edges(), blockers(), colours()];
        faults.extend(crossed(slip, blockable().to_vec(), others));
        faults.extend(crossed(slip, sides(), [directions(), blockers(), far()]));
        faults.extend(crossed(slip, colours(), [directions(), blockers(), far()]));
    }
    faults
}

fn checking() -> Vec<PairedFault> {
    // The other captain returns a captain's check, so a slip in one of the two is not seen.
    let mut checkers = kinds();
    checkers.retain(|&kind| kind != Condition::Kind(Kind::Captain));

    let mut faults = crossed(Slip::MissesCheck, checkers, [sides(), directions(), edges()]);
    faults.extend(crossed(Slip::MissesCheck, sides(), [directions(), edges(), distances()]));
    for slip in [Slip::NeverSaysCheck, Slip::AlwaysSaysCheck] {
        let captures = [true, false].map(Condition::TargetIsTaken).to_vec();
        faults.extend(crossed(slip, kinds(), [sides(), captures, targets_but_captain()]));
        faults.extend(crossed(slip, sides(), [directions(), edges(), targets_but_captain()]));
    }
    faults
}

fn refusing() -> Vec<PairedFault> {
    use Reason::{AfterTheEnd, Blocked, EmptySource, OwnTarget, SameSquare, WrongShape, WrongSide};
    let refused = |reasons: &[Reason]| reasons.iter().copied().map(Condition::Refused).collect();
    let with_piece = [WrongSide, SameSquare, OwnTarget, WrongShape, Blocked];
    let with_target = [WrongSide, OwnTarget, WrongShape, Blocked];
    let taken_or_not = || [true, false].map(Condition::TargetIsTaken).to_vec();
    let taken = || vec![Condition::TargetIsTaken(true)];
    let onto_captain = vec![Condition::Target(Kind::Captain)];
    [
        crossed(Slip::PassesTurn, refused(&with_piece), [sides(), kinds()]),
        crossed(Slip::PassesTurn, refused(&[EmptySource]), [taken_or_not()]),
        crossed(Slip::LiftsPiece, refused(&with_piece), [sides(), kinds()]),
        crossed(Slip::ClearsTarget, refused(&with_target), [sides()]),
        crossed(Slip::ClearsTarget, refused(&[EmptySource]), [taken()]),
        crossed(Slip::CopiesToTarget, refused(&with_target), [sides(), taken()]),
        crossed(Slip::EndsGame, refused(&with_piece), [sides()]),
        crossed(Slip::EndsGame, refused(&[EmptySource]), [onto_captain]),
        crossed(Slip::MisplacesCaptain, refused(&[WrongSide, OwnTarget, WrongShape]), [sides()]),
        crossed(Slip::ResumesGame, refused(&[AfterTheEnd]), [sides()]),
    ]
    .concat()
}

/// A fault for each condition of `first`, with each condition of each of the `others`.
fn crossed(slip: Slip, first: Group, others: impl IntoIterator<Item = Group>) -> Vec<PairedFault> {
    let mut faults = Vec::new();
    for second in others.into_iter().flatten() {
        faults.extend(first.iter().map(|&first| PairedFault { slip, conditions: [first, second] }));
    }
    faults
}

/// Whether some game exposes the fault.
fn can_show(PairedFault { slip, conditions }: PairedFault) -> bool {
    use Kind::{Captain, Elephant, Guard};
    let is_own_target = slip == Slip::TakesOwn;
    match conditions {
        [Condition::Kind(kind), Condition::Direction(rows, columns)] => {
            steps(kind).iter().any(|step| {
                step.offset.rows.signum() == rows && step.offset.columns.signum() == columns
            })
        }
        [Condition::Refused(Reason::Blocked), Condition::Kind(kind)] => {
            steps(kind).iter().any(|step| !step.legs.is_empty())
        }

        // Guards keep to squares of one colour, and elephants to 12 squares.
        [Condition::Kind(Guard), Condition::Target(Guard)]
        | [Condition::Kind(Elephant), Condition::Target(Elephant)] => is_own_target,
        [Condition::Kind(Guard), Condition::Target(Elephant)]
        | [Condition::Kind(Elephant), Condition::Target(Guard)] => !is_own_target,
        [Condition::Kind(Elephant), Condition::Blocker(Elephant)] => false,

        // A side has one captain, and in the check test the enemy's is on the target.
        [Condition::Kind(Captain), Condition::Target(Captain)] => !is_own_target,
        [Condition::BlockerIsFriend(false), Condition::Blocker(Captain)] => slip == Slip::Jumps,
        _ => true,
    }
}

fn sides() -> Group {
    Side::ALL.map(Condition::Side).to_vec()
}

fn kinds() -> Group {
    Kind::ALL.map(Condition::Kind).to_vec()
}

fn targets() -> Group {
    Kind::ALL.map(Condition::Target).to_vec()
}

/// The victims whose capture does not end the game.
fn targets_but_captain() -> Group {
    let mut targets = targets();
    targets.retain(|&target| target != Condition::Target(Kind::Captain));
    targets
}

fn blockers() -> Group {
    Kind::ALL.map(Condition::Blocker).to_vec()
}

/// A soldier's steps lead in all eight directions.
fn directions() -> Group {
    let offsets = steps(Kind::Soldier).iter().map(|step| step.offset);
    offsets.map(|offset| Condition::Direction(offset.rows, offset.columns)).collect()
}

fn distances() -> Group {
    (1..=9).map(Condition::Distance).collect()
}

/// From each edge, and to each.
fn edges() -> Group {
    let rows = [0, 9].map(|row| [Condition::FromRow(row), Condition::ToRow(row)]);
    let columns = [0, 8].map(|column| [Condition::FromColumn(column), Condition::ToColumn(column)]);
    [rows.as_flattened(), columns.as_flattened()].concat()
}
