//! Mazes: for each, a style, a size, a choice of four cells, and then its walls.

use super::Dice;
use crate::cube::{Cell, Maze, Tile};
use crate::judge::{Input, Problem, STATEMENT_SIDE};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// A bit a cell, which can spell any maze.
    Spelled,
    Open,
    Scattered,
    /// A random tree of passages.
    Corridors,
    /// A wall right across, sometimes with a door.
    Split,
    /// One long passage, for the longest answers.
    Winding,
}

#[derive(Clone, Copy)]
pub(super) enum Size {
    Tiny,
    Small,
    Thin,
    Any,
    Largest,
}

use {Size::*, Style::*};

const STYLES: &[Style] = &[Spelled, Open, Scattered, Scattered, Corridors, Split, Winding];
/// Most rules show in small mazes, which the reference also answers far sooner.
const SIZES: &[Size] = &[Tiny, Tiny, Tiny, Tiny, Small, Small, Small, Small, Thin, Thin, Any];

pub(super) const PROFILES: [(&str, &[Style], &[Size]); 9] = [
    ("mixed", STYLES, &[Tiny, Tiny, Small, Small, Small, Thin, Any, Any, Largest]),
    ("tiny", STYLES, &[Tiny]),
    ("thin", STYLES, &[Thin]),
    ("largest", STYLES, &[Largest]),
    ("open", &[Open], SIZES),
    ("scattered", &[Scattered], SIZES),
    ("corridors", &[Corridors], &[Small, Any, Largest]),
    ("split", &[Split], SIZES),
    ("winding", &[Winding], &[Largest]),
];

/// An input stops growing at this many ordered pairs of open cells. That keeps a naive
/// solution, ours or a contestant's, near its time on one full-size maze.
const WORK: usize = 60_000;

/// Mazes of any size that the core takes, with or without a border.
pub(in crate::differential) fn decode(bytes: &[u8]) -> Input {
    let mut dice = Dice::new(bytes);
    let (mut mazes, mut work) = (Vec::new(), 0);
    while !dice.is_spent() && mazes.len() < Problem::Cube.max_cases() {
        let style = dice.pick(STYLES);
        let [rows, columns] = match style {
            Spelled => [(); 2].map(|()| 1 + dice.below(Maze::MAX_SIDE)),
            _ if work >= WORK => break,
            _ => size(&mut dice, SIZES, Maze::MAX_SIDE),
        };
        mazes.extend(maze(&mut dice, style, [rows, columns], false, &mut work));
    }
    Input::Cube(mazes)
}

pub(in crate::differential) fn encode(mazes: &[Maze]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for maze in mazes {
        let rows =
            (0..maze.rows()).map(|row| (0..maze.columns()).filter_map(move |c| Cell::new(row, c)));
        let cells: Vec<Cell> = rows.flatten().collect();
        let is_open = |cell: &Cell| maze.tile(*cell) != Tile::Wall;
        bytes.extend([0, maze.rows() as u8 - 1, maze.columns() as u8 - 1, 0]);
        let mut free: Vec<Cell> = cells.iter().copied().filter(is_open).collect();
        for mark in maze.balls().into_iter().chain(maze.holes()) {
            let choice = free.binary_search(&mark).ok()?;
            free.remove(choice);
            bytes.extend((choice as u16).to_le_bytes());
        }
        let bits =
            |eight: &[Cell]| eight.iter().rfold(0, |bits, cell| 2 * bits + u8::from(is_open(cell)));
        bytes.extend(cells.chunks(8).map(bits));
    }
    (mazes.len() <= Problem::Cube.max_cases()).then_some(bytes)
}

pub(super) fn for_statement(dice: &mut Dice<'_>, profile: usize) -> Input {
    let (_, styles, sizes) = PROFILES[profile];
    let wanted = dice.pick(&[1, 2, 10, 40, Problem::Cube.max_cases(), Problem::Cube.max_cases()]);
    let (mut mazes, mut work) = (Vec::new(), 0);
    while mazes.len() < wanted && work < WORK && !dice.is_spent() {
        let (style, inside) = (dice.pick(styles), size(dice, sizes, STATEMENT_SIDE - 2));
        mazes.extend(maze(dice, style, inside, true, &mut work));
    }
    Input::Cube(mazes)
}

fn size(dice: &mut Dice<'_>, sizes: &[Size], most: usize) -> [usize; 2] {
    let (kind, a, b) = (dice.pick(sizes), dice.below(256), dice.below(256));
    match kind {
        Tiny => [1 + a % 4, 1 + b % 4],
        Small => [2 + a % 7, 2 + b % 7],
        Thin if a < 128 => [1 + a % 2, 1 + b % most],
        Thin => [1 + b % most, 1 + a % 2],
        Any => [1 + a % most, 1 + b % most],
        Largest => [most, most],
    }
}

/// `None` if the walls leave fewer than four cells.
fn maze(
    dice: &mut Dice<'_>,
    style: Style,
    [rows, columns]: [usize; 2],
    bordered: bool,
    work: &mut usize,
) -> Option<Maze> {
    let (placing, choices) = (dice.below(6), [(); 4].map(|()| dice.wide()));
    let open = walls(dice, style, rows, columns);
    let mut free: Vec<usize> = (0..rows * columns).filter(|&cell| open[cell]).collect();
    *work += free.len().pow(2);
    let mut symbols: Vec<char> = open.iter().map(|&open| if open { '.' } else { '*' }).collect();
    let mut previous = 0;
    for (mark, (symbol, choice)) in "BBHH".chars().zip(choices).enumerate() {
        let steps_away = |cell: usize| {
            (cell / columns).abs_diff(previous / columns)
                + (cell % columns).abs_diff(previous % columns)
        };
        let mut options: Vec<usize> = (0..free.len()).collect();
        match (placing, mark) {
            // Beside the one before: the balls, the holes, or all four in a huddle.
            (2 | 5, 1) | (3, 3) | (4, 1..) => {
                let least = free.iter().map(|&cell| steps_away(cell)).min();
                options.retain(|&option| Some(steps_away(free[option])) == least);
            }
            // The holes at the two far ends.
            (5, 2) => options.truncate(1),
            (5, 3) => options = options.pop().into_iter().collect(),
            _ => {}
        }
        previous = free.remove(options[choice.checked_rem(options.len())?]);
        symbols[previous] = symbol;
    }
    let side = if bordered { "*" } else { "" };
    let lid = bordered.then(|| "*".repeat(columns + 2));
    let inside =
        symbols.chunks(columns).map(|row| format!("{side}{}{side}", String::from_iter(row)));
    Maze::from_rows(&lid.clone().into_iter().chain(inside).chain(lid).collect::<Vec<_>>()).ok()
}

/// Which cells are open, row by row.
fn walls(dice: &mut Dice<'_>, style: Style, rows: usize, columns: usize) -> Vec<bool> {
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    match style {
        Spelled => {
            let bytes: Vec<usize> =
                (0..(rows * columns).div_ceil(8)).map(|_| dice.below(256)).collect();
            (0..rows * columns).map(|cell| bytes[cell / 8] >> (cell % 8) & 1 == 1).collect()
        }
        Open => vec![true; rows * columns],
        Scattered => {
            let wall_share = 5 + dice.below(40);
            cells.map(|_| dice.below(100) >= wall_share).collect()
        }
        Split => {
            let (upright, across, door) = (dice.below(2) == 0, dice.below(256), dice.below(256));
            let is_open = |across_at, along_at, breadth: usize, length: usize| {
                across_at != across % breadth || along_at == door % (2 * length)
            };
            let cell = |(r, c)| {
                if upright { is_open(c, r, columns, rows) } else { is_open(r, c, rows, columns) }
            };
            cells.map(cell).collect()
        }
        Corridors => corridors(dice, rows, columns),
        Winding => {
            // Every other line is a wall, with doors at alternate ends.
            let upright = dice.below(2) == 0;
            let is_open = |(r, c)| {
                let (line, along, length) = if upright { (c, r, rows) } else { (r, c, columns) };
                line % 2 == 0 || along == [length - 1, 0][line / 2 % 2]
            };
            cells.map(is_open).collect()
        }
    }
}

/// A depth-first walk over the cells with even coordinates, opening the walls that it crosses.
fn corridors(dice: &mut Dice<'_>, rows: usize, columns: usize) -> Vec<bool> {
    let mut open = vec![false; rows * columns];
    open[0] = true;
    let mut path = vec![(0usize, 0usize)];
    while let Some(&(row, column)) = path.last() {
        let ways = [
            (row.wrapping_sub(2), column),
            (row + 2, column),
            (row, column.wrapping_sub(2)),
            (row, column + 2),
        ];
        let unvisited =
            |&(r, c): &(usize, usize)| r < rows && c < columns && !open[r * columns + c];
        let ways: Vec<_> = ways.into_iter().filter(unvisited).collect();
        if ways.is_empty() {
            path.pop();
            continue;
        }
        let (r, c) = dice.pick(&ways);
        open[r * columns + c] = true;
        open[(r + row) / 2 * columns + (c + column) / 2] = true;
        path.push((r, c));
    }
    open
}
