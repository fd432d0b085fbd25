//! What a rule may ask about one maze of an input, and the searches that find it out.

use super::events::{Event, FAR_LINES};
use crate::cube::{Key, Tile};
use crate::differential::model::floor::{CellMap, Floor};
use crate::differential::model::press::{Ball, Landing, Motion, Press, State};
use crate::differential::model::rows::Rows;
use crate::differential::model::search::{Events, Search};

/// A waiver takes a search of its own, so it is tried only in a maze with fewer states than this.
const WAIVER_STATE_LIMIT: usize = 2000;

/// A rule of the press that a search sets aside, to see whether the answer depends on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Waiver {
    /// The balls do not collide going this way.
    Overlap(Key),
    /// A filled hole takes the other ball too.
    HoleTakesBoth,
}

/// One maze in its input, and what a search of it found.
pub(super) struct Facts<'a> {
    pub(super) rows: &'a Rows,
    /// The maze before it.
    pub(super) previous: Option<&'a Rows>,
    /// Its place in the input, from 1.
    pub(super) number: usize,
    pub(super) search: Search,
    floor: Floor,
    log: EventLog,
}

impl<'a> Facts<'a> {
    /// Searches the maze with this index.
    pub(super) fn of(mazes: &'a [Rows], index: usize) -> Facts<'a> {
        let rows = &mazes[index];
        let previous = mazes[..index].last();
        let floor = Floor::new(rows);

        let mut log = EventLog::new(&floor, previous.map(|rows| Floor::new(rows)).as_ref());
        let search = Search::run(&floor, |search, state, key| {
            let press = Press::new(&floor, state, key);
            Some((press.after(), log.record(search, &press, key)))
        });
        Facts { rows, previous, number: index + 1, search, floor, log }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.search.answer.is_some()
    }

    pub(super) fn has_answer_of_at_least(&self, presses: usize) -> bool {
        self.search.answer.is_some_and(|answer| answer >= presses)
    }

    /// Whether every shortest solution has the event.
    pub(super) fn needs(&self, event: Event) -> bool {
        self.search.needed & event.bit() != 0
    }

    /// How many of the balls have some route on which they drop.
    pub(super) fn balls_that_can_drop(&self) -> usize {
        self.log.has_dropped.into_iter().filter(|&has_dropped| has_dropped).count()
    }

    /// Whether a small maze would have another answer without the rule that is waived.
    pub(super) fn answer_changes_with(&self, waiver: Waiver) -> bool {
        let rule_at_work = match waiver {
            Waiver::Overlap(key) => Event::Collide(key),
            Waiver::HoleTakesBoth => Event::CrossFilledHole,
        };
        if self.log.all & rule_at_work.bit() == 0 || self.search.states() >= WAIVER_STATE_LIMIT {
            return false;
        }

        let waived = Search::run(&self.floor, |_, state, key| {
            let mut press = Press::roll(&self.floor, state, key);
            if waiver != Waiver::Overlap(key) {
                press.collide();
            }
            press.drop_balls(&self.floor);
            if waiver == Waiver::HoleTakesBoth {
                press.drop_into_filled_hole();
            }
            Some((press.after(), 0))
        });
        waived.answer != self.search.answer
    }
}

/// Names the events of each press of a search, and remembers what has happened in any.
struct EventLog {
    /// For each open cell, the events of a press that leaves a ball there.
    of_cells: CellMap<Events>,
    all: Events,
    /// By ball.
    has_dropped: [bool; 2],
    /// The fewest presses that drop a ball, once one has dropped.
    earliest_drop: Option<usize>,
}

impl EventLog {
    fn new(floor: &Floor, previous: Option<&Floor>) -> EventLog {
        let mut of_cells = CellMap::filled_with(0);
        for cell in floor.open_cells() {
            for line in FAR_LINES {
                of_cells[cell] |= only_if(cell.row() >= line, Event::ReachRow(line));
                of_cells[cell] |= only_if(cell.column() >= line, Event::ReachColumn(line));
            }
            let was_wall = previous.is_some_and(|previous| previous.has_drawn_wall(cell));
            let is_land = floor.tile(cell) == Tile::Land;
            of_cells[cell] |= only_if(was_wall && is_land, Event::CrossOldWall);
        }
        EventLog { of_cells, all: 0, has_dropped: [false; 2], earliest_drop: None }
    }

    fn record(&mut self, search: &Search, press: &Press, key: Key) -> Events {
        let wall_holds_one = press.has(Motion::HeldByWall) && press.has(Motion::Rolls);
        let mut events = Event::Press(key).bit()
            | only_if(press.has(Motion::Follows), Event::Follow(key))
            | only_if(press.has(Motion::HeldByOtherBall), Event::Collide(key))
            | only_if(wall_holds_one, Event::WallHoldsOne(key))
            | only_if(is_revisit(search, press.after()), Event::Revisit);

        for (ball, trip) in press.trips.iter().enumerate() {
            let Some(trip) = trip else { continue };
            events |= self.of_cells[trip.to];
            match trip.landing {
                Landing::Rests => {}
                Landing::CrossesFilledHole(_) => events |= Event::CrossFilledHole.bit(),
                Landing::Drops(hole) => {
                    self.has_dropped[ball] = true;
                    let is_late =
                        search.presses > *self.earliest_drop.get_or_insert(search.presses);
                    let is_first = press.before.has_both_in_play();
                    events |= only_if(is_first && is_late, Event::DropLate)
                        | only_if(is_first && press.after().is_won(), Event::DropBoth)
                        | only_if(ball == 0, Event::FirstBallTakes(hole));
                }
            }
        }
        self.all |= events;
        events
    }
}

fn only_if(happens: bool, event: Event) -> Events {
    if happens { event.bit() } else { 0 }
}

/// Whether one ball is left, and the search has met it there with the other hole filled.
fn is_revisit(search: &Search, state: State) -> bool {
    let balls = match state.balls {
        [last @ Ball::On(_), Ball::Dropped(hole)] => [last, Ball::Dropped(hole.other())],
        [Ball::Dropped(hole), last @ Ball::On(_)] => [Ball::Dropped(hole.other()), last],
        _ => return false,
    };
    search.has_met(State { balls })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Maze;
    use crate::differential::model::floor::Hole;
    use crate::differential::model::rows::transposed;

    fn only(rows: &[&str]) -> [Rows; 1] {
        [rows.iter().map(|&row| row.into()).collect()]
    }

    #[test]
    fn an_event_that_one_shortest_solution_avoids_is_not_needed() {
        // The wall below the second ball can be passed on its left or on its right.
        let mazes = only(&["B*.B.", "H*.*.", "**.H."]);
        let maze = Facts::of(&mazes, 0);
        assert_eq!(maze.search.answer, Some(4));
        assert!(maze.needs(Event::Press(Key::Down)));
        assert!(maze.needs(Event::FirstBallTakes(Hole::First)));
        assert!(!maze.needs(Event::DropBoth));
        assert!(!maze.needs(Event::WallHoldsOne(Key::Left)));
        assert_ne!(maze.log.all & Event::WallHoldsOne(Key::Left).bit(), 0);
    }

    #[test]
    fn only_a_waiver_that_matters_changes_the_answer() {
        let mazes = only(&["BBHH"]);
        assert!(Facts::of(&mazes, 0).answer_changes_with(Waiver::HoleTakesBoth));
        assert!(!Facts::of(&mazes, 0).answer_changes_with(Waiver::Overlap(Key::Left)));
    }

    #[test]
    fn the_largest_maze_needs_no_border() {
        let mut rows = vec!["*".repeat(Maze::MAX_SIDE); Maze::MAX_SIDE];
        rows[Maze::MAX_SIDE - 1] = format!("BB{}HH", ".".repeat(Maze::MAX_SIDE - 4));
        let mazes = [transposed(&rows), rows];
        for index in 0..mazes.len() {
            let maze = Facts::of(&mazes, index);
            assert_eq!(maze.search.answer, Some(Maze::MAX_SIDE - 1));
            assert!(maze.needs(Event::ReachRow(20)) && maze.needs(Event::ReachColumn(20)));
        }
    }
}
