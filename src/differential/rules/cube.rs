//! The rules of Roll The Cube, and when a maze shows one.
//!
//! A maze shows what *every* shortest solution does. One search finds all of that: each state
//! carries the events that all its shortest routes share.

use super::{Rule, Sighting};
use crate::cube::Key;
use crate::differential::inputs::maze::Rows;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CubeRule {
    /// Every shortest solution has this event.
    Needs(Event),
    /// The answer would differ if the balls could overlap at a wall.
    NoOverlap(Key),
    /// It would differ if a hole took two balls.
    HoleFills,
    /// By the number of balls that can reach a hole.
    NoAnswer(usize),
    PressesFrom(usize),
    StatesFrom(usize),
    MazeNumber(usize),
    Height(usize),
    Width(usize),
    Repeated,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Event {
    Press(Key),
    Follow(Key),
    HoldOne(Key),
    /// The first ball, in reading order, takes this hole.
    Take(usize),
    DropBoth,
    DropLate,
    CrossFilledHole,
    RevisitCell,
    CrossOldWall,
    RowFrom(usize),
    ColumnFrom(usize),
}

use {CubeRule::*, Event::*};

/// A rule's index is its place here, so new rules go last. Events keep to the first 64.
pub(super) static RULES: LazyLock<Vec<CubeRule>> = LazyLock::new(|| {
    let mut events = [Press, Follow, HoldOne].map(|event| Key::ALL.map(event)).concat();
    events.extend([
        Take(0),
        Take(1),
        DropBoth,
        DropLate,
        CrossFilledHole,
        RevisitCell,
        CrossOldWall,
    ]);
    events.extend([RowFrom, ColumnFrom].map(|event| [8, 16, 20].map(event)).concat());
    let mut all: Vec<_> = events.into_iter().map(Needs).collect();
    all.extend(Key::ALL.map(NoOverlap));
    all.extend([HoleFills, NoAnswer(0), NoAnswer(1), NoAnswer(2), Repeated]);
    all.extend([10, 15, 20, 25, 30, 35, 40, 45, 50, 100, 128, 200, 256].map(PressesFrom));
    all.extend([1000, 10_000, 65_536, 100_000].map(StatesFrom));
    all.extend([2, 10, 25, 50, 75, 100].map(MazeNumber));
    all.extend([Height(3), Height(22), Width(3), Width(22)]);
    all
});

fn bit(event: Event) -> u64 {
    RULES.iter().position(|&rule| rule == Needs(event)).map_or(0, |index| 1 << index)
}

/// A search gets this large before [`NoOverlap`] and [`HoleFills`] cost too much to ask.
const FEW_STATES: usize = 2000;

pub(crate) fn in_mazes(mazes: &[Rows]) -> Vec<Sighting> {
    let mut seen = Vec::new();
    for (case, rows) in mazes.iter().enumerate() {
        let previous = case.checked_sub(1).map(|case| &mazes[case]);
        let floor = Floor::new(rows, previous);
        let found = floor.search(None);
        let shows = |&(index, &rule): &(u16, &CubeRule)| match rule {
            Needs(_) => found.needs >> index & 1 == 1,
            NoOverlap(_) | HoleFills => {
                found.states < FEW_STATES
                    && found.enforced.contains(&rule)
                    && floor.search(Some(rule)).presses != found.presses
            }
            NoAnswer(balls) => {
                found.presses.is_none()
                    && found.can_drop.iter().filter(|&&can| can).count() == balls
            }
            PressesFrom(least) => found.presses >= Some(least),
            StatesFrom(least) => found.presses.is_some() && found.states > least,
            MazeNumber(number) => case + 1 == number,
            Height(height) => found.presses.is_some() && rows.len() == height,
            Width(width) => found.presses.is_some() && rows[0].len() == width,
            Repeated => found.presses > Some(1) && previous == Some(rows),
        };
        let shown = (0..).zip(RULES.iter()).filter(shows);
        seen.extend(shown.map(|(index, _)| Sighting {
            rule: Rule { is_duck: false, index },
            case,
            bearing: None,
        }));
    }
    seen
}

/// The open cells, numbered. Two more numbers stand for a ball in either hole.
struct Floor {
    next: Vec<[usize; 4]>,
    /// By cell: the events of arriving there.
    arrival: Vec<u64>,
    balls: Vec<usize>,
    holes: Vec<usize>,
}

#[derive(Default)]
struct Findings {
    presses: Option<usize>,
    needs: u64,
    states: usize,
    can_drop: [bool; 2],
    /// The prohibitions that some press ran into.
    enforced: Vec<CubeRule>,
}

impl Floor {
    fn new(rows: &Rows, previous: Option<&Rows>) -> Floor {
        let at = |rows: &Rows, (r, c): (usize, usize)| rows.get(r)?.as_bytes().get(c).copied();
        let cells = (0..rows.len()).flat_map(|r| (0..rows[0].len()).map(move |c| (r, c)));
        let open: Vec<_> = cells.filter(|&cell| at(rows, cell) != Some(b'*')).collect();
        let marked = |mark| (0..open.len()).filter(|&n| at(rows, open[n]) == Some(mark)).collect();
        let next = open.iter().enumerate().map(|(number, &(r, c))| {
            let around = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
            around.map(|cell| open.binary_search(&cell).unwrap_or(number))
        });
        let arrival = open.iter().map(|&(r, c)| {
            let was_wall = previous.and_then(|old| at(old, (r, c))) == Some(b'*');
            let happens = |rule: &CubeRule| match *rule {
                Needs(RowFrom(least)) => r >= least,
                Needs(ColumnFrom(least)) => c >= least,
                Needs(CrossOldWall) => was_wall && at(rows, (r, c)) == Some(b'.'),
                _ => false,
            };
            RULES.iter().take(64).rfold(0, |bits, rule| 2 * bits + u64::from(happens(rule)))
        });
        Floor {
            next: next.collect(),
            arrival: arrival.collect(),
            balls: marked(b'B'),
            holes: marked(b'H'),
        }
    }

    /// Breadth first, with one prohibition `waived`.
    fn search(&self, waived: Option<CubeRule>) -> Findings {
        static BITS: LazyLock<([[u64; 4]; 3], [u64; 6])> = LazyLock::new(|| {
            let others = [Take(0), Take(1), DropBoth, DropLate, CrossFilledHole, RevisitCell];
            (
                [Press, Follow, HoldOne].map(|event| Key::ALL.map(|key| bit(event(key)))),
                others.map(bit),
            )
        });
        let ([press, follow, hold], [take @ .., both, late, cross, revisit]) = *BITS;
        let (cells, mut found) = (self.next.len(), Findings::default());
        let slot = |[a, b]: [usize; 2]| a * (cells + 2) + b;
        let when = |holds: bool, events: u64| if holds { events } else { 0 };
        // By pair: one more than its place in the queue.
        let mut places = vec![0u32; (cells + 2).pow(2)];
        let mut queue = vec![([self.balls[0], self.balls[1]], 0, 0)];
        places[slot(queue[0].0)] = 1;
        let (mut head, mut first_drop) = (0, usize::MAX);
        while let Some(&(balls, presses, always)) = queue.get(head)
            && found.presses.is_none_or(|answer| presses < answer)
        {
            head += 1;
            let in_play = balls.map(|ball| ball < cells) == [true; 2];
            for key in 0..4 {
                let mut enforces = |rule| {
                    if !found.enforced.contains(&rule) {
                        found.enforced.push(rule);
                    }
                    waived != Some(rule)
                };
                let mut next = balls.map(|ball| self.next.get(ball).map_or(ball, |next| next[key]));
                if next[0] == next[1] && balls[0] != balls[1] && enforces(NoOverlap(Key::ALL[key]))
                {
                    continue;
                }
                let mut events = always | press[key];
                events |=
                    when(in_play && (next[0] == balls[1] || next[1] == balls[0]), follow[key]);
                events |=
                    when(in_play && (next[0] == balls[0]) != (next[1] == balls[1]), hold[key]);
                for ball in 0..2 {
                    events |= self.arrival.get(next[ball]).unwrap_or(&0);
                    let Some(hole) = self.holes.iter().position(|&on| on == next[ball]) else {
                        continue;
                    };
                    if next[1 - ball] == cells + hole && enforces(HoleFills) {
                        events |= cross;
                    } else {
                        (next[ball], found.can_drop[ball]) = (cells + hole, true);
                        first_drop = first_drop.min(presses);
                        events |= when(ball == 0, take[hole])
                            | when(in_play && first_drop < presses, late);
                    }
                }
                if next.map(|ball| ball >= cells) == [true; 2] {
                    let events = events | when(in_play, both);
                    found.needs =
                        if found.presses.is_some() { found.needs & events } else { events };
                    found.presses = Some(presses + 1);
                    continue;
                }
                // The same cell, with the other hole filled.
                let twin = next.map(|ball| if ball < cells { ball } else { 2 * cells + 1 - ball });
                events |= when(twin != next && places[slot(twin)] != 0, revisit);
                match places[slot(next)] as usize {
                    0 => {
                        queue.push((next, presses + 1, events));
                        places[slot(next)] = queue.len() as u32;
                    }
                    place if queue[place - 1].1 > presses => queue[place - 1].2 &= events,
                    _ => {}
                }
            }
        }
        Findings { states: queue.len(), ..found }
    }
}

impl CubeRule {
    /// The topic, then the rule.
    pub(super) fn wording(self) -> (String, String) {
        let (topic, rule) = match self {
            Needs(Press(key)) => ("a key is needed", format!("{key} must be pressed")),
            Needs(Follow(key)) => {
                ("the rear ball follows", format!("the rear ball must follow the front one {key}"))
            }
            Needs(HoldOne(key)) => (
                "a wall holds one ball",
                format!("a wall must hold one ball while the other goes {key}"),
            ),
            Needs(Take(hole)) => {
                ("the holes matter", format!("the first ball must take hole {}", hole + 1))
            }
            Needs(DropBoth) => ("the holes matter", "both balls must drop in one press".into()),
            Needs(DropLate) => ("the holes matter", "the earliest drop is not the best".into()),
            Needs(CrossFilledHole) => {
                ("the holes matter", "a ball must cross a filled hole".into())
            }
            Needs(RevisitCell) => (
                "the holes matter",
                "the last ball needs a cell that it reaches sooner with the other hole filled"
                    .into(),
            ),
            HoleFills => {
                ("the holes matter", "a hole that took both balls would give another answer".into())
            }
            NoOverlap(key) => (
                "the balls cannot overlap",
                format!("balls that overlapped at a wall going {key} would give another answer"),
            ),
            NoAnswer(balls) => (
                "there is no answer",
                format!("there is no answer, and {balls} of the balls can reach a hole"),
            ),
            Needs(RowFrom(row)) => {
                ("size matters", format!("a ball must go to row {row} or beyond"))
            }
            Needs(ColumnFrom(column)) => {
                ("size matters", format!("a ball must go to column {column} or beyond"))
            }
            Height(rows) => ("size matters", format!("a maze of {rows} rows has an answer")),
            Width(columns) => {
                ("size matters", format!("a maze of {columns} columns has an answer"))
            }
            PressesFrom(least) => ("the search is long", format!("the answer is {least} or more")),
            StatesFrom(least) => {
                ("the search is long", format!("a plain search meets over {least} states"))
            }
            Needs(CrossOldWall) => (
                "a maze follows another",
                "a ball must cross a cell that was a wall in the maze before".into(),
            ),
            Repeated => ("a maze follows another", "a maze repeats the one before".into()),
            MazeNumber(number) => {
                ("a maze follows another", format!("the maze is number {number} of its input"))
            }
        };
        (topic.into(), rule)
    }
}
