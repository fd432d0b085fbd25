//! Mazes of the largest size that the statement allows.

use super::Random;
use duckcube::cube::Maze;
use duckcube::judge::{Input, Problem};
use std::fmt;

const SIDE: usize = 22;
const CELLS: usize = SIDE * SIDE;

const WALL: char = '*';
const LAND: char = '.';

/// A kind of maze.
#[derive(Clone, Copy)]
pub struct Family {
    name: &'static str,
    recipe: Recipe,
}

#[derive(Clone, Copy)]
enum Recipe {
    /// A room in which each cell is a wall with this chance.
    Room { wall_percent: usize },
    /// Passages one cell wide.
    Corridors,
    /// Always the first maze of this judge text.
    Fixed(&'static str),
}

impl Family {
    /// Those whose balls, holes and walls are random.
    pub const RANDOM: [Family; 4] = [
        Family { name: "open", recipe: Recipe::Room { wall_percent: 0 } },
        Family { name: "sparse", recipe: Recipe::Room { wall_percent: 10 } },
        Family { name: "dense", recipe: Recipe::Room { wall_percent: 30 } },
        Family { name: "corridors", recipe: Recipe::Corridors },
    ];

    /// The worst mazes known; `slow_mazes` looks for more.
    pub const WORST: [Family; 4] = [
        Family::fixed("slowest", include_str!("slowest.in")),
        Family::fixed("most-states-1", include_str!("../../corpus/cube/most-states-1.in")),
        Family::fixed("most-states-2", include_str!("../../corpus/cube/most-states-2.in")),
        Family::fixed("longest-answer", include_str!("../../corpus/cube/longest-answer.in")),
    ];

    const fn fixed(name: &'static str, text: &'static str) -> Family {
        Family { name, recipe: Recipe::Fixed(text) }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

pub fn mazes(family: Family, count: usize, seed: u64) -> Vec<Maze> {
    let mut random = Random::new(seed);
    let one_maze = |_| match family.recipe {
        Recipe::Room { wall_percent } => furnish(room(wall_percent, &mut random), &mut random),
        Recipe::Corridors => furnish(corridors(&mut random), &mut random),
        Recipe::Fixed(text) => first_maze_of(text),
    };
    (0..count).map(one_maze).collect()
}

fn first_maze_of(text: &str) -> Maze {
    match Input::read(Problem::Cube, text.as_bytes()) {
        Ok((Input::Cube(mut mazes), _)) => mazes.remove(0),
        _ => panic!("not mazes: {text}"),
    }
}

/// Whether a cell, which is numbered row by row, is on the map and not on its border.
fn is_inside(cell: usize) -> bool {
    let inside = 1..SIDE - 1;
    inside.contains(&(cell / SIDE)) && inside.contains(&(cell % SIDE))
}

fn room(wall_percent: usize, random: &mut Random) -> [char; CELLS] {
    let mut cells = [WALL; CELLS];
    for cell in (0..CELLS).filter(|&cell| is_inside(cell)) {
        if random.below(100) >= wall_percent {
            cells[cell] = LAND;
        }
    }
    cells
}

/// A tree of passages, dug depth first between the cells whose row and column are odd.
fn corridors(random: &mut Random) -> [char; CELLS] {
    const TWO_ROWS: isize = 2 * SIDE as isize;
    let top_left = SIDE + 1;
    let mut cells = [WALL; CELLS];
    cells[top_left] = LAND;

    let mut path = vec![top_left];
    while let Some(&here) = path.last() {
        let undug: Vec<usize> = [-TWO_ROWS, TWO_ROWS, -2, 2]
            .into_iter()
            .filter_map(|step| here.checked_add_signed(step))
            .filter(|&cell| is_inside(cell) && cells[cell] == WALL)
            .collect();
        if undug.is_empty() {
            path.pop();
            continue;
        }
        let next = random.pick(&undug);
        cells[here.midpoint(next)] = LAND;
        cells[next] = LAND;
        path.push(next);
    }
    cells
}

/// Puts two balls and two holes on random land.
fn furnish(mut cells: [char; CELLS], random: &mut Random) -> Maze {
    for mark in "BBHH".chars() {
        let mut cell = random.below(CELLS);
        while cells[cell] != LAND {
            cell = random.below(CELLS);
        }
        cells[cell] = mark;
    }
    let rows: Vec<String> = cells.chunks(SIDE).map(String::from_iter).collect();
    Maze::from_rows(&rows).expect("it has two balls and two holes")
}
