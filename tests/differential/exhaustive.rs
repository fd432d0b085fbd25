//! Where the inputs can be counted, all of them are compared.

use super::dial;
use super::small_mazes::{every_maze, walled};
use duckcube::cube::{Maze, Solver};
use duckcube::differential::oracle::{self, Authority};
use duckcube::reference;

/// The oracle runs every search in dirty scratch space. Beyond so many cells there are too many
/// mazes for that, and only the solver's answer is compared.
const MOST_CELLS_FOR_THE_ORACLE: usize = 9;

/// Compares every maze with that inside, and returns how many there are.
fn compare_every_maze(rows: usize, columns: usize) -> usize {
    let mut scratch = vec![0; Solver::scratch_words(rows + 2, columns + 2)];
    let mut solver = Solver::new(&mut scratch);
    let mut count = 0;
    for grid in every_maze(rows, columns).map(|inside| walled(&inside)) {
        if rows * columns <= MOST_CELLS_FOR_THE_ORACLE {
            oracle::mazes(&mut solver, &[grid], Authority::Reference).unwrap();
        } else {
            let text = format!("1\n{} {}\n{}\n", rows + 2, columns + 2, grid.join("\n"));
            // The "Sorry" line is no number, and so becomes `None`.
            let expected = reference::cube::solve(&text).unwrap().trim().parse().ok();
            let got = solver.fewest_presses(&Maze::from_rows(&grid).unwrap());
            assert_eq!(got, Ok(expected), "{text}");
        }
        count += 1;
    }
    count
}

#[test]
fn core_equals_reference_on_every_small_maze() {
    let sizes = (1..=4).flat_map(|rows| (1..=4).map(move |columns| (rows, columns)));
    let most_cells = dial(6, 12);
    let sizes = sizes.filter(|(rows, columns)| rows * columns <= most_cells);
    let count: usize = sizes.map(|(rows, columns)| compare_every_maze(rows, columns)).sum();

    let up_to_six_cells = 3 * 6 + 2 * 360;
    assert_eq!(count, up_to_six_cells + dial(0, 2 * 6720 + 24_192 + 2 * 760_320));
}
