//! The textbook solution: a breadth-first search in four dimensions.
//!
//! One press moves both balls, so neither can be routed alone. The search therefore walks a graph
//! whose nodes are *states*: the row and column of one ball, and the row and column of the other.
//! Each of the four keys is an edge from a state to the next. A breadth-first search meets states
//! in order of the presses that they take, so the first winning state gives the answer.
//!
//! It looks as if a state should also record which balls have dropped and which holes are filled.
//! Four coordinates are enough, though, if a ball that drops stays on its hole's cell for good:
//!
//! | the balls are on | which means |
//! | --- | --- |
//! | two cells of land | Both are in play. |
//! | a hole, and land | The ball on the hole has dropped, and filled it. |
//! | the same hole | One has dropped, and the other is crossing the filled hole. |
//! | different holes | Both have dropped, and the maze is solved. |

use super::maze::{CELLS, Cell, Key, Maze};
use super::scratch::{Scratch, ScratchTooSmall};
use bitvec::order::Lsb0;
use bitvec::view::BitView;

/// The fewest presses that drop both balls, or `None` if no presses do, by the textbook search.
///
/// `scratch` may hold anything. Time is linear in the number of pairs of open cells.
///
/// ```
/// use duckcube::cube::{Maze, Solver, breadth_first};
///
/// // The front ball drops at once. The other follows, crosses the filled hole and drops too.
/// let maze = Maze::from_rows(&["BBHH"])?;
/// let mut scratch = vec![0; Solver::scratch_words(maze.rows(), maze.columns())];
/// assert_eq!(breadth_first(&maze, &mut scratch)?, Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If `scratch` is shorter than [`Solver::scratch_words`](super::Solver::scratch_words).
pub fn breadth_first(maze: &Maze, scratch: &mut [u32]) -> Result<Option<usize>, ScratchTooSmall> {
    let scratch = Scratch::for_maze(maze, scratch)?;
    let mut queue = Queue::new(scratch.queues);
    let visited = scratch.visited.view_bits_mut::<Lsb0>();
    visited.fill(false);

    let [first, second] = maze.balls();
    let start = State { first, second };
    visited.set(start.index(), true);
    queue.push(start, 0);

    while let Some((state, presses)) = queue.pop() {
        if state.is_won(maze) {
            return Ok(Some(presses));
        }
        for key in Key::ALL {
            let next = state.after_press(maze, key);
            if !visited[next.index()] {
                visited.set(next.index(), true);
                queue.push(next, presses + 1);
            }
        }
    }
    Ok(None)
}

/// Where the two balls are.
#[derive(Clone, Copy)]
struct State {
    first: Cell,
    second: Cell,
}

impl State {
    /// The rules of a press.
    fn after_press(self, maze: &Maze, key: Key) -> State {
        let State { first, second } = self;

        // A ball that has dropped stays in its hole, and is in nobody's way. If both balls are on
        // one hole, it does not matter which of them we take to have dropped.
        if maze.is_hole(first) {
            return State { first, second: maze.roll(second, key) };
        }
        if maze.is_hole(second) {
            return State { first: maze.roll(first, key), second };
        }

        // Both balls roll one cell at the same time, and a wall holds the ball that faces it.
        let rolled = State { first: maze.roll(first, key), second: maze.roll(second, key) };

        // They can only meet when a wall holds the front one. It then holds the rear one too.
        if rolled.first == rolled.second {
            return self;
        }
        rolled
    }

    fn is_won(self, maze: &Maze) -> bool {
        maze.is_hole(self.first) && maze.is_hole(self.second) && self.first != self.second
    }

    /// Its bit in the visited set. In C that would be `visited[row1][column1][row2][column2]`.
    fn index(self) -> usize {
        self.first.index() * CELLS + self.second.index()
    }

    fn from_index(index: usize) -> State {
        State { first: Cell::from_index(index / CELLS), second: Cell::from_index(index % CELLS) }
    }
}

/// A queue of states, each with the presses that lead to it, in an array that is lent to it.
///
/// No state is pushed twice and the array has room for them all, so it never has to wrap round.
struct Queue<'a> {
    entries: &'a mut [[u32; 2]],
    head: usize,
    tail: usize,
}

impl Queue<'_> {
    fn new(words: &mut [u32]) -> Queue<'_> {
        let (entries, _odd_word) = words.as_chunks_mut();
        Queue { entries, head: 0, tail: 0 }
    }

    fn push(&mut self, state: State, presses: usize) {
        self.entries[self.tail] = [state.index() as u32, presses as u32];
        self.tail += 1;
    }

    fn pop(&mut self) -> Option<(State, usize)> {
        if self.head == self.tail {
            return None;
        }
        let [index, presses] = self.entries[self.head];
        self.head += 1;
        Some((State::from_index(index as usize), presses as usize))
    }
}
