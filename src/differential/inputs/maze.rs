//! Mazes as typed inputs. `maze_bytes.rs` says what their bytes mean.
//!
//! They are held as rows of text, so that the core's reading of them is under test too.

use super::choices::Choices;
use super::maze_bytes;
use crate::cube::Maze;
use crate::judge::{Input, Problem};
use crate::model::rows::{Rows, judge_text};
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
    /// Its rows, for [`Maze::from_rows`].
    pub fn rows(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn decode(bytes: &[u8]) -> ValidMaze {
        ValidMaze(maze_bytes::decode_valid(&mut Choices::new(bytes)))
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
/// // A maze's first byte is its kind, and 255 has no border. Then come its rows and columns.
/// let mazes = OddMazes::arbitrary_take_rest(Unstructured::new(&[255, 1, 2]))?;
/// assert_eq!(mazes.to_string(), "1\n2 3\nBBH\nH..\n");
/// # Ok::<(), arbitrary::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OddMazes(pub(crate) Vec<Rows>);

typed_input!(OddMazes);

impl OddMazes {
    /// The rows of each, for [`Maze::from_rows`].
    pub fn mazes(&self) -> &[Vec<String>] {
        &self.0
    }

    /// The ways to put two balls on open cells, which a search's time grows with.
    pub fn pairs_of_cells(&self) -> usize {
        let open_cells = |rows: &Rows| rows.concat().bytes().filter(|&tile| tile != b'*').count();
        self.0.iter().map(|rows| open_cells(rows).pow(2)).sum()
    }

    pub(crate) fn decode(bytes: &[u8]) -> OddMazes {
        let most = Problem::Cube.max_cases();
        let mut choices = Choices::new(bytes);
        let mut mazes = Vec::new();
        while !choices.is_spent() && mazes.len() < most {
            mazes.extend(maze_bytes::decode_odd(&mut choices));
        }
        mazes.truncate(most);
        OddMazes(mazes)
    }

    /// `None` if there are too many mazes.
    pub(crate) fn encode(&self) -> Option<Vec<u8>> {
        if self.0.len() > Problem::Cube.max_cases() {
            return None;
        }
        Some(self.0.iter().flat_map(|rows| maze_bytes::encode_odd(rows)).collect())
    }
}

impl fmt::Display for OddMazes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&judge_text(&self.0))
    }
}

/// The core's reading of some mazes, which must be well formed.
pub(crate) fn to_input(mazes: &[Rows]) -> Input {
    Input::Cube(mazes.iter().map(|rows| Maze::from_rows(rows).expect("it is a maze")).collect())
}
