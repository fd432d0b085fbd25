//! The list of duck chess faults: those seen in published solutions, and every slip in one entry
//! of a table.
//!
//! Two kinds are left out, because no input can expose them:
//!
//! - A captain's check that lacks an offset but not its opposite. Captains attack each other only
//!   from next door, so the other captain returns the check, and the answer is the same.
//! - An edge fault for one side. Red's elephants never reach row 9, nor blue's row 0.
//!
//! Reading off the board or from uninitialised memory is undefined, and so has no model beyond
//! wrapping into the next row.

use super::duck_faults::{Blockers, RuleFault, Scope, TableFault, Winner};
use super::{Fault, Mistake};
use duckcube::differential::model::geometry::{Offset, Table, steps};
use duckcube::differential::model::mailbox::Mailbox;
use duckcube::duck::{Kind, Side, Square};

/// Where a table fault can be: in both tables, or in one alone.
const TABLES: [Option<Table>; 3] = [None, Some(Table::Move), Some(Table::Check)];

/// The faults that measure the corpus and the fuzzer, the broad ones first.
pub(super) fn catalogue() -> Vec<Fault> {
    let mut faults = rule_faults();

    let check_table = Scope { table: Some(Table::Check), ..Scope::default() };
    faults.push(named(&check_table, TableFault::Missing, "check is never reported".into()));

    for table in TABLES {
        faults.extend(jumping_faults(&Scope { table, ..Scope::default() }));
        for kind in Kind::ALL {
            faults.extend(faults_of_kind(table, kind));
        }
    }

    for table in [Table::Move, Table::Check] {
        for side in Side::ALL {
            for kind in Kind::ALL {
                faults.extend(one_entry_faults(Some(table), Some(side), kind));
            }
        }
    }
    faults
}

/// More faults to name as causes: check by the side to move alone, a late check when one side or
/// kind wins, an entry that both sides share, and one offset at one edge. Some of them no input can
/// expose, so they do not measure test data.
pub(super) fn variations() -> Vec<Fault> {
    let mut faults = vec![rule_fault(RuleFault::CheckByNextSideOnly)];
    for side in Side::ALL {
        faults.push(rule_fault(RuleFault::LateCheck(Winner::Side(side))));
    }
    for kind in Kind::ALL {
        faults.push(rule_fault(RuleFault::LateCheck(Winner::Kind(kind))));
    }

    for table in TABLES {
        for kind in Kind::ALL {
            faults.extend(one_entry_faults(table, None, kind));
            // A car's moves are written as a loop, and not offset by offset.
            if kind != Kind::Car {
                faults.extend(one_offset_edge_faults(table, kind));
            }
        }
    }
    faults
}

// Faults outside the tables.

fn rule_faults() -> Vec<Fault> {
    let mut faults = vec![
        RuleFault::LateCheck(Winner::Anyone),
        RuleFault::CapturedCaptainInCheck,
        RuleFault::CheckByMoverOnly,
        RuleFault::CheckByMovedPieceOnly,
        RuleFault::CaptainsNeverMove,
        RuleFault::ChecksCancel,
        RuleFault::CarScanStops,
        RuleFault::FacingCaptains,
        RuleFault::SelfCheckRefused,
        RuleFault::CheckmateEnds,
        RuleFault::OutlivesCaptain(Side::Red),
        RuleFault::OutlivesCaptain(Side::Blue),
        RuleFault::PlaysOn,
        RuleFault::InvalidPassesTurn,
        RuleFault::IgnoresTurn,
        RuleFault::ColumnFirst,
    ];
    for (square, piece) in Mailbox::start().pieces() {
        if piece.kind() == Kind::Duck {
            faults.push(RuleFault::DuckStartsAside(square));
        }
    }
    faults.into_iter().map(rule_fault).collect()
}

fn rule_fault(fault: RuleFault) -> Fault {
    Fault { name: rule_fault_name(fault), mistake: Mistake::DuckRule(fault) }
}

fn rule_fault_name(fault: RuleFault) -> String {
    const LATE_CHECK: &str = "check is reported on the move that ends the game";
    let name = match fault {
        RuleFault::LateCheck(Winner::Anyone) => LATE_CHECK,
        RuleFault::LateCheck(Winner::Side(side)) => &format!("{LATE_CHECK}, when {side} wins"),
        RuleFault::LateCheck(Winner::Kind(kind)) => &format!("{LATE_CHECK}, when the {kind} wins"),
        RuleFault::CapturedCaptainInCheck => {
            "the captured captain's square is still tested for check"
        }
        RuleFault::CaptainsNeverMove => "the check test looks for the captains where they started",
        RuleFault::CheckByMoverOnly => "only the side that just moved can give check",
        RuleFault::CheckByNextSideOnly => "only the side that is to move can give check",
        RuleFault::CheckByMovedPieceOnly => "only the piece that just moved can give check",
        RuleFault::ChecksCancel => "checks by both sides cancel out",
        RuleFault::CarScanStops => "the car's check scan stops at the first blocked direction",
        RuleFault::FacingCaptains => "captains that face each other count as check",
        RuleFault::SelfCheckRefused => "a move that leaves its own captain in check is refused",
        RuleFault::CheckmateEnds => "checkmate is taken for the end of the game",
        RuleFault::OutlivesCaptain(side) => {
            &format!("taking the {side} captain does not end the game")
        }
        RuleFault::PlaysOn => "commands are still played after the game has ended",
        RuleFault::InvalidPassesTurn => "the turn passes after an invalid command",
        RuleFault::IgnoresTurn => "a piece may move when it is not its side's turn",
        RuleFault::ColumnFirst => "each square is read as its column and then its row",
        RuleFault::DuckStartsAside(square) => {
            &format!("the duck of {square} starts in the wrong column")
        }
    };
    name.to_string()
}

// Faults in many entries of a table.

/// The faults that touch all or many of a kind's entries, for both sides.
fn faults_of_kind(table: Option<Table>, kind: Kind) -> Vec<Fault> {
    let scope = Scope { table, kind: Some(kind), ..Scope::default() };
    let mut faults = Vec::new();

    match table {
        Some(Table::Check) => {
            let name = format!("the {kind} never gives check");
            faults.push(named(&scope, TableFault::Missing, name));
        }
        Some(Table::Move) => {
            faults.push(described(&scope, TableFault::TakesOwn, "can capture its own side"));
            faults.push(described(&scope, TableFault::StandsStill, "may stay where it is"));
        }
        None => {}
    }

    if is_blockable(kind) {
        faults.extend(jumping_faults(&scope));
        faults.push(wrong_leg_fault(&scope, kind));
    }

    faults.extend(direction_faults(table, kind));

    if kind == Kind::Car {
        // A row takes 8 squares to cross, and a column 9.
        for range in [7, 8] {
            let is_beyond = |offset: Offset| offset.rows.abs() + offset.columns.abs() > range;
            let too_far = steps_where(table, kind, is_beyond);
            let what = format!("reaches only {range} squares");
            faults.push(described(&too_far, TableFault::Missing, &what));
        }
    } else {
        faults.push(described(&scope, TableFault::Wraps, "wraps round the end of a row"));
    }

    faults.extend(edge_faults(&scope, ""));
    faults
}

fn jumping_faults(scope: &Scope) -> [Fault; 3] {
    [Blockers::All, Blockers::Friends, Blockers::Enemies].map(|over| {
        let what = format!("jumps over {}", blocker_words(over));
        described(scope, TableFault::Jumps { leg: None, over }, &what)
    })
}

/// The likeliest way to get a kind's legs wrong.
fn wrong_leg_fault(scope: &Scope, kind: Kind) -> Fault {
    match kind {
        Kind::Elephant => {
            described(scope, TableFault::LegMirrored, "has a sign wrong in its blocking square")
        }
        Kind::Horse => described(scope, TableFault::LegDiagonal, "takes its leg diagonally"),
        _ => described(scope, TableFault::JumpsLastLeg, "misses a piece next to its target"),
    }
}

/// For each direction: the kind cannot go that way, and it is never blocked going that way.
fn direction_faults(table: Option<Table>, kind: Kind) -> Vec<Fault> {
    let directions: &[Direction] = if is_captains_check(table, kind) {
        // Only these two hold the opposite of each of their offsets.
        &[Direction::Sideways, Direction::AlongColumn]
    } else {
        &[
            Direction::HigherRows,
            Direction::LowerRows,
            Direction::HigherColumns,
            Direction::LowerColumns,
            Direction::LowerRowsOrColumns,
            Direction::Sideways,
        ]
    };

    let mut faults = Vec::new();
    for &direction in directions {
        let scope = steps_where(table, kind, |offset| direction.contains(offset));
        // Guards and elephants go sideways with every move.
        let is_every_step = steps(kind).iter().all(|step| direction.contains(step.offset));
        let way = if is_every_step { "anywhere" } else { direction.words() };

        faults.push(described(&scope, TableFault::Missing, &format!("cannot go {way}")));
        if is_blockable(kind) {
            let jumps = TableFault::Jumps { leg: None, over: Blockers::All };
            faults.push(described(&scope, jumps, &format!("is never blocked going {way}")));
        }
    }
    faults
}

/// The offsets that one wrong sign or comparison would affect together.
#[derive(Clone, Copy)]
enum Direction {
    HigherRows,
    LowerRows,
    HigherColumns,
    LowerColumns,
    LowerRowsOrColumns,
    /// Over at least as many columns as rows.
    Sideways,
    AlongColumn,
}

impl Direction {
    fn contains(self, Offset { rows, columns }: Offset) -> bool {
        match self {
            Direction::HigherRows => rows > 0,
            Direction::LowerRows => rows < 0,
            Direction::HigherColumns => columns > 0,
            Direction::LowerColumns => columns < 0,
            Direction::LowerRowsOrColumns => rows < 0 || columns < 0,
            Direction::Sideways => rows.abs() <= columns.abs(),
            Direction::AlongColumn => columns == 0,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Direction::HigherRows => "towards higher rows",
            Direction::LowerRows => "towards lower rows",
            Direction::HigherColumns => "towards higher columns",
            Direction::LowerColumns => "towards lower columns",
            Direction::LowerRowsOrColumns => "towards lower rows or columns",
            Direction::Sideways => "sideways",
            Direction::AlongColumn => "along a column",
        }
    }
}

/// A bounds check that is off by one, at each of the four edges. `suffix` ends their names.
fn edge_faults(scope: &Scope, suffix: &str) -> [Fault; 4] {
    let shuns_row = |row| {
        described(scope, TableFault::ShunsRow(row), &format!("cannot reach row {row}{suffix}"))
    };
    let shuns_column = |column| {
        let what = format!("cannot reach column {column}{suffix}");
        described(scope, TableFault::ShunsColumn(column), &what)
    };
    let last_row = i32::from(Square::ROWS) - 1;
    let last_column = i32::from(Square::COLUMNS) - 1;
    [shuns_row(0), shuns_column(0), shuns_row(last_row), shuns_column(last_column)]
}

// Faults in one entry of a table.

/// Each entry left out, each of its legs unchecked, and an entry too many for each neighbouring
/// square.
fn one_entry_faults(table: Option<Table>, side: Option<Side>, kind: Kind) -> Vec<Fault> {
    let entry = |offset| Scope { table, side, kind: Some(kind), offsets: Some(vec![offset]) };
    let mut faults = Vec::new();

    if !is_captains_check(table, kind) {
        for step in steps(kind) {
            let offset = step.offset;
            let scope = entry(offset);
            let what = format!("lacks the offset {offset}");
            faults.push(described(&scope, TableFault::Missing, &what));

            for (index, leg) in step.legs.iter().enumerate() {
                for over in [Blockers::Friends, Blockers::Enemies] {
                    let blocker = blocker_words(over);
                    let what = format!("jumps over {blocker} at {leg} on its way by {offset}");
                    let jumps = TableFault::Jumps { leg: Some(index), over };
                    faults.push(described(&scope, jumps, &what));
                }
            }
        }
    }

    // A soldier's steps lead to all eight neighbours.
    for offset in steps(Kind::Soldier).iter().map(|step| step.offset) {
        if steps(kind).iter().all(|step| step.offset != offset) {
            let what = format!("also has the offset {offset}");
            faults.push(described(&entry(offset), TableFault::Extra, &what));
        }
    }
    faults
}

fn one_offset_edge_faults(table: Option<Table>, kind: Kind) -> Vec<Fault> {
    let mut faults = Vec::new();
    for step in steps(kind) {
        let scope = steps_where(table, kind, |offset| offset == step.offset);
        faults.extend(edge_faults(&scope, &format!(" going {}", step.offset)));
    }
    faults
}

// Scopes and names.

fn is_blockable(kind: Kind) -> bool {
    steps(kind).iter().any(|step| !step.legs.is_empty())
}

/// Whether these are the entries in which an offset can be missed only with its opposite.
fn is_captains_check(table: Option<Table>, kind: Kind) -> bool {
    table == Some(Table::Check) && kind == Kind::Captain
}

/// The scope of some of a kind's steps, for both sides.
fn steps_where(table: Option<Table>, kind: Kind, is_chosen: impl Fn(Offset) -> bool) -> Scope {
    let offsets = steps(kind).iter().map(|step| step.offset).filter(|&offset| is_chosen(offset));
    Scope { table, side: None, kind: Some(kind), offsets: Some(offsets.collect()) }
}

/// A table fault that is named by its scope and then by `what` goes wrong there, as in "when
/// moving, the red horse lacks the offset (1,2)".
fn described(scope: &Scope, fault: TableFault, what: &str) -> Fault {
    let when = match scope.table {
        Some(Table::Move) => "when moving, ",
        Some(Table::Check) => "in the check test, ",
        None => "",
    };
    let who = match (scope.side, scope.kind) {
        (Some(side), Some(kind)) => format!("the {side} {kind}"),
        (None, Some(kind)) => format!("the {kind}"),
        (_, None) => "every piece".into(),
    };
    named(scope, fault, format!("{when}{who} {what}"))
}

fn named(scope: &Scope, fault: TableFault, name: String) -> Fault {
    Fault { name, mistake: Mistake::DuckTable { scope: scope.clone(), fault } }
}

fn blocker_words(blockers: Blockers) -> &'static str {
    match blockers {
        Blockers::All => "either colour",
        Blockers::Friends => "its own side",
        Blockers::Enemies => "an enemy",
    }
}
