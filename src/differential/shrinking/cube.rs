//! The passes for mazes: first drop whole mazes, then rows and columns of those that are left.
//!
//! A column is a row of the transposed maze.
//! No pass touches the border or loses a *mark*, which is a ball or a hole, so a valid maze stays
//! valid. Mazes are rows of text throughout, because the core's `Maze` may be what is broken.

use super::shrinker::{Candidates, Strategy, prefixes, without_chunks};
use crate::differential::model::rows::{Rows, inside, transposed, walled};

/// Fewer cells are better.
pub const MAZES: Strategy<Rows> = Strategy {
    size: |mazes| mazes.iter().flatten().map(String::len).sum(),
    passes: &[last_alone, prefixes, without_chunks, with_a_maze_narrowed],
};

const MARKS: [char; 2] = ['B', 'H'];

/// The last maze is the one that fails, and usually it does so alone.
fn last_alone(mut mazes: Vec<Rows>) -> Candidates<Rows> {
    Box::new(mazes.pop().into_iter().map(|last| vec![last]))
}

/// The list with one of its mazes a row or a column smaller within its border.
fn with_a_maze_narrowed(mazes: Vec<Rows>) -> Candidates<Rows> {
    Box::new((0..mazes.len()).rev().flat_map(move |index| {
        let within_border = inside(&mazes[index]);
        let has_border = within_border.is_some();
        let rows = within_border.unwrap_or_else(|| mazes[index].clone());
        let of_columns =
            with_a_row_merged(&transposed(&rows)).into_iter().map(|edited| transposed(&edited));

        let mut candidate = mazes.clone();
        with_a_row_merged(&rows).into_iter().chain(of_columns).map(move |edited| {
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
