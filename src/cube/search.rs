//! The search over pairs of balls.

use super::chart::Chart;
use super::frontier::{BATCH, Frontier, VISITED_WORDS};
use super::maze::{CELLS, Cell, Key, Maze, SIDE};
use super::state::{FAR, Outlook, Presses, State};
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
    chart: Chart,
    route: [Key; 2 * CELLS],
}

/// What one search found, and what it cost.
pub(crate) struct Search {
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

impl Finish {
    /// A drop is never queued: the rest is the other ball's plain walk to the other hole.
    #[cold]
    fn consider_drops(&mut self, chart: &Chart, before: State) {
        for key in Key::ALL {
            if let Some((hole, ball)) = chart.after_drop(rolled(chart, before, key)) {
                let total = before.presses() + 1 + chart.distance(hole, ball);
                if total < self.total {
                    *self = Finish { total, before, key };
                }
            }
        }
    }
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
        Frontier::words(capped(rows) * capped(columns))
    }

    /// A solver that works in `scratch`, whatever that holds now.
    pub fn new(scratch: &'a mut [u32]) -> Solver<'a> {
        scratch.iter_mut().take(VISITED_WORDS).for_each(|word| *word = 0);
        Solver { scratch, chart: Chart::new(), route: [Key::Up; 2 * CELLS] }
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
    ) -> Result<Search, ScratchTooSmall> {
        let cells = maze.rows() * maze.columns();
        let too_small = ScratchTooSmall { needed: Frontier::words(cells) };
        let mut frontier = Frontier::new(self.scratch, cells).ok_or(too_small)?;
        self.chart.survey(maze);
        let chart = &self.chart;
        let bound = chart.bound(maze.balls);
        if bound >= FAR {
            return Ok(Search { presses: None, bound: bound as usize, expanded: 0 });
        }

        let mut outlooks = [Outlook::default(); BATCH];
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
            for (place, outlook) in batch.clone().zip(&mut outlooks) {
                let state = frontier.state(place);
                chart.look_ahead::<BOUNDED>(state, outlook);
                if chart.beside_hole(state.balls()) {
                    best.consider_drops(chart, state);
                }
            }
            frontier.extend(&outlooks, batch.len(), level);
        }
        if trace {
            retrace(chart, &frontier, best, &mut self.route);
        }
        let expanded = frontier.trail().len();
        frontier.clear();
        Ok(Search { presses: Some(best.total as usize), bound: bound as usize, expanded })
    }
}

/// Where a key leads each ball, were it alone.
fn rolled(chart: &Chart, state: State, key: Key) -> [Cell; 2] {
    state.balls().map(|ball| chart.neighbour(ball, key as usize))
}

/// Writes the presses of a finish. No parents are stored: one backward pass over the trail
/// finds them.
fn retrace(chart: &Chart, frontier: &Frontier<'_>, finish: Finish, route: &mut [Key]) {
    let mut state = finish.before;
    for earlier in frontier.trail().rev() {
        let after = |key| State::new(rolled(chart, earlier, key), earlier.presses() + 1);
        if let Some(key) = Key::ALL.into_iter().find(|&key| after(key) == state) {
            route[earlier.presses() as usize] = key;
            state = earlier;
        }
    }

    let drop = finish.before.presses() as usize;
    route[drop] = finish.key;
    let dropping = rolled(chart, finish.before, finish.key);
    let (hole, mut ball) = chart.after_drop(dropping).expect("a finish drops a ball");
    for press in &mut route[drop + 1..finish.total as usize] {
        let steps = Key::ALL.map(|key| (key, chart.neighbour(ball, key as usize)));
        let nearest = steps.into_iter().min_by_key(|&(_, next)| chart.distance(hole, next));
        (*press, ball) = nearest.expect("there are four keys");
    }
}
