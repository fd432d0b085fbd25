//! Full-size mazes: A* against the breadth-first search.
#![no_main]

use duckcube::cube::Solver;
use duckcube::differential::LargeMaze;
use duckcube::differential::oracle::{self, Authority};
use duckcube_fuzz::scratch;

libfuzzer_sys::fuzz_target!(|maze: LargeMaze| {
    // The fewest presses are those of the plain search, and the reference replays the route.
    oracle::mazes(&mut Solver::new(&mut scratch()), &[maze.rows()], Authority::BreadthFirst)
        .unwrap();
});
