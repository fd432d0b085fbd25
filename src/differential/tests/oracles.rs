//! The oracles can fail. The core is right, so the faults are planted on the other side.

use crate::cube::{Maze, Solver};
use crate::differential::compare::{cube, duck};
use crate::duck::Game;
use crate::reference;

#[test]
fn a_piece_out_of_place_shows_in_the_answer_or_the_state() {
    let (mut core, mut naive) = (Game::new(), reference::duck::Game::new());
    naive.grid[2].swap(0, 1);
    // This command does not touch the duck, so only the state gives it away.
    assert_eq!(duck::step(&mut core, &mut naive, [6, 0, 5, 0]), Ok(false));
    assert!(
        duck::state(&core, &naive).unwrap_err().starts_with("a square: the core has ((2,0), Some(")
    );
    assert!(duck::moves(&core, &naive).unwrap_err().contains("is a legal move"));
    let difference = duck::step(&mut core, &mut naive, [0, 0, 2, 0]).unwrap_err();
    assert_eq!(
        difference,
        "the answer: the core has \"Invalid command\", expected \"red car;NA;no;no\""
    );
}

#[test]
fn a_solver_that_cannot_answer_shows() {
    let maze = Maze::from_rows(&["BBHH"]).unwrap();
    assert!(
        cube::maze(&mut Solver::new(&mut []), &maze).unwrap_err().ends_with("expected Ok(Some(3))")
    );
}
