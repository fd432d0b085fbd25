//! Each comparison of the shipped oracles can fail.
//!
//! These oracles have the core built in, so they cannot be handed a faulty engine. Instead each
//! comparison is given a core and a reference that are in different positions, or different mazes.

use super::{game, mazes, output, position, rows};
use crate::cube::{Cell, Key, Maze, MazeError, Solver};
use crate::differential::oracle::mismatch::Same;
use crate::duck::{Game, Illegal, Move};
use crate::judge::Problem;
use crate::reference::duck_queries::Refusal;
use crate::reference::{duck as naive, fen};

/// The tests of this file, for the check that they leave out no comparison.
pub(in crate::differential::oracle) const ALL: &[fn()] = &[
    a_wrong_play_is_caught,
    each_wrong_query_is_caught,
    a_wrong_search_is_caught,
    a_wrong_maze_is_caught,
    a_wrong_output_is_caught,
];

#[track_caller]
pub(super) fn assert_differs<T>(compared: Same<T>, words: &str) {
    let Err(difference) = compared else { panic!("no difference, where {words:?} was expected") };
    assert!(difference.0.contains(words), "no {words:?} in {:?}", difference.0);
}

const QUIET: &str = "4k4/9/9/9/9/9/9/9/9/R2K5 w";
const CHECK: &str = "R3k4/9/9/9/9/9/9/9/9/3K5 w";
const FINISHED: &str = "9/9/9/9/9/9/9/9/9/R2K5 w";

fn core(fen: &str) -> Game {
    fen.parse().unwrap()
}

fn reference(fen: &str) -> naive::Game {
    fen::read(fen).unwrap()
}

fn mv(coordinates: [i32; 4]) -> Move {
    Move::from_coordinates(coordinates).unwrap()
}

#[test]
fn a_wrong_play_is_caught() {
    let play = |other: &str, command| {
        position::same_play(&mut core(QUIET), &mut reference(other), mv(command))
    };
    assert_differs(play(CHECK, [0, 0, 1, 0]), "the command is legal: got true");
    assert_differs(play(FINISHED, [4, 4, 5, 4]), "got Some(EmptySource), expected Some(GameOver)");
    assert_differs(play("k8/9/9/9/9/9/9/9/9/R2K5 w", [0, 0, 1, 0]), "the outcome");

    let nearer = Illegal::Blocked(mv([1, 0, 1, 0]).from);
    let farther = Refusal::Blocked((2, 0));
    assert_differs(position::is_refused_for(Some(nearer), Some(farther)), "the reason");
    assert_differs(position::is_unchanged(&core(QUIET), &core(CHECK)), "after a refusal");
    assert_differs(game::is_move_for(Some(mv([0, 0, 1, 0])), [0, 0, 0, 9]), "as a move");
}

#[test]
fn each_wrong_query_is_caught() {
    let game = core(QUIET);
    assert_differs(position::same_pieces(&game, &reference(CHECK)), "the list of pieces");
    assert_differs(position::same_captains(&game, &reference(FINISHED)), "the captains");
    assert_differs(position::same_ending(&game, &reference(FINISHED)), "the game is over");
    assert_differs(position::same_checks(&game, &reference(CHECK)), "whether it is check");
    assert_differs(position::same_fen(&game, &reference(CHECK)), "the FEN");
    assert_differs(position::is_equal_to_its_fen(&game, CHECK), "parsed from its FEN");
    assert_differs(position::same_words_for(mv([0, 0, 1, 0]), [0, 0, 0, 1]), "in words");
    assert_differs(position::is_readable_in_debug(&game, &reference(CHECK)), "in `Debug`");
    assert_differs(position::same_perft(&game, &reference(FINISHED)), "perft to depth 1");
}

fn rows_of(text: &str) -> Vec<String> {
    text.split(' ').map(String::from).collect()
}

fn maze_of(text: &str) -> Maze {
    Maze::from_rows(&rows_of(text)).unwrap()
}

#[test]
fn a_wrong_search_is_caught() {
    let maze = maze_of("BBHH");
    let words = Solver::scratch_words(1, 4);
    assert_differs(mazes::same_by_layers(&maze, Some(2)), "layer by layer: got Ok(Some(3))");
    assert_differs(mazes::fits_exactly(&maze, words - 1, Some(3)), "just fits: got Err");
    assert_differs(mazes::is_too_small(&maze, words), "got [false, false, false]");
}

#[test]
fn a_wrong_maze_is_caught() {
    let maze = maze_of("BBHH.");
    assert_differs(rows::same_size(&maze, &rows_of("BBHH")), "the rows and columns");
    assert_differs(rows::same_marks(&maze, &rows_of("BBH.H")), "the balls and the holes");
    assert_differs(rows::same_tiles(&maze, &rows_of("BBHH*")), "the tile on (0,4)");
    assert_differs(rows::same_text(&maze, &rows_of("BBHH*")), "the maze as text");
    assert_differs(rows::is_built_if_valid(true, &rows_of("BBH")), "takes the rows");

    let corner = Cell::new(0, 0).unwrap();
    assert_differs(rows::is_beside(Some(corner), corner, Key::Up), "the cell beside");
    for error in [
        MazeError::TooLarge,
        MazeError::UnevenRow(0),
        MazeError::UnknownTile(corner),
        MazeError::WrongCount,
    ] {
        assert_differs(rows::is_true_of(error, &rows_of("BBHH")), "it is true that");
    }
}

#[test]
fn a_wrong_output_is_caught() {
    let game = "2\n4 4 4 4\n0 0 1 0\n";
    let refused_twice = "Invalid command\n".repeat(2);
    assert_differs(output::same_output(Problem::Duck, game, &refused_twice), "line 2 of `solve`");
    assert_differs(output::same_output(Problem::Duck, "2\n", ""), "the error of `solve`");
}
