//! The things that can happen on a route through a maze, and sets of them.

use crate::cube::Key;
use crate::model::floor::Hole;

/// The rows and columns that the search watches for, because a program may have no room for them.
pub(super) const FAR_LINES: [usize; 3] = [8, 16, 20];

/// Something that happens in one press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Press(Key),
    /// The rear ball rolls into the cell that the front one leaves.
    Follow(Key),
    /// A wall holds one ball while the other rolls.
    WallHoldsOne(Key),
    /// One ball holds the other, so that nothing moves.
    Collide(Key),
    FirstBallTakes(Hole),
    DropBoth,
    /// The first drop of a route, when a shorter route has dropped a ball already.
    DropLate,
    /// The last ball is on a cell where the search has already met it with the other hole filled.
    Revisit,
    CrossFilledHole,
    /// A ball is on land where the maze before had a wall.
    CrossOldWall,
    /// A ball is in this row, one of [`FAR_LINES`], or beyond it.
    ReachRow(usize),
    /// A ball is in this column, one of [`FAR_LINES`], or beyond it.
    ReachColumn(usize),
}

impl Event {
    /// A number of its own, below 64. Nothing outside an [`EventSet`] depends on it.
    fn number(self) -> usize {
        match self {
            Event::Press(key) => key as usize,
            Event::Follow(key) => 4 + key as usize,
            Event::WallHoldsOne(key) => 8 + key as usize,
            Event::Collide(key) => 12 + key as usize,
            Event::FirstBallTakes(hole) => 16 + hole as usize,
            Event::DropBoth => 18,
            Event::DropLate => 19,
            Event::Revisit => 20,
            Event::CrossFilledHole => 21,
            Event::CrossOldWall => 22,
            Event::ReachRow(row) => 48 + far_line_index(row),
            Event::ReachColumn(column) => 56 + far_line_index(column),
        }
    }
}

fn far_line_index(line: usize) -> usize {
    FAR_LINES.iter().position(|&far| far == line).expect("the search watches for this line")
}

/// A set of events. It is a single word, because the search keeps one for every state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct EventSet(u64);

impl EventSet {
    pub(super) const EMPTY: EventSet = EventSet(0);

    pub(super) fn contains(self, event: Event) -> bool {
        self.0 & (1 << event.number()) != 0
    }

    pub(super) fn insert(&mut self, event: Event) {
        self.0 |= 1 << event.number();
    }

    pub(super) fn union(self, other: EventSet) -> EventSet {
        EventSet(self.0 | other.0)
    }

    pub(super) fn intersection(self, other: EventSet) -> EventSet {
        EventSet(self.0 & other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_events_share_a_number() {
        let mut events = vec![
            Event::DropBoth,
            Event::DropLate,
            Event::Revisit,
            Event::CrossFilledHole,
            Event::CrossOldWall,
        ];
        for by_key in [Event::Press, Event::Follow, Event::WallHoldsOne, Event::Collide] {
            events.extend(Key::ALL.map(by_key));
        }
        events.extend(Hole::ALL.map(Event::FirstBallTakes));
        events.extend(FAR_LINES.map(Event::ReachRow));
        events.extend(FAR_LINES.map(Event::ReachColumn));

        let mut set = EventSet::EMPTY;
        for event in events {
            assert!(!set.contains(event), "{event:?}");
            set.insert(event);
            assert!(set.contains(event), "{event:?}");
        }
    }
}
