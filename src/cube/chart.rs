//! What is known of a maze before the search: where each key leads a lone ball, how far
//! that is from each hole, and the lower bound that follows.

use super::maze::{CELLS, Cell, Key, Maze, SIDE};
use super::state::{FAR, LANES, Lanes, Outlook, Presses, State};
use core::array::from_fn;

/// In `Chart::exits`, beside the four keys' bits.
const BESIDE_HOLE: u8 = 16;

/// By the set of keys that no wall stops: what each key adds to a cell's index.
const STEPS: [Lanes; 16] = {
    let mut steps = [[0; LANES]; 16];
    let mut entry = 0;
    while entry < 16 * LANES {
        let (exits, lane, key) = (entry / LANES, entry % LANES, entry % 4);
        let (rows, columns) = Key::ALL[key].offset();
        if exits >> key & 1 == 1 {
            steps[exits][lane] = (rows * SIDE as isize + columns) as i16;
        }
        entry += 1;
    }
    steps
};

/// By byte: its eight bits, one in each byte of a word.
const SPREAD: [u64; 256] = {
    let mut spread = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        spread[byte] = (spread[byte / 2] << 8) + byte as u64 % 2;
        byte += 1;
    }
    spread
};

/// Single-ball facts. Distances treat holes as land and ignore the other ball.
pub(super) struct Chart {
    holes: [Cell; 2],
    /// The rows, and the columns, from the second ball's hole to the first ball's.
    hole_offset: [Lanes; 2],
    /// By cell: a bit for each key that moves a ball from there.
    exits: [u8; CELLS],
    /// By hole and cell.
    distance: [[Presses; CELLS]; 2],
    /// By cell: the first ball's distance to its hole after a press.
    ahead: [Lanes; CELLS],
}

impl Chart {
    pub(super) const fn new() -> Chart {
        Chart {
            holes: [Cell(0); 2],
            hole_offset: [[0; LANES]; 2],
            exits: [0; CELLS],
            distance: [[0; CELLS]; 2],
            ahead: [[0; LANES]; CELLS],
        }
    }

    /// Charts a maze, in place of the one before.
    #[inline(never)]
    pub(super) fn survey(&mut self, maze: &Maze) {
        self.holes = maze.holes;
        let [first, second] = maze.holes.map(|hole| hole.0 as i16);
        let forward = offset(first, second);
        self.hole_offset = forward.map(|gap| from_fn(|lane| if lane < 4 { gap } else { -gap }));
        let open = |row: usize| maze.open.get(row).copied().unwrap_or(0);
        for (row, exits) in self.exits.chunks_exact_mut(SIDE).take(maze.rows()).enumerate() {
            let by_key = [open(row.wrapping_sub(1)), open(row + 1), open(row) << 1, open(row) >> 1];
            for (byte, eight_cells) in exits.chunks_exact_mut(8).enumerate() {
                let bits = |key: usize| SPREAD[usize::from(by_key[key].to_le_bytes()[byte])] << key;
                eight_cells.copy_from_slice(&(0..4).map(bits).sum::<u64>().to_le_bytes());
            }
        }
        self.ahead[..maze.rows() * SIDE].fill([FAR; LANES]);
        for hole in 0..2 {
            self.distance[hole][..maze.rows() * SIDE].fill(FAR);
            self.flood(hole);
            for key in 0..4 {
                self.exits[self.neighbour(maze.holes[hole], key).index()] |= BESIDE_HOLE;
            }
        }
    }

    /// A breadth-first search from a hole, without a branch that depends on the walls.
    fn flood(&mut self, hole: usize) {
        let (distance, start) = (&mut self.distance[hole], self.holes[hole]);
        // Each cell enters once. The spare room lets four writes go without a bounds check.
        let mut queue = [start; CELLS + 4];
        let (mut head, mut tail) = (0, 1);
        distance[start.index()] = 0;
        while head < tail {
            let cell = queue[head].index();
            let steps = &STEPS[usize::from(self.exits[cell] % BESIDE_HOLE)];
            let further = distance[cell] + 1;
            let (free, mut added) = (&mut queue[tail..tail + 4], 0);
            for (key, &step) in steps[..4].iter().enumerate() {
                let next = cell.wrapping_add_signed(step.into()) % CELLS;
                let is_new = distance[next] > further;
                let known = if is_new { further } else { distance[next] };
                free[added] = Cell(next as u16);
                added += usize::from(is_new);
                distance[next] = known;
                self.ahead[cell][4 * hole + key] = known;
            }
            (head, tail) = (head + 1, tail + added);
        }
    }

    fn steps(&self, cell: Cell) -> &'static Lanes {
        &STEPS[usize::from(self.exits[cell.index()] % BESIDE_HOLE)]
    }

    /// Where a key leads a lone ball.
    pub(super) fn neighbour(&self, cell: Cell, key: usize) -> Cell {
        Cell(cell.0.wrapping_add_signed(self.steps(cell)[key]))
    }

    pub(super) fn distance(&self, hole: usize, cell: Cell) -> Presses {
        self.distance[hole][cell.index()]
    }

    /// No solution from here is shorter. At least [`FAR`] exactly when there is none.
    pub(super) fn bound(&self, [a, b]: [Cell; 2]) -> Presses {
        let taking = |hole| {
            let distances = [self.distance(hole, a), self.distance(1 - hole, b)];
            self.matched_bound(4 * hole, [a.0 as i16, b.0 as i16], distances)
        };
        taking(0).min(taking(1))
    }

    /// Applies all four keys at once. Without `BOUNDED` the bound is taken as zero.
    ///
    /// Out of line, and writing to memory, is the form that the compiler turns into vector
    /// instructions, which halves the time of a long search.
    #[inline(never)]
    pub(super) fn look_ahead<const BOUNDED: bool>(&self, state: State, outlook: &mut Outlook) {
        let ([a, b], presses) = (state.balls(), state.presses() + 1);
        let [mut low, mut high, mut clearance, mut bounds] = [[0; LANES]; 4];
        for lane in 0..LANES {
            let balls = [a, b].map(|ball| ball.0 as i16 + self.steps(ball)[lane]);
            let distances = [self.ahead[a.index()][lane], self.ahead[b.index()][lane ^ 4]];
            (low[lane], high[lane]) = (balls[0].min(balls[1]), balls[0].max(balls[1]));
            // Zero if a ball meets a hole, or runs into the other one at a wall.
            clearance[lane] = distances[0].min(distances[1]).min(high[lane] - low[lane]);
            bounds[lane] = if BOUNDED { self.matched_bound(lane, balls, distances) } else { 0 };
        }
        for lane in 0..LANES {
            outlook.levels[lane] = presses + bounds[lane].min(bounds[lane ^ 4]);
        }
        for key in 0..4 {
            let next =
                State::from_ordered([Cell(low[key] as u16), Cell(high[key] as u16)], presses);
            let is_clear = clearance[key].min(clearance[key + 4]) != 0;
            outlook.states[key] = if is_clear { next } else { state };
        }
    }

    /// The bound for one matching of balls to holes; `docs/performance.md` has the proof.
    #[inline]
    fn matched_bound(
        &self,
        lane: usize,
        [a, b]: [i16; 2],
        [a_far, b_far]: [Presses; 2],
    ) -> Presses {
        // A press moves two balls or one, and only the latter changes their offset.
        let gap = |axis: usize| (offset(a, b)[axis] - self.hole_offset[axis][lane]).abs();
        a_far.max(b_far).max((a_far + b_far + gap(0) + gap(1)) >> 1)
    }

    /// Whether some press may drop a ball.
    pub(super) fn beside_hole(&self, [a, b]: [Cell; 2]) -> bool {
        self.exits[a.index()].max(self.exits[b.index()]) >= BESIDE_HOLE
    }

    /// If a ball stands on a hole: the hole that is left and the ball that must walk to it.
    pub(super) fn after_drop(&self, [a, b]: [Cell; 2]) -> Option<(usize, Cell)> {
        let hole_under = |ball| self.holes.iter().position(|&hole| hole == ball);
        hole_under(a).map(|hole| (1 - hole, b)).or(hole_under(b).map(|hole| (1 - hole, a)))
    }
}

/// The rows and the columns from the cell with index `b` to the one with index `a`.
fn offset(a: i16, b: i16) -> [i16; 2] {
    const COLUMN: i16 = SIDE as i16 - 1;
    [(a >> SIDE.ilog2()) - (b >> SIDE.ilog2()), (a & COLUMN) - (b & COLUMN)]
}
