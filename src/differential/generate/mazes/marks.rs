//! Where the *marks* of a random maze go: its two balls and its two holes.
//!
//! Balls that are placed anywhere seldom touch, and the rules about following, colliding and
//! crossing a filled hole need marks that are close together. So most mazes steer some of them.

use super::layout::{Layout, Point};
use crate::differential::inputs::Choices;
use crate::model::rows::Rows;

/// The marks, in the order in which they are placed.
const SYMBOLS: [char; 4] = ['B', 'B', 'H', 'H'];

/// Which of the free cells a mark may take.
#[derive(Clone, Copy)]
enum Spot {
    Anywhere,
    /// One of those nearest to the mark before it.
    Beside,
    /// The first in reading order.
    First,
    /// The last in reading order.
    Last,
}

/// A spot for each of [`SYMBOLS`].
type Arrangement = [Spot; 4];

const UNSTEERED: Arrangement = [Spot::Anywhere; 4];
const BALLS_TOGETHER: Arrangement = [Spot::Anywhere, Spot::Beside, Spot::Anywhere, Spot::Anywhere];
const HOLES_TOGETHER: Arrangement = [Spot::Anywhere, Spot::Anywhere, Spot::Anywhere, Spot::Beside];
const ALL_TOGETHER: Arrangement = [Spot::Anywhere, Spot::Beside, Spot::Beside, Spot::Beside];
const HOLES_FAR_APART: Arrangement = [Spot::Anywhere, Spot::Beside, Spot::First, Spot::Last];

const ARRANGEMENTS: &[Arrangement] =
    &[UNSTEERED, UNSTEERED, BALLS_TOGETHER, HOLES_TOGETHER, ALL_TOGETHER, HOLES_FAR_APART];

/// The choices that place the marks. They are made before the walls are known.
pub(super) struct Marks {
    arrangement: Arrangement,
    /// For each mark: which of the cells that its spot allows, counting round again if need be.
    picks: [usize; 4],
}

impl Marks {
    pub(super) fn choose(choices: &mut Choices<'_>) -> Marks {
        let arrangement = choices.pick(ARRANGEMENTS);
        let picks = std::array::from_fn(|_| choices.wide());
        Marks { arrangement, picks }
    }

    /// The layout's rows with the marks on them, or `None` if it has too few open cells.
    pub(super) fn place_on(&self, layout: &Layout) -> Option<Rows> {
        let mut free: Vec<Point> = layout.open_cells().collect();
        if free.len() < SYMBOLS.len() {
            return None;
        }

        let mut symbols: Vec<char> =
            layout.is_open.iter().map(|&is_open| if is_open { '.' } else { '*' }).collect();
        let mut previous = free[0];
        for (mark, symbol) in SYMBOLS.into_iter().enumerate() {
            let allowed = self.arrangement[mark].allowed(&free, previous);
            let cell = free.remove(allowed[self.picks[mark] % allowed.len()]);
            symbols[layout.shape.index(cell)] = symbol;
            previous = cell;
        }
        Some(symbols.chunks(layout.shape.columns).map(String::from_iter).collect())
    }
}

impl Spot {
    /// The indices in `free` of the cells that it allows. `previous` has the mark before.
    fn allowed(self, free: &[Point], previous: Point) -> Vec<usize> {
        let indices = 0..free.len();
        match self {
            Spot::Anywhere => indices.collect(),
            Spot::Beside => {
                let least = free.iter().map(|cell| cell.distance(previous)).min();
                indices.filter(|&index| Some(free[index].distance(previous)) == least).collect()
            }
            Spot::First => vec![0],
            Spot::Last => vec![free.len() - 1],
        }
    }
}
