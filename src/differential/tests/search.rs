//! The search's bound, and the mazes that defeat it.

use crate::cube::{Maze, Solver};
use crate::differential::generate::mazes;
use crate::judge::{Input, scratch_for};
use crate::reference;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3309),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_bound_never_exceeds_the_answer(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        let Input::Cube(mazes) = mazes::decode(&bytes) else { panic!("not mazes") };
        for maze in mazes {
            let mut scratch = scratch_for([&maze]);
            let bound = Solver::new(&mut scratch).search::<true>(&maze, false).unwrap().bound;
            let text = Input::Cube(vec![maze]).to_string();
            if let Ok(answer) = reference::cube::solve(&text).unwrap().trim().parse::<usize>() {
                prop_assert!(bound <= answer, "a bound of {bound} on\n{text}");
            }
        }
    }
}

/// States expanded with the bound and without it.
fn effort(rows: &[&str]) -> [usize; 2] {
    let maze = Maze::from_rows(rows).unwrap();
    let mut scratch = scratch_for([&maze]);
    let mut solver = Solver::new(&mut scratch);
    [solver.search::<true>(&maze, false), solver.search::<false>(&maze, false)]
        .map(|search| search.unwrap().expanded)
}

/// A weaker bound changes no answer, so only counting states can notice it.
#[test]
fn the_bound_leads_straight_through_an_open_room() {
    let mut room = ["...................."; 20];
    (room[0], room[9], room[19]) =
        ("B..................B", "...H................", "............H.......");
    let [bounded, plain] = effort(&room);
    assert!(bounded < 20 && plain > 2000, "{bounded} states with the bound, {plain} without");
}

#[test]
fn a_maze_without_an_answer_needs_no_search() {
    assert_eq!(effort(&["B....*H", "B...H*."]), [0, 0]);
}
