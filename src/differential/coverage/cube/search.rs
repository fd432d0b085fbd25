//! One breadth-first search that finds the events of *every* shortest solution.
//!
//! There are far too many solutions to list, so each state keeps the events that all its shortest
//! routes share:
//!
//! ```text
//! shared(start) = nothing
//! shared(state) = the intersection, over each press that ends a shortest route to the state,
//!                 of shared(the state before) and the events of that press together
//! ```
//!
//! The search takes one *layer* at a time: the states that are the same number of presses from the
//! start. All the presses that lead to a layer are made before it is expanded, so its sets are
//! final by then. The search ends with the layer that holds a win, since it may hold others too.
//!
//! A fuzz target runs this on every input, so it has two tricks. The events that depend only on a
//! ball's cell are worked out beforehand. And in most presses neither ball comes to the other or to
//! a hole. Such a *quiet* press is over after its first stage, and takes a much shorter path.

use super::events::{Event, EventSet, FAR_LINES};
use super::frontier::{Frontier, Node};
use crate::cube::{Key, Tile};
use crate::model::floor::{CellMap, Floor};
use crate::model::press::{Ball, Landing, Motion, Press, State, Trip};

/// A rule of the press that a search sets aside, to see whether the answer depends on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Waiver {
    /// The balls do not collide going this way.
    Overlap(Key),
    /// A filled hole takes the other ball too.
    HoleTakesBoth,
}

/// What a search found.
#[derive(Default)]
pub(super) struct Findings {
    /// The fewest presses that win.
    pub(super) answer: Option<usize>,
    /// How many states the search met.
    pub(super) states: usize,
    /// The events of every shortest solution. There are none without a solution.
    pub(super) needed: EventSet,
    /// The events of any press that the search made.
    pub(super) possible: EventSet,
    /// By ball: whether any press dropped it.
    pub(super) can_drop: [bool; 2],
}

/// Searches a maze. `previous` is the one before it in its input.
pub(super) fn search(floor: &Floor, previous: Option<&Floor>, waiver: Option<Waiver>) -> Findings {
    Search::new(floor, previous, waiver).run()
}

/// For each open cell, the events of a press that leaves a ball there.
fn cell_events(floor: &Floor, previous: Option<&Floor>) -> CellMap<EventSet> {
    let mut events = CellMap::filled_with(EventSet::EMPTY);
    for cell in floor.open_cells() {
        for line in FAR_LINES {
            if cell.row() >= line {
                events[cell].insert(Event::ReachRow(line));
            }
            if cell.column() >= line {
                events[cell].insert(Event::ReachColumn(line));
            }
        }
        let was_wall = previous.is_some_and(|previous| previous.has_drawn_wall(cell));
        if was_wall && floor.tile(cell) == Tile::Land {
            events[cell].insert(Event::CrossOldWall);
        }
    }
    events
}

/// Where one press leads, and the events of that press alone.
#[derive(Debug, PartialEq)]
struct Outcome {
    state: State,
    events: EventSet,
}

struct Search<'a> {
    floor: &'a Floor,
    waiver: Option<Waiver>,
    cell_events: CellMap<EventSet>,
    frontier: Frontier,
    /// How far from the start the layer is that the search is filling.
    presses: usize,
    /// The fewest presses that drop a ball, once one has dropped.
    earliest_drop: Option<usize>,
    found: Findings,
}

impl<'a> Search<'a> {
    fn new(floor: &'a Floor, previous: Option<&Floor>, waiver: Option<Waiver>) -> Search<'a> {
        Search {
            floor,
            waiver,
            cell_events: cell_events(floor, previous),
            frontier: Frontier::new(floor),
            presses: 0,
            earliest_drop: None,
            found: Findings::default(),
        }
    }

    fn run(mut self) -> Findings {
        self.frontier.offer(Node { state: State::start(self.floor), shared: EventSet::EMPTY });
        while self.found.answer.is_none() && self.frontier.advance() {
            self.presses += 1;
            while let Some(node) = self.frontier.pop() {
                for key in Key::ALL {
                    self.try_key(node, key);
                }
            }
        }
        Findings { states: self.frontier.states_met(), ..self.found }
    }

    fn try_key(&mut self, node: Node, key: Key) {
        let outcome = match self.quiet_press(node.state, key) {
            Some(outcome) => outcome,
            None => self.any_press(node.state, key),
        };
        self.found.possible = self.found.possible.union(outcome.events);

        let shared = node.shared.union(outcome.events);
        if outcome.state.is_won() {
            self.note_win(shared);
        } else {
            self.frontier.offer(Node { state: outcome.state, shared });
        }
    }

    /// What [`Search::any_press`] would give, if both balls are in play and the press is quiet.
    fn quiet_press(&self, state: State, key: Key) -> Option<Outcome> {
        let [Ball::On(first), Ball::On(second)] = state.balls else { return None };
        let first = Trip::alone(self.floor, first, key);
        let second = Trip::alone(self.floor, second, key);
        if first.to == second.from || second.to == first.from {
            return None;
        }
        if self.floor.tile(first.to) == Tile::Hole || self.floor.tile(second.to) == Tile::Hole {
            return None;
        }

        let mut events = self.cell_events[first.to].union(self.cell_events[second.to]);
        events.insert(Event::Press(key));
        if first.motion != second.motion {
            events.insert(Event::WallHoldsOne(key));
        }
        Some(Outcome { state: State { balls: [Ball::On(first.to), Ball::On(second.to)] }, events })
    }

    /// Makes a press in full, and records its drops.
    fn any_press(&mut self, state: State, key: Key) -> Outcome {
        let press = self.press(state, key);
        let state = press.after();
        let mut events = motion_events(&press, key).union(self.note_landings(&press));
        if self.is_revisit(state) {
            events.insert(Event::Revisit);
        }
        Outcome { state, events }
    }

    /// A press by the right rules, but for the waiver.
    fn press(&self, state: State, key: Key) -> Press {
        let mut press = Press::roll(self.floor, state, key);
        if self.waiver != Some(Waiver::Overlap(key)) {
            press.collide();
        }
        press.drop_balls(self.floor);
        if self.waiver == Some(Waiver::HoleTakesBoth) {
            press.drop_into_filled_hole();
        }
        press
    }

    /// Records the drops of a press, and returns the events of where its balls end.
    fn note_landings(&mut self, press: &Press) -> EventSet {
        let mut events = EventSet::EMPTY;
        for (ball, trip) in press.trips.iter().enumerate() {
            let Some(trip) = trip else { continue };
            events = events.union(self.cell_events[trip.to]);
            match trip.landing {
                Landing::Rests => {}
                Landing::CrossesFilledHole(_) => events.insert(Event::CrossFilledHole),
                Landing::Drops(hole) => {
                    self.found.can_drop[ball] = true;
                    let earliest_drop = *self.earliest_drop.get_or_insert(self.presses);
                    if press.before.has_both_in_play() && self.presses > earliest_drop {
                        events.insert(Event::DropLate);
                    }
                    if press.before.has_both_in_play() && press.after().is_won() {
                        events.insert(Event::DropBoth);
                    }
                    if ball == 0 {
                        events.insert(Event::FirstBallTakes(hole));
                    }
                }
            }
        }
        events
    }

    /// Whether one ball is left, and the search has met it there with the other hole filled.
    fn is_revisit(&self, state: State) -> bool {
        let balls = match state.balls {
            [last @ Ball::On(_), Ball::Dropped(hole)] => [last, Ball::Dropped(hole.other())],
            [Ball::Dropped(hole), last @ Ball::On(_)] => [Ball::Dropped(hole.other()), last],
            _ => return false,
        };
        self.frontier.has_met(State { balls })
    }

    fn note_win(&mut self, shared: EventSet) {
        self.found.needed = match self.found.answer {
            None => shared,
            Some(_) => self.found.needed.intersection(shared),
        };
        self.found.answer = Some(self.presses);
    }
}

/// The events of how the balls move in a press.
fn motion_events(press: &Press, key: Key) -> EventSet {
    let mut events = EventSet::EMPTY;
    events.insert(Event::Press(key));
    if press.has(Motion::Follows) {
        events.insert(Event::Follow(key));
    }
    if press.has(Motion::HeldByOtherBall) {
        events.insert(Event::Collide(key));
    }
    if press.has(Motion::HeldByWall) && press.has(Motion::Rolls) {
        events.insert(Event::WallHoldsOne(key));
    }
    events
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Maze;
    use crate::model::floor::Hole;
    use crate::model::rows::{Rows, transposed};

    fn floor(rows: &[&str]) -> Floor {
        Floor::new(&rows.iter().map(|&row| row.into()).collect::<Rows>())
    }

    #[test]
    fn an_event_that_one_shortest_solution_avoids_is_not_needed() {
        // The wall below the second ball can be passed on its left or on its right.
        let found = search(&floor(&["B*.B.", "H*.*.", "**.H."]), None, None);
        assert_eq!(found.answer, Some(4));
        assert!(found.needed.contains(Event::Press(Key::Down)));
        assert!(found.needed.contains(Event::FirstBallTakes(Hole::First)));
        assert!(!found.needed.contains(Event::DropBoth));
        assert!(!found.needed.contains(Event::WallHoldsOne(Key::Left)));
        assert!(found.possible.contains(Event::WallHoldsOne(Key::Left)));
    }

    #[test]
    fn the_short_path_agrees_with_the_full_one() {
        let maze = floor(&["B.*......H", ".*..B.H..."]);
        let previous = floor(&["B*B", "HH*"]);
        let mut search = Search::new(&maze, Some(&previous), None);
        let mut quiet_presses = 0;
        for first in maze.open_cells() {
            for second in maze.open_cells() {
                let state = State { balls: [Ball::On(first), Ball::On(second)] };
                for key in Key::ALL {
                    let Some(quiet) = search.quiet_press(state, key) else { continue };
                    assert_eq!(quiet, search.any_press(state, key));
                    quiet_presses += 1;
                }
            }
        }
        assert!(quiet_presses > 0);
    }

    #[test]
    fn a_waiver_can_change_the_answer() {
        let floor = floor(&["BBHH"]);
        assert_eq!(search(&floor, None, None).answer, Some(3));
        assert_eq!(search(&floor, None, Some(Waiver::HoleTakesBoth)).answer, Some(2));
    }

    #[test]
    fn the_largest_maze_needs_no_border() {
        let mut rows = vec!["*".repeat(Maze::MAX_SIDE); Maze::MAX_SIDE];
        rows[Maze::MAX_SIDE - 1] = format!("BB{}HH", ".".repeat(Maze::MAX_SIDE - 4));
        for rows in [transposed(&rows), rows] {
            let found = search(&Floor::new(&rows), None, None);
            assert_eq!(found.answer, Some(Maze::MAX_SIDE - 1));
            assert!(found.needed.contains(Event::ReachRow(20)));
            assert!(found.needed.contains(Event::ReachColumn(20)));
        }
    }
}
