//! A program as the subject of the find-and-shrink loop: the clocks, the cores, and the
//! second look that every failure gets.

use super::usage::Usage;
use super::{Halt, Program, Report};
use crate::differential::find::{Failure, Run, Stage, Subject, Verdict, find_and_shrink};
use crate::differential::heavy;
use crate::differential::samples::{Sample, Series};
use indicatif::ProgressBar;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

/// Shrinking, and then gathering evidence, may each take as long as the search, and at least this.
pub(super) const STAGE_TIME: Duration = Duration::from_secs(15);
const SEEKING_TIME: Duration = Duration::from_secs(5);
/// The first runs have the machine to themselves, so that a failure there is the program's own.
const RUN_ALONE: usize = 4;
/// A failure is run again this often, or for a second if that is sooner.
const RERUNS: usize = 8;
const LONGEST_KEPT_OUTPUT: usize = 64 << 10;

pub(crate) struct Trials<'a> {
    pub(super) program: &'a Program,
    pub(super) series: &'a Series,
    pub(super) search_time: Duration,
    jobs: usize,
    progress: ProgressBar,
    deadline: Option<Instant>,
    pub(super) log: Log,
}

#[derive(Default)]
pub(super) struct Log {
    pub(super) runs: AtomicU64,
    /// Why the runs stopped, if not for the clock.
    halt: OnceLock<Halt>,
    /// Whether a failure was passed over because it did not recur alone.
    pub(super) forgave: bool,
    /// What each passing run used.
    pub(super) usages: Mutex<Vec<Usage>>,
    pub(super) on_hardest_maze: OnceLock<Usage>,
    /// The runs since the search that ended normally.
    pub(super) answered: Vec<(Sample, Run)>,
}

impl<'a> Trials<'a> {
    /// Runs the stored samples, and then generated ones until `search_time` is used.
    pub(crate) fn test(
        program: &'a Program,
        series: &'a Series,
        search_time: Duration,
        jobs: usize,
        progress: ProgressBar,
    ) -> Result<Report, Halt> {
        program.prepare().map_err(|error| Halt::System("catch Ctrl-C", error))?;
        let (deadline, log) = Default::default();
        let mut trials = Trials { program, series, search_time, jobs, progress, deadline, log };
        let found = find_and_shrink(&mut trials, series).map_err(Halt::OwnFault)?;
        if found.is_none() {
            trials.log.halt.take().map_or(Ok(()), Err)?;
        }
        Ok(Report::new(found, &mut trials))
    }

    /// Starts the clock and the bar again.
    pub(super) fn start(&mut self, activity: &'static str, time: Duration) {
        self.deadline = Instant::now().checked_add(time);
        self.progress.set_prefix(activity);
        self.progress.set_length(time.as_millis() as u64);
        self.progress.reset();
    }

    fn has_time(&self) -> bool {
        let (seed, runs) = (self.series.seed, self.log.runs.load(Relaxed));
        self.progress.set_position(self.progress.elapsed().as_millis() as u64);
        self.progress.set_message(format!("seed {seed}, {runs} runs"));
        self.deadline.is_none_or(|deadline| Instant::now() < deadline)
    }

    fn is_halted(&self) -> bool {
        if self.program.interrupted.load(Relaxed) {
            let (seed, runs) = (self.series.seed, self.log.runs.load(Relaxed));
            self.log.halt.get_or_init(|| Halt::Interrupted { runs, seed });
        }
        self.log.halt.get().is_some()
    }

    /// `None` once testing has halted, for a run that is cut off says nothing.
    fn execute(&self, sample: &Sample) -> Option<(Run, Option<Usage>)> {
        let ran = (!self.is_halted()).then(|| self.program.run(&sample.text))?;
        self.log.runs.fetch_add(1, Relaxed);
        ran.map_err(|halt| self.log.halt.set(halt)).ok().filter(|_| !self.is_halted())
    }

    fn judge(&self, sample: Sample) -> Option<Failure> {
        let (run, usage) = self.execute(&sample)?;
        if let Some(usage) = usage.filter(|_| sample.text == heavy::HARDEST[0].0) {
            self.log.on_hardest_maze.get_or_init(|| usage);
        }
        let failure = Failure::of(sample, run);
        self.log.usages.lock().expect("no job panics").extend(usage.filter(|_| failure.is_none()));
        failure
    }

    fn reruns(&self, sample: &Sample) -> impl Iterator<Item = Option<Failure>> {
        let started = Instant::now();
        let counts = (0..RERUNS).take_while(move |&n| n == 0 || started.elapsed().as_secs() < 1);
        counts.map(|_| self.judge(sample.clone()))
    }

    /// The earliest failure is returned, so that it depends on the seed and not on the threads.
    fn search_in_parallel(&self) -> Option<Failure> {
        let (next, failures) = (AtomicUsize::new(RUN_ALONE), Mutex::new(BTreeMap::new()));
        let found = || failures.lock().expect("no job panics");
        let job = || {
            while found().is_empty() && !self.is_halted() {
                let index = next.fetch_add(1, Relaxed);
                if !self.has_time() && index >= self.series.stored.len() {
                    break;
                }
                let failure = self.judge(self.series.get(index));
                found().extend(failure.map(|failure| (index, failure)));
            }
        };
        thread::scope(|scope| (0..self.jobs).for_each(|_| _ = scope.spawn(job)));
        found().pop_first().map(|(_, failure)| failure)
    }

    /// A failure, and whether it had the machine to itself.
    fn search(&self) -> Option<(Failure, bool)> {
        if let Some(failure) = (0..RUN_ALONE).find_map(|index| self.judge(self.series.get(index))) {
            return Some((failure, true));
        }
        if let Some(failure) = self.search_in_parallel() {
            return Some((failure, self.jobs == 1));
        }
        let heaviest = self.program.judge_limits.then(|| heavy::heaviest(self.series.problem))?;
        Some((heaviest.into_iter().find_map(|sample| self.judge(sample))?, true))
    }
}

impl Subject for Trials<'_> {
    fn first_failure(&mut self, _: &Series) -> Option<Failure> {
        self.start("searching", self.search_time);
        let mut has_stalled = false;
        loop {
            let (failure, was_alone) = self.search()?;
            // A neighbour may have been in its way, or, just once, the machine may have stalled.
            let is_late = matches!(failure.verdict(), Verdict::TimedOut | Verdict::TooSlow);
            if was_alone && (!is_late || has_stalled) {
                return Some(failure);
            }
            if let Some(again) = self.reruns(&failure.sample).flatten().next() {
                return Some(again);
            }
            (self.log.forgave, self.jobs, has_stalled) = (true, 1, was_alone);
        }
    }

    fn run(&mut self, sample: &Sample) -> Option<Run> {
        if let Some((_, run)) = self.log.answered.iter().find(|(old, _)| old.text == sample.text) {
            return Some(run.clone());
        }
        let (run, _) = self.has_time().then(|| self.execute(sample))??;
        if run.abort.is_none() && run.stdout.len() < LONGEST_KEPT_OUTPUT {
            self.log.answered.push((sample.clone(), Run { stderr: String::new(), ..run.clone() }));
        }
        Some(run)
    }

    fn always_fails(&mut self, sample: &Sample) -> bool {
        // After Ctrl-C there are no more runs, and what was seen stands.
        self.reruns(sample).all(|failure| failure.is_some()) || self.is_halted()
    }

    fn begin(&mut self, stage: Stage) {
        match stage {
            Stage::Shrinking => self.start("shrinking", self.search_time.max(STAGE_TIME)),
            Stage::SeekingSimpler => self.start("looking for a simpler failure", SEEKING_TIME),
        }
    }
}
