//! The rules of Roll The Cube, and when a maze shows one.
//!
//! A maze shows what *every* shortest solution does. One search finds all of that: each state
//! carries the events that all its shortest routes share.

use super::{Rule, Sighting};
use crate::{cube::Key, model::rows::Rows};
use std::sync::LazyLock;

// Events, as bits. Those by key or by ball are the first of four or two.
const PRESS: u32 = 1;
const FOLLOW: u32 = 1 << 4;
const HOLD_ONE: u32 = 1 << 8;
const TAKE_HOLE: u32 = 1 << 12;
const DROP_BOTH: u32 = 1 << 14;
const DROP_LATE: u32 = 1 << 15;
const REVISIT: u32 = 1 << 16;
const CROSS_FILLED_HOLE: u32 = 1 << 17;
const CROSS_OLD_WALL: u32 = 1 << 18;
/// By each of [`FAR_LINES`]: going to that row or beyond, then to that column.
const GO_FAR: u32 = 1 << 19;
const FAR_LINES: [usize; 3] = [8, 16, 20];
const COLLIDE: u32 = 1 << 25;

/// One maze in its input, and what a search of it found.
#[derive(Default)]
struct Facts<'a> {
    rows: &'a [String],
    previous: &'a [String],
    number: usize,
    presses: Option<usize>,
    states: usize,
    /// The events of every shortest solution.
    needed: u32,
    /// The events of any press at all.
    possible: u32,
    /// By ball: whether it can drop.
    can_drop: [bool; 2],
}

pub(super) struct CubeRule {
    pub(super) topic: &'static str,
    pub(super) sentence: String,
    is_shown: Box<dyn Fn(&Facts<'_>) -> bool + Send + Sync>,
}

fn rule<F>(topic: &'static str, sentence: impl Into<String>, is_shown: F) -> CubeRule
where
    F: Fn(&Facts<'_>) -> bool + Send + Sync + 'static,
{
    CubeRule { topic, sentence: sentence.into(), is_shown: Box::new(is_shown) }
}

/// A rule's index is its place here, so new rules go last. The commonplace ones come first.
pub(super) static RULES: LazyLock<Vec<CubeRule>> = LazyLock::new(|| {
    let needs = |topic, text: &str, event: u32| rule(topic, text, move |f| f.needed & event != 0);
    let (size, length, series) = ("size matters", "the search is long", "a maze follows another");
    let (holes, walls, mut all) = ("the holes matter", "the balls meet a wall", Vec::new());
    for side in [3, 22] {
        let text = |lines| format!("a maze of {side} {lines} has an answer");
        all.push(rule(size, text("rows"), move |f| f.is_solved() && f.rows.len() == side));
        all.push(rule(size, text("columns"), move |f| f.is_solved() && f.rows[0].len() == side));
    }
    for (bit, line) in (0..6).map(|bit| (bit, FAR_LINES[bit / 2])) {
        let text = format!("a ball must go to {} {line} or beyond", ["row", "column"][bit % 2]);
        all.push(needs(size, &text, GO_FAR << bit));
    }
    for n in [2, 10, 25, 50, 75, 100] {
        let text = format!("a maze is number {n} of its input");
        all.push(rule(series, text, move |f| f.number == n));
    }
    all.push(rule(series, "a maze repeats", |f| f.presses > Some(1) && f.previous == f.rows));
    all.push(needs(series, "a ball must cross a wall of the maze before", CROSS_OLD_WALL));
    for n in [10, 20, 30, 40, 50, 100, 128, 200, 256] {
        all.push(rule(length, format!("the answer is {n} or more"), move |f| f.presses >= Some(n)));
    }
    for n in [1000, 10_000, 65_536, 100_000] {
        let text = format!("a plain search meets over {n} states on its way");
        all.push(rule(length, text, move |f| f.is_solved() && f.states > n));
    }
    for (bit, key) in Key::ALL.into_iter().enumerate() {
        all.push(needs("a key is needed", &format!("{key} must be pressed"), PRESS << bit));
        let text = format!("a wall must hold one ball while the other goes {key}");
        all.push(needs(walls, &text, HOLD_ONE << bit));
        let text = format!("the rear ball must follow the front one {key}");
        all.push(needs("the rear ball follows", &text, FOLLOW << bit));
        let text = format!("balls that overlapped going {key} would give another answer");
        all.push(rule(walls, text, move |f| f.differs_if_waived(COLLIDE << bit)));
    }
    for n in 0..=2 {
        let text = format!("there is no answer, and {n} of the balls can reach a hole");
        let droppers = |f: &Facts<'_>| f.can_drop.iter().filter(|&&can| can).count();
        all.push(rule("there is no answer", text, move |f| !f.is_solved() && droppers(f) == n));
    }
    let text = "a hole that took both balls would give another answer";
    all.push(rule(holes, text, |f| f.differs_if_waived(CROSS_FILLED_HOLE)));
    all.push(needs(holes, "the first ball must take the first hole", TAKE_HOLE));
    all.push(needs(holes, "the first ball must take the second hole", TAKE_HOLE << 1));
    all.push(needs(holes, "a ball must cross a filled hole", CROSS_FILLED_HOLE));
    all.push(needs(holes, "both balls must drop in one press", DROP_BOTH));
    all.push(needs(holes, "the earliest drop is not the best", DROP_LATE));
    let text = "the last ball needs a cell first met with the other hole filled";
    all.push(needs(holes, text, REVISIT));
    all
});

pub(crate) fn in_mazes(mazes: &[Rows]) -> Vec<Sighting> {
    let in_maze = |case: usize| {
        let previous = case.checked_sub(1).map_or(&[][..], |case| &mazes[case]);
        let facts = Facts { number: case + 1, ..search(&mazes[case], previous, 0) };
        let shown = (0..).zip(RULES.iter()).filter(move |(_, rule)| (rule.is_shown)(&facts));
        shown.map(move |(index, _)| Sighting { rule: Rule(index), case, line_to_captain: None })
    };
    (0..mazes.len()).flat_map(in_maze).collect()
}

impl Facts<'_> {
    fn is_solved(&self) -> bool {
        self.presses.is_some()
    }

    /// That takes a search of its own, so it is asked only of a small maze.
    fn differs_if_waived(&self, event: u32) -> bool {
        let is_worth_asking = self.states < 2000 && self.possible & event != 0;
        is_worth_asking && search(self.rows, &[], event).presses != self.presses
    }
}

fn when(holds: bool, events: u32) -> u32 {
    if holds { events } else { 0 }
}

/// Breadth first over the open cells, numbered; two more numbers stand for a ball in either
/// hole. A `waived` collision is allowed, and a `waived` crossing is a drop.
fn search<'a>(rows: &'a [String], previous: &'a [String], waived: u32) -> Facts<'a> {
    let at = |rows: &[String], (r, c): (usize, usize)| rows.get(r)?.as_bytes().get(c).copied();
    let grid = (0..rows.len()).flat_map(|r| (0..rows[0].len()).map(move |c| (r, c)));
    let open: Vec<_> = grid.filter(|&cell| at(rows, cell) != Some(b'*')).collect();
    let (cells, mut ahead, mut arrival) = (open.len(), Vec::new(), Vec::new());
    for (number, &(r, c)) in open.iter().enumerate() {
        let around = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
        ahead.push(around.map(|cell| open.binary_search(&cell).unwrap_or(number)));
        let far = (0..6).map(|bit| when([r, c][bit % 2] >= FAR_LINES[bit / 2], GO_FAR << bit));
        let was_wall = at(previous, (r, c)) == Some(b'*') && at(rows, (r, c)) == Some(b'.');
        arrival.push(far.sum::<u32>() | when(was_wall, CROSS_OLD_WALL));
    }
    let marked = |mark| (0..cells).filter(|&n| at(rows, open[n]) == Some(mark)).collect::<Vec<_>>();
    let (start, holes) = (marked(b'B'), marked(b'H'));

    let (mut facts, mut first_drop) = (Facts { rows, previous, ..Facts::default() }, usize::MAX);
    let mut queue = vec![([start[0], start[1]], 0, 0)];
    // By pair: one more than its place in the queue.
    let (mut places, slot) = (vec![0u32; (cells + 2).pow(2)], |[a, b]: [_; 2]| a * (cells + 2) + b);
    places[slot(queue[0].0)] = 1;
    for (head, key) in (0..).map(|turn| (turn / 4, turn % 4)) {
        let is_early = |state: &&(_, usize, _)| facts.presses.is_none_or(|answer| state.1 < answer);
        let Some(&([a, b], presses, always)) = queue.get(head).filter(is_early) else { break };
        let mut next = [a, b].map(|ball| ahead.get(ball).map_or(ball, |ahead| ahead[key]));
        if next[0] == next[1] && a != b && waived != COLLIDE << key {
            facts.possible |= COLLIDE << key;
            continue;
        }
        let in_play = a < cells && b < cells;
        let mut events = always | PRESS << key;
        events |= when(in_play && (next[0] == b || next[1] == a), FOLLOW << key);
        events |= when(in_play && (next[0] == a) != (next[1] == b), HOLD_ONE << key);
        for ball in 0..2 {
            events |= arrival.get(next[ball]).unwrap_or(&0);
            let Some(hole) = holes.iter().position(|&on| on == next[ball]) else { continue };
            if next[1 - ball] == cells + hole && waived != CROSS_FILLED_HOLE {
                events |= CROSS_FILLED_HOLE;
                continue;
            }
            (next[ball], facts.can_drop[ball]) = (cells + hole, true);
            first_drop = first_drop.min(presses);
            events |= when(ball == 0, TAKE_HOLE << hole);
            events |= when(in_play && first_drop < presses, DROP_LATE);
        }
        // The same cell, with the other hole filled.
        let twin = next.map(|ball| if ball < cells { ball } else { 2 * cells + 1 - ball });
        facts.possible |= events;
        if next[0] >= cells && next[1] >= cells {
            let earlier = if facts.is_solved() { facts.needed } else { u32::MAX };
            facts.needed = earlier & (events | when(in_play, DROP_BOTH));
            facts.presses = Some(presses + 1);
            continue;
        }
        events |= when(twin != next && places[slot(twin)] != 0, REVISIT);
        if places[slot(next)] == 0 {
            queue.push((next, presses + 1, events));
            places[slot(next)] = queue.len() as u32;
        }
        let (_, depth, shared) = &mut queue[places[slot(next)] as usize - 1];
        *shared &= if *depth > presses { events } else { u32::MAX };
    }
    Facts { states: queue.len(), ..facts }
}
