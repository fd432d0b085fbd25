//! A contestant's program for Roll The Cube, with room for one mistake.
//!
//! For each maze it reads the floor, searches breadth first, and prints a line. Each step is right
//! unless the program's [`CubeFault`] is about that step.

use super::fault::CubeFault;
use crate::cube::{Key, Maze, NO_ANSWER, Tile};
use crate::judge::{Problem, STATEMENT_SIDE, cube_line};
use crate::model::floor::{Floor, Hole};
use crate::model::press::{Ball, Landing, Motion, Press, State};
use crate::model::rows::rows_of;

/// The lines that a program with this fault prints. Each is worked out only when it is asked for.
pub(crate) fn answers(fault: CubeFault, mazes: &[Maze]) -> impl Iterator<Item = String> {
    let mut program = Program { fault, visited: Visited::new(fault), earlier: Vec::new() };
    mazes.iter().map(move |maze| program.answer(maze))
}

struct Program {
    fault: CubeFault,
    visited: Visited,
    /// The mazes that it has searched, as it read them.
    earlier: Vec<Floor>,
}

impl Program {
    fn answer(&mut self, maze: &Maze) -> String {
        if self.fault != CubeFault::StaleVisited {
            self.visited.clear();
        }
        let floor = self.read(maze);
        let presses = self.search(&floor, State::start(&floor));
        self.earlier.push(floor);
        self.line(presses)
    }

    /// The maze as the program sees it, which may be with too many walls.
    fn read(&self, maze: &Maze) -> Floor {
        let mut floor = Floor::new(&rows_of(maze));
        for cell in floor.open_cells() {
            let is_taken_for_wall = match self.fault {
                CubeFault::Rows(kept) => cell.row() >= kept,
                CubeFault::Columns(kept) => cell.column() >= kept,
                CubeFault::StaleWalls => {
                    let was_wall = self.earlier.iter().any(|old| old.has_drawn_wall(cell));
                    was_wall && floor.tile(cell) == Tile::Land
                }
                _ => false,
            };
            if is_taken_for_wall {
                floor.add_wall(cell);
            }
        }
        floor
    }

    /// The fewest presses that the program finds to win from `start`.
    fn search(&mut self, floor: &Floor, start: State) -> Option<usize> {
        self.visited.insert(start);
        // As in a contestant's array, the states that have left the queue still take up room.
        let mut queue = vec![(start, 0)];
        let mut head = 0;
        while let Some(&(state, presses_so_far)) = queue.get(head) {
            head += 1;
            let presses = presses_so_far + 1;
            if matches!(self.fault, CubeFault::DepthBelow(limit) if presses >= limit) {
                return None;
            }

            for key in Key::ALL {
                if self.fault == CubeFault::KeyMissing(key) {
                    continue;
                }
                let next = press(self.fault, floor, state, key);
                if next.is_won() {
                    return Some(presses);
                }

                let is_first_drop = state.has_both_in_play() && !next.has_both_in_play();
                match self.fault {
                    CubeFault::DropTogether if is_first_drop => continue,
                    CubeFault::FirstDropWins if is_first_drop => {
                        return Some(presses + self.search(floor, next)?);
                    }
                    CubeFault::QueueOf(size) if queue.len() == size => continue,
                    _ => {}
                }
                if self.visited.insert(next) {
                    queue.push((next, presses));
                }
            }
        }
        None
    }

    /// What it prints for the maze that it has just searched.
    fn line(&self, presses: Option<usize>) -> String {
        let is_last_allowed = self.earlier.len() >= Problem::Cube.max_cases();
        match self.fault {
            CubeFault::SkipsLastMaze if is_last_allowed => String::new(),
            CubeFault::MisspeltSorry if presses.is_none() => NO_ANSWER.replace(" ,", ","),
            CubeFault::CounterBelow(limit) => cube_line(presses.map(|presses| presses % limit)),
            _ => cube_line(presses),
        }
    }
}

/// Where a program with this fault thinks that a key takes the balls.
fn press(fault: CubeFault, floor: &Floor, mut state: State, key: Key) -> State {
    loop {
        let mut press = Press::roll(floor, state, key);
        collide(fault, floor, &mut press, key);
        drop_balls(fault, floor, &mut press);

        let next = press.after();
        if fault != CubeFault::Slides || next == state {
            return next;
        }
        state = next;
    }
}

/// The second stage of a press, with the faults that hold too few balls or too many.
fn collide(fault: CubeFault, floor: &Floor, press: &mut Press, key: Key) {
    if matches!(fault, CubeFault::Overlap(keys) if keys.contains(key)) {
        return;
    }
    press.collide();

    let meets_wall = press.has(Motion::HeldByWall);
    for trip in press.trips.iter_mut().flatten() {
        match fault {
            CubeFault::WallStopsBoth if meets_wall => trip.hold(Motion::HeldByWall),
            CubeFault::RearWaits(keys) if keys.contains(key) && trip.motion == Motion::Follows => {
                trip.hold(Motion::HeldByOtherBall);
            }
            CubeFault::HoleBecomesWall => {
                let hole = floor.hole_at(trip.to);
                if hole.is_some_and(|hole| press.before.is_filled(hole)) {
                    trip.hold(Motion::HeldByWall);
                }
            }
            _ => {}
        }
    }
}

/// The third stage of a press, with the faults that drop too many balls or too few.
fn drop_balls(fault: CubeFault, floor: &Floor, press: &mut Press) {
    press.drop_balls(floor);
    match fault {
        CubeFault::HoleStaysOpen => press.drop_into_filled_hole(),
        CubeFault::OwnHoleOnly => {
            for (trip, own_hole) in press.trips.iter_mut().zip(Hole::ALL) {
                let Some(trip) = trip else { continue };
                if trip.landing != Landing::Drops(own_hole) {
                    trip.landing = Landing::Rests;
                }
            }
        }
        CubeFault::OneDropAPress => {
            let [Some(first), Some(second)] = &mut press.trips else { return };
            if matches!(first.landing, Landing::Drops(_)) {
                second.landing = Landing::Rests;
            }
        }
        _ => {}
    }
}

/// A contestant's visited set: an array with a flag for each *place* of each ball. A place is a
/// hole that the ball has dropped into, or a cell.
struct Visited {
    flags: Vec<bool>,
    /// The indices of the flags that are set. A small maze sets few, and those are quick to clear.
    set: Vec<usize>,
    /// Rows and columns wrap round at this number.
    side: usize,
    tells_holes_apart: bool,
}

const PLACES: usize = Hole::ALL.len() + STATEMENT_SIDE * STATEMENT_SIDE;

impl Visited {
    fn new(fault: CubeFault) -> Visited {
        Visited {
            flags: vec![false; PLACES * PLACES],
            set: Vec::new(),
            side: if fault == CubeFault::FourBitCoordinates { 1 << 4 } else { STATEMENT_SIDE },
            // A program whose holes stay open has no reason to remember which one was filled.
            tells_holes_apart: !matches!(
                fault,
                CubeFault::ForgetsWhichHole | CubeFault::HoleStaysOpen
            ),
        }
    }

    fn clear(&mut self) {
        for index in self.set.drain(..) {
            self.flags[index] = false;
        }
    }

    /// Marks a state, and says whether it is new.
    fn insert(&mut self, state: State) -> bool {
        let [first, second] = state.balls;
        let index = self.place(first) * PLACES + self.place(second);
        let is_new = !self.flags[index];
        if is_new {
            self.flags[index] = true;
            self.set.push(index);
        }
        is_new
    }

    fn place(&self, ball: Ball) -> usize {
        match ball {
            Ball::Dropped(hole) if self.tells_holes_apart => hole as usize,
            Ball::Dropped(_) => 0,
            Ball::On(cell) => {
                let row = cell.row() % self.side;
                let column = cell.column() % self.side;
                Hole::ALL.len() + row * self.side + column
            }
        }
    }
}
