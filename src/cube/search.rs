//! The search over pairs of balls.

use super::chart::{Chart, FAR, Presses};
use super::frontier::{Frontier, Layout, State};
use super::maze::{CELLS, Cell, Key, Maze, SIDE};
use core::fmt;

/// The scratch space is too small for this maze; see [`Solver::scratch_words`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScratchTooSmall {
    needed: usize,
}

impl fmt::Display for ScratchTooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this maze needs {} words of scratch space", self.needed)
    }
}

impl core::error::Error for ScratchTooSmall {}

/// Solves one maze after another in scratch space that the caller lends it.
///
/// # Complexity
///
/// At worst linear in the number of pairs of cells, and usually in the number of cells.
pub struct Solver<'a> {
    scratch: &'a mut [u32],
    clean_words: usize,
    chart: Chart,
    route: [Key; 2 * CELLS],
}

/// What one search found, and what it cost.
pub(crate) struct Survey {
    pub(crate) presses: Option<usize>,
    #[cfg_attr(not(feature = "differential"), expect(dead_code))]
    pub(crate) bound: usize,
    #[cfg_attr(not(all(test, feature = "differential")), expect(dead_code))]
    pub(crate) expanded: usize,
}

/// The best way found to drop a first ball, and the total that it leads to.
#[derive(Clone, Copy)]
struct Finish {
    total: Presses,
    before: State,
    key: Key,
}

impl<'a> Solver<'a> {
    /// The scratch space for any maze of at most that size.
    ///
    /// It covers the worst case, 6 MiB for 22x22 and 26 MiB for 32x32, but a search touches
    /// only what it uses. `vec![0; words]` leaves the rest unmapped.
    pub const fn scratch_words(rows: usize, columns: usize) -> usize {
        const fn capped(side: usize) -> usize {
            if side < SIDE { side } else { SIDE }
        }
        Layout::new(capped(rows), capped(columns)).words()
    }

    /// A solver that works in `scratch`, whatever that holds now.
    pub fn new(scratch: &'a mut [u32]) -> Solver<'a> {
        Solver { scratch, clean_words: 0, chart: Chart::new(), route: [Key::Up; 2 * CELLS] }
    }

    /// The fewest presses that drop both balls, or `None` if no presses do.
    ///
    /// # Errors
    ///
    /// If the scratch space is too small for a maze of this size.
    pub fn fewest_presses(&mut self, maze: &Maze) -> Result<Option<usize>, ScratchTooSmall> {
        Ok(self.search::<true>(maze, false)?.presses)
    }

    /// One shortest sequence of presses that drops both balls, or `None` if none does.
    ///
    /// # Errors
    ///
    /// If the scratch space is too small for a maze of this size.
    pub fn shortest_route(&mut self, maze: &Maze) -> Result<Option<&[Key]>, ScratchTooSmall> {
        Ok(self.search::<true>(maze, true)?.presses.map(|presses| &self.route[..presses]))
    }

    /// Expands states in order of presses plus lower bound. Without `BOUNDED` the bound is
    /// zero, and this is a plain breadth-first search.
    pub(crate) fn search<const BOUNDED: bool>(
        &mut self,
        maze: &Maze,
        trace: bool,
    ) -> Result<Survey, ScratchTooSmall> {
        let layout = Layout::new(maze.rows(), maze.columns());
        if self.scratch.len() < layout.words() {
            return Err(ScratchTooSmall { needed: layout.words() });
        }
        self.chart.survey(maze);
        let chart = &self.chart;
        let bound = chart.bound(maze.balls);
        if bound >= FAR {
            return Ok(Survey { presses: None, bound: bound as usize, expanded: 0 });
        }

        let mut frontier = Frontier::new(self.scratch, layout, &mut self.clean_words);
        let start = State::new(maze.balls, 0);
        frontier.push(start, 0);
        let mut best = Finish { total: FAR, before: start, key: Key::Up };
        let mut level = if BOUNDED { bound } else { 0 };
        // The first finish need not be the best, but nothing on a level beats the level.
        while level < best.total {
            let Some(batch) = frontier.take() else {
                frontier.next_level();
                level += 1;
                continue;
            };
            for place in batch {
                expand::<BOUNDED>(chart, frontier.state(place), level, &mut frontier, &mut best);
            }
        }
        if trace {
            retrace(chart, &frontier, best, &mut self.route);
        }
        let expanded = frontier.trail().len();
        frontier.clear();
        Ok(Survey { presses: Some(best.total as usize), bound: bound as usize, expanded })
    }
}

/// Where each key leads the two balls.
#[inline]
fn successors(chart: &Chart, [a, b]: [Cell; 2]) -> [[Cell; 2]; 4] {
    let (next_a, next_b) = (chart.neighbours(a), chart.neighbours(b));
    core::array::from_fn(|key| [next_a[key], next_b[key]])
}

#[inline]
fn expand<const BOUNDED: bool>(
    chart: &Chart,
    state: State,
    level: Presses,
    frontier: &mut Frontier<'_>,
    best: &mut Finish,
) {
    let presses = state.presses() + 1;
    let (bounds, may_drop) = chart.look_ahead(state.balls());
    for (key, balls) in Key::ALL.into_iter().zip(successors(chart, state.balls())) {
        if balls[0] == balls[1] {
            // A wall holds the front ball, so the one behind it stays too.
            continue;
        }
        if may_drop && let Some((hole, ball)) = chart.after_drop(balls) {
            let total = presses + chart.distance(hole, ball);
            if total < best.total {
                *best = Finish { total, before: state, key };
            }
            continue;
        }
        // A press changes the bound by at most 1, and so the level by 0, 1 or 2.
        let bound = if BOUNDED { bounds[key as usize] } else { 0 };
        frontier.push(State::new(balls, presses), (presses + bound - level) as usize);
    }
}

/// Writes the presses of a finish. No parents are stored: one backward pass over the trail
/// finds them.
fn retrace(chart: &Chart, frontier: &Frontier<'_>, finish: Finish, route: &mut [Key]) {
    let mut state = finish.before;
    for earlier in frontier.trail().rev() {
        let leads_here = |&balls| State::new(balls, earlier.presses() + 1) == state;
        if let Some(key) = successors(chart, earlier.balls()).iter().position(leads_here) {
            route[earlier.presses() as usize] = Key::ALL[key];
            state = earlier;
        }
    }

    let drop = finish.before.presses() as usize;
    route[drop] = finish.key;
    let dropping = successors(chart, finish.before.balls())[finish.key as usize];
    let (hole, mut ball) = chart.after_drop(dropping).expect("a finish drops a ball");
    for press in &mut route[drop + 1..finish.total as usize] {
        let steps = Key::ALL.into_iter().zip(chart.neighbours(ball));
        let nearest = steps.min_by_key(|&(_, next)| chart.distance(hole, next));
        (*press, ball) = nearest.expect("there are four keys");
    }
}
