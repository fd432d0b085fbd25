//! The core's [`Solver`] as an engine, and what a [`Maze`] says of itself.

use super::thresholds::same_presses_at_any_threshold;
use crate::cube::{Cell, Key, Maze, MazeError, Solver, breadth_first, layered_breadth_first};
use crate::differential::oracle::CubeEngine;
use crate::differential::oracle::dirty_scratch::with_dirty_scratch;
use crate::differential::oracle::mismatch::{Same, same};
use crate::differential::translate;
use crate::reference::cube as naive;

/// The documented limit, spelled out so that the check does not lean on the core's constant.
const LARGEST_SIDE: usize = 32;

impl CubeEngine for Solver<'_> {
    fn presses(&mut self, maze: &Maze) -> Option<usize> {
        self.fewest_presses(maze).expect("the solver needs more scratch space")
    }

    fn route(&mut self, maze: &Maze) -> Option<Vec<Key>> {
        self.shortest_route(maze).expect("the solver needs more scratch space").map(Vec::from)
    }

    fn cross_check(&mut self, maze: &Maze, presses: Option<usize>) -> Same {
        let words = Solver::scratch_words(maze.rows(), maze.columns());

        same_presses_at_any_threshold(self, maze, presses)?;

        // A solver never hands over a maze that has no answer, nor scratch space as dirty as this.
        let got = with_dirty_scratch(words, |scratch| layered_breadth_first(maze, scratch));
        same("the fewest presses, layer by layer", got, Ok(presses))?;

        with_dirty_scratch(words, |scratch| {
            asks_for_one_word_more(maze, &mut scratch[1..])?;
            let got = Solver::new(scratch).fewest_presses(maze);
            same("the fewest presses, in scratch space that just fits", got, Ok(presses))
        })
    }
}

/// Each search refuses scratch space that is one word short, and says how many words it needs.
fn asks_for_one_word_more(maze: &Maze, scratch: &mut [u32]) -> Same {
    let needed = format!(" {} ", scratch.len() + 1);
    let textbook = breadth_first(maze, scratch).err();
    let mut solver = Solver::new(scratch);
    let errors = [textbook, solver.fewest_presses(maze).err(), solver.shortest_route(maze).err()];
    let got = errors.map(|error| error.is_some_and(|error| error.to_string().contains(&needed)));
    same("each search asks for the one word that is missing", got, [true; 3])
}

/// Builds a maze from rows that need not be one, and says whether they are. A maze must give back
/// the rows that it was built from, and an error must be true of them.
pub(super) fn same_on_any_rows(rows: &[String]) -> Same<bool> {
    let built = Maze::from_rows(rows);
    let naive = naive::Maze::parse(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    same("`from_rows` takes the rows", built.is_ok(), naive.is_some() && !is_too_large(rows))?;
    match built {
        Ok(maze) => same_maze(&maze, rows).map(|()| true),
        Err(error) => is_true_of(error, rows).map(|()| false),
    }
}

/// Rows can be wrong in several ways, and the documentation does not say which is reported.
fn is_true_of(error: MazeError, rows: &[String]) -> Same {
    let length = |row: usize| rows.get(row).map(|text| text.chars().count());
    let count = |mark: char| rows.concat().matches(mark).count();
    let message = error.to_string();
    let is_true = match error {
        MazeError::TooLarge => is_too_large(rows) && message.contains("32x32"),
        MazeError::UnevenRow(row) => {
            let is_uneven = row < rows.len() && length(row) != length(0);
            is_uneven && message.contains(&format!("row {row} "))
        }
        MazeError::UnknownTile(cell) => {
            let symbol = rows.get(cell.row()).and_then(|text| text.chars().nth(cell.column()));
            let is_unknown = symbol.is_some_and(|symbol| !"*.BH".contains(symbol));
            is_unknown && message.contains(&format!("({},{})", cell.row(), cell.column()))
        }
        MazeError::WrongCount => count('B') != 2 || count('H') != 2,
    };
    same(format_args!("it is true that {message}"), is_true, true)
}

fn is_too_large(rows: &[String]) -> bool {
    rows.len() > LARGEST_SIDE || rows.iter().any(|row| row.chars().count() > LARGEST_SIDE)
}

fn same_maze(maze: &Maze, rows: &[String]) -> Same {
    same("the rows and columns", (maze.rows(), maze.columns()), (rows.len(), rows[0].len()))?;
    same_marks(maze, rows)?;
    same_tiles(maze, rows)?;
    same_text(maze, rows)?;
    for cell in maze.balls() {
        for key in Key::ALL {
            is_beside(key.beside(cell), cell, key)?;
        }
    }
    Ok(())
}

fn same_marks(maze: &Maze, rows: &[String]) -> Same {
    let places = |cells: [Cell; 2]| cells.map(|cell| (cell.row(), cell.column())).to_vec();
    let places_of = |mark: char| {
        let mut places = Vec::new();
        for (row, text) in rows.iter().enumerate() {
            places.extend(text.match_indices(mark).map(|(column, _)| (row, column)));
        }
        places
    };
    let got = [places(maze.balls()), places(maze.holes())];
    same("the balls and the holes", got, [places_of('B'), places_of('H')])
}

/// It looks one row and one column beyond the maze, where all is wall up to the largest size.
fn same_tiles(maze: &Maze, rows: &[String]) -> Same {
    for row in 0..=rows.len() {
        for column in 0..=rows[0].len() {
            let got = Cell::new(row, column).map(|cell| maze.tile(cell).symbol());
            let drawn = rows.get(row).and_then(|text| text.as_bytes().get(column));
            let is_on_grid = row < LARGEST_SIDE && column < LARGEST_SIDE;
            let expected = is_on_grid.then_some(drawn.map_or('*', |&tile| char::from(tile)));
            same(format_args!("the tile on ({row},{column})"), got, expected)?;
        }
    }
    Ok(())
}

fn same_text(maze: &Maze, rows: &[String]) -> Same {
    let text = rows.join("\n") + "\n";
    let is_in_debug = format!("{maze:?}").contains(&text);
    same("the maze as text, also in `Debug`", (maze.to_string(), is_in_debug), (text, true))
}

/// The key's name is compared too: the reference's variants are spelled as the keys are.
fn is_beside(got: Option<Cell>, cell: Cell, key: Key) -> Same {
    let point = |cell: Cell| (cell.row() as i32, cell.column() as i32);
    let naive_key = translate::key(key);
    let (row, column) = naive::ahead(point(cell), naive_key);
    let grid = 0..LARGEST_SIDE as i32;
    let expected = (grid.contains(&row) && grid.contains(&column)).then_some((row, column));
    let name = format!("{naive_key:?}").to_lowercase();
    same("a key and the cell beside a ball", (key.to_string(), got.map(point)), (name, expected))
}
