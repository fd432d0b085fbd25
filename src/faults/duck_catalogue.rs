//! The duck chess faults: those seen in published solutions, and every one-entry slip.
//!
//! Left out, because no input can show them:
//! - a captain's check that lacks an offset but not its opposite: the other captain, which
//!   is attacked only from next door, gives that check back;
//! - an edge fault for one side: red's elephants never reach row 9, nor blue's row 0.
//!
//! Reading off the board or from uninitialised memory is undefined, and so has no model
//! beyond wrapping into the next row.

use super::duck::{RuleFault, RuleFault::*, Scope, TableFault, TableFault::*};
use super::{Fault, Model};
use crate::differential::mailbox::{Mailbox, Offset, steps};
use crate::{duck::Kind, duck::Piece, duck::Side, model::geometry::Table};

const TABLES: [Option<Table>; 3] = [None, Some(Table::Move), Some(Table::Check)];
const BLOCKERS: [(Option<bool>, &str); 3] =
    [(None, "either colour"), (Some(true), "its own side"), (Some(false), "an enemy")];
const LATE_CHECK: &str = "check is reported on the move that ends the game";
const RULE_FAULTS: [(RuleFault, &str); 15] = [
    (LateCheck(None, None), LATE_CHECK),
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
];
type Heading = fn(Offset) -> bool;
const HEADINGS: [(Heading, &str); 6] = [
    (|(x, _)| x > 0, "towards higher rows"),
    (|(x, _)| x < 0, "towards lower rows"),
    (|(_, y)| y > 0, "towards higher columns"),
    (|(_, y)| y < 0, "towards lower columns"),
    (|(x, y)| x < 0 || y < 0, "towards lower rows or columns"),
    (|(x, y)| x.abs() <= y.abs(), "sideways"),
];

pub(super) fn catalogue() -> Vec<Fault> {
    let mut all = Vec::from(RULE_FAULTS.map(|(rule, name)| in_rule(rule, name.into())));
    for (on, _) in Mailbox::start().pieces().filter(|(_, piece)| piece.kind() == Kind::Duck) {
        let name = format!("the duck of {on} starts in the wrong column");
        all.push(in_rule(DuckStartsAside(on), name));
    }
    let checks = Scope { table: Some(Table::Check), ..Scope::default() };
    all.push(Fault { name: "check is never reported".into(), ..checks.fault(Missing, "") });
    for table in TABLES {
        all.extend(Scope { table, ..Scope::default() }.jumps());
        all.extend(Kind::ALL.into_iter().flat_map(|kind| broad_faults(table, kind)));
    }
    for table in [Some(Table::Move), Some(Table::Check)] {
        all.extend(Piece::all().flat_map(|it| one_entry_faults(table, Some(it.side()), it.kind())));
    }
    all
}

/// More faults to name as causes: an ending by one side or kind, entries that both sides share,
/// and a direction at one edge. The catalogue's size stays a fixed measure without them.
pub(super) fn variations() -> Vec<Fault> {
    let late = |rule, winner| in_rule(rule, format!("{LATE_CHECK}, when {winner} wins"));
    let mut all = Vec::from(Side::ALL.map(|it| late(LateCheck(Some(it), None), it.to_string())));
    all.extend(Kind::ALL.map(|it| late(LateCheck(None, Some(it)), format!("the {it}"))));
    for (table, kind) in TABLES.into_iter().flat_map(|table| Kind::ALL.map(|kind| (table, kind))) {
        all.extend(one_entry_faults(table, None, kind));
        for &((x, y), _) in steps(kind).iter().filter(|_| kind != Kind::Car) {
            let scope = Scope { table, side: None, kind: Some(kind), offsets: Some(vec![(x, y)]) };
            all.extend(scope.edges(&format!(" going ({x},{y})")));
        }
    }
    all
}

fn in_rule(rule: RuleFault, name: String) -> Fault {
    let is_narrow = matches!(rule, LateCheck(Some(_), _) | LateCheck(_, Some(_)));
    Fault { name, is_narrow, model: Model::DuckRule(rule) }
}

impl Scope {
    fn fault(&self, entry: TableFault, what: &str) -> Fault {
        let table = match self.table {
            Some(Table::Move) => "when moving, ",
            Some(Table::Check) => "in the check test, ",
            None => "",
        };
        let side = self.side.map_or(String::new(), |side| format!("{side} "));
        let kind = self.kind.map_or("every piece".into(), |kind| format!("the {side}{kind}"));
        let is_narrow = self.offsets.is_some() || matches!(entry, ShunsRow(_) | ShunsColumn(_));
        let model = Model::DuckTable(self.clone(), entry);
        Fault { name: format!("{table}{kind} {what}"), is_narrow, model }
    }

    fn jumps(&self) -> [Fault; 3] {
        BLOCKERS.map(|(own, it)| self.fault(Jumps(None, own), &format!("jumps over {it}")))
    }

    fn edges(&self, how: &str) -> [Fault; 4] {
        let row = |x| self.fault(ShunsRow(x), &format!("cannot reach row {x}{how}"));
        let column = |y| self.fault(ShunsColumn(y), &format!("cannot reach column {y}{how}"));
        [row(0), column(0), row(9), column(8)]
    }

    /// A check by a captain is always answered by one in the opposite direction.
    fn is_mutual(&self) -> bool {
        self.table == Some(Table::Check) && self.kind == Some(Kind::Captain)
    }
}

fn broad_faults(table: Option<Table>, kind: Kind) -> Vec<Fault> {
    let scope = Scope { table, kind: Some(kind), ..Scope::default() };
    let only = |keep: &dyn Fn(Offset) -> bool| {
        let offsets = steps(kind).iter().map(|step| step.0).filter(|&offset| keep(offset));
        Scope { offsets: Some(offsets.collect()), ..scope.clone() }
    };
    let is_blockable = steps(kind).iter().any(|(_, legs)| !legs.is_empty());
    let mut all = Vec::new();
    if table == Some(Table::Check) {
        let name = format!("the {kind} never gives check");
        all.push(Fault { name, ..scope.fault(Missing, "") });
    } else if table == Some(Table::Move) {
        all.push(scope.fault(TakesOwn, "can capture its own side"));
        all.push(scope.fault(StandsStill, "may stay where it is"));
    }
    if is_blockable {
        let (entry, what) = match kind {
            Kind::Elephant => (LegMirrored, "has a sign wrong in its blocking square"),
            Kind::Horse => (LegDiagonal, "takes its leg diagonally"),
            _ => (JumpsLastLeg, "misses a piece next to its target"),
        };
        all.extend(scope.jumps().into_iter().chain([scope.fault(entry, what)]));
    }
    for (heading, way) in HEADINGS.iter().filter(|it| !scope.is_mutual() || it.1 == "sideways") {
        // Guards and elephants go sideways with every move.
        let way = if steps(kind).iter().all(|step| heading(step.0)) { "anywhere" } else { way };
        let (half, unblocked) = (only(heading), format!("is never blocked going {way}"));
        all.push(half.fault(Missing, &format!("cannot go {way}")));
        all.extend(is_blockable.then(|| half.fault(Jumps(None, None), &unblocked)));
    }
    let upright = only(&|(_, y)| y == 0).fault(Missing, "cannot go along a column");
    all.extend(scope.is_mutual().then_some(upright));
    if kind == Kind::Car {
        let beyond = |range| only(&|(x, y)| (x + y).abs() > range);
        all.extend([7, 8].map(|n| beyond(n).fault(Missing, &format!("reaches only {n} squares"))));
    } else {
        all.push(scope.fault(Wraps, "wraps round the end of a row"));
    }
    all.into_iter().chain(scope.edges("")).collect()
}

fn one_entry_faults(table: Option<Table>, side: Option<Side>, kind: Kind) -> Vec<Fault> {
    let only = |x, y| Scope { table, side, kind: Some(kind), offsets: Some(vec![(x, y)]) };
    let mut all = Vec::new();
    for &((x, y), ref legs) in steps(kind).iter().filter(|_| !only(0, 0).is_mutual()) {
        all.push(only(x, y).fault(Missing, &format!("lacks the offset ({x},{y})")));
        for (leg, (i, j)) in legs.iter().enumerate() {
            for &(own, blocker) in &BLOCKERS[1..] {
                let what = format!("jumps over {blocker} at ({i},{j}) on its way by ({x},{y})");
                all.push(only(x, y).fault(Jumps(Some(leg), own), &what));
            }
        }
    }
    let is_foreign = |offset: &Offset| steps(kind).iter().all(|step| step.0 != *offset);
    for (x, y) in steps(Kind::Soldier).iter().map(|step| step.0).filter(is_foreign) {
        all.push(only(x, y).fault(Extra, &format!("also has the offset ({x},{y})")));
    }
    all
}
