//! Every function that reads text, on any bytes at all.

use super::rows::same_on_any_rows;
use crate::differential::oracle::mismatch::{Compared, guarded};
use crate::differential::oracle::text::{reader, validator};
use crate::judge::{self, Problem};

/// Runs [`reader`] on [`judge::solve`](judge::solve()) and [`validator`] on
/// [`judge::validate`](judge::validate()). For cube it also takes the lines after the first two as
/// the rows of [`Maze::from_rows`](crate::cube::Maze::from_rows).
///
/// ```
/// use duckcube::{differential::oracle::shipped, judge::Problem};
///
/// shipped::text(Problem::Cube, b"1\n1 5\nBB#HH\n")?;
/// # Ok::<(), duckcube::differential::Mismatch>(())
/// ```
///
/// # Errors
///
/// The first disagreement.
pub fn text(problem: Problem, bytes: &[u8]) -> Compared {
    reader(problem, bytes, |input, output| judge::solve(problem, input, output))?;
    validator(problem, bytes, |input| judge::validate(problem, input))?;
    if problem == Problem::Cube {
        let text = String::from_utf8_lossy(bytes);
        let rows: Vec<String> = text.lines().skip(2).map(String::from).collect();
        guarded(|| same_on_any_rows(&rows)).map_err(|difference| difference.on_bytes(bytes))?;
    }
    Ok(())
}
