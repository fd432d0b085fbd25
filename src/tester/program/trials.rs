//! A program as the subject of a test: the many runs, the clock and the cores that they take.
//!
//! A test goes through *stages*, such as the search and the shrinking, and each has a time
//! allowance of its own. Only the search runs the program several times at once.
//!
//! That can raise a *false alarm*: two runs of a right program may write the same file, or slow
//! each other down. So a failure counts only once it has happened with the program running alone.
//! After a false alarm the search starts again, one run at a time.

use super::halt::{self, Halt};
use super::process::{MeasuredRun, Program};
use super::usage::Measurements;
use crate::progress::Progress;
use crate::tester::failure::{Failure, Limit, Run, Verdict};
use crate::tester::find::Subject;
use crate::tester::heavy;
use crate::tester::samples::{Sample, Series};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

/// Each stage after the search may take as long as the search, and at least this long.
const SHORTEST_STAGE: Duration = Duration::from_secs(15);

/// So many samples are run alone before the parallel search, so that a program which fails at
/// once needs no second look.
const FIRST_RUN_ALONE: usize = 4;

/// To see whether a failure repeats, it is run this often, or for `RERUN_TIME` if that is sooner.
const MOST_RERUNS: usize = 8;
const RERUN_TIME: Duration = Duration::from_secs(1);

/// An output of this many bytes is not remembered. No right answer is as long.
const TOO_LONG_TO_REMEMBER: usize = 64 << 10;

/// How to test a program.
pub(crate) struct Settings {
    pub(crate) program: Program,
    /// Decides the generated samples.
    pub(crate) seed: u64,
    /// How long to search. The stored samples are all run, however long they take.
    pub(crate) search_time: Duration,
    /// How many runs the search may have going at once.
    pub(crate) jobs: usize,
}

/// The state of a test. The search's threads share it, hence the atomics and locks.
pub(in crate::tester) struct Trials<'a> {
    settings: &'a Settings,
    progress: &'a dyn Progress,
    stage_started: Instant,
    stage_allowance: Duration,
    had_false_alarm: bool,
    runs: AtomicU64,
    /// The first error that made a run impossible.
    error: OnceLock<Halt>,
    measurements: Mutex<Measurements>,
    remembered: Vec<Remembered>,
}

/// A run after the search that ended normally. It saves running that sample again, and is
/// evidence of what the program does.
pub(in crate::tester) struct Remembered {
    pub(in crate::tester) sample: Sample,
    pub(in crate::tester) stdout: String,
}

/// A failure from the search, which may yet be a false alarm.
struct Alarm {
    failure: Failure,
    ran_alone: bool,
}

impl<'a> Trials<'a> {
    /// Readies this process for a test, which takes over Ctrl-C.
    pub(in crate::tester) fn new(
        settings: &'a Settings,
        progress: &'a dyn Progress,
    ) -> Result<Trials<'a>, Halt> {
        settings.program.prepare()?;
        Ok(Trials {
            settings,
            progress,
            stage_started: Instant::now(),
            stage_allowance: Duration::ZERO,
            had_false_alarm: false,
            runs: AtomicU64::new(0),
            error: OnceLock::new(),
            measurements: Mutex::default(),
            remembered: Vec::new(),
        })
    }

    pub(in crate::tester) fn runs(&self) -> u64 {
        self.runs.load(Ordering::Relaxed)
    }

    pub(in crate::tester) fn had_false_alarm(&self) -> bool {
        self.had_false_alarm
    }

    pub(in crate::tester) fn measurements(&self) -> Measurements {
        lock(&self.measurements).clone()
    }

    pub(in crate::tester) fn remembered(&self) -> &[Remembered] {
        &self.remembered
    }

    /// Fails with the reason, if an error or a signal has stopped the runs.
    pub(in crate::tester) fn ensure_not_halted(&mut self) -> Result<(), Halt> {
        if let Some(error) = self.error.take() {
            return Err(error);
        }
        if halt::is_interrupted() {
            return Err(Halt::Interrupted { runs: self.runs(), seed: self.settings.seed });
        }
        Ok(())
    }

    fn is_halted(&self) -> bool {
        self.error.get().is_some() || halt::is_interrupted()
    }

    fn start_clock(&mut self, stage: &str, allowance: Duration) {
        self.stage_started = Instant::now();
        self.stage_allowance = allowance;
        self.progress.begin(stage, allowance.as_millis() as u64);
    }

    fn is_time_up(&self) -> bool {
        self.stage_started.elapsed() >= self.stage_allowance
    }

    fn report_progress(&self) {
        let detail = format!("seed {}, {} runs", self.settings.seed, self.runs());
        self.progress.advance(self.stage_started.elapsed().as_millis() as u64, &detail);
    }

    /// Runs the program once, and keeps count. Returns `None` if testing has halted.
    fn execute(&self, sample: &Sample) -> Option<Run> {
        if self.is_halted() {
            return None;
        }
        let MeasuredRun { run, usage } = match self.settings.program.run(&sample.text) {
            Ok(measured) => measured,
            Err(error) => {
                // If another thread has met an error already, that one stands.
                let _ = self.error.set(error);
                return None;
            }
        };

        self.runs.fetch_add(1, Ordering::Relaxed);
        if run.abort.is_none()
            && let Some(usage) = usage
        {
            lock(&self.measurements).record(sample, usage);
        }

        // A run that a signal cut off says nothing about the program.
        if self.is_halted() { None } else { Some(run) }
    }

    /// Runs the program once. Returns `None` if it passes, or if testing has halted.
    fn judge(&self, sample: Sample) -> Option<Failure> {
        let run = self.execute(&sample)?;
        Failure::of(sample, run)
    }

    /// The judgements of one or more fresh runs. Each run is made only when it is asked for.
    fn reruns(&self, sample: &Sample) -> impl Iterator<Item = Option<Failure>> {
        let started = Instant::now();
        (0..MOST_RERUNS)
            .take_while(move |&done| done == 0 || started.elapsed() < RERUN_TIME)
            .map(|_| self.judge(sample.clone()))
    }

    /// Goes through the series once, and then tries the heaviest input if that is asked for.
    fn search(&self, series: &Series) -> Option<Alarm> {
        for index in 0..FIRST_RUN_ALONE {
            if let Some(failure) = self.judge(series.get(index)) {
                return Some(Alarm { failure, ran_alone: true });
            }
        }

        let jobs = if self.had_false_alarm { 1 } else { self.settings.jobs };
        if let Some(failure) = self.search_in_parallel(series, jobs) {
            return Some(Alarm { failure, ran_alone: jobs == 1 });
        }

        if !self.settings.program.judge_limits {
            return None;
        }
        let failure = self.judge(heavy::heaviest(series.problem)?)?;
        Some(Alarm { failure, ran_alone: true })
    }

    /// Has several threads take the samples in order, until one fails or the search is over.
    ///
    /// Every sample before a failing one has been taken by then, and its run is awaited. So the
    /// earliest failure depends on the seed, and not on which thread was quickest.
    fn search_in_parallel(&self, series: &Series, jobs: usize) -> Option<Failure> {
        let next_index = AtomicUsize::new(FIRST_RUN_ALONE);
        let failures_by_index = Mutex::new(BTreeMap::new());

        let job = || {
            while lock(&failures_by_index).is_empty() {
                let index = next_index.fetch_add(1, Ordering::Relaxed);
                self.report_progress();
                let is_generated = index >= series.stored.len();
                if self.is_halted() || (is_generated && self.is_time_up()) {
                    break;
                }
                if let Some(failure) = self.judge(series.get(index)) {
                    lock(&failures_by_index).insert(index, failure);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 0..jobs {
                scope.spawn(job);
            }
        });

        let (_index, earliest) = lock(&failures_by_index).pop_first()?;
        Some(earliest)
    }
}

impl Subject for Trials<'_> {
    fn first_failure(&mut self, series: &Series) -> Option<Failure> {
        self.start_clock("searching", self.settings.search_time);

        // Even a run that is alone can be late because the machine stalled. That is excused once.
        let mut may_be_a_stall = true;
        loop {
            let Alarm { failure, ran_alone } = self.search(series)?;
            let is_excusable = may_be_a_stall && failure.verdict().is_about_time();
            if ran_alone && !is_excusable {
                return Some(failure);
            }
            if let Some(confirmed) = self.reruns(&failure.sample).flatten().next() {
                return Some(confirmed);
            }

            self.had_false_alarm = true;
            if ran_alone {
                may_be_a_stall = false;
            }
        }
    }

    fn run(&mut self, sample: &Sample) -> Option<Run> {
        if let Some(known) = self.remembered.iter().find(|known| known.sample.text == sample.text) {
            return Some(Run { stdout: known.stdout.clone(), ..Run::default() });
        }

        self.report_progress();
        if self.is_time_up() {
            return None;
        }
        let run = self.execute(sample)?;
        if run.abort.is_none() && run.stdout.len() < TOO_LONG_TO_REMEMBER {
            self.remembered.push(Remembered { sample: sample.clone(), stdout: run.stdout.clone() });
        }
        Some(run)
    }

    fn always_fails(&mut self, sample: &Sample) -> bool {
        let failed_every_time = self.reruns(sample).all(|failure| failure.is_some());
        // After Ctrl-C there are no more runs, and what was seen stands.
        failed_every_time || self.is_halted()
    }

    fn begin_stage(&mut self, name: &'static str) {
        self.start_clock(name, self.settings.search_time.max(SHORTEST_STAGE));
    }

    fn is_worth_shrinking(&self, verdict: Verdict) -> bool {
        // An input that is shrunk to the very time limit shows nothing but the limit.
        verdict != Verdict::Exceeded(Limit::CpuTime)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no thread of the search panics")
}
