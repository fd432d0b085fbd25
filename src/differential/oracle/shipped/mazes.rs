//! The core's three searches on a series of mazes, and the judge solution on the same series.

use super::output::same_output;
use super::rows::same_maze;
use crate::cube::{Maze, ScratchTooSmall, Solver, breadth_first, layered_breadth_first};
use crate::differential::oracle::cube::{Authority, answers};
use crate::differential::oracle::dirty_scratch::with_dirty_scratch;
use crate::differential::oracle::mismatch::{Compared, Same, guarded, same};
use crate::judge::Problem;
use crate::model::rows::judge_text;
use crate::reference::cube as naive;

/// Runs [`oracle::mazes`](crate::differential::oracle::mazes()) on one [`Solver`], in dirty scratch
/// space that just fits the largest maze.
///
/// It also compares what each [`Maze`] says of itself, and the tuned breadth-first search, which a
/// solver would run on only a few of them. It gives the last maze exactly the scratch space that
/// was asked for, and one word less. Then it has [`judge::solve`](crate::judge::solve()) answer
/// them all.
///
/// ```
/// use duckcube::differential::OddMazes;
/// use duckcube::differential::oracle::{Authority, shipped};
///
/// let mazes: OddMazes = "2\n1 4\nBBHH\n2 3\nB*H\nB*H\n".parse()?;
/// shipped::mazes(mazes.mazes(), Authority::Reference)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The first disagreement.
pub fn mazes(mazes: &[Vec<String>], by: Authority) -> Compared {
    let words_for =
        |rows: &Vec<String>| Solver::scratch_words(rows.len(), rows.first().map_or(0, String::len));
    let words = mazes.iter().map(words_for).max().unwrap_or(0);
    let fewest =
        with_dirty_scratch(words, |scratch| answers(&mut Solver::new(scratch), mazes, by))?;

    let mut compared = 0;
    let result = guarded(|| {
        for (rows, &fewest) in mazes.iter().zip(&fewest) {
            compared += 1;
            // Rows that are no maze have no judge text either, and both sides have refused them.
            let Ok(maze) = Maze::from_rows(rows) else { return Ok(()) };
            same_maze(&maze, rows)?;
            same_by_layers(&maze, fewest)?;
            if compared == mazes.len() {
                let words = words_for(rows);
                fits_exactly(&maze, words, fewest)?;
                is_too_small(&maze, words - 1)?;
            }
        }
        let lines: String = fewest.iter().map(|&presses| naive::line_for(presses) + "\n").collect();
        same_output(Problem::Cube, &judge_text(mazes), &lines)
    });
    result
        .map_err(|difference| difference.in_case("maze", compared, judge_text(&mazes[..compared])))
}

pub(super) fn same_by_layers(maze: &Maze, fewest: Option<usize>) -> Same {
    let words = Solver::scratch_words(maze.rows(), maze.columns());
    let got = with_dirty_scratch(words, |scratch| layered_breadth_first(maze, scratch));
    same("the fewest presses, layer by layer", got, Ok(fewest))
}

pub(super) fn fits_exactly(maze: &Maze, words: usize, fewest: Option<usize>) -> Same {
    let got = with_dirty_scratch(words, |scratch| Solver::new(scratch).fewest_presses(maze));
    same("the fewest presses, in scratch space that just fits", got, Ok(fewest))
}

/// Each search refuses, and says how many words it needs.
pub(super) fn is_too_small(maze: &Maze, words: usize) -> Same {
    let errors = with_dirty_scratch(words, |scratch| {
        let textbook = breadth_first(maze, scratch).err();
        let mut solver = Solver::new(scratch);
        [textbook, solver.fewest_presses(maze).err(), solver.shortest_route(maze).err()]
    });
    let needed = format!(" {} ", words + 1);
    let names_the_need = |error: ScratchTooSmall| error.to_string().contains(&needed);
    let got = errors.map(|error| error.is_some_and(names_the_need));
    same("each search asks for the one word that is missing", got, [true; 3])
}
