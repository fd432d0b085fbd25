//! The questions that are put about failing mazes.
//!
//! If several mazes survive shrinking, the failure needs what comes before the last. If one does,
//! it is tried in its mirror images, and with each cell in turn made wall or land. Those probes go
//! in batches where the program allows it.

use super::{Culprit, Fate, Probe, Prober};
use crate::cube::{Cell, Maze, Tile};
use crate::model::rows::{Rows, rows_of, transposed};
use crate::tester::batch::Batches;
use crate::tester::failure::{Limit, Verdict};
use crate::tester::samples::{Sample, Spacing};

/// The most cells that are tried one run at a time, for each kind of change.
const MOST_SINGLE_RUNS: usize = 12;

/// The most cells that a sentence names.
const MOST_CELLS_NAMED: usize = 3;

pub(super) fn isolate(prober: &mut Prober<'_, '_>, mazes: &[Maze]) {
    match mazes {
        // Such an input is not shrunk, and is slow by its sheer size.
        _ if prober.failure.verdict() == Verdict::Exceeded(Limit::CpuTime) => {}
        [maze] if prober.can_afford_many() => vary(prober, maze),
        [_] => {}
        _ => drop_what_precedes(prober, mazes),
    }
}

fn drop_what_precedes(prober: &mut Prober<'_, '_>, mazes: &[Maze]) {
    let failure = prober.failure;
    let mut probes = Vec::new();
    if failure.sample.spacing() == Spacing::BlankLines {
        probes.push(Probe {
            change: "it passes without the blank line between mazes, which the statement allows"
                .into(),
            sample: Sample::new(failure.sample.input.clone(), Spacing::Tight),
        });
    }

    // A crash names no line, but shrinking has dropped the mazes after the one that crashes.
    let index = failure.wrong_line.unwrap_or(usize::MAX).min(mazes.len() - 1);
    let others = if index == 0 { "follows" } else { "precedes" };
    probes.push(Probe {
        change: format!("maze {} passes alone, so what {others} it makes it fail", index + 1),
        sample: Sample::of_maze(&rows_of(&mazes[index])),
    });

    if prober.try_until_one_passes(probes) {
        prober.found.culprit = Some(Culprit::EarlierText);
    }
}

fn vary(prober: &mut Prober<'_, '_>, maze: &Maze) {
    let rows = rows_of(maze);
    let mut batches = Batches::with_control(rows.clone());
    change_cells(prober, &mut batches, maze, Tile::Land, "with a wall added on");
    change_cells(prober, &mut batches, maze, Tile::Wall, "with the wall removed from");

    let left_to_right = rows.iter().map(|row| row.chars().rev().collect()).collect();
    let upside_down = rows.iter().rev().cloned().collect();
    for (change, image) in [
        ("mirrored left to right", left_to_right),
        ("upside down", upside_down),
        ("with its rows as columns", transposed(&rows)),
    ] {
        if image != rows {
            prober.try_telling_probe(Probe {
                change: change.into(),
                sample: Sample::of_maze(&image),
            });
        }
    }
}

/// Turns each inner cell that holds this tile from land into wall, or from wall into land.
fn change_cells(
    prober: &mut Prober<'_, '_>,
    batches: &mut Batches,
    maze: &Maze,
    tile: Tile,
    words: &str,
) {
    let cells: Vec<Cell> = inner_cells(maze).filter(|&cell| maze.tile(cell) == tile).collect();
    let changed: Vec<Rows> = cells.iter().map(|&cell| with_cell_changed(maze, cell)).collect();
    let passes = which_pass(prober, batches, &changed);

    // The input that is shown as passing must have done so alone.
    let Some(first) = passes.iter().position(|&passes| passes) else { return };
    let passing: Vec<Cell> =
        cells.into_iter().zip(passes).filter(|it| it.1).map(|it| it.0).collect();
    let change = format!("{words} {}", any_of(&passing));
    prober.try_probe(Probe { change, sample: Sample::of_maze(&changed[first]) });
}

/// Without batches, this tries only the first few.
fn which_pass(prober: &mut Prober<'_, '_>, batches: &mut Batches, mazes: &[Rows]) -> Vec<bool> {
    if prober.failure.verdict() == Verdict::WrongAnswer
        && let Some(failures) = batches.which_fail(prober.trials, mazes)
    {
        return failures.into_iter().map(|fails| !fails).collect();
    }
    let first_few = mazes.iter().take(MOST_SINGLE_RUNS);
    first_few.map(|maze| prober.fate_of(&Sample::of_maze(maze)) == Fate::Passes).collect()
}

fn inner_cells(maze: &Maze) -> impl Iterator<Item = Cell> {
    let columns = 1..maze.columns() - 1;
    let row = move |row| columns.clone().filter_map(move |column| Cell::new(row, column));
    (1..maze.rows() - 1).flat_map(row)
}

fn with_cell_changed(maze: &Maze, cell: Cell) -> Rows {
    let other = if maze.tile(cell) == Tile::Wall { Tile::Land } else { Tile::Wall };
    let mut rows = rows_of(maze);
    rows[cell.row()].replace_range(cell.column()..=cell.column(), &other.symbol().to_string());
    rows
}

/// Such as `(1,2)`, or `any of (1,2), (1,3), (2,1) and 14 more`.
fn any_of(cells: &[Cell]) -> String {
    let named: Vec<String> = cells.iter().take(MOST_CELLS_NAMED).map(Cell::to_string).collect();
    match cells.len() {
        1 => named.concat(),
        count if count <= MOST_CELLS_NAMED => format!("any of {}", named.join(", ")),
        count => format!("any of {} and {} more", named.join(", "), count - MOST_CELLS_NAMED),
    }
}
