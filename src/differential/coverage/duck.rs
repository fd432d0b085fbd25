//! The rules of duck chess, and when a command shows one.

use super::{Rule, Sighting};
use crate::differential::mailbox::{self, Mailbox, Offset, fits, offset, path, shifted, steps};
use crate::duck::{Kind, Move, Piece, Side, Square};
use crate::judge::Problem;
use crate::model::geometry::Table;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// `duck_wording.rs` says each in words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum DuckRule {
    Reaches(Table, Piece, Offset),
    /// On which leg, from 0, and whether by a friend.
    Blocked(Table, Piece, Offset, (usize, bool)),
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
    Arises(Side, &'static str),
}

use DuckRule::*;

// The situations that arise for a side.
const EMPTY_SOURCE: &str = "names an empty square as the source";
const SECOND_TRY: &str = "still has the move after an invalid command";
const OLD_CHECK: &str = "gives the only check with a piece that did not just move";
const LEFT_IN_CHECK: &str = "moves and is the only one in check";
const DOUBLE_CHECK: &str = "gives two checks at once";
const MUTUAL_CHECK: &str = "moves and both sides are in check";
const CHECKER_TAKEN: &str = "captures the only piece that gave check";
const FACING: &str = "leaves the captains facing each other, which is not check";
const CHECKMATE: &str = "gives checkmate, which does not end the game";
const SUPPORTED_END: &str = "takes the captain on a square that it also attacks";
const LOSER_MOVES: &str = "tries to move after losing";
const WINNER_MOVES: &str = "tries to move after winning";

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
                all.extend(blockers.map(|blocker| Blocked(table, piece, offset, blocker)));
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
    let checks = [OLD_CHECK, LEFT_IN_CHECK, DOUBLE_CHECK, MUTUAL_CHECK, CHECKER_TAKEN, FACING];
    let endings = [CHECKMATE, SUPPORTED_END, LOSER_MOVES, WINNER_MOVES];
    for situation in [EMPTY_SOURCE, SECOND_TRY].into_iter().chain(checks).chain(endings) {
        all.extend(Side::ALL.map(|side| Arises(side, situation)));
    }
    let mut listed = rustc_hash::FxHashSet::default();
    all.retain(|&rule| listed.insert(rule));
    all
});

fn indexed(rule: DuckRule) -> Rule {
    static INDICES: LazyLock<FxHashMap<DuckRule, Rule>> =
        LazyLock::new(|| RULES.iter().copied().zip(Rule::all(Problem::Duck)).collect());
    INDICES[&rule]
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
        let mut show = |rule, bearing| {
            seen.push(Sighting { rule: indexed(rule), case, line_to_captain: bearing })
        };
        in_command(&board, mv, &mut show);
        let before = board.clone();
        if !board.play(mv) {
            refused += 1;
            continue;
        }
        if std::mem::take(&mut refused) == 1 {
            show(Arises(before.turn, SECOND_TRY), None);
        }
        in_outcome(&before, mv, &board, &mut show);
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
        if !board.is_over() {
            show(Arises(board.turn, EMPTY_SOURCE), None);
        }
        return;
    };
    let (side, heading) = (piece.side(), heading(piece.kind(), offset(mv)));
    let is_a_move = || mv.from == mv.to || board.has_shape(mv) && board.is_clear(mv);
    let rule = match (board.is_over(), side == board.turn) {
        (true, _) | (_, false) if !board.reaches(mv) => return,
        (true, true) => Arises(side, LOSER_MOVES),
        (true, false) => Arises(side, WINNER_MOVES),
        (false, false) => OutOfTurn(piece),
        _ if board.side_at(mv.to) != Some(side) => return in_table(Table::Move, board, mv, show),
        _ if is_a_move() => OntoFriend(piece, heading),
        _ => return,
    };
    show(rule, None);
}

/// What one table says of a move whose answer depends on nothing else.
fn in_table(table: Table, board: &Mailbox, mv: Move, show: Show<'_>) {
    let Some(piece) = board.at(mv.from) else { return };
    let (kind, side, offset @ (x, y)) = (piece.kind(), piece.side(), offset(mv));
    let mut show = |rule| show(rule, (table == Table::Check).then_some(mv));
    let blocker = |(leg, &on)| Some((leg, board.side_at(on)? == side));
    let mut blockers = path(mv).iter().enumerate().filter_map(blocker);
    match (fits(kind, mv), blockers.next(), blockers.next()) {
        (true, None, _) => {
            show(Reaches(table, piece, offset));
            for on in [mv.from, mv.to] {
                let edges = [on.row() == 0, on.row() == 9, on.column() == 0, on.column() == 8];
                let edges = (0..4).filter(|&edge| edges[edge]);
                edges.for_each(|edge| show(AtEdge(table, kind, heading(kind, offset), edge)));
            }
        }
        (true, Some(blocker), None) => show(Blocked(table, piece, offset, blocker)),
        (false, None, _) if y.abs() < 5 => misshapen(table, piece, offset).map_or((), show),
        (false, None, _) => {
            // In a flat array of squares this offset is the same number as another.
            let wrapped = steps(kind).iter().find(|s| s.0 == (x + y.signum(), y - 9 * y.signum()));
            let is_empty = |&leg| shifted(mv.from, leg).and_then(|on| board.at(on)).is_none();
            if wrapped.is_some_and(|(_, legs)| legs.iter().all(is_empty)) {
                show(Wraps(table, kind, -y.signum()));
            }
        }
        _ => {}
    }
}

/// A missed check shows only if it is the only one, and a false one only if there is none.
fn in_checks(board: &Mailbox, show: Show<'_>) -> Vec<Move> {
    let checks: Vec<Move> = board.checks().collect();
    let look = |mv| in_table(Table::Check, board, mv, show);
    match checks[..] {
        [] if !board.is_over() => board.lines_to_captains().for_each(look),
        [only] => [only].into_iter().for_each(look),
        // A captain's check is always returned by the other.
        [a, b] if a.from == b.to && a.to == b.from => [a, b].into_iter().for_each(look),
        _ => {}
    }
    checks
}

/// What follows from a legal move: a capture, check or its absence, the end.
fn in_outcome(before: &Mailbox, mv: Move, after: &Mailbox, show: Show<'_>) {
    static START: LazyLock<Mailbox> = LazyLock::new(Mailbox::start);
    let (Some(piece), side) = (before.at(mv.from), before.turn) else { return };
    let checks = in_checks(after, show);
    let mut when = |holds: bool, rule| _ = holds.then(|| show(rule, None));
    when(START.at(mv.from) == Some(piece), Opens(mv.from));
    if let Some(captured) = before.at(mv.to) {
        when(true, Captures(piece, heading(piece.kind(), offset(mv))));
        when(true, IsCaptured(captured));
    }
    let (Some(own), Some(enemy)) = (after.captain(side), after.captain(!side)) else {
        let friends = after.pieces().filter(|(_, other)| other.side() == side);
        let mut supports = friends.map(|(from, _)| Move { from, to: mv.to });
        when(true, Ends(piece));
        when(after.aims().any(|aim| after.is_clear(aim)), EndsInCheck(piece));
        let is_supported = supports.any(|mv| after.has_shape(mv) && after.is_clear(mv));
        return when(is_supported, Arises(side, SUPPORTED_END));
    };
    let given = checks.iter().filter(|check| check.to == enemy).count();
    let (taken, between) = (checks.len() - given, Move { from: own, to: enemy });
    let mut when = |holds: bool, situation| when(holds, Arises(side, situation));
    when(given == 1 && taken == 0 && checks[0].from != mv.to, OLD_CHECK);
    when(given == 0 && taken > 0, LEFT_IN_CHECK);
    when(given == 2 && taken == 0, DOUBLE_CHECK);
    when(given > 0 && taken > 0, MUTUAL_CHECK);
    when(checks.is_empty() && before.reaches(Move { from: mv.to, to: own }), CHECKER_TAKEN);
    when(checks.is_empty() && own.column() == enemy.column() && after.is_clear(between), FACING);
    // The captain's own moves come first: they nearly always escape, which ends the search.
    let replies = mailbox::moves_from(Kind::Captain, enemy).chain(after.legal_moves());
    let mut positions = replies.filter(|&mv| after.is_legal(mv)).map(|mv| after.after(mv));
    let is_safe = |next: Mailbox| next.checks().all(|check| check.to == own);
    when(given > 0 && taken == 0 && !positions.any(is_safe), CHECKMATE);
}
