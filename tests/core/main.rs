//! The core's public API, with no feature on.

mod cube;
#[path = "../dial/mod.rs"]
mod dial;
mod duck;
mod footprint;

use duckcube::cube::Maze;
use duckcube::duck::Move;

/// The mazes of clean judge text.
fn mazes(text: &str) -> Vec<Maze> {
    let lines: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
    let grids = lines.split(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    grids.filter(|rows| !rows.is_empty()).map(|rows| Maze::from_rows(rows).unwrap()).collect()
}

/// The commands of clean judge text.
fn commands(text: &str) -> Vec<Move> {
    let numbers: Vec<i32> =
        text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    numbers.as_chunks().0.iter().map(|&command| Move::from_coordinates(command).unwrap()).collect()
}
