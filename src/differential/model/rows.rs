//! A maze as plain rows of text.
//!
//! The harness makes and edits mazes in this form. The core and the reference then each read the
//! same rows for themselves, so the core's reading of them is under test too.

use crate::cube::Maze;
use crate::judge::Input;

/// A rectangle of `*` (wall), `.` (land), `B` (ball) and `H` (hole).
pub type Rows = Vec<String>;

/// The rows that the core's maze prints as.
pub fn rows_of(maze: &Maze) -> Rows {
    maze.to_string().lines().map(String::from).collect()
}

/// The core's reading of some mazes, which must be well formed.
pub fn to_input(mazes: &[Rows]) -> Input {
    Input::Cube(mazes.iter().map(|rows| Maze::from_rows(rows).expect("it is a maze")).collect())
}

/// The ways to put two balls on open cells, which a search's time grows with.
pub fn pairs_of_cells(rows: &[String]) -> usize {
    rows.iter().flat_map(|row| row.bytes()).filter(|&tile| tile != b'*').count().pow(2)
}

/// Whether the reference answers these mazes within a few milliseconds, and so can do it on every
/// run of a fuzzer. Its time grows with the pairs of cells.
pub fn suit_the_reference(mazes: &[Rows]) -> bool {
    const MOST_PAIRS: usize = 5000;
    // This lets a hundred tiny mazes through, which are quick although their pairs add up.
    const MORE_FOR_EACH_MAZE: usize = 50;
    let pairs: usize = mazes.iter().map(|rows| pairs_of_cells(rows)).sum();
    pairs <= MOST_PAIRS + MORE_FOR_EACH_MAZE * mazes.len()
}

/// The most pairs of cells that the reference is given where it is called only some hundred times.
/// That is a little more than a maze of 16x16 has.
pub const MOST_PAIRS_FOR_A_TEST: usize = 60_000;

/// The same maze inside a border of wall.
pub fn walled(rows: &[String]) -> Rows {
    let solid_row = "*".repeat(rows[0].len() + 2);
    let mut walled = vec![solid_row.clone()];
    walled.extend(rows.iter().map(|row| format!("*{row}*")));
    walled.push(solid_row);
    walled
}

/// The maze with a border if it lacks one, or `None` if that makes it too large for the core.
pub fn with_border(rows: &[String]) -> Option<Rows> {
    let bordered = if inside(rows).is_some() { rows.to_vec() } else { walled(rows) };
    let longer_side = bordered.len().max(bordered[0].len());
    (longer_side <= Maze::MAX_SIDE).then_some(bordered)
}

/// What lies inside the border, or `None` if the maze has no complete border.
pub fn inside(rows: &[String]) -> Option<Rows> {
    let [top, middle @ .., bottom] = rows else { return None };
    let is_solid = |row: &String| row.bytes().all(|tile| tile == b'*');
    if middle.is_empty() || !is_solid(top) || !is_solid(bottom) {
        return None;
    }
    middle.iter().map(|row| Some(row.strip_prefix('*')?.strip_suffix('*')?.to_string())).collect()
}

/// The same maze in solid wall of the largest size, with that many rows above it and columns to its
/// left.
pub fn set_in_wall(rows: &[String], top: usize, left: usize) -> Rows {
    let mut largest = vec!["*".repeat(Maze::MAX_SIDE); Maze::MAX_SIDE];
    for (row, cells) in largest[top..].iter_mut().zip(rows) {
        row.replace_range(left..left + cells.len(), cells);
    }
    largest
}

/// The same maze with its rows as columns.
pub fn transposed(rows: &[String]) -> Rows {
    let column = |index: usize| rows.iter().map(|row| &row[index..=index]).collect();
    (0..rows[0].len()).map(column).collect()
}

/// The maze in each of its four quarter turns, and each of those mirrored. All have its answer.
pub fn images(rows: &[String]) -> Vec<Rows> {
    let mut images = vec![rows.to_vec()];
    // Two mirrors make a quarter turn.
    for _ in 0..4 {
        let mut image = transposed(&images[images.len() - 1]);
        images.push(image.clone());
        image.reverse();
        images.push(image);
    }
    // The fourth turn leads back to the maze itself.
    images.pop();
    images
}

/// Whether a cell lies on the one passage that winds to and fro through a maze of `columns`
/// columns. Every other row is a wall, with a door at the right and left ends in turn.
pub fn is_on_winding_passage(row: usize, column: usize, columns: usize) -> bool {
    match row % 4 {
        1 => column == columns - 1,
        3 => column == 0,
        _ => true,
    }
}

/// The judge input that holds these mazes.
pub fn judge_text(mazes: &[Rows]) -> String {
    let mut text = format!("{}\n", mazes.len());
    for rows in mazes {
        text += &format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"));
    }
    text
}
