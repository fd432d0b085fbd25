//! Every function that reads text, on any bytes at all.

use super::checked;
use super::cube::same_on_any_rows;
use super::messages::{same_complaint, same_violation};
use super::streams::same_despite_a_mishap;
use super::stretch::same_when_stretched;
use super::thresholds::same_through_any_buffers;
use crate::differential::by_reference;
use crate::differential::oracle::mismatch::{Compared, Same, same};
use crate::differential::oracle::text::{reader, validator};
use crate::judge::{self, Input, Problem};
use crate::reference::text::Reading;

/// Runs [`reader`] on [`judge::solve`](judge::solve()) and [`validator`] on
/// [`judge::validate`](judge::validate()), and then compares all else that [`judge`] promises:
///
/// - the place of an error or warning, and the facts that its message gives;
/// - [`Input`] and [`judge::solve_to_string`];
/// - what happens when a stream stalls or fails, and that no answer waits for further input;
/// - that the size of a buffer changes nothing;
/// - for some texts, a far longer one that is made by repeating a part.
///
/// For cube it also takes the lines after the first two as the rows of
/// [`Maze::from_rows`](crate::cube::Maze::from_rows).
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
    checked(bytes, || same_in_all_else(problem, bytes))
}

fn same_in_all_else(problem: Problem, bytes: &[u8]) -> Same {
    let naive = by_reference::read(problem, bytes);

    // `reader` has held these answers to the reference's, so they can stand in for them from here.
    let mut answers = Vec::new();
    let solved = judge::solve(problem, bytes, &mut answers);
    let answers = String::from_utf8_lossy(&answers);
    same_complaint(problem, &solved, &naive)?;

    let expected = solved.as_ref().map(|_| &*answers).map_err(ToString::to_string);
    let got = judge::solve_to_string(problem, bytes);
    same("`solve_to_string`", got.as_deref().map_err(ToString::to_string), expected)?;
    same_input(problem, bytes, &naive)?;
    same_violation(problem, bytes)?;
    same_despite_a_mishap(problem, bytes, naive.is_strict, &answers, &solved)?;
    same_through_any_buffers(problem, bytes, &answers, &solved)?;
    same_when_stretched(problem, bytes, &naive)?;

    if problem == Problem::Cube {
        let text = String::from_utf8_lossy(bytes);
        let rows: Vec<String> = text.lines().skip(2).map(String::from).collect();
        same_on_any_rows(&rows)?;
    }
    Ok(())
}

fn same_input(problem: Problem, bytes: &[u8], naive: &Reading) -> Same {
    match Input::read(problem, bytes) {
        Ok((input, warning)) => {
            same_complaint(problem, &Ok(warning), naive)?;
            same_cases(&input, problem, naive)
        }
        Err(error) => same_complaint(problem, &Err(error), naive),
    }
}

fn same_cases(input: &Input, problem: Problem, naive: &Reading) -> Same {
    let count = naive.cases.len();
    let got = (input.problem(), input.case_count());
    same("the input's problem and count of cases", got, (problem, count))?;

    let spaced = match problem {
        Problem::Cube => format!("{count}\n{}", naive.cases.join("\n")),
        Problem::Duck => naive.clean_text(),
    };
    let got = [format!("{input}"), format!("{input:#}")];
    same("the input as text, plain and spaced", got, [naive.clean_text(), spaced])
}
