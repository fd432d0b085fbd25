//! The queue and the visited set of the [search](super::search).
//!
//! The queue holds two layers: the one that is being expanded, and behind it the one that is being
//! filled. Nodes stay in memory once they have left it, so a node's index never changes, and the
//! visited set is a table from each state to its node.

use super::events::EventSet;
use crate::model::floor::{CellMap, Floor, Hole};
use crate::model::press::{Ball, State};

/// A state that the search has met.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) state: State,
    /// The events that all its shortest routes share, as far as those are known.
    pub(super) shared: EventSet,
}

pub(super) struct Frontier {
    nodes: Vec<Node>,
    /// The index of the next node to expand.
    head: usize,
    /// The index at which the layer starts that is being filled.
    next_layer: usize,
    places: Places,
    /// For each pair of places: which node has that state, counting from 1, or [`NOT_MET`].
    node_numbers: Vec<u32>,
}

const NOT_MET: u32 = 0;

impl Frontier {
    pub(super) fn new(floor: &Floor) -> Frontier {
        let places = Places::new(floor);
        let node_numbers = vec![NOT_MET; places.count * places.count];
        Frontier { nodes: Vec::new(), head: 0, next_layer: 0, places, node_numbers }
    }

    /// Adds the node to the layer that is being filled, if its state is new. If that layer has the
    /// state already, this is one more shortest route to it, and only the events of both are kept.
    pub(super) fn offer(&mut self, node: Node) {
        let number = &mut self.node_numbers[self.places.pair(node.state)];
        if *number == NOT_MET {
            self.nodes.push(node);
            *number = self.nodes.len() as u32;
            return;
        }
        let index = *number as usize - 1;
        if index >= self.next_layer {
            let known = &mut self.nodes[index];
            known.shared = known.shared.intersection(node.shared);
        }
    }

    /// Makes the layer that was being filled the one to expand, and says whether it has any node.
    pub(super) fn advance(&mut self) -> bool {
        self.next_layer = self.nodes.len();
        self.head < self.next_layer
    }

    /// The next node of the layer that is being expanded.
    pub(super) fn pop(&mut self) -> Option<Node> {
        let node = *self.nodes[..self.next_layer].get(self.head)?;
        self.head += 1;
        Some(node)
    }

    pub(super) fn has_met(&self, state: State) -> bool {
        self.node_numbers[self.places.pair(state)] != NOT_MET
    }

    pub(super) fn states_met(&self) -> usize {
        self.nodes.len()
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
        for cell in floor.open_cells() {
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
