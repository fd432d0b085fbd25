//! What is known of a maze before the search: where each key leads a lone ball, how far
//! that is from each hole, and the lower bound that follows.

use super::maze::{CELLS, Cell, Key, Maze, SIDE};
use core::array::from_fn;

/// A number of presses. Signed and 16 bits wide, because every x86-64 and AArch64
/// processor compares eight of those at once.
pub(super) type Presses = i16;

/// The distance to a hole that cannot be reached. No answer is as large: one ball walks to
/// its hole and then the other, in under `CELLS` presses each.
pub(super) const FAR: Presses = 2 * CELLS as Presses;

/// By the set of keys that no wall stops: what each key adds to a cell's index.
const STEPS: [[i16; 4]; 16] = {
    let mut steps = [[0; 4]; 16];
    let mut entry = 0;
    while entry < 16 * 4 {
        let (exits, key) = (entry / 4, entry % 4);
        let (rows, columns) = Key::ALL[key].offset();
        if exits >> key & 1 == 1 {
            steps[exits][key] = (rows * SIDE as isize + columns) as i16;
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
    /// By cell: a bit for each key that moves a ball from there.
    exits: [u8; CELLS],
    /// By hole and cell.
    distance: [[Presses; CELLS]; 2],
    /// By hole, cell and key: the distance after that press.
    ahead: [[[Presses; 4]; CELLS]; 2],
}

impl Chart {
    pub(super) const fn new() -> Chart {
        Chart {
            holes: [Cell(0); 2],
            exits: [0; CELLS],
            distance: [[0; CELLS]; 2],
            ahead: [[[0; 4]; CELLS]; 2],
        }
    }

    pub(super) fn survey(&mut self, maze: &Maze) {
        self.holes = maze.holes;
        let open = |row: usize| maze.open.get(row).copied().unwrap_or(0);
        for (row, exits) in self.exits.chunks_exact_mut(SIDE).take(maze.rows()).enumerate() {
            let by_key = [open(row.wrapping_sub(1)), open(row + 1), open(row) << 1, open(row) >> 1];
            for (byte, eight_cells) in exits.chunks_exact_mut(8).enumerate() {
                let bits = |key: usize| SPREAD[usize::from(by_key[key].to_le_bytes()[byte])] << key;
                eight_cells.copy_from_slice(&(0..4).map(bits).sum::<u64>().to_le_bytes());
            }
        }
        for hole in 0..2 {
            self.distance[hole][..maze.rows() * SIDE].fill(FAR);
            self.ahead[hole][..maze.rows() * SIDE].fill([FAR; 4]);
            self.flood(hole);
        }
    }

    /// A breadth-first search from a hole, without a branch that depends on the walls.
    fn flood(&mut self, hole: usize) {
        let mut queue = [self.holes[hole]; CELLS];
        let (mut head, mut tail) = (0, 1);
        self.distance[hole][self.holes[hole].index()] = 0;
        while head < tail {
            let cell = queue[head % CELLS];
            head += 1;
            let further = self.distance[hole][cell.index()] + 1;
            for (key, next) in self.neighbours(cell).into_iter().enumerate() {
                let known = self.distance[hole][next.index()];
                queue[tail % CELLS] = next;
                tail += usize::from(known == FAR);
                self.distance[hole][next.index()] = known.min(further);
                self.ahead[hole][cell.index()][key] = known.min(further);
            }
        }
    }

    /// Where each key leads a lone ball.
    #[inline]
    pub(super) fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        let steps = STEPS[usize::from(self.exits[cell.index()] % 16)];
        from_fn(|key| Cell(cell.0.wrapping_add_signed(steps[key])))
    }

    pub(super) fn distance(&self, hole: usize, cell: Cell) -> Presses {
        self.distance[hole][cell.index()]
    }

    /// No solution from here is shorter. At least [`FAR`] exactly when there is none.
    pub(super) fn bound(&self, [a, b]: [Cell; 2]) -> Presses {
        let matched = |a, b| self.matched_bound([a, b], [self.distance(0, a), self.distance(1, b)]);
        matched(a, b).min(matched(b, a))
    }

    /// By key: the bound after that press, and whether any press drops a ball.
    #[inline]
    pub(super) fn look_ahead(&self, [a, b]: [Cell; 2]) -> ([Presses; 4], bool) {
        // Eight lanes, four keys for each matching, which the compiler turns into vectors.
        fn join<T: Copy>(low: [T; 4], high: [T; 4]) -> [T; 8] {
            from_fn(|lane| if lane < 4 { low[lane % 4] } else { high[lane % 4] })
        }
        let (next_a, next_b) = (self.neighbours(a), self.neighbours(b));
        let (first, second) = (join(next_a, next_b), join(next_b, next_a));
        let to_first = join(self.ahead[0][a.index()], self.ahead[0][b.index()]);
        let to_second = join(self.ahead[1][b.index()], self.ahead[1][a.index()]);
        let bounds: [Presses; 8] = from_fn(|lane| {
            self.matched_bound([first[lane], second[lane]], [to_first[lane], to_second[lane]])
        });
        let drops =
            (0..8).fold(false, |any, lane| any | (to_first[lane].min(to_second[lane]) == 0));
        (from_fn(|key| bounds[key].min(bounds[key + 4])), drops)
    }

    /// The bound if `a` takes the first hole and `b` the second; `docs/performance.md`
    /// has the proof.
    #[inline]
    fn matched_bound(&self, [a, b]: [Cell; 2], [to_first, to_second]: [Presses; 2]) -> Presses {
        let gap = |axis: fn(Cell) -> usize| {
            let apart = |a, b| axis(a) as Presses - axis(b) as Presses;
            (apart(a, b) - apart(self.holes[0], self.holes[1])).abs()
        };
        // A press moves two balls or one, and only the latter changes their offset.
        let lone_moves = gap(Cell::row) + gap(Cell::column);
        to_first.max(to_second).max((to_first + to_second + lone_moves) >> 1)
    }

    /// If a ball stands on a hole: the hole that is left and the ball that must walk to it.
    pub(super) fn after_drop(&self, [a, b]: [Cell; 2]) -> Option<(usize, Cell)> {
        let hole_under = |ball| self.holes.iter().position(|&hole| hole == ball);
        hole_under(a).map(|hole| (1 - hole, b)).or(hole_under(b).map(|hole| (1 - hole, a)))
    }
}
