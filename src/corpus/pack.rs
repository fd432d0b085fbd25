//! Packing what a fuzzer found into a few long games.
//!
//! A fuzzer keeps thousands of brief games, each for a rule or two. Only a few squares matter
//! to a rule, so the shrinker's planner can walk from one such setup to the nearest next.

use crate::differential::mailbox::{Mailbox, fits, moves_from, path};
use crate::differential::{Moves, Rule, coverage::Sighting, coverage::duck};
use crate::duck::{Kind, Move, Piece, Square};
use crate::judge::{Input, Problem};
use crate::model::{geometry::used_by, planner::Setup};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// The longest walk to one setup.
const LONGEST_PLAN: usize = 50;
// Costs, in moves. A capture takes a piece from later setups, and an ending takes them all.
const CAPTURE: usize = 3;
const ENDING: usize = 300;
const UNREACHABLE: usize = 1000;

/// How a fuzzer's game showed a rule.
struct Witness<'a> {
    game: &'a [Move],
    /// The squares that matter, in every place where they fit. Then, should that fail, where
    /// they were and with all that bears on the captains.
    ways: [Vec<Setup>; 2],
    /// How many ways have failed in the game being packed.
    failed: usize,
    cost: usize,
}

impl<'a> Witness<'a> {
    fn new(
        game: &'a [Move],
        Sighting { case, line_to_captain: bearing, .. }: Sighting,
    ) -> Witness<'a> {
        let before = game[..case].iter().fold(Mailbox::start(), |board, &mv| board.after(mv));
        let (last, after) = (game[case], before.after(game[case]));
        let attacks: Vec<_> = after.aims().filter(|&aim| after.is_clear(aim)).collect();
        let last_attack = attacks.last().copied().filter(|_| after.is_over());
        let (mut bare, cost) = match (bearing, last_attack) {
            (Some(bearing), _) => (Setup::of(&after, &[], used_by(bearing)), 0),
            (_, Some(attack)) => (Setup::of(&before, &[last], used_by(attack)), ENDING),
            // An ending under attack shows all that a plain one does, so that goes first.
            _ if after.is_over() => (Setup::of(&before, &[last], []), 2 * ENDING),
            _ => (Setup::of(&before, &[last], []), CAPTURE * before.at(last.to).iter().len()),
        };
        // Any piece can block. Soldiers are many, but one next to the captain would give check.
        let blocked = bearing.unwrap_or(last);
        for (from, piece) in bare.squares.iter_mut().filter(|(on, _)| path(blocked).contains(on)) {
            let checks = bearing.is_some() && fits(Kind::Soldier, Move { from: *from, ..blocked });
            let kind = if checks { Kind::Horse } else { Kind::Soldier };
            *piece = piece.map(|blocker| Piece::new(blocker.side(), kind));
        }
        let captains = before.lines_to_captains().map(|bearing| bearing.to);
        let around = before.checks().chain(attacks).flat_map(used_by).chain(captains);
        let ways = [bare.everywhere().collect(), vec![Setup::of(&before, &[last], around)]];
        Witness { game: &game[..=case], ways, failed: 0, cost }
    }
}

type Wanted<'a> = BTreeMap<Rule, Witness<'a>>;

/// Games that show every rule that `found` does and `covered` lacks. Each adds some.
pub(super) fn games(found: &[Input], covered: &BTreeSet<Rule>) -> Vec<Input> {
    let found: Vec<_> = found.iter().filter_map(Moves::of).collect();
    let (mut wanted, mut games) = (Wanted::new(), Vec::new());
    for game in found.iter().map(Moves::commands) {
        for seen in duck::in_game(game).into_iter().filter(|seen| !covered.contains(&seen.rule)) {
            wanted.entry(seen.rule).or_insert_with(|| Witness::new(game, seen));
        }
    }
    // Each opens as one of the fuzzer's did, which takes care of what cannot be planned.
    while let Some(opening) = wanted.values().min_by_key(|witness| witness.cost) {
        let mut next = Some(opening.game.to_vec());
        let (mut board, mut game) = (Mailbox::start(), Vec::new());
        wanted.values_mut().for_each(|witness| witness.failed = 0);
        while let Some(plan) = next {
            duck::continuing(board.clone(), &plan).iter().for_each(|s| _ = wanted.remove(&s.rule));
            board = plan.iter().fold(board, |board, &mv| board.after(mv));
            game.extend(plan);
            next = next_plan(&board, Problem::Duck.max_cases() - game.len(), &mut wanted);
        }
        // A rule may span two plans.
        duck::in_game(&game).iter().for_each(|seen| _ = wanted.remove(&seen.rule));
        games.push(Input::from(&Moves(game)));
    }
    games
}

/// At most `room` commands that show a wanted rule.
fn next_plan(board: &Mailbox, room: usize, wanted: &mut Wanted<'_>) -> Option<Vec<Move>> {
    let news = |plan: &[Move], wanted: &Wanted<'_>| {
        duck::continuing(board.clone(), plan).into_iter().rfind(|s| wanted.contains_key(&s.rule))
    };
    if board.is_over() {
        let tries = board.pieces().flat_map(|(on, piece)| moves_from(piece.kind(), on));
        return tries.map(|mv| vec![mv]).find(|plan| room > 0 && news(plan, wanted).is_some());
    }
    let distances = distances(board);
    let distance = |&(on, piece): &(Square, Option<Piece>)| match piece {
        Some(_) => distances[Piece::code(piece)][on.index()],
        None => usize::from(board.at(on).is_some()),
    };
    let walk = &|setup: &Setup| setup.squares.iter().map(distance).sum::<usize>();
    loop {
        // The last stretch is kept for an ending, since each game has only one.
        let open = wanted.iter().filter(|(_, w)| room > 2 * LONGEST_PLAN || w.cost >= ENDING);
        let places = open.flat_map(|(&rule, Witness { ways, failed, cost, .. })| {
            ways.get(*failed).into_iter().flatten().map(move |at| (cost + walk(at), rule, at))
        });
        let (cost, rule, setup) = places.filter(|p| p.0 < UNREACHABLE).min_by_key(|p| p.0)?;
        let plan = setup.plan(board, LONGEST_PLAN.min(room)).unwrap_or_default();
        wanted.get_mut(&rule)?.failed += 1;
        // An ending that shows less than was planned would waste the game.
        let succeeds = || duck::continuing(board.clone(), &plan).iter().any(|s| s.rule == rule);
        if let Some(last) = news(&plan, wanted).filter(|_| cost < ENDING || succeeds()) {
            return Some(plan[..=last.case].into());
        }
    }
}

/// By piece code and square: the moves that the nearest such piece needs on an empty board.
fn distances(board: &Mailbox) -> [[usize; Square::COUNT]; 16] {
    let mut distances = [[UNREACHABLE; Square::COUNT]; 16];
    let mut queue: VecDeque<_> = board.pieces().map(|(on, piece)| (on, piece, 0)).collect();
    while let Some((on, piece, moves)) = queue.pop_front() {
        let known = &mut distances[Piece::code(Some(piece))][on.index()];
        if moves < *known {
            *known = moves;
            queue.extend(moves_from(piece.kind(), on).map(|mv| (mv.to, piece, moves + 1)));
        }
    }
    distances
}
