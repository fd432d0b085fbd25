//! `shrink`, as another crate calls it.

use super::{from_bytes, random_bytes};
use duckcube::differential::{Moves, OddMazes, Position, Profile, Shrink, ValidMaze, shrink};
use duckcube::judge::{self, Input, Problem};
use duckcube::reference;
use std::fmt::{Debug, Display};
use std::str::FromStr;

const SEEDS: std::ops::Range<u64> = 0..8;

fn game() -> Moves {
    Profile::mixed(Problem::Duck).generate(1).to_string().parse().unwrap()
}

fn answers(game: &impl Display) -> String {
    reference::duck::solve(&game.to_string()).unwrap()
}

/// Shrinks, and asserts that every candidate is one that its type would read back.
fn shrink_validly<T>(input: &T, fails: impl Fn(&T) -> bool) -> T
where
    T: Shrink + Display + Debug + PartialEq + FromStr,
{
    // An assertion inside the test would only count as failing, so they are looked at afterwards.
    let mut candidates = Vec::new();
    let small = shrink(input, |candidate| {
        candidates.push(candidate.clone());
        fails(candidate)
    });
    for candidate in candidates {
        assert_eq!(candidate.to_string().parse().ok(), Some(candidate));
    }
    assert!(fails(&small), "{small}");
    small
}

#[test]
fn a_game_shrinks_to_a_few_commands() {
    let small = shrink_validly(&game(), |moves| answers(moves).contains(";blue "));
    assert!(small.commands().len() <= 8, "{small}");
}

#[test]
fn a_position_keeps_a_captain_and_what_the_test_needs() {
    let start: Position = "rhegkgehr/9/d7d/9/9/9/9/D7D/9/RHEGKGEHR b".parse().unwrap();
    let small = shrink_validly(&start, |position| position.to_string().contains("D7D"));
    assert_eq!(small.to_string(), "9/9/9/9/9/9/9/D7D/9/4K4 b");
}

#[test]
fn a_valid_maze_stays_valid() {
    for seed in SEEDS {
        let maze: ValidMaze = from_bytes(&random_bytes(seed, 60));
        let small = shrink_validly(&maze, |_| true);
        assert!(small.rows().concat().len() <= 25, "{small}");
    }
}

#[test]
fn only_the_maze_that_matters_is_left() {
    let mazes: OddMazes = "3  1 4 BBHH  2 5 B.*.H B.*.H  2 2 BH BH".parse().unwrap();
    let has_no_answer = |text: String| reference::cube::solve(&text).unwrap().contains("Sorry");
    let small = shrink_validly(&mazes, |mazes| has_no_answer(mazes.to_string()));
    assert_eq!(small.to_string(), "1\n2 3\nB*H\nB*H\n");

    let (input, _) = Input::read(Problem::Cube, mazes.to_string().as_bytes()).unwrap();
    let small_input = shrink(&input, |input| has_no_answer(input.to_string()));
    assert_eq!(small_input.to_string(), small.to_string());
}

#[test]
fn an_input_that_passes_comes_back_even_if_a_smaller_one_would_fail() {
    let game = game();
    assert_eq!(shrink(&game, |candidate| *candidate != game), game);
}

#[test]
fn a_panic_counts_as_failing() {
    let small = shrink(&game(), |moves| {
        assert!(!answers(moves).contains("blue"));
        false
    });
    assert_eq!(small.commands().len(), 2);
    judge::validate(Problem::Duck, small.to_string().as_bytes()).unwrap();
}

#[test]
fn an_empty_input_stays_empty() {
    for empty in [Input::Cube(Vec::new()), Input::Duck(Vec::new())] {
        assert_eq!(shrink(&empty, |_| true), empty);
    }
    assert!(shrink(&"0".parse::<Moves>().unwrap(), |_| true).commands().is_empty());
    assert!(shrink(&"0".parse::<OddMazes>().unwrap(), |_| true).mazes().is_empty());
}

#[test]
fn commands_off_the_board_and_past_the_thousandth_can_be_what_fails() {
    let first = [i32::MIN, 0, i32::MAX, -1];
    let last = [0, 0, 10, 0];
    let commands = [vec![first], vec![[0, 0, 1, 0]; 2500], vec![last]].concat();
    let small = shrink(
        &Input::Duck(commands),
        |input| matches!(input, Input::Duck(commands) if commands.contains(&first) && commands.contains(&last)),
    );
    assert_eq!(small, Input::Duck(vec![first, last]));
}
