//! The duck chess faults: those seen in published solutions, and every one-entry slip.
//!
//! Left out, because no input can show them:
//! - a captain's check that lacks an offset but not its opposite: the other captain, which
//!   is attacked only from next door, gives that check back;
//! - an edge fault for one side: red's elephants never reach row 9, nor blue's row 0.
//!
//! Reading off the board or from uninitialised memory is undefined, and so has no model
//! beyond wrapping into the next row.

use super::duck::{DuckFault, RuleFault, Scope, TableFault};
use super::{Fault, Model};
use crate::differential::mailbox::{Mailbox, Offset, steps};
use crate::differential::rules::duck::Table;
use crate::duck::{Kind, Side};

type Catalogue = Vec<Fault>;

fn named(name: impl Into<String>, fault: DuckFault) -> Fault {
    let is_narrow = match &fault {
        DuckFault::InTable(scope, entry) => {
            scope.offsets.is_some()
                || matches!(entry, TableFault::ShunsRow(_) | TableFault::ShunsColumn(_))
        }
        DuckFault::InRule(rule) => matches!(
            rule,
            RuleFault::CheckAfterTheEnd(Some(_), _) | RuleFault::CheckAfterTheEnd(_, Some(_))
        ),
    };
    Fault { name: name.into(), is_narrow, model: Model::Duck(fault) }
}

/// More faults to name as causes: entries that both sides share, a direction at one edge, and
/// an ending by one side or kind. The catalogue's size stays a fixed measure without them.
pub(super) fn variations() -> Catalogue {
    let mut all = Vec::new();
    let winners = Side::ALL.map(|side| (Some(side), None, side.to_string())).into_iter();
    for (side, kind, winner) in
        winners.chain(Kind::ALL.map(|kind| (None, Some(kind), format!("the {kind}"))))
    {
        let name = format!("check is reported on the move that ends the game, when {winner} wins");
        all.push(named(name, DuckFault::InRule(RuleFault::CheckAfterTheEnd(side, kind))));
    }
    for (table, kind) in [None, Some(Table::Move), Some(Table::Check)]
        .into_iter()
        .flat_map(|table| Kind::ALL.map(|kind| (table, kind)))
    {
        let scope = Scope { table, kind: Some(kind), ..Scope::default() };
        one_entry_faults(&mut all, scope.clone(), kind);
        for &((x, y), _) in steps(kind).iter().filter(|_| kind != Kind::Car) {
            edge_faults(
                &mut all,
                &narrowed(&scope, kind, |offset| offset == (x, y)),
                &format!(" going ({x},{y})"),
            );
        }
    }
    all
}

fn edge_faults(all: &mut Catalogue, scope: &Scope, how: &str) {
    for (row, column) in [(0, 0), (9, 8)] {
        add(all, scope, TableFault::ShunsRow(row), &format!("cannot reach row {row}{how}"));
        add(
            all,
            scope,
            TableFault::ShunsColumn(column),
            &format!("cannot reach column {column}{how}"),
        );
    }
}

pub(super) fn catalogue() -> Catalogue {
    let mut all = rule_faults();
    let checks = Scope { table: Some(Table::Check), ..Scope::default() };
    all.push(named("check is never reported", DuckFault::InTable(checks, TableFault::Missing)));
    for table in [None, Some(Table::Move), Some(Table::Check)] {
        for (own, blocker) in BLOCKERS {
            let every_kind = Scope { table, ..Scope::default() };
            add(
                &mut all,
                &every_kind,
                TableFault::Jumps { leg: None, own },
                &format!("jumps over {blocker}"),
            );
        }
        for kind in Kind::ALL {
            broad_faults(&mut all, Scope { table, kind: Some(kind), ..Scope::default() }, kind);
        }
    }
    for table in [Table::Move, Table::Check] {
        for (kind, side) in
            Kind::ALL.into_iter().flat_map(|kind| Side::ALL.map(|side| (kind, side)))
        {
            let scope =
                Scope { table: Some(table), side: Some(side), kind: Some(kind), offsets: None };
            one_entry_faults(&mut all, scope, kind);
        }
    }
    all
}

fn rule_faults() -> Catalogue {
    use RuleFault::*;
    let mut all = [
        (CheckAfterTheEnd(None, None), "check is reported on the move that ends the game"),
        (CapturedCaptainInCheck, "the captured captain's square is still tested for check"),
        (CheckByMoverOnly, "only the side that just moved can give check"),
        (CheckByMovedPieceOnly, "only the piece that just moved can give check"),
        (CaptainsNeverMove, "the check test looks for the captains where they started"),
        (ChecksCancel, "checks by both sides cancel out"),
        (CarScanStops, "the car's check scan stops at the first blocked direction"),
        (FacingCaptains, "captains that face each other count as check"),
        (SelfCheckRefused, "a move that leaves its own captain in check is refused"),
        (CheckmateEnds, "checkmate is taken for the end of the game"),
        (EndsOnlyFor(Side::Red), "taking the red captain does not end the game"),
        (EndsOnlyFor(Side::Blue), "taking the blue captain does not end the game"),
        (PlaysOn, "commands are still played after the game has ended"),
        (InvalidPassesTurn, "the turn passes after an invalid command"),
        (IgnoresTurn, "a piece may move when it is not its side's turn"),
    ]
    .map(|(rule, name)| named(name, DuckFault::InRule(rule)))
    .to_vec();
    for (square, _) in Mailbox::start().pieces().filter(|(_, piece)| piece.kind() == Kind::Duck) {
        let name = format!("the duck of {square} starts in the wrong column");
        all.push(named(name, DuckFault::InRule(DuckStartsAside(square))));
    }
    all
}

fn add(all: &mut Catalogue, scope: &Scope, entry: TableFault, what: &str) {
    let table = match scope.table {
        Some(Table::Move) => "when moving, ",
        Some(Table::Check) => "in the check test, ",
        None => "",
    };
    let side = scope.side.map_or(String::new(), |side| format!("{side} "));
    let kind = scope.kind.map_or("every piece".into(), |kind| format!("the {side}{kind}"));
    all.push(named(format!("{table}{kind} {what}"), DuckFault::InTable(scope.clone(), entry)));
}

fn narrowed(scope: &Scope, kind: Kind, keep: impl Fn(Offset) -> bool) -> Scope {
    let offsets = steps(kind).iter().map(|step| step.0).filter(|&offset| keep(offset));
    Scope { offsets: Some(offsets.collect()), ..scope.clone() }
}

/// A check by a captain is always answered by one in the opposite direction.
fn is_mutual(scope: &Scope) -> bool {
    scope.table == Some(Table::Check) && scope.kind == Some(Kind::Captain)
}

const BLOCKERS: [(Option<bool>, &str); 3] =
    [(None, "either colour"), (Some(true), "its own side"), (Some(false), "an enemy")];

fn broad_faults(all: &mut Catalogue, scope: Scope, kind: Kind) {
    type Half = fn(Offset) -> bool;
    let halves: [(Half, &str); 6] = [
        (|(x, _)| x > 0, "towards higher rows"),
        (|(x, _)| x < 0, "towards lower rows"),
        (|(_, y)| y > 0, "towards higher columns"),
        (|(_, y)| y < 0, "towards lower columns"),
        (|(x, y)| x < 0 || y < 0, "towards lower rows or columns"),
        (|(x, y)| x.abs() <= y.abs() && y != 0, "sideways"),
    ];
    let is_blockable = steps(kind).iter().any(|(_, legs)| !legs.is_empty());
    match scope.table {
        Some(Table::Check) => {
            all.push(named(
                format!("the {kind} never gives check"),
                DuckFault::InTable(scope.clone(), TableFault::Missing),
            ));
        }
        Some(Table::Move) => {
            add(all, &scope, TableFault::TakesOwn, "can capture its own side");
            add(all, &scope, TableFault::StandsStill, "may stay where it is");
        }
        None => {}
    }
    if is_blockable {
        for (own, blocker) in BLOCKERS {
            add(
                all,
                &scope,
                TableFault::Jumps { leg: None, own },
                &format!("jumps over {blocker}"),
            );
        }
    }
    match kind {
        Kind::Elephant => add(
            all,
            &scope,
            TableFault::LegAt(|(x, y), _| (x, -y)),
            "has a sign wrong in its blocking square",
        ),
        Kind::Horse => add(
            all,
            &scope,
            TableFault::LegAt(|_, (x, y)| (x.signum(), y.signum())),
            "takes its leg diagonally",
        ),
        Kind::Car | Kind::Duck => {
            add(all, &scope, TableFault::JumpsLastLeg, "misses a piece next to its target")
        }
        _ => {}
    }
    for (half, heading) in halves {
        if is_mutual(&scope) && heading != "sideways" {
            continue;
        }
        let half = narrowed(&scope, kind, half);
        add(all, &half, TableFault::Missing, &format!("cannot go {heading}"));
        if is_blockable {
            add(
                all,
                &half,
                TableFault::Jumps { leg: None, own: None },
                &format!("is never blocked going {heading}"),
            );
        }
    }
    if is_mutual(&scope) {
        add(
            all,
            &narrowed(&scope, kind, |(_, y)| y == 0),
            TableFault::Missing,
            "cannot go along a column",
        );
    }
    if kind == Kind::Car {
        for range in [7, 8] {
            let beyond = narrowed(&scope, kind, |(x, y)| (x + y).abs() > range);
            add(all, &beyond, TableFault::Missing, &format!("reaches only {range} squares"));
        }
    } else {
        add(all, &scope, TableFault::Wraps, "wraps round the end of a row");
    }
    edge_faults(all, &scope, "");
}

fn one_entry_faults(all: &mut Catalogue, scope: Scope, kind: Kind) {
    let entries = steps(kind);
    let only = |offset| Scope { offsets: Some(vec![offset]), ..scope.clone() };
    for &(offset @ (x, y), ref legs) in entries {
        if !is_mutual(&scope) {
            add(all, &only(offset), TableFault::Missing, &format!("lacks the offset ({x},{y})"));
        }
        for (index, (i, j)) in legs.iter().enumerate() {
            for (own, blocker) in &BLOCKERS[1..] {
                let what = format!("jumps over {blocker} at ({i},{j}) on its way by ({x},{y})");
                add(all, &only(offset), TableFault::Jumps { leg: Some(index), own: *own }, &what);
            }
        }
    }
    for (x, y) in steps(Kind::Soldier).iter().map(|step| step.0) {
        if entries.iter().all(|&(offset, _)| offset != (x, y)) {
            add(all, &only((x, y)), TableFault::Extra, &format!("also has the offset ({x},{y})"));
        }
    }
}
