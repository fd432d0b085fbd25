//! Shrinking games.
//!
//! Deleting lines does little here: the sides alternate, and pieces have to travel. So the
//! main strategy guesses which squares matter at the failure, and plans a new, short game
//! that sets up just those.

use super::Shrinker;
use super::setup::{Setup, every_offset, used_by};
use crate::differential::mailbox::{Mailbox, moves_from};
use crate::duck::{Kind, Move, Piece, Side, Square};
use crate::judge::Command;

/// The longest game that is planned for a guess.
const LONGEST_PLAN: usize = 120;
/// A longer game is worth the runs that it takes to try each guess all over the board.
const SHORT_ENOUGH: usize = 30;

pub(super) fn shrink(shrinker: &mut Shrinker<'_, Command>, wrong: Option<usize>) -> Option<()> {
    shrinker.shorten(wrong)?;
    loop {
        let before = shrinker.best_size();
        drop_invalid(shrinker)?;
        replan(shrinker)?;
        drop_pairs(shrinker)?;
        shrinker.drop_runs(if shrinker.best.len() > 100 { 8 } else { 1 })?;
        if shrinker.best_size() == before {
            return Some(());
        }
    }
}

/// The commands of a game, and the position before each and after the last.
struct History {
    moves: Vec<Move>,
    positions: Vec<Mailbox>,
}

impl History {
    fn of(commands: &[Command]) -> History {
        let moves: Vec<Move> = commands.iter().filter_map(|&c| Move::from_coordinates(c)).collect();
        let mut game = Mailbox::start();
        let mut positions = vec![game.clone()];
        for &mv in &moves {
            game.play(mv);
            positions.push(game.clone());
        }
        History { moves, positions }
    }

    fn is_legal(&self, index: usize) -> bool {
        self.positions[index].is_legal(self.moves[index])
    }

    /// The commands whose index passes `keep`.
    fn only(&self, keep: impl Fn(usize) -> bool) -> Vec<Command> {
        (0..self.moves.len())
            .filter(|&index| keep(index))
            .map(|index| self.moves[index].coordinates())
            .collect()
    }
}

/// Invalid commands change nothing, so all but the last few can usually go at once.
fn drop_invalid(shrinker: &mut Shrinker<'_, Command>) -> Option<()> {
    let history = History::of(&shrinker.best);
    for spared in [1, 2, 4] {
        if shrinker.fails(
            &history.only(|index| history.is_legal(index) || index + spared >= history.moves.len()),
        )? {
            break;
        }
    }
    Some(())
}

/// Drops any two moves of a short game, if the others stay legal.
fn drop_pairs(shrinker: &mut Shrinker<'_, Command>) -> Option<()> {
    let legal_moves =
        |game: &History| (0..game.moves.len()).filter(|&index| game.is_legal(index)).count();
    'shorter: while shrinker.best.len() <= 60 {
        let history = History::of(&shrinker.best);
        for second in (0..history.moves.len().saturating_sub(1)).rev() {
            for first in (0..second).rev() {
                let candidate = history.only(|index| index != first && index != second);
                if legal_moves(&History::of(&candidate)) + 2 == legal_moves(&history)
                    && shrinker.fails(&candidate)?
                {
                    continue 'shorter;
                }
            }
        }
        break;
    }
    Some(())
}

/// The commands that play the setups in turn, if at most `limit` do.
fn plan(setups: &[Setup], limit: usize) -> Option<Vec<Command>> {
    let (mut game, mut commands) = (Mailbox::start(), Vec::new());
    for setup in setups {
        for mv in setup.plan(&game, limit.checked_sub(commands.len())?)? {
            game.play(mv);
            commands.push(mv.coordinates());
        }
    }
    Some(commands)
}

fn reproduces(
    shrinker: &mut Shrinker<'_, Command>,
    setups: &[Setup],
    limit: usize,
) -> Option<bool> {
    plan(setups, limit).map_or(Some(false), |commands| shrinker.fails(&commands))
}

fn replan(shrinker: &mut Shrinker<'_, Command>) -> Option<()> {
    let limit = LONGEST_PLAN.min(2 * shrinker.best.len() + 10);
    let guesses = guesses(&History::of(&shrinker.best));
    for setups in &guesses {
        if reproduces(shrinker, setups, limit)? {
            refine(shrinker, setups.clone())?;
            break;
        }
    }
    // A right guess can be hard to reach where it is, or be masked there by a bystander.
    for setups in guesses.iter().take(8) {
        if shrinker.best.len() <= SHORT_ENOUGH {
            break;
        }
        let squares = 0..setups[setups.len() - 1].squares.len();
        let is_captain = |piece: Piece| piece.kind() == Kind::Captain;
        let extras = squares
            .filter(|&index| !setups[setups.len() - 1].squares[index].1.is_some_and(is_captain));
        let swapped = extras.filter_map(|index| with_soldier(setups, index));
        relocate(shrinker, &swapped.chain([setups.clone()]).collect::<Vec<_>>())?;
    }
    Some(())
}

/// What might cause the failure, the simplest first.
fn guesses(history: &History) -> Vec<Vec<Setup>> {
    let History { moves, positions } = history;
    let Some(&last) = moves.last() else { return Vec::new() };
    let end = &positions[moves.len()];
    let ending = |length: usize, more: &[Square]| {
        let start = moves.len().saturating_sub(length);
        Setup::of(&positions[start], &moves[start..], more.iter().copied())
    };
    // A finished game has no aims, so take those from before the last move too.
    let aims: Vec<Move> = end.aims().chain(positions[moves.len() - 1].aims()).collect();
    let captains: Vec<Square> =
        Side::ALL.into_iter().filter_map(|side| end.captain(side)).collect();
    let threats: Vec<Square> =
        aims.iter().flat_map(|&aim| used_by(aim)).chain(captains.clone()).collect();
    let around = |centres: &[Square]| -> Vec<Square> {
        centres
            .iter()
            .flat_map(|&centre| moves_from(Kind::Soldier, centre))
            .flat_map(used_by)
            .collect()
    };

    // The command itself; a check, true or blocked; a little history.
    let mut guesses = vec![ending(1, &[])];
    for aim in aims.iter().map(|&aim| used_by(aim).collect::<Vec<_>>()) {
        guesses.extend([ending(0, &aim), ending(1, &aim)]);
    }
    guesses.extend([2, 3].map(|length| ending(length, &[])));
    guesses.extend([1, 2, 3].map(|length| ending(length, &threats)));
    // A blocking square in the wrong place; a check that should not be one.
    guesses.push(ending(1, &around(&[last.from, last.to])));
    guesses.extend(aims.iter().map(|aim| ending(0, &around(&[aim.from, aim.to]))));
    for (from, piece) in end.pieces() {
        let towards_captain =
            end.captain(!piece.side()).map(|to| used_by(Move { from, to }).collect::<Vec<_>>());
        guesses.extend(towards_captain.map(|squares| ending(0, &squares)));
    }
    guesses.extend(
        (0..=1).map(|length| ending(length, &[around(&captains), threats.clone()].concat())),
    );
    let mut guesses: Vec<Vec<Setup>> = guesses.into_iter().map(|setup| vec![setup]).collect();

    // Something left over from an earlier capture, captain's move or invalid command.
    let is_event = |&index: &usize| {
        let (before, mv) = (&positions[index], moves[index]);
        !history.is_legal(index)
            || before.at(mv.to).is_some()
            || before.captain(before.turn) == Some(mv.from)
    };
    for index in (0..moves.len() - 1).rev().filter(is_event).take(150) {
        guesses.push(vec![
            Setup::of(&positions[index], &moves[index..=index], []),
            ending(1, &threats),
        ]);
    }
    guesses
}

/// Lets go of squares, swaps pieces for handier ones, and moves the setup nearer to the start.
fn refine(shrinker: &mut Shrinker<'_, Command>, mut setups: Vec<Setup>) -> Option<()> {
    let last = setups.len() - 1;
    for index in (0..setups[last].squares.len()).rev() {
        let mut candidate = setups.clone();
        // An empty square is cheap to keep, and what fills it could mask the fault.
        if candidate[last].squares.remove(index).1.is_some()
            && reproduces(shrinker, &candidate, LONGEST_PLAN)?
        {
            setups = candidate;
        }
    }
    let mut variants = vec![setups.clone()];
    for index in 0..setups[last].squares.len() {
        if let Some(candidate) = with_soldier(&variants[variants.len() - 1], index)
            && reproduces(shrinker, &candidate, LONGEST_PLAN)?
        {
            variants.truncate(1);
            variants.push(candidate);
        }
    }
    relocate(shrinker, &variants)
}

/// Puts a soldier in place of a piece of the last setup: they are many, and can go anywhere.
fn with_soldier(setups: &[Setup], index: usize) -> Option<Vec<Setup>> {
    let mut setups = setups.to_vec();
    let piece = setups.last_mut()?.squares[index]
        .1
        .as_mut()
        .filter(|piece| piece.kind() != Kind::Soldier)?;
    *piece = Piece::new(piece.side(), Kind::Soldier);
    Some(setups)
}

/// Plans each variant at every place on the board, and tries the shortest games.
fn relocate(shrinker: &mut Shrinker<'_, Command>, variants: &[Vec<Setup>]) -> Option<()> {
    let (mut plans, mut limit) = (Vec::new(), shrinker.best.len() - 1);
    for variant in variants {
        for offset in every_offset() {
            let shifted: Option<Vec<_>> =
                variant.iter().map(|setup| setup.shifted(offset)).collect();
            if let Some(commands) = shifted.and_then(|setups| plan(&setups, limit)) {
                // Keep some longer ones, in case the shortest do not fail.
                limit = limit.min(commands.len() + 6);
                plans.push(commands);
            }
        }
    }
    plans.sort_by_key(Vec::len);
    for commands in plans.iter().take(40) {
        if commands.len() >= shrinker.best.len() || shrinker.fails(commands)? {
            break;
        }
    }
    Some(())
}
