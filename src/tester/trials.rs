//! A program as the subject of the find-and-shrink loop: the clocks, the cores, and the
//! second look that every failure gets.

use super::{Halt, Program, Report, program::INTERRUPTED, usage::Usage};
use super::{heavy, samples::Sample, samples::Series};
use crate::progress::Progress;
use crate::tester::find::{Failure, Run, Subject, Verdict};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{collections::BTreeMap, sync::Mutex, sync::OnceLock, thread};

/// Each stage after the search may take as long as that, and at least this.
const STAGE_TIME: Duration = Duration::from_secs(15);
/// The first runs have the machine to themselves, so that a failure there is the program's own.
const RUN_ALONE: usize = 4;
/// A failure is run again this often, or for a second if that is sooner.
const RERUNS: usize = 8;
const LONGEST_KEPT_OUTPUT: usize = 64 << 10;

pub(crate) struct Trials {
    pub(crate) program: Program,
    pub(crate) seed: u64,
    pub(crate) search_time: Duration,
    pub(crate) jobs: usize,
    pub(crate) progress: Box<dyn Progress>,
    pub(crate) log: Log,
}

#[derive(Default)]
pub(crate) struct Log {
    started: Option<Instant>,
    deadline: Option<Instant>,
    pub(super) runs: AtomicU64,
    /// Why the runs stopped, if not for the clock.
    halt: OnceLock<Halt>,
    /// Whether a failure was passed over because it did not recur alone.
    pub(super) forgave: bool,
    /// What each run that ended normally used.
    pub(super) usages: Mutex<Vec<Usage>>,
    pub(super) on_hardest_maze: OnceLock<Usage>,
    /// The runs since the search that ended normally.
    pub(super) answered: Vec<(Sample, Run)>,
}

impl Trials {
    /// Runs the stored samples, and then generated ones until `search_time` is used.
    pub(crate) fn test(mut self, series: &Series) -> Result<Report, Halt> {
        self.program.prepare().map_err(|error| Halt::System("catch Ctrl-C", error))?;
        let found = self.find_and_shrink(series).map_err(Halt::OwnFault)?;
        if found.is_none() && self.is_halted() {
            let (seed, runs) = (self.seed, self.log.runs.into_inner());
            return Err(self.log.halt.take().unwrap_or(Halt::Interrupted { runs, seed }));
        }
        Ok(Report::new(found, &mut self))
    }

    /// Starts the clock and the bar again.
    fn start(&mut self, activity: &'static str, time: Duration) {
        self.log.deadline = Instant::now().checked_add(time);
        self.log.started = Some(Instant::now());
        self.progress.begin(activity, time.as_millis() as u64);
    }

    fn has_time(&self) -> bool {
        let (seed, runs) = (self.seed, self.log.runs.load(Relaxed));
        let spent = self.log.started.map_or(0, |started| started.elapsed().as_millis());
        self.progress.advance(spent as u64, &format!("seed {seed}, {runs} runs"));
        self.log.deadline.is_none_or(|deadline| Instant::now() < deadline)
    }

    fn is_halted(&self) -> bool {
        self.log.halt.get().is_some() || INTERRUPTED.load(Relaxed)
    }

    /// `None` once testing has halted, for a run that is cut off says nothing.
    fn execute(&self, sample: &Sample) -> Option<Run> {
        let ran = (!self.is_halted()).then(|| self.program.run(&sample.text))?;
        let (run, usage) = ran.map_err(|halt| self.log.halt.set(halt)).ok()?;
        self.log.runs.fetch_add(1, Relaxed);
        if let Some(usage) = usage.filter(|_| run.abort.is_none()) {
            self.log.usages.lock().expect("no job panics").push(usage);
            (sample.text == heavy::HARDEST[0]).then(|| self.log.on_hardest_maze.set(usage));
        }
        (!self.is_halted()).then_some(run)
    }

    fn judge(&self, sample: Sample) -> Option<Failure> {
        self.execute(&sample).and_then(|run| Failure::of(sample, run))
    }

    fn reruns(&self, sample: &Sample) -> impl Iterator<Item = Option<Failure>> {
        let started = Instant::now();
        let counts = (0..RERUNS).take_while(move |&n| n == 0 || started.elapsed().as_secs() < 1);
        counts.map(|_| self.judge(sample.clone()))
    }

    /// The earliest failure is returned, so that it depends on the seed and not on the threads.
    fn search_in_parallel(&self, series: &Series) -> Option<Failure> {
        let (next, failures) = (AtomicUsize::new(RUN_ALONE), Mutex::new(BTreeMap::new()));
        let found = || failures.lock().expect("no job panics");
        let is_due = |&n: &usize| !self.is_halted() && (self.has_time() || n < series.stored.len());
        let claim = || found().is_empty().then(|| next.fetch_add(1, Relaxed));
        let job = || {
            while let Some(index) = claim().filter(is_due) {
                let failure = self.judge(series.get(index));
                found().extend(failure.map(|failure| (index, failure)));
            }
        };
        thread::scope(|scope| (0..self.jobs).for_each(|_| _ = scope.spawn(job)));
        found().pop_first().map(|(_, failure)| failure)
    }

    /// A failure, and whether it had the machine to itself.
    fn search(&self, series: &Series) -> Option<(Failure, bool)> {
        let alone = |sample| Some((self.judge(sample)?, true));
        let heaviest = || heavy::heaviest(series.problem).into_iter().find_map(alone);
        let first = (0..RUN_ALONE).find_map(|index| alone(series.get(index)));
        let found = first.or_else(|| Some((self.search_in_parallel(series)?, self.jobs == 1)));
        found.or_else(|| self.program.judge_limits.then(heaviest)?)
    }
}

impl Subject for Trials {
    fn first_failure(&mut self, series: &Series) -> Option<Failure> {
        self.start("searching", self.search_time);
        let mut has_stalled = false;
        loop {
            let (failure, was_alone) = self.search(series)?;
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
        let run = self.has_time().then(|| self.execute(sample))??;
        if run.abort.is_none() && run.stdout.len() < LONGEST_KEPT_OUTPUT {
            self.log.answered.push((sample.clone(), Run { stderr: String::new(), ..run.clone() }));
        }
        Some(run)
    }

    fn always_fails(&mut self, sample: &Sample) -> bool {
        // After Ctrl-C there are no more runs, and what was seen stands.
        self.reruns(sample).all(|failure| failure.is_some()) || self.is_halted()
    }

    fn begin(&mut self, stage: &'static str) {
        self.start(stage, self.search_time.max(STAGE_TIME));
    }
}
