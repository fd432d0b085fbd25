//! Guessing which part of a game makes it fail.
//!
//! The game has been cut off after its first wrong answer, so the cause most likely lies in the
//! last command, or in the pieces that then point at a captain. (`model::mailbox` defines *line*,
//! *aim* and *check*.) Each guess keeps a few such squares and commands, and forgets the rest. A
//! wrong guess costs one trial, so there are many, and the simplest come first.

use super::history::History;
use crate::duck::{Kind, Move, Side, Square};
use crate::judge::Command;
use crate::model::geometry::{moves_from, used_by};
use crate::model::mailbox::Mailbox;
use crate::model::planner::Setup;

/// The most earlier commands that are suspected of leaving something behind.
const MOST_EARLIER_EVENTS: usize = 150;

/// Setups to be played in turn.
pub(super) type Guess = Vec<Setup>;

/// A game that plays the setups of a guess in turn, if the planner finds one within the limit.
pub(super) fn plan(guess: &[Setup], limit: usize) -> Option<Vec<Command>> {
    // Planning is dear, and this rules out most places on the board at a glance.
    if guess.first()?.fewest_commands()? > limit {
        return None;
    }

    let mut board = Mailbox::start();
    let mut commands = Vec::new();
    for setup in guess {
        let room = limit.checked_sub(commands.len())?;
        for mv in setup.plan(&board, room)? {
            board.play(mv);
            commands.push(mv.coordinates());
        }
    }
    Some(commands)
}

/// What might cause the failure, the simplest first.
pub(super) fn guesses(history: &History) -> Vec<Guess> {
    let Some(&last) = history.moves.last() else { return Vec::new() };
    let ending = Ending::of(history, last);

    let mut setups = ending.rule_is_misapplied();
    setups.extend(ending.wrong_squares_are_read());

    let mut guesses: Vec<Guess> = setups.into_iter().map(|setup| vec![setup]).collect();
    guesses.extend(ending.state_is_left_over());
    guesses
}

/// How a failing game ends.
struct Ending<'a> {
    history: &'a History,
    last: Move,
    aims: Vec<Move>,
    captains: Vec<Square>,
    /// The squares that decide whether there is a check: those of the aims and the captains.
    check_squares: Vec<Square>,
}

impl Ending<'_> {
    fn of(history: &History, last: Move) -> Ending<'_> {
        let board = history.final_position();
        let aims: Vec<Move> = history.final_aims().map(|(_, aim)| aim).collect();
        let captains: Vec<_> = Side::ALL.iter().filter_map(|&side| board.captain(side)).collect();
        let mut check_squares: Vec<Square> = aims.iter().copied().flat_map(used_by).collect();
        check_squares.extend(&captains);
        Ending { history, last, aims, captains, check_squares }
    }

    /// Supposes that the solution looks at the squares that the rules name, and errs about those.
    fn rule_is_misapplied(&self) -> Vec<Setup> {
        let history = self.history;

        // The last command alone.
        let mut setups = vec![history.last_commands(1, &[])];

        // One check, true or blocked, without the last command and with it.
        for &aim in &self.aims {
            setups.push(history.last_commands(0, &squares_of(aim)));
            setups.push(history.last_commands(1, &squares_of(aim)));
        }

        // The last few commands, and then those with all the checks at once.
        for count in 2..=3 {
            setups.push(history.last_commands(count, &[]));
        }
        for count in 1..=3 {
            setups.push(history.last_commands(count, &self.check_squares));
        }
        setups
    }

    /// Supposes that the solution looks at squares that should not matter.
    fn wrong_squares_are_read(&self) -> Vec<Setup> {
        let history = self.history;

        // A leg in the wrong place, of the last command or of a check.
        let mut setups = vec![history.last_commands(1, &around(&[self.last.from, self.last.to]))];
        for aim in &self.aims {
            setups.push(history.last_commands(0, &around(&[aim.from, aim.to])));
        }

        // A check by a piece that does not move like that.
        for line in history.final_position().lines_to_captains() {
            setups.push(history.last_commands(0, &squares_of(line)));
        }

        // Something about the captains' neighbours.
        let mut near_captains = around(&self.captains);
        near_captains.extend(&self.check_squares);
        setups.push(history.last_commands(0, &near_captains));
        setups.push(history.last_commands(1, &near_captains));
        setups
    }

    /// Supposes that an earlier command spoiled the solution's state, and the last only shows it.
    /// The most recent suspects come first.
    fn state_is_left_over(&self) -> Vec<Guess> {
        let History { moves, positions } = self.history;
        let showing = self.history.last_commands(1, &self.check_squares);
        (0..moves.len() - 1)
            .rev()
            .filter(|&index| is_event(&positions[index], moves[index]))
            .take(MOST_EARLIER_EVENTS)
            .map(|index| vec![Setup::of(&positions[index], &[moves[index]], []), showing.clone()])
            .collect()
    }
}

/// Whether a command is a capture, a captain's move or invalid. Those need more bookkeeping than
/// an ordinary move.
fn is_event(board: &Mailbox, mv: Move) -> bool {
    let captures = board.at(mv.to).is_some();
    let moves_captain = board.captain(board.turn) == Some(mv.from);
    captures || moves_captain || !board.is_legal(mv)
}

fn squares_of(mv: Move) -> Vec<Square> {
    used_by(mv).collect()
}

/// These squares and their eight neighbours, which is where a soldier can step.
fn around(centres: &[Square]) -> Vec<Square> {
    let steps = centres.iter().flat_map(|&centre| moves_from(Kind::Soldier, centre));
    steps.flat_map(used_by).collect()
}
