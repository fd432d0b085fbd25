//! Mazes as typed inputs. `maze_bytes.rs` says what their bytes mean.
//!
//! They are held as rows of text, so that the core's reading of them is under test too.

use super::choices::Choices;
use super::maze_bytes::{self, ODD, VALID};
use crate::differential::model::rows::{Rows, judge_text, pairs_of_cells};
use crate::judge::Problem;
use std::{fmt, slice};

/// A maze that the statement allows: walled, and at most 22x22. Most are small.
///
/// ```
/// use arbitrary::{Arbitrary, Unstructured};
/// use duckcube::differential::ValidMaze;
///
/// // Any bytes are a maze, even none.
/// let maze = ValidMaze::arbitrary_take_rest(Unstructured::new(&[]))?;
/// assert_eq!(maze.rows(), ["******", "*BBHH*", "******"]);
/// # Ok::<(), arbitrary::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ValidMaze(pub(crate) Rows);

typed_input!(ValidMaze);

impl ValidMaze {
    /// Its rows, for [`Maze::from_rows`](crate::cube::Maze::from_rows).
    pub fn rows(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn decode(bytes: &[u8]) -> ValidMaze {
        ValidMaze(VALID.mazes(&mut Choices::new(bytes)).remove(0))
    }
}

impl fmt::Display for ValidMaze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&judge_text(slice::from_ref(&self.0)))
    }
}

/// Up to 100 mazes of any kind that the core takes: up to 32x32, with a border or without.
///
/// ```
/// use arbitrary::{Arbitrary, Unstructured};
/// use duckcube::differential::OddMazes;
///
/// // These bytes choose no border, a tiny size, two rows and three columns.
/// let mazes = OddMazes::arbitrary_take_rest(Unstructured::new(&[255, 0, 1, 2]))?;
/// assert_eq!(mazes.to_string(), "1\n2 3\nBBH\nH..\n");
/// # Ok::<(), arbitrary::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OddMazes(pub(crate) Vec<Rows>);

typed_input!(OddMazes);

impl OddMazes {
    /// The rows of each, for [`Maze::from_rows`](crate::cube::Maze::from_rows).
    pub fn mazes(&self) -> &[Vec<String>] {
        &self.0
    }

    /// The ways to put two balls on open cells, which a search's time grows with.
    pub fn pairs_of_cells(&self) -> usize {
        self.0.iter().map(|rows| pairs_of_cells(rows)).sum()
    }

    pub(crate) fn decode(bytes: &[u8]) -> OddMazes {
        let most = Problem::Cube.max_cases();
        let mut choices = Choices::new(bytes);
        let mut mazes = Vec::new();
        while !choices.is_spent() && mazes.len() < most {
            mazes.extend(ODD.mazes(&mut choices));
        }
        mazes.truncate(most);
        OddMazes(mazes)
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        self.0.iter().flat_map(|rows| maze_bytes::encode(rows)).collect()
    }
}

impl fmt::Display for OddMazes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&judge_text(&self.0))
    }
}
