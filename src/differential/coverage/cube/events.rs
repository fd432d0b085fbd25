//! The things that can happen on a route through a maze.

use crate::cube::Key;
use crate::differential::model::floor::Hole;
use crate::differential::model::search::Events;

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
    /// The set of this event alone.
    pub(super) fn bit(self) -> Events {
        1 << match self {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_events_share_a_bit() {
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

        let all = events.iter().fold(0, |all, event| all | event.bit());
        assert_eq!(all.count_ones() as usize, events.len());
    }
}
