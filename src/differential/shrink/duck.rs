//! Shrinking games.
//!
//! Deleting lines does little here: the sides alternate, and pieces have to travel. So the
//! main strategy guesses which squares matter at the failure, and plans a new, short game
//! that sets up just those.

use super::Search;
use super::scene::{Scene, used_by};
use crate::duck::{Game, Kind, Move, Piece, Side, Square};
use crate::judge::Command;

/// The longest game that is planned for a guess.
const LONGEST_PLAN: usize = 120;
/// A longer game is worth the runs that it takes to try each guess all over the board.
const SHORT_ENOUGH: usize = 30;

pub(super) fn shrink(search: &mut Search<'_, Command>, wrong: Option<usize>) -> Option<()> {
    search.shorten(wrong)?;
    loop {
        let before = search.best_size();
        drop_invalid(search)?;
        replan(search)?;
        drop_pairs(search)?;
        search.drop_runs(if search.best.len() > 100 { 8 } else { 1 })?;
        if search.best_size() == before {
            return Some(());
        }
    }
}

/// The commands of a game, and the position before each and after the last.
struct History {
    moves: Vec<Move>,
    positions: Vec<Game>,
}

impl History {
    fn of(commands: &[Command]) -> History {
        let moves: Vec<Move> = commands.iter().filter_map(|&c| Move::from_coordinates(c)).collect();
        let mut game = Game::new();
        let mut positions = vec![game.clone()];
        for &mv in &moves {
            game.try_play(mv);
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
fn drop_invalid(search: &mut Search<'_, Command>) -> Option<()> {
    let history = History::of(&search.best);
    for spared in [1, 2, 4] {
        if search.fails(
            &history.only(|index| history.is_legal(index) || index + spared >= history.moves.len()),
        )? {
            break;
        }
    }
    Some(())
}

/// Drops any two moves of a short game, if the others stay legal.
fn drop_pairs(search: &mut Search<'_, Command>) -> Option<()> {
    let legal_moves =
        |game: &History| (0..game.moves.len()).filter(|&index| game.is_legal(index)).count();
    'shorter: while search.best.len() <= 60 {
        let history = History::of(&search.best);
        for second in (0..history.moves.len().saturating_sub(1)).rev() {
            for first in (0..second).rev() {
                let candidate = history.only(|index| index != first && index != second);
                if legal_moves(&History::of(&candidate)) + 2 == legal_moves(&history)
                    && search.fails(&candidate)?
                {
                    continue 'shorter;
                }
            }
        }
        break;
    }
    Some(())
}

/// The commands that play the scenes in turn, if at most `limit` do.
fn plan(scenes: &[Scene], limit: usize) -> Option<Vec<Command>> {
    let (mut game, mut commands) = (Game::new(), Vec::new());
    for scene in scenes {
        for mv in scene.plan(&game, limit.checked_sub(commands.len())?)? {
            game.try_play(mv);
            commands.push(mv.coordinates());
        }
    }
    Some(commands)
}

fn reproduces(search: &mut Search<'_, Command>, scenes: &[Scene], limit: usize) -> Option<bool> {
    plan(scenes, limit).map_or(Some(false), |commands| search.fails(&commands))
}

fn replan(search: &mut Search<'_, Command>) -> Option<()> {
    let limit = LONGEST_PLAN.min(2 * search.best.len() + 10);
    let guesses = guesses(&History::of(&search.best));
    for scenes in &guesses {
        if reproduces(search, scenes, limit)? {
            refine(search, scenes.clone())?;
            break;
        }
    }
    // A right guess can be hard to stage where it is, or be masked there by a bystander.
    for scenes in guesses.iter().take(8) {
        if search.best.len() <= SHORT_ENOUGH {
            break;
        }
        let pins = 0..scenes[scenes.len() - 1].pins.len();
        let is_captain = |piece: Piece| piece.kind() == Kind::Captain;
        let extras =
            pins.filter(|&pin| !scenes[scenes.len() - 1].pins[pin].1.is_some_and(is_captain));
        let recast = extras.filter_map(|pin| with_soldier(scenes, pin));
        relocate(search, &recast.chain([scenes.clone()]).collect::<Vec<_>>())?;
    }
    Some(())
}

/// What might cause the failure, the simplest first.
fn guesses(history: &History) -> Vec<Vec<Scene>> {
    let History { moves, positions } = history;
    let Some(&last) = moves.last() else { return Vec::new() };
    let end = &positions[moves.len()];
    let ending = |length: usize, more: &[Square]| {
        let start = moves.len().saturating_sub(length);
        Scene::of(&positions[start], &moves[start..], more.iter().copied())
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
            .flat_map(|&centre| Kind::Soldier.moves_from(centre))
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
    let mut guesses: Vec<Vec<Scene>> = guesses.into_iter().map(|scene| vec![scene]).collect();

    // Something left over from an earlier capture, captain's move or invalid command.
    let is_event = |&index: &usize| {
        let (before, mv) = (&positions[index], moves[index]);
        !history.is_legal(index)
            || before.piece_at(mv.to).is_some()
            || before.captain(before.turn()) == Some(mv.from)
    };
    for index in (0..moves.len() - 1).rev().filter(is_event).take(150) {
        guesses.push(vec![
            Scene::of(&positions[index], &moves[index..=index], []),
            ending(1, &threats),
        ]);
    }
    guesses
}

/// Lets go of pins, swaps actors for handier ones, and moves the scene nearer to the start.
fn refine(search: &mut Search<'_, Command>, mut scenes: Vec<Scene>) -> Option<()> {
    let last = scenes.len() - 1;
    for pin in (0..scenes[last].pins.len()).rev() {
        let mut candidate = scenes.clone();
        // An empty square is cheap to keep, and what fills it could mask the fault.
        if candidate[last].pins.remove(pin).1.is_some()
            && reproduces(search, &candidate, LONGEST_PLAN)?
        {
            scenes = candidate;
        }
    }
    let mut casts = vec![scenes.clone()];
    for pin in 0..scenes[last].pins.len() {
        if let Some(candidate) = with_soldier(&casts[casts.len() - 1], pin)
            && reproduces(search, &candidate, LONGEST_PLAN)?
        {
            casts.truncate(1);
            casts.push(candidate);
        }
    }
    relocate(search, &casts)
}

/// Gives a part in the last scene to a soldier: they are many, and can go anywhere.
fn with_soldier(scenes: &[Scene], pin: usize) -> Option<Vec<Scene>> {
    let mut scenes = scenes.to_vec();
    let actor =
        scenes.last_mut()?.pins[pin].1.as_mut().filter(|piece| piece.kind() != Kind::Soldier)?;
    *actor = Piece::new(actor.side(), Kind::Soldier);
    Some(scenes)
}

/// Plans each cast at every place on the board, and tries the shortest games.
fn relocate(search: &mut Search<'_, Command>, casts: &[Vec<Scene>]) -> Option<()> {
    let (mut plans, mut limit) = (Vec::new(), search.best.len() - 1);
    for cast in casts {
        for (rows, columns) in
            (-9..=9).flat_map(|rows| (-8..=8).map(move |columns| (rows, columns)))
        {
            let shifted: Option<Vec<_>> =
                cast.iter().map(|scene| scene.shifted(rows, columns)).collect();
            if let Some(commands) = shifted.and_then(|scenes| plan(&scenes, limit)) {
                // Keep some longer ones, in case the shortest do not fail.
                limit = limit.min(commands.len() + 6);
                plans.push(commands);
            }
        }
    }
    plans.sort_by_key(Vec::len);
    for commands in plans.iter().take(40) {
        if commands.len() >= search.best.len() || search.fails(commands)? {
            break;
        }
    }
    Some(())
}
