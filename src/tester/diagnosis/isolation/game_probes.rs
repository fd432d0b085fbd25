//! Games that differ from a failing one in one thing.
//!
//! Each function returns `None` where no legal game makes its change.

use super::Probe;
use crate::duck::{Kind, Move, Piece, Square};
use crate::model::geometry::{Offset, moves_from, path, used_by};
use crate::model::mailbox::Mailbox;
use crate::model::planner::Setup;
use crate::model::reflection::Reflection;
use crate::tester::diagnosis::witness::Witness;
use crate::tester::samples::Sample;
use std::collections::HashSet;
use std::ops::Range;

/// The most commands that sending a piece away may take, the last command included.
const LONGEST_DETOUR: usize = 7;

/// The most commands of a game that is planned from the start.
const LONGEST_GAME: usize = 60;

/// An elephant can reach only a few squares, which are this far apart along a row or a column.
const FARTHEST_SHIFT: i32 = 4;

const LEFT_TO_RIGHT: Reflection = Reflection { flips_rows: false, flips_columns: true };
const UPSIDE_DOWN: Reflection = Reflection { flips_rows: true, flips_columns: false };

/// A way across the board, as its picture shows it: row 9 is at the top.
pub(super) struct Direction {
    step: Offset,
    words: &'static str,
}

impl Direction {
    pub(super) const ALL: [Direction; 4] = [
        Direction { step: Offset::new(-1, 0), words: "down" },
        Direction { step: Offset::new(1, 0), words: "up" },
        Direction { step: Offset::new(0, -1), words: "left" },
        Direction { step: Offset::new(0, 1), words: "right" },
    ];
}

impl Probe {
    pub(super) fn of_game(change: String, commands: Vec<Move>) -> Probe {
        Probe { change, sample: Sample::of_game(commands) }
    }
}

// Changes to the earlier commands.
impl Witness {
    pub(super) fn without_invalid_command(&self, index: usize) -> Option<Probe> {
        if self.position_before(index).is_legal(self.earlier[index]) {
            return None;
        }
        let mut commands = self.commands();
        commands.remove(index);
        Some(Probe::of_game(format!("without the invalid command {}", index + 1), commands))
    }

    /// The game with a quiet move of each side in place of an invalid command.
    pub(super) fn with_quiet_moves_for_invalid(&self, index: usize) -> Option<Vec<Move>> {
        self.with_two_quiet_moves_for(index..index + 1)
    }

    pub(super) fn with_two_quiet_moves(&self) -> Option<Probe> {
        let end = self.earlier.len();
        let change = format!("with two quiet moves before command {}", end + 1);
        Some(Probe::of_game(change, self.with_two_quiet_moves_for(end..end)?))
    }

    fn with_two_quiet_moves_for(&self, replaced: Range<usize>) -> Option<Vec<Move>> {
        let board = self.position_before(replaced.start);
        self.quiet_moves(&board).into_iter().find_map(|first| {
            let mut replies = self.quiet_moves(&board.after(first)).into_iter();
            replies.find_map(|reply| self.spliced(replaced.clone(), &[first, reply]))
        })
    }

    /// Another piece moves in place of a legal command, and nothing that follows is affected.
    pub(super) fn with_quiet_move_for(&self, index: usize) -> Option<Probe> {
        let board = self.position_before(index);
        let replaced = self.earlier[index];
        if !board.is_legal(replaced) {
            return None;
        }
        let mut others = self.quiet_moves(&board).into_iter().filter(|mv| mv.from != replaced.from);
        others.find_map(|other| {
            let commands = self.spliced(index..index + 1, &[other])?;
            Some(Probe::of_game(format!("with \"{other}\" as command {}", index + 1), commands))
        })
    }

    fn position_before(&self, index: usize) -> Mailbox {
        Mailbox::start().after_all(&self.earlier[..index])
    }

    /// The moves that capture nothing, move no captain, start or end no aim, and keep clear of the
    /// squares around the failure.
    fn quiet_moves(&self, board: &Mailbox) -> Vec<Move> {
        let nearby = self.nearby_squares();
        let is_quiet = |&mv: &Move| {
            board.at(mv.to).is_none()
                && board.captain(board.turn) != Some(mv.from)
                && !nearby.contains(&mv.from)
                && !nearby.contains(&mv.to)
                && board.after(mv).aims().eq(board.aims())
        };
        board.legal_moves().filter(is_quiet).collect()
    }

    /// The game with some commands replaced, if those after them still do the same, and the last
    /// finds its squares as before.
    fn spliced(&self, replaced: Range<usize>, inserted: &[Move]) -> Option<Vec<Move>> {
        let original = self.commands();
        let later = &original[replaced.end..];
        let earlier = [&original[..replaced.start], inserted].concat();
        let board = Mailbox::start().after_all(&earlier);

        let before_last = board.after_all(&later[..later.len() - 1]);
        let is_as_before = |&square: &Square| before_last.at(square) == self.before.at(square);
        let does_the_same =
            effects(&board, later) == effects(&self.position_before(replaced.end), later);
        (does_the_same && self.deciding_squares().iter().all(is_as_before))
            .then(|| [&earlier[..], later].concat())
    }
}

// Changes to the position.
impl Witness {
    /// The squares that decide the answer, and then the neighbours of their pieces and targets.
    fn nearby_squares(&self) -> Vec<Square> {
        let mut squares = self.deciding_squares();
        for end in self.deciding_moves().flat_map(|mv| [mv.from, mv.to]) {
            // A soldier steps to each of the eight neighbours.
            squares.extend(moves_from(Kind::Soldier, end).map(|step| step.to));
        }
        let mut listed = HashSet::new();
        squares.retain(|&square| listed.insert(square));
        squares
    }

    /// Those of them that hold a piece, other than the one that moves.
    pub(super) fn nearby_pieces(&self) -> Vec<Square> {
        let mut squares = self.nearby_squares();
        squares.retain(|&square| self.before.at(square).is_some() && square != self.last.from);
        squares
    }

    /// The piece steps away before the last command, and all others nearby stay. A captain cannot
    /// be spared.
    pub(super) fn with_piece_gone(&self, square: Square) -> Option<Probe> {
        let piece = self.before.at(square).filter(|piece| piece.kind() != Kind::Captain)?;
        let mut wanted = self.before.clone();
        wanted.put(square, None);

        let kept = self.deciding_squares().into_iter().chain(self.nearby_pieces());
        let detour = Setup::of(&wanted, &[self.last], kept).plan(&self.before, LONGEST_DETOUR)?;

        let is_blocker = self.deciding_moves().any(|mv| path(mv).contains(&square));
        let name = if is_blocker { "blocker".into() } else { piece.to_string() };
        let change = format!("with the {name} on {square} gone");
        Some(Probe::of_game(change, [&self.earlier[..], &detour].concat()))
    }

    /// The starting position is its own mirror image, so every command stays as legal as it was.
    pub(super) fn mirrored(&self) -> Probe {
        let commands = self.commands().into_iter().map(|mv| LEFT_TO_RIGHT.of_move(mv));
        Probe::of_game("mirrored left to right".into(), commands.collect())
    }

    /// Blue plays red's part, after a move of red's that is in nobody's way.
    pub(super) fn with_colours_swapped(&self) -> Option<Probe> {
        let start = Mailbox::start();
        let original = self.commands();
        let turned: Vec<Move> = original.iter().map(|&mv| UPSIDE_DOWN.of_move(mv)).collect();

        let nearby = self.nearby_squares();
        let is_nearby = |square| nearby.contains(&UPSIDE_DOWN.of_square(square));
        let first = start.legal_moves().find(|&mv| {
            !is_nearby(mv.from)
                && !is_nearby(mv.to)
                && effects(&start.after(mv), &turned) == effects(&start, &original)
        })?;
        let change = "upside down with the colours swapped".into();
        Some(Probe::of_game(change, [&[first], &turned[..]].concat()))
    }
}

// New games that lead to the same command, or to a like one.
impl Witness {
    pub(super) fn reached_afresh(&self) -> Option<Probe> {
        let change = format!("with other moves leading up to command {}", self.earlier.len() + 1);
        Some(Probe::of_game(change, planned(&self.setup())?))
    }

    /// The nearest place in a direction that the pieces can reach.
    pub(super) fn shifted(&self, direction: Direction) -> Option<Probe> {
        let Direction { step, words } = direction;
        (1..=FARTHEST_SHIFT).find_map(|squares| {
            let offset = Offset::new(squares * step.rows, squares * step.columns);
            let commands = planned(&self.setup().shifted(offset)?)?;
            Some(Probe::of_game(format!("shifted {words} by {squares}"), commands))
        })
    }

    /// Each aim comes about by a move of its other end: the captain's, or the attacker's.
    pub(super) fn with_other_piece_arriving_last(&self) -> Vec<Probe> {
        let after = self.before.after(self.last);
        let mut probes = Vec::new();
        for &aim in self.aims.iter().filter(|_| !after.is_over()) {
            for end in [aim.from, aim.to].into_iter().filter(|&end| end != self.last.to) {
                probes.extend(arriving_last(&after, aim, end));
            }
        }
        probes
    }

    /// The last resort: the same piece goes elsewhere, or another kind moves, or nothing does.
    pub(super) fn with_other_last_commands(&self) -> Vec<Probe> {
        let number = self.earlier.len() + 1;
        let kind_on = |square| self.before.at(square).map(Piece::kind);
        let legal = || self.before.legal_moves().filter(|&mv| mv != self.last);

        let same_piece = legal().find(|mv| mv.from == self.last.from);
        let other_kind = legal().find(|mv| kind_on(mv.from) != kind_on(self.last.from));
        let invalid = Move { from: self.last.from, to: self.last.from };

        let mut probes = Vec::new();
        for other in same_piece.into_iter().chain(other_kind).chain([invalid]) {
            let change = format!("with \"{other}\" as command {number}");
            probes.push(Probe::of_game(change, [&self.earlier[..], &[other]].concat()));
        }
        probes.push(Probe::of_game(format!("without command {number}"), self.earlier.clone()));
        probes
    }
}

/// The shortest game that ends with an aim as it is on `board`, and with a move to one of its ends.
fn arriving_last(board: &Mailbox, aim: Move, end: Square) -> Option<Probe> {
    let piece = board.at(end)?;
    let games = moves_from(piece.kind(), end).filter_map(|backwards| {
        let arrival = Move { from: backwards.to, to: end };
        let mut before = board.clone();
        before.put(end, None);
        before.put(arrival.from, Some(piece));
        before.turn = piece.side();

        // If the aim were there before the last move, so would the failure be.
        let is_new = before.aims().count() < board.aims().count();
        let is_usable = board.at(arrival.from).is_none() && before.is_legal(arrival) && is_new;
        is_usable.then(|| planned(&Setup::of(&before, &[arrival], used_by(aim))))?
    });
    let change = format!("with the {piece} arriving on {end} last");
    Some(Probe::of_game(change, games.min_by_key(Vec::len)?))
}

fn planned(setup: &Setup) -> Option<Vec<Move>> {
    setup.plan(&Mailbox::start(), LONGEST_GAME)
}

/// What a command does, whichever side gives it.
#[derive(PartialEq)]
struct Effect {
    is_legal: bool,
    source: Option<Kind>,
    target: Option<Kind>,
    is_check: bool,
}

fn effects(start: &Mailbox, commands: &[Move]) -> Vec<Effect> {
    let mut board = start.clone();
    let mut effects = Vec::new();
    for &mv in commands {
        let source = board.at(mv.from).map(Piece::kind);
        let target = board.at(mv.to).map(Piece::kind);
        let is_legal = board.play(mv);
        effects.push(Effect {
            is_legal,
            source,
            target,
            is_check: board.checks().next().is_some(),
        });
    }
    effects
}
