//! The passes for mazes: first drop whole mazes, then edit those that are left.
//!
//! An edit is written for rows, and is also made on the transposed maze, where it acts on columns.
//! None touches the border or loses a *mark*, which is a ball or a hole, so a valid maze stays valid.
//! Mazes are rows of text throughout, because the core's `Maze` may be what is broken.

use super::shrinker::{Candidates, Strategy, prefixes, without_chunks};
use crate::differential::model::planner::on;
use crate::differential::model::rows::{Rows, inside, transposed, walled};

/// Fewer cells are better, and then fewer walls.
pub const MAZES: Strategy<Rows> = Strategy {
    size,
    passes: &[
        last_alone,
        prefixes,
        without_chunks,
        |mazes| edited(mazes, with_a_row_merged),
        |mazes| edited(mazes, with_a_row_cleared),
        |mazes| edited(mazes, with_a_wall_removed),
        |mazes| edited(mazes, with_a_mark_up),
    ],
};

const MARKS: [char; 2] = ['B', 'H'];

fn size(mazes: &[Rows]) -> usize {
    /// A cell outweighs all the walls of a maze.
    const CELL_WEIGHT: usize = 1024;
    let marks: usize = mazes
        .iter()
        .map(|rows| {
            rows.iter()
                .enumerate()
                .map(|(r, row)| row.match_indices(MARKS).map(|(c, _)| r + c).sum::<usize>())
                .sum::<usize>()
        })
        .sum();
    marks
        + 8 * mazes
            .iter()
            .flatten()
            .map(|row| CELL_WEIGHT * row.len() + row.matches('*').count())
            .sum::<usize>()
}

/// The last maze is the one that fails, and usually it does so alone.
fn last_alone(mut mazes: Vec<Rows>) -> Candidates<Rows> {
    Box::new(mazes.pop().into_iter().map(|last| vec![last]))
}

/// The list with one of its mazes edited, in each way that `edits` has for the cells inside a border.
fn edited(mazes: Vec<Rows>, edits: fn(&Rows) -> Vec<Rows>) -> Candidates<Rows> {
    Box::new((0..mazes.len()).rev().flat_map(move |index| {
        let within_border = inside(&mazes[index]);
        let has_border = within_border.is_some();
        let rows = within_border.unwrap_or_else(|| mazes[index].clone());
        let of_columns = edits(&transposed(&rows)).into_iter().map(|edited| transposed(&edited));

        let mut candidate = mazes.clone();
        edits(&rows).into_iter().chain(of_columns).map(move |edited| {
            candidate[index] = if has_border { walled(&edited) } else { edited };
            candidate.clone()
        })
    }))
}

/// Each maze in which a row has gone, and has handed its marks to the row above or below.
fn with_a_row_merged(rows: &Rows) -> Vec<Rows> {
    let merged = |gone: usize, heir: usize| {
        let mut rows = rows.clone();
        for (column, mark) in rows[gone].clone().match_indices(MARKS) {
            if rows[heir][column..].starts_with(MARKS) {
                return None;
            }
            rows[heir].replace_range(column..=column, mark);
        }
        rows.remove(gone);
        Some(rows)
    };
    (1..rows.len()).flat_map(|row| [merged(row - 1, row), merged(row, row - 1)]).flatten().collect()
}

/// Each maze in which a row has lost its walls.
fn with_a_row_cleared(rows: &Rows) -> Vec<Rows> {
    if !on("clear") {
        return vec![];
    }
    let cleared = |row: usize| {
        let mut rows = rows.clone();
        rows[row] = rows[row].replace('*', ".");
        rows
    };
    (0..rows.len()).map(cleared).collect()
}

fn with_a_wall_removed(rows: &Rows) -> Vec<Rows> {
    if !on("wall") {
        return vec![];
    }
    let mut out = vec![];
    for r in 0..rows.len() {
        for (c, _) in rows[r].match_indices('*') {
            let mut e = rows.clone();
            e[r].replace_range(c..=c, ".");
            out.push(e);
        }
    }
    out
}
fn with_a_mark_up(rows: &Rows) -> Vec<Rows> {
    if !on("mark") {
        return vec![];
    }
    let mut out = vec![];
    for r in 1..rows.len() {
        for (c, m) in rows[r].match_indices(MARKS) {
            if &rows[r - 1][c..=c] == "." {
                let mut e = rows.clone();
                e[r].replace_range(c..=c, ".");
                e[r - 1].replace_range(c..=c, m);
                out.push(e);
            }
        }
    }
    out
}
