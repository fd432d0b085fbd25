//! The rules of duck chess, and when a command shows one.

use super::{Rule, Sighting};
use crate::differential::mailbox::{Mailbox, Offset, fits, offset, path, shifted, steps};
use crate::duck::{Kind, Move, Piece, Side, Square};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// Solutions keep two tables, typed apart, and a mistake is usually in only one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Table {
    Move,
    Check,
}

/// `duck_wording.rs` says each in words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum DuckRule {
    Reaches(Table, Piece, Offset),
    Blocked {
        table: Table,
        piece: Piece,
        offset: Offset,
        leg: usize,
        by_friend: bool,
    },
    /// A heading, with its source or target on an edge: row 0 or 9, or column 0 or 8.
    AtEdge(Table, Kind, Offset, usize),
    /// To a neighbouring square.
    WrongStep(Table, Piece, Offset),
    /// Two to four squares away, in any direction.
    WrongShape(Table, Kind, Offset),
    /// Off the left (-1) or right (1) end of a row.
    Wraps(Table, Kind, i32),
    Captures(Piece, Offset),
    OntoFriend(Piece, Offset),
    IsCaptured(Piece),
    OutOfTurn(Piece),
    Ends(Piece),
    EndsInCheck(Piece),
    Opens(Square),
    Arises(Side, Situation),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Situation {
    EmptySource,
    SecondTry,
    CheckByAnother,
    LeftInCheck,
    DoubleCheck,
    MutualCheck,
    CheckerCaptured,
    CaptainsFace,
    Checkmate,
    EndsWithSupport,
    LoserPlaysOn,
    WinnerPlaysOn,
}

use {DuckRule::*, Situation::*};

/// A car's distance does not count as a direction.
fn heading(kind: Kind, (x, y): Offset) -> Offset {
    if kind == Kind::Car { (x.signum(), y.signum()) } else { (x, y) }
}

/// A rule's index is its place here, so new rules go last.
pub(super) static RULES: LazyLock<Vec<DuckRule>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for (piece, kind) in Piece::all().map(|piece| (piece, piece.kind())) {
        for table in [Table::Move, Table::Check] {
            for &(offset, ref legs) in steps(kind) {
                all.push(Reaches(table, piece, offset));
                let blockers = (0..legs.len()).flat_map(|leg| [(leg, true), (leg, false)]);
                all.extend(blockers.map(|(leg, by_friend)| Blocked {
                    table,
                    piece,
                    offset,
                    leg,
                    by_friend,
                }));
                all.extend((0..4).map(|edge| AtEdge(table, kind, heading(kind, offset), edge)));
            }
            let near = (-4..=4).flat_map(|x| (-4..=4).map(move |y| (x, y)));
            let wrong = near.filter(|&near| steps(kind).iter().all(|step| step.0 != near));
            all.extend(wrong.filter_map(|offset| misshapen(table, piece, offset)));
            all.extend([-1, 1].map(|end| Wraps(table, kind, end)));
        }
        for heading in steps(kind).iter().map(|step| heading(kind, step.0)) {
            all.extend([Captures(piece, heading), OntoFriend(piece, heading)]);
        }
        all.extend([OntoFriend(piece, (0, 0)), IsCaptured(piece), OutOfTurn(piece)]);
        all.extend([Ends(piece), EndsInCheck(piece)]);
    }
    all.extend(Mailbox::start().pieces().map(|(square, _)| Opens(square)));
    for situation in [
        EmptySource,
        SecondTry,
        CheckByAnother,
        LeftInCheck,
        DoubleCheck,
        MutualCheck,
        CheckerCaptured,
        CaptainsFace,
        Checkmate,
        EndsWithSupport,
        LoserPlaysOn,
        WinnerPlaysOn,
    ] {
        all.extend(Side::ALL.map(|side| Arises(side, situation)));
    }
    let mut listed = rustc_hash::FxHashSet::default();
    all.retain(|&rule| listed.insert(rule));
    all
});

static INDICES: LazyLock<FxHashMap<DuckRule, u16>> =
    LazyLock::new(|| RULES.iter().copied().zip(0..).collect());

fn indexed(rule: DuckRule) -> Rule {
    Rule { is_duck: true, index: INDICES[&rule] }
}

fn misshapen(table: Table, piece: Piece, (x, y): Offset) -> Option<DuckRule> {
    match x.abs().max(y.abs()) {
        1 => Some(WrongStep(table, piece, (x, y))),
        2..=4 => Some(WrongShape(table, piece.kind(), (x.abs(), y.abs()))),
        _ => None,
    }
}

/// Takes a rule, and the bearing that it is about.
type Show<'a> = &'a mut dyn FnMut(DuckRule, Option<Move>);

pub(crate) fn in_game(commands: &[Move]) -> Vec<Sighting> {
    continuing(Mailbox::start(), commands)
}

/// What the commands show when played from `board`.
pub(crate) fn continuing(mut board: Mailbox, commands: &[Move]) -> Vec<Sighting> {
    let (mut seen, mut refused) = (Vec::new(), 0);
    for (case, &mv) in commands.iter().enumerate() {
        let mut show = |rule, bearing| seen.push(Sighting { rule: indexed(rule), case, bearing });
        in_command(&board, mv, &mut show);
        let before = board.clone();
        if board.play(mv) {
            if refused == 1 {
                show(Arises(before.turn, SecondTry), None);
            }
            in_outcome(&before, mv, &board, &mut show);
            refused = 0;
        } else {
            refused += 1;
        }
    }
    seen
}

pub(crate) fn in_position(board: &Mailbox) -> Vec<Rule> {
    let mut seen = Vec::new();
    in_checks(board, &mut |rule, _| seen.push(indexed(rule)));
    seen
}

/// Why a command is legal, or the one reason why it is not.
fn in_command(board: &Mailbox, mv: Move, show: Show<'_>) {
    let Some(piece) = board.at(mv.from) else {
        return if !board.is_over() {
            show(Arises(board.turn, EmptySource), None)
        };
    };
    let (side, heading) = (piece.side(), heading(piece.kind(), offset(mv)));
    let rule = match (board.is_over(), side == board.turn) {
        (true, _) | (_, false) if !board.reaches(mv) => return,
        (true, true) => Arises(side, LoserPlaysOn),
        (true, false) => Arises(side, WinnerPlaysOn),
        (false, false) => OutOfTurn(piece),
        _ if board.side_at(mv.to) != Some(side) => return in_table(Table::Move, board, mv, show),
        _ if mv.from == mv.to || board.has_shape(mv) && board.is_clear(mv) => {
            OntoFriend(piece, heading)
        }
        _ => return,
    };
    show(rule, None);
}

/// What one table says of a move whose answer depends on nothing else.
fn in_table(table: Table, board: &Mailbox, mv: Move, show: Show<'_>) {
    let Some(piece) = board.at(mv.from) else { return };
    let (kind, offset @ (x, y)) = (piece.kind(), offset(mv));
    let mut show = |rule| show(rule, (table == Table::Check).then_some(mv));
    let mut blockers = (0..).zip(path(mv)).filter_map(|(leg, &on)| Some((leg, board.side_at(on)?)));
    match (fits(kind, mv), blockers.next(), blockers.next()) {
        (true, None, _) => {
            show(Reaches(table, piece, offset));
            for on in [mv.from, mv.to] {
                let edges = [on.row() == 0, on.row() == 9, on.column() == 0, on.column() == 8];
                let edges = (0..4).filter(|&edge| edges[edge]);
                edges.for_each(|edge| show(AtEdge(table, kind, heading(kind, offset), edge)));
            }
        }
        (true, Some((leg, side)), None) => {
            show(Blocked { table, piece, offset, leg, by_friend: side == piece.side() });
        }
        (false, None, _) if y.abs() <= 4 => {
            misshapen(table, piece, offset).into_iter().for_each(show)
        }
        (false, None, _) => {
            // In a flat array of squares this offset is the same number as another.
            let wrapped = (x + y.signum(), y - 9 * y.signum());
            let is_empty =
                |&leg: &Offset| shifted(mv.from, leg).and_then(|on| board.at(on)).is_none();
            if steps(kind).iter().any(|(step, legs)| *step == wrapped && legs.iter().all(is_empty))
            {
                show(Wraps(table, kind, -y.signum()));
            }
        }
        _ => {}
    }
}

/// A missed check shows only if it is the only one, and a false one only if there is none.
fn in_checks(board: &Mailbox, show: Show<'_>) -> Vec<Move> {
    let checks: Vec<Move> = board.checks().collect();
    match checks[..] {
        [] if !board.is_over() => {
            board.bearings().for_each(|mv| in_table(Table::Check, board, mv, show))
        }
        [only] => in_table(Table::Check, board, only, show),
        // A captain's check is always returned by the other.
        [a, b] if a.from == b.to && a.to == b.from => {
            [a, b].into_iter().for_each(|mv| in_table(Table::Check, board, mv, show));
        }
        _ => {}
    }
    checks
}

/// What follows from a legal move: a capture, check or its absence, the end.
fn in_outcome(before: &Mailbox, mv: Move, after: &Mailbox, show: Show<'_>) {
    static START: LazyLock<Mailbox> = LazyLock::new(Mailbox::start);
    let (Some(piece), side) = (before.at(mv.from), before.turn) else { return };
    let mut when = |holds: bool, rule| {
        if holds {
            show(rule, None)
        }
    };
    when(START.at(mv.from) == Some(piece), Opens(mv.from));
    if let Some(captured) = before.at(mv.to) {
        when(true, Captures(piece, heading(piece.kind(), offset(mv))));
        when(true, IsCaptured(captured));
    }
    let (Some(own), Some(enemy)) = (after.captain(side), after.captain(!side)) else {
        let supports = |(from, other): (Square, Piece)| {
            let support = Move { from, to: mv.to };
            other.side() == side && after.has_shape(support) && after.is_clear(support)
        };
        when(true, Ends(piece));
        when(after.aims().any(|aim| after.is_clear(aim)), EndsInCheck(piece));
        return when(after.pieces().any(supports), Arises(side, EndsWithSupport));
    };
    let checks = in_checks(after, show);
    let given = checks.iter().filter(|check| check.to == enemy).count();
    let (taken, facing) = (checks.len() - given, Move { from: own, to: enemy });
    let escapes =
        |reply| after.after(reply).checks().all(|check| after.side_at(check.from) != Some(side));
    let mut when = |holds: bool, situation| {
        if holds {
            show(Arises(side, situation), None)
        }
    };
    when(given == 1 && taken == 0 && checks[0].from != mv.to, CheckByAnother);
    when(given == 0 && taken > 0, LeftInCheck);
    when(given == 2 && taken == 0, DoubleCheck);
    when(given > 0 && taken > 0, MutualCheck);
    when(checks.is_empty() && before.reaches(Move { from: mv.to, to: own }), CheckerCaptured);
    when(
        checks.is_empty() && own.column() == enemy.column() && after.is_clear(facing),
        CaptainsFace,
    );
    // The captain's own moves come first: they nearly always escape, which ends the search.
    let captain_moves = crate::differential::mailbox::moves_from(Kind::Captain, enemy);
    let mut replies = captain_moves.filter(|&mv| after.is_legal(mv)).chain(after.legal_moves());
    when(given > 0 && taken == 0 && !replies.any(escapes), Checkmate);
}
