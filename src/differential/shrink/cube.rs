//! Shrinking mazes: first drop whole mazes, then edit those that are left.
//!
//! Mazes are rows of text throughout, because the core's `Maze` may be what is broken.

use super::maze_edits::{Edit, EditKind, Orientation, WALL, is_mark};
use super::shrinker::{Judge, Shrinker, Stopped, Strategy};
use crate::judge::Problem;
use crate::model::rows::Rows;

/// What a cell adds to the size. It outweighs hundreds of walls, so fewer cells come first.
const CELL_WEIGHT: usize = 4096;
/// What a wall adds. A mark adds only 1 for each step that it lies from the top left.
const WALL_WEIGHT: usize = 8;

/// The smallest list of mazes that is seen to fail. `wrong_case` is the first wrongly answered
/// maze, if known.
pub(crate) fn shrink_mazes(
    mazes: &[Rows],
    wrong_case: Option<usize>,
    judge: &mut Judge<'_, [Rows]>,
) -> Vec<Rows> {
    Strategy { problem: Problem::Cube, size, round }.shrink(mazes, wrong_case, judge)
}

/// Prefers fewer cells, then fewer walls, then marks nearer the top left.
pub(super) fn size(mazes: &[Rows]) -> usize {
    let mut size = 0;
    for rows in mazes {
        for (row, text) in rows.iter().enumerate() {
            for (column, tile) in text.chars().enumerate() {
                size += CELL_WEIGHT;
                if tile == WALL {
                    size += WALL_WEIGHT;
                } else if is_mark(tile) {
                    size += row + column;
                }
            }
        }
    }
    size
}

fn round(shrinker: &mut Shrinker<'_, Rows>) -> Result<(), Stopped> {
    // The last maze is the one that fails, and usually it does so alone. If the fault is state
    // left over from an earlier maze, deleting the others leaves two.
    let Some(last) = shrinker.best().last().cloned() else { return Ok(()) };
    shrinker.offer(&[last])?;
    shrinker.delete_cases()?;

    for index in (0..shrinker.best().len()).rev() {
        for kind in EditKind::ALL {
            for orientation in Orientation::ALL {
                edit_everywhere(shrinker, index, kind, orientation)?;
            }
        }
    }
    Ok(())
}

/// Offers an edit at each inner cell of the maze with this index, in reading order.
fn edit_everywhere(
    shrinker: &mut Shrinker<'_, Rows>,
    index: usize,
    kind: EditKind,
    orientation: Orientation,
) -> Result<(), Stopped> {
    let mut cell_number = 0;
    // The maze itself goes if a candidate turns out to be wrong on an earlier one.
    while let Some(rows) = shrinker.best().get(index) {
        let Some(edit) = Edit::at(rows, kind, orientation, cell_number) else { break };

        let before = shrinker.best().to_vec();
        if let Some(edited) = edit.applied_to(rows) {
            let mut candidate = before.clone();
            candidate[index] = edited;
            shrinker.offer(&candidate)?;
        }

        // After a success the same cell is tried again, since another row may have moved into it.
        if shrinker.best() == before {
            cell_number += 1;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::shrink_mazes;
    use crate::differential::shrink::shrinker::Trial;
    use crate::model::rows::{Rows, inside, walled};

    fn bare_maze() -> Rows {
        ["..*.B", "H.*..", ".B..*", "*..H."].map(String::from).to_vec()
    }

    /// Shrinks under a judge that fails everything, and checks each candidate on the way.
    fn smallest(mazes: &[Rows], check: impl Fn(&Rows)) -> Vec<Rows> {
        shrink_mazes(mazes, None, &mut |candidate| {
            for rows in candidate {
                assert_eq!(rows.concat().matches('B').count(), 2);
                assert_eq!(rows.concat().matches('H').count(), 2);
                check(rows);
            }
            Trial::Fails { wrong_case: None }
        })
    }

    #[test]
    fn a_maze_keeps_its_border_and_its_marks() {
        let mazes = vec![walled(&bare_maze()); 3];
        let small = smallest(&mazes, |rows| assert!(inside(rows).is_some()));
        assert_eq!(small.len(), 1);
        assert_eq!(inside(&small[0]).unwrap().concat().len(), 4);
    }

    #[test]
    fn a_bare_maze_stays_bare() {
        let small = smallest(&[bare_maze()], |rows| assert!(inside(rows).is_none()));
        assert_eq!(small[0].concat().len(), 4);
    }
}
