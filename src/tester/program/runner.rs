//! Making runs of a program, from any number of threads: each is held against the limits, counted
//! and measured. Whether its output is right is not decided here.

use super::halt::{self, Halt};
use super::hints;
use super::memory::safe_ceiling;
use super::pipe::OUTPUT_LIMIT;
use super::process::{Ended, Program};
use super::stage::Cutoff;
use super::supervisor::{Limits, Stop};
use super::usage::{JUDGE_SECONDS, Measurements, Usage, in_mebibytes};
use crate::tester::failure::{Abort, Failure, Limit, Run, Verdict};
use crate::tester::samples::{Sample, smallest};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::{Duration, Instant};

/// To see whether a failure repeats, it is run this often, or for `RERUN_TIME` if that is sooner.
const MOST_RERUNS: usize = 8;
const RERUN_TIME: Duration = Duration::from_secs(1);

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

/// A run, and what it cost.
pub(super) struct MeasuredRun {
    pub(super) run: Run,
    /// `None` where the platform cannot measure it.
    pub(super) usage: Option<Usage>,
}

pub(super) struct Runner<'a> {
    pub(super) settings: &'a Settings,
    limits: Limits,
    runs: AtomicU64,
    /// The first error that made a run impossible.
    error: OnceLock<Halt>,
    measurements: Mutex<Measurements>,
    runtime_bytes: OnceLock<Option<u64>>,
    /// By the wall clock. It stands for the time that the program takes to start.
    quickest_run: Mutex<Duration>,
}

impl<'a> Runner<'a> {
    /// Readies this process for a test, which takes over Ctrl-C.
    pub(super) fn new(settings: &'a Settings) -> Result<Runner<'a>, Halt> {
        settings.program.prepare()?;
        Ok(Runner {
            settings,
            limits: limits(settings),
            runs: AtomicU64::new(0),
            error: OnceLock::new(),
            measurements: Mutex::default(),
            runtime_bytes: OnceLock::new(),
            quickest_run: Mutex::new(Duration::MAX),
        })
    }

    pub(super) fn runs(&self) -> u64 {
        self.runs.load(Ordering::Relaxed)
    }

    /// What a progress bar says beside the stage.
    pub(super) fn status_line(&self) -> String {
        format!("seed {}, {} runs", self.settings.seed, self.runs())
    }

    pub(super) fn quickest_run(&self) -> Duration {
        *lock(&self.quickest_run)
    }

    pub(super) fn measurements(&self) -> MutexGuard<'_, Measurements> {
        lock(&self.measurements)
    }

    pub(super) fn is_halted(&self) -> bool {
        self.halt().is_some()
    }

    /// The error or the signal that has put an end to the runs, if one has.
    pub(super) fn halt(&self) -> Option<Cutoff> {
        match self.error.get() {
            Some(error) => Some(Cutoff::Error(error.to_string())),
            None => halt::is_interrupted().then_some(Cutoff::CtrlC),
        }
    }

    /// Fails with the reason, if an error or a signal has put an end to the runs.
    pub(super) fn ensure_not_halted(&mut self) -> Result<(), Halt> {
        if let Some(error) = self.error.take() {
            return Err(error);
        }
        if halt::is_interrupted() {
            return Err(Halt::Interrupted { runs: self.runs(), seed: self.settings.seed });
        }
        Ok(())
    }

    /// Runs the program once, and adds what it used to the measurements. Returns `None` if testing
    /// has halted.
    pub(super) fn run(&self, sample: &Sample) -> Option<MeasuredRun> {
        let measured = self.run_unrecorded(sample)?;
        if let Some(usage) = measured.usage {
            self.measurements().record(usage, measured.run.abort.is_none());
        }
        Some(measured)
    }

    /// Runs the program once, and leaves the measurements to the caller.
    pub(super) fn run_unrecorded(&self, sample: &Sample) -> Option<MeasuredRun> {
        let ended = self.run_to_end(sample)?;
        let run = Run {
            stdout: String::from_utf8_lossy(&ended.remains.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&ended.remains.stderr).into_owned(),
            abort: self.abort(&ended),
        };
        // A run that a signal cut off says nothing about the program.
        if self.is_halted() { None } else { Some(MeasuredRun { run, usage: ended.usage }) }
    }

    /// Runs the program once. Returns `None` if it passes, or if testing has halted.
    pub(super) fn judge(&self, sample: Sample) -> Option<Failure> {
        let measured = self.run(&sample)?;
        Failure::of(sample, measured.run)
    }

    /// The judgements of one or more fresh runs. Each run is made only when it is asked for.
    pub(super) fn reruns(&self, sample: &Sample) -> impl Iterator<Item = Option<Failure>> {
        let started = Instant::now();
        (0..MOST_RERUNS)
            .take_while(move |&done| done == 0 || started.elapsed() < RERUN_TIME)
            .map(|_| self.judge(sample.clone()))
    }

    fn run_to_end(&self, sample: &Sample) -> Option<Ended> {
        if self.is_halted() {
            return None;
        }
        let started = Instant::now();
        match self.settings.program.run(sample, self.limits) {
            Ok(ended) => {
                self.runs.fetch_add(1, Ordering::Relaxed);
                let mut quickest = lock(&self.quickest_run);
                *quickest = started.elapsed().min(*quickest);
                Some(ended)
            }
            Err(error) => {
                // If another thread has met an error already, that one stands.
                let _ = self.error.set(error);
                None
            }
        }
    }

    /// The memory that is a runtime's own, such as Java's, once that has been measured.
    ///
    /// The first run that has a runtime and exceeds the judge's limit makes this run the program on
    /// the smallest input. The result is that run's peak, but no more than the size of the runtime's
    /// code can account for, since a solution's fixed arrays are in that run too.
    fn runtime_bytes(&self, ended: &Ended) -> Option<u64> {
        let problem = self.settings.program.problem;
        let most = ended.remains.footprint.most_for_runtime();
        if most == 0 || ended.usage?.peak_bytes <= problem.memory_limit() {
            return self.runtime_bytes.get().copied().flatten();
        }
        *self.runtime_bytes.get_or_init(|| {
            let idle = self.run_to_end(&smallest(problem))?.usage?;
            let bytes = Some(idle.peak_bytes.min(most));
            self.measurements().runtime_bytes = bytes;
            bytes
        })
    }

    /// What fails the run whatever it printed. A broken limit comes before a crash or a time-out,
    /// which may only be its consequence.
    fn abort(&self, ended: &Ended) -> Option<Abort> {
        let program = &self.settings.program;
        let remains = &ended.remains;
        let runtime_bytes = self.runtime_bytes(ended);

        if remains.stdout.len() > OUTPUT_LIMIT {
            let deed = format!("printed more than {} MiB", OUTPUT_LIMIT >> 20);
            return Some(blame(Verdict::Exceeded(Limit::Output), &deed));
        }
        if remains.stop == Some(Stop::OutOfMemory) {
            let taken = in_mebibytes(remains.footprint.total_bytes());
            let allowed = program.problem.memory_limit() >> 20;
            let deed = format!("was stopped at {taken} of memory; the judge allows {allowed} MiB");
            return Some(blame(Verdict::Exceeded(Limit::Memory), &deed));
        }
        // `excesses` lists time before memory, so a run that is over both is blamed for its memory.
        if program.judge_limits
            && let Some(usage) = ended.usage
            && let Some(excess) = usage.excesses(program.problem, runtime_bytes).last()
        {
            return Some(blame(Verdict::Exceeded(excess.limit), &excess.to_string()));
        }
        if remains.stop == Some(Stop::OutOfTime) {
            let deed = format!("still ran after {} s", self.limits.wall_clock.as_secs_f64());
            return Some(blame(Verdict::Exceeded(Limit::WallClock), &deed));
        }
        if !remains.status.success() {
            return Some(blame(Verdict::RuntimeError, &hints::about_status(remains.status)));
        }
        None
    }
}

/// Where a run is stopped.
fn limits(settings: &Settings) -> Limits {
    let program = &settings.program;
    if !program.judge_limits {
        return Limits {
            wall_clock: program.time_limit,
            memory_bytes: safe_ceiling(settings.jobs),
        };
    }

    // Where CPU time is not measured, the wall clock has to enforce the judge's limit.
    let wall_clock = if cfg!(unix) {
        program.time_limit
    } else {
        program.time_limit.min(Duration::from_secs_f64(JUDGE_SECONDS))
    };
    Limits { wall_clock, memory_bytes: program.problem.memory_limit() }
}

fn blame(verdict: Verdict, deed: &str) -> Abort {
    Abort { verdict, description: format!("the program {deed}") }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no thread of the search panics")
}
