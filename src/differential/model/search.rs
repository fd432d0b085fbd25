//! The harness's one search through a maze. The caller says what a press does, and may get it wrong
//! on purpose.
//!
//! The caller may also flag *events*, such as "the balls collide", and learns which of them happen
//! in every shortest solution. There are far too many solutions to list, so each state keeps the
//! events that all its shortest routes share:
//!
//! ```text
//! shared(start) = nothing
//! shared(state) = the intersection, over each press that ends a shortest route to the state,
//!                 of shared(the state before) and the events of that press together
//! ```
//!
//! The search is breadth first, and takes one *layer* at a time: the states that are the same
//! number of presses from the start. All the presses that lead to a layer are made before it is
//! expanded, so its sets are final by then. The search ends with the layer that holds a win, since
//! it may hold others too.

use super::floor::{CellMap, Floor, Hole};
use super::press::{Ball, State};
use crate::cube::Key;

/// A set of events, each of which is a bit that the caller chooses.
pub type Events = u64;

/// A search, in progress or finished.
pub struct Search {
    /// The fewest presses that win.
    pub answer: Option<usize>,
    /// The events of every shortest solution. There are none without a solution.
    pub needed: Events,
    /// How far from the start the layer is that is being filled.
    pub presses: usize,
    /// Each state that has been met, with its shared events. This is the queue, and nothing leaves
    /// it.
    met: Vec<(State, Events)>,
    /// Where in `met` the layer starts that is being filled.
    last_layer: usize,
    places: Places,
    /// For each pair of places: where that state is in `met`, counting from 1, or else 0.
    numbers: Vec<u32>,
}

impl Search {
    /// Searches a maze. `press` sees the search so far, and gives the state that a key leads to
    /// with the events on the way. It returns `None` to leave that press out.
    pub fn run(
        floor: &Floor,
        mut press: impl FnMut(&Search, State, Key) -> Option<(State, Events)>,
    ) -> Search {
        let mut search = Search::new(floor);
        search.reach(State::start(floor), 0);

        while search.answer.is_none() && search.last_layer < search.met.len() {
            let layer = search.last_layer..search.met.len();
            search.last_layer = layer.end;
            search.presses += 1;
            for index in layer {
                let (state, shared) = search.met[index];
                for key in Key::ALL {
                    if let Some((next, events)) = press(&search, state, key) {
                        search.reach(next, shared | events);
                    }
                }
            }
        }
        search
    }

    /// Whether some route has led to this state.
    pub fn has_met(&self, state: State) -> bool {
        self.numbers[self.places.pair(state)] != 0
    }

    /// How many states it has met, short of a win.
    pub fn states(&self) -> usize {
        self.met.len()
    }

    fn new(floor: &Floor) -> Search {
        let places = Places::new(floor);
        let numbers = vec![0; places.count * places.count];
        let met = Vec::new();
        Search { answer: None, needed: 0, presses: 0, met, last_layer: 0, places, numbers }
    }

    /// Takes note of a route with these events. Only a shortest route to its state counts.
    fn reach(&mut self, state: State, events: Events) {
        if state.is_won() {
            self.needed = if self.answer.is_none() { events } else { self.needed & events };
            self.answer = Some(self.presses);
            return;
        }
        let number = &mut self.numbers[self.places.pair(state)];
        if *number == 0 {
            self.met.push((state, events));
            *number = self.met.len() as u32;
        } else if *number as usize > self.last_layer {
            self.met[*number as usize - 1].1 &= events;
        }
    }
}

/// A number for each *place* where a ball can be: first the holes that it can have dropped into,
/// then the open cells. Walls have none, so a small maze has only a small table to clear.
struct Places {
    of_cells: CellMap<u16>,
    count: usize,
}

impl Places {
    fn new(floor: &Floor) -> Places {
        let mut of_cells = CellMap::filled_with(0);
        let mut count = Hole::ALL.len();
        // A wrong reading may have put a wall where a ball starts.
        for cell in floor.open_cells().into_iter().chain(floor.balls()) {
            of_cells[cell] = count as u16;
            count += 1;
        }
        Places { of_cells, count }
    }

    fn of(&self, ball: Ball) -> usize {
        match ball {
            Ball::Dropped(hole) => hole as usize,
            Ball::On(cell) => self.of_cells[cell].into(),
        }
    }

    /// One number for the places of both balls.
    fn pair(&self, state: State) -> usize {
        let [first, second] = state.balls;
        self.of(first) * self.count + self.of(second)
    }
}
