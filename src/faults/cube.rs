//! The cube search as contestants write it, with room for one mistake.
//!
//! Left out, because no input that the statement allows can show it: reading rows character
//! by character, which breaks only on CRLF or trailing spaces.

use super::{Fault, Model};
use crate::cube::{Cell, Key, Maze, NO_ANSWER, Tile};
use crate::judge::{STATEMENT_SIDE, cube_line};
use CubeFault::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CubeFault {
    HoleStaysOpen,
    HoleBecomesWall,
    ForgetsWhichHole,
    /// For one key, or for all.
    Overlap(Option<Key>),
    RearWaits(Option<Key>),
    WallStopsBoth,
    KeyMissing(Key),
    OwnHoleOnly,
    OneDropAPress,
    DropTogether,
    FirstDropWins,
    Slides,
    Rows(usize),
    Columns(usize),
    FourBitCoordinates,
    CounterBelow(usize),
    DepthBelow(usize),
    QueueOf(usize),
    StaleVisited,
    StaleWalls,
    SkipsLastMaze,
    MisspeltSorry,
}

pub(super) fn catalogue() -> Vec<Fault> {
    let mut all = Vec::new();
    let mut add = |fault, name: &str| {
        // Only the first seven stay what they are with other failures beside them.
        let is_narrow = all.len() >= 7;
        all.push(Fault { name: name.into(), is_narrow, model: Model::Cube(fault) });
    };
    add(HoleStaysOpen, "a filled hole stays open");
    add(HoleBecomesWall, "a filled hole becomes an obstacle");
    add(ForgetsWhichHole, "once a ball is gone, the visited set forgets which hole it filled");
    add(Overlap(None), "the balls overlap against a wall");
    add(RearWaits(None), "the rear ball waits although the front one moves");
    add(WallStopsBoth, "a wall in front of one ball stops both");
    add(MisspeltSorry, "the Sorry line is misspelt");

    add(OwnHoleOnly, "each ball may take only its own hole");
    add(OneDropAPress, "only one ball can drop in a press");
    add(DropTogether, "the balls must drop in the same press");
    add(FirstDropWins, "the first drop found is taken for the best");
    add(Slides, "a ball rolls on until something stops it");
    add(StaleVisited, "the visited set is not cleared between mazes");
    add(StaleWalls, "the walls of the previous maze are not cleared");
    add(FourBitCoordinates, "the visited set keeps only 4 bits of a coordinate");
    add(SkipsLastMaze, "the 100th maze is not answered");
    for key in Key::ALL {
        add(KeyMissing(key), &format!("{key} is never tried"));
        add(Overlap(Some(key)), &format!("the balls overlap against a wall going {key}"));
        add(RearWaits(Some(key)), &format!("the rear ball waits going {key}"));
    }
    for (side, counter) in [(16, 128), (20, 256)] {
        add(Rows(side), &format!("only {side} rows are kept"));
        add(Columns(side), &format!("only {side} columns are kept"));
        add(CounterBelow(counter), &format!("the press counter overflows at {counter}"));
    }
    for depth in [50, 100, 200] {
        add(DepthBelow(depth), &format!("the search gives up at {depth} presses"));
    }
    for size in [1000, 10_000, 65_536, 100_000] {
        add(QueueOf(size), &format!("the queue holds {size} states"));
    }
    all
}

/// A dropped ball is `None`, and a filled hole `false`.
#[derive(Clone, Copy)]
struct Node {
    balls: [Option<Cell>; 2],
    open: [bool; 2],
}

const PLACES: usize = STATEMENT_SIDE * STATEMENT_SIDE + 1;

struct FaultySearch<'a> {
    fault: CubeFault,
    maze: &'a Maze,
    /// The earlier mazes whose walls still stand.
    old_walls: &'a [Maze],
    visited: &'a mut [bool],
}

pub(super) fn answers(fault: CubeFault, mazes: &[Maze]) -> impl Iterator<Item = String> {
    let mut visited = vec![false; PLACES * PLACES * 4];
    mazes.iter().enumerate().map(move |(index, maze)| {
        if fault != StaleVisited {
            visited.fill(false);
        }
        let old_walls = if fault == StaleWalls { &mazes[..index] } else { &[] };
        let mut search = FaultySearch { fault, maze, old_walls, visited: &mut visited };
        match (fault, search.run(Node { balls: maze.balls().map(Some), open: [true; 2] })) {
            (SkipsLastMaze, _) if index >= 99 => String::new(),
            (MisspeltSorry, None) => NO_ANSWER.replace(" ,", ","),
            (CounterBelow(limit), Some(presses)) => cube_line(Some(presses % limit)),
            (_, presses) => cube_line(presses),
        }
    })
}

impl FaultySearch<'_> {
    fn run(&mut self, start: Node) -> Option<usize> {
        let (mut queue, mut head) = (vec![(start, 0)], 0);
        self.visit(start);
        while let Some(&(state, presses)) = queue.get(head) {
            head += 1;
            for key in Key::ALL {
                let next = self.press(state, key);
                match (self.fault, next.balls) {
                    (KeyMissing(missing), _) if key == missing => continue,
                    (DepthBelow(limit), _) if presses + 1 >= limit => return None,
                    (_, [None, None]) => return Some(presses + 1),
                    (DropTogether, [None, _] | [_, None]) => continue,
                    (QueueOf(size), _) if queue.len() == size => continue,
                    (FirstDropWins, [None, _] | [_, None]) if state.open == [true; 2] => {
                        return self.run(next).map(|rest| presses + 1 + rest);
                    }
                    _ if self.visit(next) => queue.push((next, presses + 1)),
                    _ => {}
                }
            }
        }
        None
    }

    /// Marks a state, and says whether it is new.
    fn visit(&mut self, state: Node) -> bool {
        let kept = if self.fault == FourBitCoordinates { 16 } else { STATEMENT_SIDE };
        let place = |cell: Cell| 1 + cell.row() % kept * kept + cell.column() % kept;
        let [a, b] = state.balls.map(|ball| ball.map_or(0, place));
        let holes = if self.fault == ForgetsWhichHole { [true; 2] } else { state.open };
        let index = (a * PLACES + b) * 4 + usize::from(holes[0]) * 2 + usize::from(holes[1]);
        !std::mem::replace(&mut self.visited[index], true)
    }

    fn roll(&self, state: Node, ball: Cell, key: Key) -> Cell {
        let Some(cell) = key.beside(ball) else { return ball };
        let is_drawn = |old: &&Maze| cell.row() < old.rows() && cell.column() < old.columns();
        let mut old_tiles = self.old_walls.iter().filter(is_drawn).map(|old| old.tile(cell));
        let is_blocked = match self.fault {
            _ if self.maze.tile(cell) == Tile::Wall => true,
            HoleBecomesWall => (0..2).any(|i| self.maze.holes()[i] == cell && !state.open[i]),
            Rows(rows) => cell.row() >= rows,
            Columns(columns) => cell.column() >= columns,
            _ => old_tiles.any(|tile| tile == Tile::Wall) && self.maze.tile(cell) == Tile::Land,
        };
        if is_blocked { ball } else { cell }
    }

    fn press(&self, state: Node, key: Key) -> Node {
        let mut next = state;
        next.balls = state.balls.map(|ball| Some(self.roll(state, ball?, key)));
        let applies = |only: Option<Key>| only.is_none_or(|only| only == key);
        let ([a, b], [next_a, next_b]) = (state.balls, next.balls);
        match self.fault {
            _ if a.is_none() || b.is_none() => {}
            Overlap(only) if applies(only) => {}
            _ if next_a == next_b && a != b => return state,
            WallStopsBoth if next_a == a || next_b == b => return state,
            RearWaits(only) if applies(only) && next_a == b => next.balls[0] = a,
            RearWaits(only) if applies(only) && next_b == a => next.balls[1] = b,
            _ => {}
        }
        for (ball, hole) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let refused = self.fault == OwnHoleOnly && ball != hole
                || self.fault == OneDropAPress && next.open != state.open;
            if next.open[hole] && next.balls[ball] == Some(self.maze.holes()[hole]) && !refused {
                next.balls[ball] = None;
                next.open[hole] = self.fault == HoleStaysOpen;
            }
        }
        if self.fault == Slides && next.balls != state.balls { self.press(next, key) } else { next }
    }
}
