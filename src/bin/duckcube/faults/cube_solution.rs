//! A contestant's program for Roll The Cube, with room for one mistake.
//!
//! For each maze it reads the floor, searches breadth first, and prints a line. Each step is right
//! unless the program's [`CubeFault`] is about that step.

use super::cube_faults::CubeFault;
use duckcube::cube::{Key, Maze, NO_ANSWER, Tile};
use duckcube::differential::model::floor::{Floor, Hole};
use duckcube::differential::model::press::{Ball, Landing, Motion, Press, State};
use duckcube::differential::model::rows::rows_of;
use duckcube::differential::model::search::Search;
use duckcube::judge::Problem;
use duckcube::judge::internal::cube_line;
use rustc_hash::FxHashSet;

/// The lines that a program with this fault prints. Each is worked out only when it is asked for.
pub(super) fn answers(fault: CubeFault, mazes: &[Maze]) -> impl Iterator<Item = String> {
    let mut program = Program { fault, visited: FxHashSet::default(), earlier: Vec::new() };
    mazes.iter().map(move |maze| program.answer(maze))
}

struct Program {
    fault: CubeFault,
    /// A wrong visited set, if that is the fault. The search has a right one of its own.
    visited: FxHashSet<[Place; 2]>,
    /// The mazes that it has searched, as it read them.
    earlier: Vec<Floor>,
}

/// What a visited set keeps of a ball.
#[derive(PartialEq, Eq, Hash)]
enum Place {
    Cell { row: usize, column: usize },
    Hole(usize),
}

impl Program {
    fn answer(&mut self, maze: &Maze) -> String {
        if self.fault != CubeFault::StaleVisited {
            self.visited.clear();
        }
        let floor = self.read(maze);
        let presses = self.search(&floor);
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

    /// The fewest presses that the program finds.
    fn search(&mut self, floor: &Floor) -> Option<usize> {
        let fault = self.fault;
        self.visit(State::start(floor));
        let mut has_dropped_one = false;

        let search = Search::run(floor, |search, state, key| {
            let next = press(fault, floor, state, key);
            let is_first_drop = state.has_both_in_play() && !next.has_both_in_play();
            let is_lost = match fault {
                CubeFault::KeyMissing(missing) => key == missing,
                CubeFault::DepthBelow(limit) => search.presses >= limit,
                CubeFault::FirstDropWins => has_dropped_one && state.has_both_in_play(),
                _ if next.is_won() => false,
                CubeFault::DropTogether => is_first_drop,
                // As in a contestant's array, the states that have left the queue still take up
                // room.
                CubeFault::QueueOf(size) => search.states() == size,
                _ => !self.visit(next),
            };
            has_dropped_one |= is_first_drop;
            (!is_lost).then_some((next, 0))
        });
        search.answer
    }

    /// Marks a state in the wrong visited set, and says whether it seems new there.
    fn visit(&mut self, state: State) -> bool {
        let (side, tells_holes_apart) = match self.fault {
            CubeFault::StaleVisited => (Maze::MAX_SIDE, true),
            CubeFault::FourBitCoordinates => (1 << 4, true),
            CubeFault::ForgetsWhichHole => (Maze::MAX_SIDE, false),
            _ => return true,
        };
        self.visited.insert(state.balls.map(|ball| match ball {
            Ball::On(cell) => Place::Cell { row: cell.row() % side, column: cell.column() % side },
            Ball::Dropped(hole) => Place::Hole(if tells_holes_apart { hole as usize } else { 0 }),
        }))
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
