//! The search for a program's first failure, on several cores.
//!
//! Running a program several times at once can raise a *false alarm*: two runs of a right program
//! may write the same file, or slow each other down. So a failure counts only once it has happened
//! with the program running alone. After a false alarm the search starts again, one run at a time.

use super::runner::{MeasuredRun, Runner, lock};
use super::stage::Stage;
use super::usage::JUDGE_SECONDS;
use crate::judge::Problem;
use crate::tester::failure::{Failure, Limit, Run, Verdict};
use crate::tester::heavy;
use crate::tester::samples::Series;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;
use std::thread;

/// So many samples are run alone before the parallel search, so that a program which fails at
/// once needs no second look.
const FIRST_RUN_ALONE: usize = 4;

/// The heaviest input is timed if one of its mazes alone takes more CPU time than this. It holds a
/// hundred, so a quicker program stays under twice the judge's limit, where the report would warn.
const SLOW_FOR_ONE_MAZE: f64 = JUDGE_SECONDS / 50.0;

pub(super) struct Search<'a> {
    runner: &'a Runner<'a>,
    stage: &'a Stage<'a>,
    series: &'a Series,
    pub(super) had_false_alarm: bool,
    /// The runs on stored samples that passed, by their index in the series.
    pub(super) passed: Mutex<BTreeMap<usize, MeasuredRun>>,
}

/// A failure that may yet be a false alarm.
struct Alarm {
    failure: Failure,
    ran_alone: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(runner: &'a Runner, stage: &'a Stage, series: &'a Series) -> Search<'a> {
        Search { runner, stage, series, had_false_alarm: false, passed: Mutex::default() }
    }

    pub(super) fn first_failure(&mut self) -> Option<Failure> {
        // Even a run that is alone can be late because the machine stalled. That is excused once.
        let mut may_be_a_stall = true;
        loop {
            let Alarm { failure, ran_alone } = self.first_alarm()?;
            let is_excusable = may_be_a_stall && failure.verdict().is_about_time();
            if ran_alone && !is_excusable {
                return Some(failure);
            }
            if let Some(confirmed) = self.runner.reruns(&failure.sample).flatten().next() {
                return Some(confirmed);
            }

            self.had_false_alarm = true;
            if ran_alone {
                may_be_a_stall = false;
            }
        }
    }

    /// Goes through the series once: the stored samples, and then the generated ones.
    ///
    /// The heaviest input always runs alone, so that no other run slows it. It comes between the
    /// two if it is only timed for a warning, and last if the judge's limits make it a test.
    fn first_alarm(&self) -> Option<Alarm> {
        let jobs = if self.had_false_alarm { 1 } else { self.runner.settings.jobs };
        let stored = self.series.stored.len();
        let alone = |failure| Alarm { failure, ran_alone: true };

        self.earliest_among(0..FIRST_RUN_ALONE, 1)
            .or_else(|| self.earliest_among(FIRST_RUN_ALONE..stored, jobs))
            .or_else(|| self.time_the_heaviest_input().map(alone))
            .or_else(|| self.earliest_among(stored..usize::MAX, jobs))
            .or_else(|| self.judge_the_heaviest_input().map(alone))
    }

    /// Has several threads take these samples in order, until one fails or the search is over.
    ///
    /// Every sample before a failing one has been taken by then, and its run is awaited. So the
    /// earliest failure depends on the seed, and not on which thread was quickest.
    fn earliest_among(&self, indices: Range<usize>, jobs: usize) -> Option<Alarm> {
        let untaken = Mutex::new(indices);
        let failures_by_index = Mutex::new(BTreeMap::new());

        let job = || {
            while lock(&failures_by_index).is_empty() {
                let Some(index) = lock(&untaken).next() else { break };
                self.stage.show_progress(&self.runner.status_line());
                let is_generated = index >= self.series.stored.len();
                if self.runner.is_halted() || (is_generated && self.stage.is_time_up()) {
                    break;
                }
                if let Some(failure) = self.judge(index) {
                    lock(&failures_by_index).insert(index, failure);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 0..jobs {
                scope.spawn(job);
            }
        });

        let (_index, failure) = lock(&failures_by_index).pop_first()?;
        Some(Alarm { failure, ran_alone: jobs == 1 })
    }

    fn judge(&self, index: usize) -> Option<Failure> {
        let sample = self.series.get(index);
        let MeasuredRun { run, usage } = self.runner.run(&sample)?;
        let stdout = run.stdout.clone();
        let failure = Failure::of(sample, run);

        if failure.is_none() && index < self.series.stored.len() {
            let run = Run { stdout, ..Run::default() };
            lock(&self.passed).insert(index, MeasuredRun { run, usage });
        }
        failure
    }

    /// With `--judge-limits` the heaviest input is a test like any other.
    fn judge_the_heaviest_input(&self) -> Option<Failure> {
        if !self.runner.settings.program.judge_limits {
            return None;
        }
        self.runner.judge(heavy::heaviest(self.series.problem)?)
    }

    /// Without `--judge-limits` the heaviest input is run only for a program that seems slow, so
    /// that a warning can rest on a measured time. To run out of time there is no failure.
    fn time_the_heaviest_input(&self) -> Option<Failure> {
        let is_timed = self.runner.measurements().heaviest.is_some();
        if is_timed || self.runner.settings.program.judge_limits || !self.seems_slow() {
            return None;
        }
        let sample = heavy::heaviest(Problem::Cube)?;
        let MeasuredRun { run, usage } = self.runner.run_unrecorded(&sample)?;
        self.runner.measurements().heaviest = usage;
        let failure = Failure::of(sample, run)?;
        (failure.verdict() != Verdict::Exceeded(Limit::WallClock)).then_some(failure)
    }

    /// Whether the hardest maze took long, beside the quickest run, which stands for starting up.
    fn seems_slow(&self) -> bool {
        let mut quickest = f64::INFINITY;
        let mut on_hardest_maze = 0.0;
        for (&index, measured) in lock(&self.passed).iter() {
            let Some(usage) = measured.usage else { continue };
            quickest = quickest.min(usage.cpu_seconds);
            if self.series.stored[index].text == heavy::HARDEST[0] {
                on_hardest_maze = usage.cpu_seconds;
            }
        }
        on_hardest_maze - quickest > SLOW_FOR_ONE_MAZE
    }
}
