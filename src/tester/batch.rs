//! Asking a solution about many mazes in one run.
//!
//! That is sound only if it answers each maze as it would alone. So every batch ends with a
//! *control*: a maze that is known to fail alone, and must fail there too. A batch that makes the
//! solution crash, run out of time or skip a line tells nothing, and is tried again in parts.

use super::samples::{Sample, Spacing};
use super::subject::Subject;
use crate::differential::inputs::maze::to_input;
use crate::judge::Problem;
use crate::model::answer::lines;
use crate::model::rows::Rows;
use std::collections::{HashMap, HashSet};

/// A batch that was too much is divided by this. Each try may cost a whole time limit.
const DIVISOR: usize = 5;

pub(super) struct Batches {
    pub(super) control: Rows,
    /// How many mazes go into a run, beside the control.
    size: usize,
    /// Whether each maze that has been run fails.
    known: HashMap<Rows, bool>,
}

impl Batches {
    pub(super) fn with_control(control: Rows) -> Batches {
        Batches { control, size: Problem::Cube.max_cases() - 1, known: HashMap::new() }
    }

    /// Says of each maze whether its answer is wrong. Returns `None` if batches cannot be trusted
    /// with this solution, or if the time is up.
    pub(super) fn which_fail(
        &mut self,
        subject: &mut impl Subject,
        mazes: &[Rows],
    ) -> Option<Vec<bool>> {
        let mut listed = HashSet::new();
        let mut unknown = Vec::new();
        for maze in mazes {
            if !self.known.contains_key(maze) && listed.insert(maze) {
                unknown.push(maze.clone());
            }
        }

        while !unknown.is_empty() {
            let count = unknown.len().min(self.size);
            let sample = self.sample_of(&unknown[..count]);
            let run = subject.run(&sample)?;
            if run.abort.is_some() || lines(&run.stdout).count() != count + 1 {
                self.size = count / DIVISOR;
                if self.size == 0 {
                    return None;
                }
                continue;
            }

            let expected = sample.answer();
            let pairs = lines(&expected).zip(lines(&run.stdout));
            let are_wrong: Vec<bool> = pairs.map(|(right, printed)| right != printed).collect();
            let control_fails = are_wrong[count];
            if !control_fails {
                return None;
            }
            self.known.extend(unknown.drain(..count).zip(are_wrong));
        }
        Some(mazes.iter().map(|maze| self.known[maze]).collect())
    }

    fn sample_of(&self, mazes: &[Rows]) -> Sample {
        let mut batch = mazes.to_vec();
        batch.push(self.control.clone());
        Sample::new(to_input(&batch), Spacing::Tight)
    }
}
