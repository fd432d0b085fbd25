//! Mazes: for each, a style, a size, a choice of four cells, and then its walls.

use crate::differential::inputs::Choices;
use crate::judge::STATEMENT_SIDE;
use crate::model::rows::{Rows, is_on_winding_passage, walled};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Half of the cells are walls.
    Noise,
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

const STYLES: &[Style] = &[Noise, Open, Scattered, Scattered, Corridors, Split, Winding];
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

pub(super) fn for_statement(choices: &mut Choices<'_>, profile: usize) -> Vec<Rows> {
    let (_, styles, sizes) = PROFILES[profile];
    let wanted = choices.pick(&[1, 2, 10, 40, 100, 100]);
    let (mut mazes, mut work) = (Vec::new(), 0);
    while mazes.len() < wanted && work < WORK && !choices.is_spent() {
        let (style, inside) = (choices.pick(styles), size(choices, sizes));
        let (placing, picks) = (choices.below(6), [(); 4].map(|()| choices.wide()));
        let open = walls(choices, style, inside);
        work += open.iter().filter(|&&open| open).count().pow(2);
        mazes.extend(marked(&open, inside[1], placing, picks));
    }
    mazes
}

/// The rows and columns inside the border.
fn size(choices: &mut Choices<'_>, sizes: &[Size]) -> [usize; 2] {
    let most = STATEMENT_SIDE - 2;
    let (kind, a, b) = (choices.pick(sizes), choices.below(256), choices.below(256));
    match kind {
        Tiny => [1 + a % 4, 1 + b % 4],
        Small => [2 + a % 7, 2 + b % 7],
        Thin if a < 128 => [1 + a % 2, 1 + b % most],
        Thin => [1 + b % most, 1 + a % 2],
        Any => [1 + a % most, 1 + b % most],
        Largest => [most, most],
    }
}

/// Adds balls, holes and a border; `None` if the walls leave fewer than four cells.
fn marked(open: &[bool], columns: usize, placing: usize, picks: [usize; 4]) -> Option<Rows> {
    let mut free: Vec<usize> = (0..open.len()).filter(|&cell| open[cell]).collect();
    let mut symbols: Vec<char> = open.iter().map(|&open| if open { '.' } else { '*' }).collect();
    let mut previous = 0usize;
    for (mark, (symbol, choice)) in "BBHH".chars().zip(picks).enumerate() {
        let (row, column) = (previous / columns, previous % columns);
        let steps_away = |to: usize| row.abs_diff(to / columns) + column.abs_diff(to % columns);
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
    Some(walled(&symbols.chunks(columns).map(String::from_iter).collect::<Rows>()))
}

/// Which cells are open, row by row.
fn walls(choices: &mut Choices<'_>, style: Style, [rows, columns]: [usize; 2]) -> Vec<bool> {
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    match style {
        Noise => {
            let bytes = (0..(rows * columns).div_ceil(8)).map(|_| choices.below(256));
            let bits = bytes.flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
            bits.take(rows * columns).collect()
        }
        Open => vec![true; rows * columns],
        Scattered => {
            let wall_share = 5 + choices.below(40);
            cells.map(|_| choices.below(100) >= wall_share).collect()
        }
        Split => {
            let [flat, across, door] = [2, 256, 256].map(|bound| choices.below(bound));
            let [breadth, length] = [[columns, rows], [rows, columns]][flat];
            let turned = cells.map(|(r, c)| [(c, r), (r, c)][flat]);
            turned.map(|(x, y)| x != across % breadth || y == door % (2 * length)).collect()
        }
        Corridors => corridors(choices, rows, columns),
        Winding if choices.below(2) == 0 => {
            cells.map(|(r, c)| is_on_winding_passage(c, r, rows)).collect()
        }
        Winding => cells.map(|(r, c)| is_on_winding_passage(r, c, columns)).collect(),
    }
}

/// A depth-first walk over the cells with even coordinates, opening the walls that it crosses.
fn corridors(choices: &mut Choices<'_>, rows: usize, columns: usize) -> Vec<bool> {
    let mut open = vec![false; rows * columns];
    open[0] = true;
    let mut path = vec![(0usize, 0usize)];
    while let Some(&(row, column)) = path.last() {
        let (up, left) = (row.wrapping_sub(2), column.wrapping_sub(2));
        let mut ways = vec![(up, column), (row + 2, column), (row, left), (row, column + 2)];
        ways.retain(|&(r, c)| r < rows && c < columns && !open[r * columns + c]);
        if ways.is_empty() {
            path.pop();
            continue;
        }
        let (r, c) = choices.pick(&ways);
        open[r * columns + c] = true;
        open[(r + row) / 2 * columns + (c + column) / 2] = true;
        path.push((r, c));
    }
    open
}

pub(super) fn profile_names() -> impl Iterator<Item = &'static str> {
    PROFILES.iter().map(|profile| profile.0)
}
