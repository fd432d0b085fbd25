//! Shrinking a solution's failure, with the solution itself as the judge.
//!
//! A wrong answer to one maze is shrunk in batches, which takes few runs. Anything else, and
//! whatever the batches leave undone, is shrunk one candidate at a time.

use super::batch::Batches;
use super::failure::Failure;
use super::samples::Sample;
use super::subject::{Finding, Shrinking, Subject};
use crate::differential::shrink::{
    BatchJudge, MOST_TRIALS, Stopped, Trial, shrink_in_batches, shrink_input, size,
};
use crate::judge::Input;
use crate::model::rows::{Rows, rows_of};

/// The smallest failure that the shrinker reaches from `original` without changing the verdict.
pub(super) fn shrink_failure(subject: &mut impl Subject, original: &Failure) -> Finding {
    let mut judge = Judge { subject, original, best: Finding::new(original.clone()) };
    if judge.shrink_wrong_maze().is_err() && judge.best.shrinking == Shrinking::Done {
        judge.shrink_one_at_a_time();
    }
    judge.best
}

pub(super) fn is_smaller(failure: &Failure, other: &Failure) -> bool {
    size(&failure.sample.input) < size(&other.sample.input)
}

/// The shrinkers return only an input, so the run that goes with the best one is kept here.
struct Judge<'a, S> {
    subject: &'a mut S,
    original: &'a Failure,
    best: Finding,
}

impl<S: Subject> Judge<'_, S> {
    fn trial(&mut self, candidate: &Input) -> Trial {
        let sample = Sample::new(candidate.clone(), self.original.sample.spacing());
        let Some(run) = self.subject.run(&sample) else {
            self.best.shrinking = Shrinking::CutShort;
            return Trial::Stop;
        };
        let Some(failure) = Failure::of(sample, run) else { return Trial::Passes };
        if failure.verdict() != self.original.verdict() {
            return Trial::Passes;
        }

        let wrong_case = failure.wrong_line;
        if is_smaller(&failure, &self.best.failure) {
            self.best.failure = failure;
        }
        Trial::Fails { wrong_case }
    }

    /// The shrinker stops after so many trials. For as long as it gains by them, it starts again.
    fn shrink_one_at_a_time(&mut self) {
        loop {
            let start = self.best.failure.clone();
            let mut trials = 0;
            shrink_input(&start.sample.input, start.wrong_line, &mut |candidate| {
                trials += 1;
                self.trial(candidate)
            });
            if trials < MOST_TRIALS || !is_smaller(&self.best.failure, &start) {
                return;
            }
        }
    }

    /// Shrinks in batches. An error says that they did not finish the job: no maze gets a wrong
    /// answer alone, the program's answers in a batch cannot be trusted, or the time is up.
    fn shrink_wrong_maze(&mut self) -> Result<(), Stopped> {
        let Input::Cube(mazes) = &self.original.sample.input else { return Err(Stopped) };
        let wrong_maze = self.original.wrong_line.and_then(|line| mazes.get(line));
        let maze = rows_of(wrong_maze.ok_or(Stopped)?);

        let mut judge = InBatches { batches: Batches::with_control(maze.clone()), judge: self };
        judge.accept(&maze)?;
        shrink_in_batches(&maze, &mut judge)
    }
}

struct InBatches<'a, 'b, S> {
    judge: &'a mut Judge<'b, S>,
    batches: Batches,
}

impl<S: Subject> BatchJudge for InBatches<'_, '_, S> {
    fn which_fail(&mut self, mazes: &[Rows]) -> Result<Vec<bool>, Stopped> {
        self.batches.which_fail(self.judge.subject, mazes).ok_or(Stopped)
    }

    fn accept(&mut self, maze: &Rows) -> Result<(), Stopped> {
        match self.judge.trial(&Sample::of_maze(maze).input) {
            Trial::Fails { .. } => {
                self.batches.control = maze.clone();
                Ok(())
            }
            Trial::Passes | Trial::Stop => Err(Stopped),
        }
    }
}
