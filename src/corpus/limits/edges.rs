//! Which limits at the edges of the grid a maze shows.
//!
//! Each limit has a *lapse*: the way in which a core would play that had it wrong. A maze is solved
//! once by the right rules, and once with each lapse. It shows the limits whose lapses change its
//! answer.

use super::CoreLimit;
use crate::cube::{Cell, Key, Maze};
use crate::model::floor::Floor;
use crate::model::press::{Ball, Press, State, Trip};
use crate::model::rows::inside;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// A search gives up after this many states. Small mazes show these limits as well as any, and are
/// quick to check.
const MOST_STATES: usize = 5000;

/// The last row, or column, of the largest maze.
const LAST: usize = Maze::MAX_SIDE - 1;

#[derive(Clone, Copy, PartialEq)]
enum Lapse {
    /// A ball that is pressed against this edge of the grid falls off, and the game is lost.
    OpenEdge(Key),
    /// No ball can enter this line.
    Closed(Line),
    /// The balls do not collide in this line.
    Overlap(Line),
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    LastRow,
    LastColumn,
}

impl Line {
    fn contains(self, cell: Cell) -> bool {
        match self {
            Line::LastRow => cell.row() == LAST,
            Line::LastColumn => cell.column() == LAST,
        }
    }
}

const LAPSES: [(CoreLimit, Lapse); 8] = [
    (CoreLimit::TopEdge, Lapse::OpenEdge(Key::Up)),
    (CoreLimit::BottomEdge, Lapse::OpenEdge(Key::Down)),
    (CoreLimit::LeftEdge, Lapse::OpenEdge(Key::Left)),
    (CoreLimit::RightEdge, Lapse::OpenEdge(Key::Right)),
    (CoreLimit::LastRow, Lapse::Closed(Line::LastRow)),
    (CoreLimit::LastColumn, Lapse::Closed(Line::LastColumn)),
    (CoreLimit::CollisionInLastRow, Lapse::Overlap(Line::LastRow)),
    (CoreLimit::CollisionInLastColumn, Lapse::Overlap(Line::LastColumn)),
];

pub(super) fn shown(rows: &[String]) -> Vec<CoreLimit> {
    let has_border = inside(rows).is_some();
    if has_border {
        return Vec::new();
    }
    let grid = Grid { floor: Floor::new(rows), rows: rows.len(), columns: rows[0].len() };
    let Ok(answer) = grid.fewest_presses(None) else { return Vec::new() };

    let mut limits = Vec::new();
    for (limit, lapse) in LAPSES {
        if grid.fewest_presses(Some(lapse)).is_ok_and(|other| other != answer) {
            limits.push(limit);
        }
    }
    limits
}

/// A floor that knows where it ends.
struct Grid {
    floor: Floor,
    rows: usize,
    columns: usize,
}

struct TooManyStates;

impl Grid {
    /// A breadth-first search, which gives `None` if the maze has no answer.
    fn fewest_presses(&self, lapse: Option<Lapse>) -> Result<Option<usize>, TooManyStates> {
        let start = State::start(&self.floor);
        let mut seen = FxHashSet::from_iter([start.balls.map(number_of)]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((state, presses)) = queue.pop_front() {
            if state.is_won() {
                return Ok(Some(presses));
            }
            if seen.len() > MOST_STATES {
                return Err(TooManyStates);
            }
            for next in Key::ALL.into_iter().filter_map(|key| self.press(state, key, lapse)) {
                if seen.insert(next.balls.map(number_of)) {
                    queue.push_back((next, presses + 1));
                }
            }
        }
        Ok(None)
    }

    /// The state after a press, or `None` if the lapse rules that press out.
    fn press(&self, state: State, key: Key, lapse: Option<Lapse>) -> Option<State> {
        let mut press = Press::roll(&self.floor, state, key);
        let mut trips = press.trips.into_iter().flatten();
        let is_at_edge = |trip: Trip| self.is_at_edge(trip.from, key);
        match lapse {
            Some(Lapse::OpenEdge(edge)) if edge == key && trips.any(is_at_edge) => return None,
            Some(Lapse::Closed(line)) if trips.any(|trip| line.contains(trip.to)) => return None,
            Some(Lapse::Overlap(line)) if trips.all(|trip| line.contains(trip.to)) => {}
            _ => press.collide(),
        }
        press.drop_balls(&self.floor);
        Some(press.after())
    }

    /// Whether the grid ends after this cell, in a key's direction.
    fn is_at_edge(&self, cell: Cell, key: Key) -> bool {
        match key {
            Key::Up => cell.row() == 0,
            Key::Down => cell.row() == self.rows - 1,
            Key::Left => cell.column() == 0,
            Key::Right => cell.column() == self.columns - 1,
        }
    }
}

/// A different number for each place that a ball can be in.
fn number_of(ball: Ball) -> usize {
    match ball {
        Ball::On(cell) => cell.index(),
        Ball::Dropped(hole) => Maze::MAX_SIDE.pow(2) + hole as usize,
    }
}

#[cfg(test)]
mod tests {
    use super::CoreLimit::*;
    use super::{LAST, shown};
    use crate::model::rows::{Rows, transposed};

    /// These rows, with as much wall above them as makes the last one row `last_row`.
    fn ending_in_row(last_row: usize, rows: &[&str]) -> Rows {
        let mut maze = vec!["*".repeat(rows[0].len()); last_row + 1 - rows.len()];
        maze.extend(rows.iter().map(|&row| row.to_string()));
        maze
    }

    #[test]
    fn an_edge_counts_only_if_the_answer_needs_it_to_hold_a_ball() {
        assert_eq!(shown(&["BBHH".into()]), []);

        // Left and then right wins, if the edge holds the first ball. The other order takes longer.
        let rows = ["BH*HB.".to_string()];
        assert_eq!(shown(&rows), [LeftEdge]);
        assert_eq!(shown(&transposed(&rows)), [TopEdge]);
    }

    #[test]
    fn the_last_line_is_that_of_the_largest_maze() {
        assert_eq!(shown(&ending_in_row(LAST - 1, &["BBHH"])), []);
        let rows = ending_in_row(LAST, &["BBHH"]);
        assert_eq!(shown(&rows), [LastRow]);
        assert_eq!(shown(&transposed(&rows)), [LastColumn]);
    }
}
