//! The judge solution as a whole, on input whose answers are already known.
//!
//! [`judge::solve`] has a parser with fast paths and a printer with a cache, which no call of the
//! core runs. Random bytes never spell a deep game or a hard maze for them, so the typed oracles
//! pass their inputs through here as well.

use crate::differential::oracle::mismatch::{Same, same};
use crate::judge::{self, Problem};

/// Solves clean judge text, and compares the output with the reference's.
pub(super) fn same_output(problem: Problem, text: &str, expected: &str) -> Same {
    let output = judge::solve_to_string(problem, text).map_err(|error| error.to_string());
    same("the error of `solve` on clean text", output.as_ref().err(), None)?;
    let output = output.unwrap_or_default();
    if output == expected {
        return Ok(());
    }

    // Two whole outputs would be unreadable, so the first lines that differ stand for them.
    let got: Vec<&str> = output.split_inclusive('\n').collect();
    let expected: Vec<&str> = expected.split_inclusive('\n').collect();
    let agreed = got.iter().zip(&expected).take_while(|(got, expected)| got == expected).count();
    same(format_args!("line {} of `solve`", agreed + 1), got.get(agreed), expected.get(agreed))
}
