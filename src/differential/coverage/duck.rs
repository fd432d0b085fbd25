//! Which rules a duck chess command shows.
//!
//! The game is played on the model's board, and each command is looked at in two parts:
//!
//! 1. Why is it legal, or not? An illegal command shows a rule only if it breaks no other, since
//!    the answer is `Invalid command` whichever reason a solution notices.
//! 2. If it is legal, what follows from it: a capture, check or its absence, the end of the game?
//!
//! A legal move may also show that the invalid command before it left the state alone.
//!
//! The main fuzz target runs this on every input, so the costly questions are asked last.

use super::duck_refusals::SecondTry;
use super::duck_rules::{Blocker, DuckRule, Edge, NEAR, RowEnd, Situation, heading, rule_against};
use super::rule::Sighting;
use crate::differential::model::geometry::{Offset, Table, fits, moves_from, path, shifted, steps};
use crate::differential::model::mailbox::{Mailbox, START};
use crate::duck::{Kind, Move, Piece, Side, Square};

/// What the commands show when played from the starting position.
pub fn in_game(commands: &[Move]) -> Vec<Sighting> {
    continuing(Mailbox::start(), commands)
}

/// What the commands show when played from `board`.
pub fn continuing(mut board: Mailbox, commands: &[Move]) -> Vec<Sighting> {
    let mut log = Log::for_commands(commands.len());
    let mut refused_in_a_row = 0;
    for (case, &mv) in commands.iter().enumerate() {
        log.case = case;
        in_command(&mut log, &board, mv);

        let before = board.clone();
        if !board.play(mv) {
            if board.is_over() && refused_in_a_row > 0 {
                in_command_after_refusal_at_end(&mut log, &board, mv);
            }
            refused_in_a_row += 1;
            continue;
        }

        // A solution that passes the turn on each refusal is right again after two.
        if refused_in_a_row == 1 {
            log.show_situation(before.turn, Situation::SecondTry);
            let refused = commands[case - 1];
            let second_try = SecondTry { before: &before, refused, witness: mv, after: &board };
            second_try.show_rules(|rule| log.show(rule));
        }
        refused_in_a_row = 0;
        in_outcome(&mut log, &before, mv, &board);
    }
    log.sightings
}

/// The rules of check that a position shows.
pub(crate) fn in_position(board: &Mailbox) -> Vec<Sighting> {
    let mut log = Log::default();
    let checks: Vec<Move> = board.checks().collect();
    in_check_test(&mut log, board, &checks);
    log.sightings
}

/// The sightings so far.
#[derive(Default)]
struct Log {
    sightings: Vec<Sighting>,
    /// The index of the command that is being looked at.
    case: usize,
}

impl Log {
    fn for_commands(count: usize) -> Log {
        /// Few commands show more rules than this, so the list seldom has to grow.
        const USUAL_SIGHTINGS: usize = 12;
        Log { sightings: Vec::with_capacity(USUAL_SIGHTINGS * count), case: 0 }
    }

    fn show(&mut self, rule: DuckRule) {
        self.show_along(rule, None);
    }

    fn show_along(&mut self, rule: DuckRule, line_to_captain: Option<Move>) {
        if let Some(rule) = rule.numbered() {
            self.sightings.push(Sighting { rule, case: self.case, line_to_captain });
        }
    }

    fn show_situation(&mut self, side: Side, situation: Situation) {
        self.show(DuckRule::Arises { side, situation });
    }
}

/// Shows why a command is legal, or the one reason why it is not.
fn in_command(log: &mut Log, board: &Mailbox, mv: Move) {
    let Some(piece) = board.at(mv.from) else {
        if !board.is_over() {
            log.show_situation(board.turn, Situation::EmptySource);
        }
        return;
    };
    let side = piece.side();

    if board.is_over() {
        if board.reaches(mv) {
            // The winning move passed the turn to the loser.
            let situation =
                if side == board.turn { Situation::LoserMoves } else { Situation::WinnerMoves };
            log.show_situation(side, situation);
        }
    } else if side != board.turn {
        if board.reaches(mv) {
            log.show(DuckRule::OutOfTurn { piece });
        }
    } else if let Some(friend) = board.at(mv.to).filter(|other| other.side() == side) {
        let stands_still = mv.from == mv.to;
        if stands_still || can_travel(board, mv) {
            let heading = heading(piece.kind(), Offset::of(mv));
            log.show(DuckRule::OntoFriend { piece, heading });
            if !stands_still {
                log.show(DuckRule::OntoKind { piece, friend: friend.kind() });
            }
        }
    } else {
        in_table(log, Table::Move, board, mv);
    }
}

/// Shows that an invalid command has not brought a finished game back to life.
fn in_command_after_refusal_at_end(log: &mut Log, board: &Mailbox, mv: Move) {
    let loser = board.turn;
    if board.side_at(mv.from) == Some(loser) && board.reaches(mv) {
        log.show(DuckRule::StaysOver { loser });
    }
}

/// Whether the piece on the source moves like this and is not blocked, whatever is on the target.
fn can_travel(board: &Mailbox, mv: Move) -> bool {
    board.has_shape(mv) && board.is_clear(mv)
}

/// Shows what a table says about a move, when an answer depends on nothing but that.
fn in_table(log: &mut Log, table: Table, board: &Mailbox, mv: Move) {
    let Some(piece) = board.at(mv.from) else { return };
    let kind = piece.kind();
    let offset = Offset::of(mv);
    let line_to_captain = match table {
        Table::Move => None,
        Table::Check => Some(mv),
    };

    if !fits(kind, mv) {
        if let Some(rule) = rule_against_shape(table, board, piece, mv) {
            log.show_along(rule, line_to_captain);
        }
        return;
    }

    match obstruction(board, mv) {
        Obstruction::Clear => {
            log.show_along(DuckRule::Reaches { table, piece, offset }, line_to_captain);
            let heading = heading(kind, offset);
            for square in [mv.from, mv.to] {
                for edge in Edge::ALL.into_iter().filter(|edge| edge.contains(square)) {
                    let rule = DuckRule::AtEdge { table, kind, heading, edge };
                    log.show_along(rule, line_to_captain);
                }
            }
        }
        Obstruction::One { leg, other } => {
            let blocker = Blocker::of(other, piece.side());
            let rule = DuckRule::Blocked { table, piece, offset, leg, blocker };
            log.show_along(rule, line_to_captain);
            let rule = DuckRule::BlockedByKind { table, piece, kind: other.kind(), blocker };
            log.show_along(rule, line_to_captain);
        }
        Obstruction::Several => {}
    }
}

/// What stands on the legs of a move.
enum Obstruction {
    Clear,
    One { leg: usize, other: Piece },
    Several,
}

fn obstruction(board: &Mailbox, mv: Move) -> Obstruction {
    let mut found = Obstruction::Clear;
    for (leg, &square) in path(mv).iter().enumerate() {
        let Some(other) = board.at(square) else { continue };
        if !matches!(found, Obstruction::Clear) {
            return Obstruction::Several;
        }
        found = Obstruction::One { leg, other };
    }
    found
}

/// The rule that is shown by a move which is not in the piece's shape, if any is.
fn rule_against_shape(table: Table, board: &Mailbox, piece: Piece, mv: Move) -> Option<DuckRule> {
    // A solution that took this for another kind's move would still find it blocked.
    if !board.is_clear(mv) {
        return None;
    }
    let offset = Offset::of(mv);
    if offset.columns.abs() <= NEAR {
        return rule_against(table, piece, offset);
    }
    let kind = piece.kind();
    let end = wrapping_end(board, kind, mv)?;
    Some(DuckRule::Wraps { table, kind, end })
}

/// The end of the row by which a piece could make this move if the board were one flat array.
///
/// In such an array, eight columns to the right is the same distance as one row up and one column
/// to the left. A solution that adds offsets to indices lets a guard go there.
fn wrapping_end(board: &Mailbox, kind: Kind, mv: Move) -> Option<RowEnd> {
    let Offset { rows, columns } = Offset::of(mv);
    let sign = columns.signum();
    let same_distance = Offset::new(rows + sign, columns - sign * i32::from(Square::COLUMNS));
    let step = steps(kind).iter().find(|step| step.offset == same_distance)?;

    let mut legs_on_board = step.legs.iter().filter_map(|&leg| shifted(mv.from, leg));
    if legs_on_board.any(|square| board.at(square).is_some()) {
        return None;
    }
    Some(if same_distance.columns < 0 { RowEnd::Left } else { RowEnd::Right })
}

/// Shows what the answer to "is it check?" depends on. `checks` are those on the board.
fn in_check_test(log: &mut Log, board: &Mailbox, checks: &[Move]) {
    if board.is_over() {
        return;
    }
    match *checks {
        // With no check, a false one from any piece would change the answer.
        [] => {
            for line in board.lines_to_captains().filter(|&line| may_have_rule(line)) {
                in_table(log, Table::Check, board, line);
            }
        }
        // A missed check changes the answer only if there is no other.
        [only] => in_table(log, Table::Check, board, only),
        // A captain's check is always returned by the other captain, so the two count as one.
        [first, second] if first.from == second.to && first.to == second.from => {
            in_table(log, Table::Check, board, first);
            in_table(log, Table::Check, board, second);
        }
        _ => {}
    }
}

/// A quick test that spares most lines a closer look. Only a car spans more than [`NEAR`] rows,
/// and no wrong shape does.
fn may_have_rule(line: Move) -> bool {
    let Offset { rows, columns } = Offset::of(line);
    rows.abs() <= NEAR || columns == 0
}

/// Shows what follows from a legal move.
fn in_outcome(log: &mut Log, before: &Mailbox, mv: Move, after: &Mailbox) {
    let piece = before.at(mv.from).expect("a legal move has a piece");
    let checks: Vec<Move> = after.checks().collect();
    in_check_test(log, after, &checks);

    if START.at(mv.from) == Some(piece) {
        log.show(DuckRule::Opens { square: mv.from });
    }
    if let Some(captured) = before.at(mv.to) {
        in_capture(log, piece, mv, captured, !checks.is_empty());
    }

    if after.is_over() {
        in_ending(log, piece, mv.to, after);
    } else if checks.is_empty() {
        in_position_without_check(log, before, mv, after);
    } else {
        in_position_with_check(log, mv, after, &checks);
    }
}

fn in_capture(log: &mut Log, piece: Piece, mv: Move, captured: Piece, is_check: bool) {
    let offset = Offset::of(mv);
    log.show(DuckRule::Captures { piece, heading: heading(piece.kind(), offset) });
    log.show(DuckRule::IsCaptured { piece: captured });

    if captured.kind() == Kind::Captain {
        return;
    }
    log.show(DuckRule::CapturesKind { piece, victim: captured.kind(), is_check });
    if piece.kind() == Kind::Car {
        log.show(DuckRule::CarCaptures { side: piece.side(), distance: offset.distance() });
    }
}

/// Shows how a game ended, when `winner` has just taken the captain on `target`.
fn in_ending(log: &mut Log, winner: Piece, target: Square, after: &Mailbox) {
    log.show(DuckRule::Ends { piece: winner });

    // Only the winner's captain is left to aim at.
    if after.aims().any(|aim| after.is_clear(aim)) {
        log.show(DuckRule::EndsInCheck { piece: winner });
    }

    let mut friends = after.pieces().filter(|(_, piece)| piece.side() == winner.side());
    if friends.any(|(from, _)| can_travel(after, Move { from, to: target })) {
        log.show_situation(winner.side(), Situation::SupportedEnd);
    }
}

/// Shows the situations in which a solution might report a check that is not there.
fn in_position_without_check(log: &mut Log, before: &Mailbox, mv: Move, after: &Mailbox) {
    let mover = before.turn;
    let own_captain = captain(after, mover);
    let enemy_captain = captain(after, !mover);

    if before.reaches(Move { from: mv.to, to: own_captain }) {
        log.show_situation(mover, Situation::CheckerCaptured);
    }

    let share_a_column = own_captain.column() == enemy_captain.column();
    if share_a_column && after.is_clear(Move { from: own_captain, to: enemy_captain }) {
        log.show_situation(mover, Situation::CaptainsFacing);
    }
}

/// Shows the situations in which a solution might miss a check, or make too much of one.
fn in_position_with_check(log: &mut Log, mv: Move, after: &Mailbox, checks: &[Move]) {
    let mover = !after.turn;
    let enemy_captain = captain(after, !mover);
    let given = checks.iter().filter(|check| check.to == enemy_captain).count();

    let mover_is_in_check = given < checks.len();
    if mover_is_in_check {
        let situation = if given == 0 { Situation::LeftInCheck } else { Situation::MutualCheck };
        log.show_situation(mover, situation);
        return;
    }

    if given == 1 && checks[0].from != mv.to {
        log.show_situation(mover, Situation::CheckByUnmovedPiece);
    }
    if given == 2 {
        log.show_situation(mover, Situation::DoubleCheck);
    }
    if !can_escape_check(after) {
        log.show_situation(mover, Situation::Checkmate);
    }
}

/// Whether the side to move has a reply after which it is not in check.
fn can_escape_check(board: &Mailbox) -> bool {
    let attacker_captain = captain(board, !board.turn);
    let escapes = |reply| board.after(reply).checks().all(|check| check.to == attacker_captain);

    // The captain's own moves nearly always escape, so trying them first saves listing the rest.
    let captain_moves = moves_from(Kind::Captain, captain(board, board.turn));
    captain_moves.filter(|&reply| board.is_legal(reply)).chain(board.legal_moves()).any(escapes)
}

fn captain(board: &Mailbox, side: Side) -> Square {
    board.captain(side).expect("the game is not over")
}
