//! Code behind a threshold, such as a budget, a batch or a buffer.
//!
//! The core's thresholds are tuned for speed, so only large inputs cross them, and each of those in
//! just one place. No threshold may change a result. So the oracle chooses others, and has a small
//! input cross them at every point. A large input crosses them at as many as there is time for.

use crate::cube::{LARGEST_BATCH, LARGEST_CHUNK, Maze, Solver, Thresholds};
use crate::differential::model::rows::{pairs_of_cells, rows_of};
use crate::differential::oracle::mismatch::{Same, same};
use crate::judge::internal::{Origin, answer_all};
use crate::judge::{Capacities, Error, Problem, TrailingText, stream_with};

/// What the tries for one maze may take in all, in pairs of cells.
const PAIRS_TO_SPEND: usize = 300_000;

/// What the tries for one text may take in all, in bytes.
const BYTES_TO_SPEND: usize = 1500;

/// A* runs with its fullest batches. Then it is stopped after each of its usual batches in turn,
/// and hands over to a search that takes chunks of another size each time.
pub(super) fn same_presses_at_any_threshold(
    solver: &mut Solver<'_>,
    maze: &Maze,
    presses: Option<usize>,
) -> Same {
    let mut states_closed_with = |thresholds: Thresholds| {
        let effort = solver.solve_with(maze, thresholds).expect("the solver has answered it");
        same(format_args!("the fewest presses, with {thresholds:?}"), effort.presses, presses)?;
        Same::Ok(effort.astar_states)
    };
    states_closed_with(Thresholds { first_batch: LARGEST_BATCH, ..Thresholds::WITHOUT_BUDGET })?;
    let all_states = states_closed_with(Thresholds::WITHOUT_BUDGET)?;

    let mut latest_stop = None;
    for budget in spread(0, all_states, PAIRS_TO_SPEND / pairs_of_cells(&rows_of(maze))) {
        // All budgets that run out within one batch stop the search at its end.
        if latest_stop.is_none_or(|states_closed| budget > states_closed) {
            let chunk = 1 + budget % LARGEST_CHUNK;
            let thresholds = Thresholds { budget, chunk, ..Thresholds::WITHOUT_BUDGET };
            latest_stop = Some(states_closed_with(thresholds)?);
        }
    }
    Ok(())
}

/// The input buffer is first full after each byte of the text in turn. `answers` and `solved` are
/// what the bytes give with the tuned buffers.
pub(super) fn same_through_any_buffers(
    problem: Problem,
    bytes: &[u8],
    answers: &str,
    solved: &Result<Option<TrailingText>, Error>,
) -> Same {
    let expected = (answers.into(), solved.as_ref().copied().map_err(ToString::to_string));
    let smallest = Capacities::SMALLEST_BUFFER;
    let sizes = spread(smallest, bytes.len().max(smallest), BYTES_TO_SPEND / bytes.len().max(1));
    // A long text gets few tries, but with the smallest buffer it crosses an edge every few bytes.
    for size in sizes.chain([smallest]) {
        let capacities =
            Capacities { first_buffer: size, largest_buffer: 2 * size, most_pending: size };
        let mut output = Vec::new();
        let input = &mut &*bytes;
        let result =
            stream_with(capacities, problem, input, Origin::FileOrPipe, &mut output, answer_all);

        let warning = result.map(|((), warning)| warning).map_err(|error| error.to_string());
        let got = (String::from_utf8_lossy(&output), warning);
        same(format_args!("the result, with {capacities:?}"), &got, &expected)?;
    }
    Ok(())
}

/// Every number from `least` to `most` if there are tries enough, and otherwise some at even steps.
/// The last is `most`, since the end of a search or a text is where the most can go wrong.
fn spread(least: usize, most: usize, tries: usize) -> impl Iterator<Item = usize> {
    const FEWEST_TRIES: usize = 2;
    let step = (most - least + 1).div_ceil(tries.max(FEWEST_TRIES));
    (least + (most - least) % step..=most).step_by(step)
}

#[cfg(test)]
mod tests {
    use super::spread;

    #[test]
    fn all_points_are_tried_or_else_some_up_to_the_last() {
        assert_eq!(Vec::from_iter(spread(3, 6, 100)), [3, 4, 5, 6]);
        assert_eq!(Vec::from_iter(spread(0, 100, 4)), [22, 48, 74, 100]);
        assert_eq!(Vec::from_iter(spread(7, 7, 0)), [7]);
    }
}
