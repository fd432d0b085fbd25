//! A maze as both searches see it: numbered open cells, and pairs of those numbers.

use super::maze::{CELLS, Cell, Maze, SIDE};

/// An open cell's number. The holes are 0 and 1, and land follows.
pub(super) type Node = u16;
pub(super) const FIRST_LAND: Node = 2;

/// A node as an index. The remainder changes nothing, but spares a bounds check.
pub(super) fn index(node: Node) -> usize {
    debug_assert!(usize::from(node) < CELLS);
    usize::from(node) % CELLS
}

/// The four coordinates of two balls as one number. Balls are alike, so it ignores their order.
pub(super) fn pack(a: Node, b: Node) -> u32 {
    u32::from(a.max(b)) * CELLS as u32 + u32::from(a.min(b))
}

/// The lower node, then the higher. Whatever the word holds above the pair is dropped.
pub(super) fn unpack(word: u32) -> [Node; 2] {
    [word, word / CELLS as u32].map(|field| (field % CELLS as u32) as Node)
}

pub(super) struct Graph {
    pub(super) nodes: usize,
    pub(super) start: [Node; 2],
    pub(super) cells: [Cell; CELLS],
    /// By node and key: where a lone ball goes. Facing a wall, that is the same node.
    pub(super) next: [[Node; 4]; CELLS],
}

impl Graph {
    pub(super) fn new(maze: &Maze) -> Graph {
        const WALL: Node = Node::MAX;
        let (mut cells, mut next) = ([maze.holes[0]; CELLS], [[0; 4]; CELLS]);
        // With a rim of wall, so that every cell has four neighbours.
        let mut numbers = [[WALL; SIDE + 2]; SIDE + 2];
        let mut land = maze.open;
        for (node, hole) in (0..).zip(maze.holes) {
            land[hole.row()] ^= 1 << hole.column();
            (numbers[hole.row() + 1][hole.column() + 1], cells[index(node)]) = (node, hole);
        }
        let mut node = FIRST_LAND;
        for (row, mut bits) in land.into_iter().enumerate() {
            while let Some(cell) = Cell::new(row, bits.trailing_zeros() as usize) {
                (numbers[row + 1][cell.column() + 1], cells[index(node)]) = (node, cell);
                node += 1;
                bits &= bits - 1; // Clears the lowest set bit.
            }
        }
        for ((node, cell), next) in (0..node).zip(&cells).zip(&mut next) {
            let (r, c) = (cell.row() + 1, cell.column() + 1);
            let around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)];
            *next = around.map(|(r, c)| if numbers[r][c] == WALL { node } else { numbers[r][c] });
        }
        let start = maze.balls.map(|ball| numbers[ball.row() + 1][ball.column() + 1]);
        Graph { nodes: node.into(), start, cells, next }
    }
}
