//! Tests of what no answer shows: which search did the work, and how much of it there was.

extern crate std;

use super::scratch::VISITED_WORDS;
use super::{Maze, Solver};
use std::vec::Vec;
use std::{format, fs, vec};

/// The mazes in a file of clean judge text.
fn mazes_in(path: &str) -> Vec<Maze> {
    let text = fs::read_to_string(path).unwrap();
    let lines: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
    let grids = lines.split(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    grids.filter(|rows| !rows.is_empty()).map(|rows| Maze::from_rows(rows).unwrap()).collect()
}

fn stored(name: &str) -> Vec<Maze> {
    mazes_in(&format!("corpus/cube/{name}.in"))
}

/// No search writes this word, so it marks the scratch space that is still untouched.
const UNUSED: u32 = u32::MAX;

fn scratch_for(maze: &Maze) -> Vec<u32> {
    vec![UNUSED; Solver::scratch_words(maze.rows(), maze.columns())]
}

/// How much of the trail and the buckets a search by A* alone writes.
fn words_used_by_a_star(maze: &Maze) -> usize {
    let mut scratch = scratch_for(maze);
    Solver::new(&mut scratch).shortest_route(maze).unwrap();
    scratch[VISITED_WORDS..].iter().filter(|&&word| word != UNUSED).count()
}

#[test]
fn the_heuristic_prunes() {
    let mut room = ["...................."; 20];
    room[0] = "B..................B";
    room[9] = "...H................";
    room[19] = "............H.......";
    let words = words_used_by_a_star(&Maze::from_rows(&room).unwrap());
    assert!(words <= 55, "{words} words for the room");

    // A weaker heuristic or a worse order shows here. Each limit is about 5% above the need.
    for (name, limit) in [
        ("open-room-far-apart", 185),
        ("detours-medium", 5200),
        ("detours-large", 5350),
        ("corridors-largest", 12_600),
    ] {
        let words: usize = stored(name).iter().map(words_used_by_a_star).sum();
        assert!(words <= limit, "{words} words for {name}");
    }
}

#[test]
fn only_hard_mazes_are_handed_over() {
    for (name, is_hard) in [
        ("most-states-1", true),
        ("longest-answer", true),
        ("answers-near-128", true),
        ("open-room-far-apart", false),
        ("detours-largest-2", false),
        // These take as many states as `answers-near-128`, but are cramped.
        ("corridors-largest", false),
        ("260-presses", false),
    ] {
        for maze in stored(name) {
            let effort = Solver::new(&mut scratch_for(&maze)).solve(&maze).unwrap();
            assert_eq!(effort.bfs_states > 0, is_hard, "{name}");
        }
    }
}

#[test]
fn a_maze_without_an_answer_needs_no_search() {
    assert_eq!(words_used_by_a_star(&stored("open-room-no-answer")[0]), 0);
}
