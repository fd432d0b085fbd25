//! Finding a size below which every maze is answered rightly.
//!
//! An array that is too short, or a number that is too narrow, does no harm until the maze is large
//! enough. The shrinker has tried hundreds of mazes on both sides of that line.

use super::evidence::Evidence;
use crate::cube::Maze;
use crate::judge::Input;
use std::collections::HashMap;

/// A size says something only if at least so many of the mazes tried are below it.
const FEWEST_MAZES: usize = 100;

const OPEN_TILES: [char; 3] = ['.', 'B', 'H'];

/// A way to measure a maze, given its right answer. `None` leaves the maze out.
struct Measure {
    words: &'static str,
    of: fn(&Maze, &str) -> Option<usize>,
}

const MEASURES: [Measure; 5] = [
    Measure { words: "presses", of: |_, answer| answer.parse().ok() },
    Measure {
        words: "open cells",
        of: |maze, _| Some(maze.to_string().matches(OPEN_TILES).count()),
    },
    Measure { words: "rows and columns", of: |maze, _| Some(maze.rows().max(maze.columns())) },
    Measure { words: "rows", of: |maze, _| Some(maze.rows()) },
    Measure { words: "columns", of: |maze, _| Some(maze.columns()) },
];

struct Answered<'a> {
    maze: &'a Maze,
    expected: &'a str,
    was_always_right: bool,
}

/// Of the measures, this takes the one that leaves most mazes below the smallest wrong one.
pub(super) fn size_below_which_all_is_right(evidence: &Evidence) -> Option<String> {
    let answered = answered_mazes(evidence)?;
    let thresholds = MEASURES.iter().filter_map(|measure| {
        let size = |answer: &Answered<'_>| (measure.of)(answer.maze, answer.expected);
        let wrong = answered.iter().filter(|answer| !answer.was_always_right);
        let least_wrong = wrong.filter_map(size).min()?;
        let below = answered.iter().filter_map(size).filter(|&size| size < least_wrong).count();
        Some((below, least_wrong, measure.words))
    });

    let (below, size, words) = thresholds.max_by_key(|&(below, ..)| below)?;
    (below >= FEWEST_MAZES)
        .then(|| format!("its answers to all {below} mazes of under {size} {words} were right"))
}

/// Each different maze once. `None` if some answers cannot be matched with their mazes.
fn answered_mazes(evidence: &Evidence) -> Option<Vec<Answered<'_>>> {
    let mut by_text = HashMap::new();
    for exhibit in &evidence.exhibits {
        let Input::Cube(mazes) = &exhibit.input else { return None };
        if exhibit.aligned_lines < mazes.len() {
            return None;
        }
        for ((maze, expected), printed) in
            mazes.iter().zip(&exhibit.expected).zip(exhibit.answers())
        {
            let unseen = Answered { maze, expected, was_always_right: true };
            by_text.entry(maze.to_string()).or_insert(unseen).was_always_right &=
                expected == printed.0;
        }
    }
    Some(by_text.into_values().collect())
}
