//! Packing what a fuzzer found into a few long games.
//!
//! A fuzzer keeps thousands of brief games, each for a rule or two. Only a few squares matter
//! to a rule, so the shrinker's planner can walk from one such setup to the nearest next.

use crate::differential::mailbox::{Mailbox, moves_from, path};
use crate::differential::rules::{Sighting, duck};
use crate::differential::shrink::setup::{Setup, used_by};
use crate::differential::{Moves, Rule};
use crate::duck::{Kind, Move, Piece, Square};
use crate::judge::{Input, Problem};
use std::collections::{BTreeMap, BTreeSet};

/// The longest walk to one setup.
const LONGEST_PLAN: usize = 50;

/// How a fuzzer's game showed a rule.
struct Witness<'a> {
    game: &'a [Move],
    /// Ways to show it again, the cheapest first: anywhere and with any blocker; just there;
    /// and with the captains and all that aim at them. Each is a list of places.
    ways: [Vec<Setup>; 3],
    /// How many ways have failed in the game being packed.
    failed: usize,
    /// A capture costs later setups a piece, and the end costs them all.
    delay: usize,
}

impl<'a> Witness<'a> {
    fn new(game: &'a [Move], seen: Sighting) -> Witness<'a> {
        let before = game[..seen.case].iter().fold(Mailbox::start(), |board, &mv| board.after(mv));
        let (last, after) = (game[seen.case], before.after(game[seen.case]));
        let mut plain = match seen.bearing {
            Some(bearing) => Setup::of(&after, &[], used_by(bearing)),
            None => Setup::of(&before, &[last], []),
        };
        let blockable = path(seen.bearing.unwrap_or(last));
        for (on, piece) in &mut plain.squares {
            let is_blocker =
                |piece: &&mut Piece| blockable.contains(on) && piece.kind() != Kind::Captain;
            piece
                .iter_mut()
                .filter(is_blocker)
                .for_each(|p| *p = Piece::new(p.side(), Kind::Soldier));
        }
        let checks = before.checks().chain(after.aims().filter(|&aim| after.is_clear(aim)));
        let full = Setup::of(
            &before,
            &[last],
            checks
                .flat_map(used_by)
                .chain(before.bearings().map(|to| to.to).filter(|_| !after.is_over())),
        );
        let captures =
            seen.bearing.is_none() && before.is_legal(last) && before.at(last.to).is_some();
        let delay = if after.is_over() { ENDING } else { 3 * usize::from(captures) };
        Witness {
            game: &game[..=seen.case],
            ways: [plain.everywhere().collect(), vec![plain], vec![full]],
            failed: 0,
            delay,
        }
    }
}

const ENDING: usize = 500;
const UNREACHABLE: usize = 1000;

/// Games that show every rule that `found` does and `covered` lacks. Each adds some.
pub(super) fn games(
    found: &[Moves],
    covered: &BTreeSet<Rule>,
    progress: &dyn Fn(&str, usize, usize),
) -> Vec<Input> {
    let mut wanted = BTreeMap::new();
    for game in found.iter().map(Moves::commands) {
        for seen in duck::in_game(game).into_iter().filter(|seen| !covered.contains(&seen.rule)) {
            wanted.entry(seen.rule).or_insert_with(|| Witness::new(game, seen));
        }
    }
    let (total, mut games) = (wanted.len(), Vec::new());
    while !wanted.is_empty() {
        wanted.values_mut().for_each(|witness| witness.failed = 0);
        let (mut board, mut commands) = (Mailbox::start(), Vec::new());
        while let Some(plan) =
            next_plan(&board, Problem::Duck.max_cases() - commands.len(), &mut wanted)
        {
            progress("packing games", total - wanted.len(), total);
            board = plan.iter().fold(board, |board, &mv| board.after(mv));
            commands.extend(plan);
        }
        // What cannot be planned is kept as the fuzzer played it.
        if let Some(witness) = wanted.values().next().filter(|_| commands.is_empty()) {
            commands = witness.game.into();
        }
        duck::in_game(&commands).iter().for_each(|seen| drop(wanted.remove(&seen.rule)));
        games.push(Input::from(&Moves(commands)));
    }
    games
}

/// At most `room` commands that show a wanted rule, which is then wanted no more.
fn next_plan(
    board: &Mailbox,
    room: usize,
    wanted: &mut BTreeMap<Rule, Witness<'_>>,
) -> Option<Vec<Move>> {
    let distances = distances(board);
    let cost = |setup: &Setup| -> usize {
        let of = |&(on, piece): &(Square, Option<Piece>)| match piece {
            Some(_) => distances[Piece::code(piece)][on.index()],
            None => usize::from(board.at(on).is_some()),
        };
        setup.squares.iter().map(of).sum()
    };
    loop {
        // The last stretch is kept for an ending, since each game has only one.
        let open =
            wanted.iter().filter(|(_, witness)| room > 2 * LONGEST_PLAN || witness.delay == ENDING);
        let places = open.flat_map(|(&rule, witness)| {
            let places = witness.ways.get(witness.failed).into_iter().flatten();
            places.map(move |setup| (cost(setup) + witness.delay, rule, setup))
        });
        let (_, rule, setup) = places
            .filter(|place| place.0 < UNREACHABLE && !board.is_over())
            .min_by_key(|place| place.0)?;
        let mut plan = setup.plan(board, LONGEST_PLAN.min(room)).unwrap_or_default();
        let mut shown = duck::continuing(board.clone(), &plan);
        shown.retain(|seen| wanted.contains_key(&seen.rule));
        wanted.entry(rule).and_modify(|witness| witness.failed += 1);
        // An ending that shows less than was planned would waste the game.
        if let Some(last) = shown
            .last()
            .filter(|_| wanted[&rule].delay < ENDING || shown.iter().any(|seen| seen.rule == rule))
        {
            plan.truncate(last.case + 1);
            shown.iter().for_each(|seen| drop(wanted.remove(&seen.rule)));
            return Some(plan);
        }
    }
}

/// By piece code and square: the moves that the nearest such piece needs on an empty board.
fn distances(board: &Mailbox) -> [[usize; Square::COUNT]; 16] {
    let mut distances = [[UNREACHABLE; Square::COUNT]; 16];
    let mut queue: std::collections::VecDeque<_> =
        board.pieces().map(|(on, piece)| (on, piece, 0)).collect();
    while let Some((on, piece, moves)) = queue.pop_front() {
        let known = &mut distances[Piece::code(Some(piece))][on.index()];
        if moves < *known {
            *known = moves;
            queue.extend(moves_from(piece.kind(), on).map(|mv| (mv.to, piece, moves + 1)));
        }
    }
    distances
}
