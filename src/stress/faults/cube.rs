//! The cube search as contestants write it, with room for one mistake.
//!
//! Left out, because no input that the statement allows can show it: reading rows character
//! by character, which breaks only on CRLF or trailing spaces.

use super::{Fault, Model};
use crate::cube::{Cell, Key, Maze, NO_ANSWER, Tile};
use crate::judge::{STATEMENT_SIDE, cube_line};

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
    CoordinatesBelow(usize),
    CounterBelow(usize),
    DepthBelow(usize),
    QueueOf(usize),
    StaleVisited,
    StaleWalls,
    MazesAtMost(usize),
    MisspeltSorry,
}

pub(super) fn catalogue() -> Vec<Fault> {
    use CubeFault::*;
    let mut all = [
        ("a filled hole stays open", HoleStaysOpen),
        ("a filled hole becomes an obstacle", HoleBecomesWall),
        ("once a ball is gone, the visited set forgets which hole it filled", ForgetsWhichHole),
        ("the balls overlap against a wall", Overlap(None)),
        ("the rear ball waits although the front one moves", RearWaits(None)),
        ("a wall in front of one ball stops both", WallStopsBoth),
        ("each ball may take only its own hole", OwnHoleOnly),
        ("only one ball can drop in a press", OneDropAPress),
        ("the balls must drop in the same press", DropTogether),
        ("the first drop found is taken for the best", FirstDropWins),
        ("a ball rolls on until something stops it", Slides),
        ("the visited set is not cleared between mazes", StaleVisited),
        ("the walls of the previous maze are not cleared", StaleWalls),
        ("the Sorry line is misspelt", MisspeltSorry),
        ("the visited set keeps only 4 bits of a coordinate", CoordinatesBelow(16)),
        ("the 100th maze is not answered", MazesAtMost(99)),
    ]
    .map(|(name, fault)| (name.to_string(), fault))
    .to_vec();
    for key in Key::ALL {
        all.push((format!("{key} is never tried"), KeyMissing(key)));
        all.push((format!("the balls overlap against a wall going {key}"), Overlap(Some(key))));
        all.push((format!("the rear ball waits going {key}"), RearWaits(Some(key))));
    }
    all.extend([16, 20].map(|n| (format!("only {n} rows are kept"), Rows(n))));
    all.extend([16, 20].map(|n| (format!("only {n} columns are kept"), Columns(n))));
    all.extend(
        [128, 256].map(|n| (format!("the press counter overflows at {n}"), CounterBelow(n))),
    );
    all.extend(
        [50, 100, 200].map(|n| (format!("the search gives up at {n} presses"), DepthBelow(n))),
    );
    all.extend(
        [1000, 10_000, 65_536, 100_000]
            .map(|n| (format!("the queue holds {n} states"), QueueOf(n))),
    );
    // Only a mistake in the rules stays what it is with other failures beside it.
    let is_narrow = |fault| {
        !matches!(
            fault,
            HoleStaysOpen
                | HoleBecomesWall
                | ForgetsWhichHole
                | Overlap(None)
                | RearWaits(None)
                | WallStopsBoth
                | MisspeltSorry
        )
    };
    all.into_iter()
        .map(|(name, fault)| Fault { name, is_narrow: is_narrow(fault), model: Model::Cube(fault) })
        .collect()
}

/// A dropped ball is `None`, and a filled hole `false`.
#[derive(Clone, Copy)]
struct Node {
    balls: [Option<Cell>; 2],
    open: [bool; 2],
}

const PLACES: usize = STATEMENT_SIDE * STATEMENT_SIDE + 1;

struct FaultySearch {
    fault: CubeFault,
    maze: Maze,
    /// The earlier mazes whose walls still stand.
    old_walls: Vec<Maze>,
    visited: Vec<u64>,
}

pub(super) fn answers(fault: CubeFault, mazes: &[Maze]) -> impl Iterator<Item = String> {
    let mut previous: Option<FaultySearch> = None;
    mazes.iter().enumerate().map(move |(index, maze)| {
        let mut search = FaultySearch {
            fault,
            maze: maze.clone(),
            old_walls: Vec::new(),
            visited: vec![0; PLACES * PLACES / 16 + 1],
        };
        match (fault, previous.take()) {
            (CubeFault::StaleVisited, Some(old)) => search.visited = old.visited,
            (CubeFault::StaleWalls, Some(old)) => {
                search.old_walls = [old.old_walls, vec![old.maze]].concat();
            }
            _ => {}
        }
        let presses = search.run(Node { balls: maze.balls().map(Some), open: [true; 2] });
        previous = Some(search);
        match (fault, presses) {
            (CubeFault::MazesAtMost(most), _) if index >= most => String::new(),
            (CubeFault::MisspeltSorry, None) => NO_ANSWER.replace(" ,", ","),
            (CubeFault::CounterBelow(limit), Some(presses)) => cube_line(Some(presses % limit)),
            _ => cube_line(presses),
        }
    })
}

impl FaultySearch {
    fn run(&mut self, start: Node) -> Option<usize> {
        let (mut queue, mut head) = (vec![(start, 0)], 0);
        self.visit(start);
        while let Some(&(state, presses)) = queue.get(head) {
            head += 1;
            for key in Key::ALL {
                let next = self.press(state, key);
                match (self.fault, next.balls) {
                    (CubeFault::KeyMissing(missing), _) if key == missing => continue,
                    (CubeFault::DepthBelow(limit), _) if presses + 1 >= limit => return None,
                    (_, [None, None]) => return Some(presses + 1),
                    (CubeFault::DropTogether, [None, _] | [_, None]) => continue,
                    (CubeFault::QueueOf(size), _) if queue.len() == size => continue,
                    (CubeFault::FirstDropWins, [None, _] | [_, None])
                        if state.open == [true; 2] =>
                    {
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
        let kept = if let CubeFault::CoordinatesBelow(limit) = self.fault {
            limit
        } else {
            STATEMENT_SIDE
        };
        let place = |cell: Cell| 1 + cell.row() % kept * kept + cell.column() % kept;
        let [a, b] = state.balls.map(|ball| ball.map_or(0, place));
        let holes = if self.fault == CubeFault::ForgetsWhichHole { [true; 2] } else { state.open };
        let index = (a * PLACES + b) * 4 + usize::from(holes[0]) * 2 + usize::from(holes[1]);
        let (word, bit) = (&mut self.visited[index / 64], 1 << (index % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    fn roll(&self, state: Node, ball: Cell, key: Key) -> Cell {
        let is_filled =
            |cell| (0..2).any(|hole| self.maze.holes()[hole] == cell && !state.open[hole]);
        let is_free = |&cell: &Cell| match self.fault {
            CubeFault::HoleBecomesWall if is_filled(cell) => false,
            CubeFault::Rows(rows) if cell.row() >= rows => false,
            CubeFault::Columns(columns) if cell.column() >= columns => false,
            _ if self.old_walls.iter().any(|old| is_drawn_wall(old, cell)) => {
                !matches!(self.maze.tile(cell), Tile::Wall | Tile::Land)
            }
            _ => self.maze.tile(cell) != Tile::Wall,
        };
        key.beside(ball).filter(is_free).unwrap_or(ball)
    }

    fn press(&self, state: Node, key: Key) -> Node {
        let next = self.step(state, key);
        if self.fault == CubeFault::Slides && next.balls != state.balls {
            self.press(next, key)
        } else {
            next
        }
    }

    fn step(&self, state: Node, key: Key) -> Node {
        let mut next =
            Node { balls: state.balls.map(|ball| Some(self.roll(state, ball?, key))), ..state };
        let applies = |only: Option<Key>| only.is_none_or(|only| only == key);
        let ([a, b], [next_a, next_b]) = (state.balls, next.balls);
        if a.is_some() && b.is_some() {
            match self.fault {
                CubeFault::Overlap(only) if applies(only) => {}
                _ if next_a == next_b && a != b => return state,
                CubeFault::WallStopsBoth if next_a == a || next_b == b => return state,
                CubeFault::RearWaits(only) if applies(only) && next_a == b => next.balls[0] = a,
                CubeFault::RearWaits(only) if applies(only) && next_b == a => next.balls[1] = b,
                _ => {}
            }
        }
        for (ball, hole) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let refused = match self.fault {
                CubeFault::OwnHoleOnly => ball != hole,
                CubeFault::OneDropAPress => next.open != state.open,
                _ => false,
            };
            if next.open[hole] && next.balls[ball] == Some(self.maze.holes()[hole]) && !refused {
                next.balls[ball] = None;
                next.open[hole] = self.fault == CubeFault::HoleStaysOpen;
            }
        }
        next
    }
}

fn is_drawn_wall(maze: &Maze, cell: Cell) -> bool {
    cell.row() < maze.rows() && cell.column() < maze.columns() && maze.tile(cell) == Tile::Wall
}
