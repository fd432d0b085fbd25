//! The runs that make a test of a program: on how many cores, for how long, and what they used.
//!
//! The search runs several tests at once. That can raise a false alarm: two runs of a right program
//! may write the same file, or slow each other down. So such runs only find the test to look at,
//! and every run that counts against the program is made alone.

use super::interruption::{catch_interruptions, is_interrupted};
use super::limits::{Limits, SMALL_HEAPS};
use super::process::Job;
use super::supervisor::Stops;
use super::usage::Usage;
use crate::progress::Bar;
use anyhow::{Context, Error, Result, bail};
use duckcube::differential::tester::{Failure, Run, Series, Solution, Stage, Test, Verdict};
use std::ffi::OsString;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{env, thread};

/// So many tests are run alone first, so that a program which fails at once needs no second look.
const FIRST_RUN_ALONE: usize = 4;

/// Each stage after the search may take as long as the search, and at least this long.
const SHORTEST_STAGE: Duration = Duration::from_secs(15);

/// Beyond that it has the time to start the program so often, which is enough for most stages. So
/// a program that is slow to start gets the same report as a quick one, only later.
const STARTS_PER_STAGE: u32 = 150;

/// A start counts as no longer than this, which keeps a stage under two minutes.
const SLOWEST_START: Duration = Duration::from_millis(600);

/// How to test a program.
pub(crate) struct Settings {
    /// Its name, and then its arguments.
    pub(crate) command: Vec<OsString>,
    pub(crate) limits: Limits,
    /// Decides the generated tests.
    pub(crate) seed: u64,
    /// How long to search. The stored tests are all run, however long they take.
    pub(crate) search_time: Duration,
    /// How many runs the search may have going at once.
    pub(crate) jobs: usize,
}

/// What the runs have shown besides their output.
#[derive(Default)]
pub(crate) struct Log {
    pub(crate) runs: u64,
    /// The longest time and the largest peak of the runs that ended within the limits.
    pub(crate) worst: Usage,
    /// The largest peak of any run, however it ended.
    pub(crate) largest_peak: u64,
    pub(crate) has_runtime: bool,
    /// The bytes of stack that the program got.
    pub(crate) stack: u64,
    /// Whether a failure was passed over because it did not recur when the program ran alone.
    pub(crate) had_false_alarm: bool,
    /// Whether the search for wrong answers is over, and only time and memory are still in
    /// question.
    pub(crate) has_right_answers: bool,
    /// A sentence for each stage that had to end early.
    pub(crate) unfinished: Vec<String>,
    /// The tests on which a run took more than is allowed, and was let off for the time being.
    over_a_limit: Vec<Test>,
    /// By the wall clock. It stands for the time that the program takes to start.
    quickest_run: Option<Duration>,
    /// What made a run impossible.
    error: Option<Error>,
}

pub(crate) struct Program<'a> {
    settings: &'a Settings,
    variables: Vec<(&'static str, &'static str)>,
    stops: Stops,
    bar: Bar,
    log: Mutex<Log>,
    /// The test that failed among several at once, until it has been run alone.
    alarm: Option<usize>,
    /// Whether a run has been stopped, and has then ended in good time.
    has_stalled: bool,
    stage: Stage,
    stage_began: Instant,
    stage_time: Duration,
}

impl Program<'_> {
    /// Readies this process for a test, which takes over Ctrl-C.
    pub(crate) fn new(settings: &Settings) -> Result<Program<'_>> {
        catch_interruptions().context("cannot catch Ctrl-C")?;
        let stack = settings.limits.allowed(false).bytes;
        #[cfg(unix)]
        let stack = super::launcher::set_inherited_limits(stack);
        Ok(Program {
            settings,
            variables: SMALL_HEAPS.into_iter().filter(|it| env::var_os(it.0).is_none()).collect(),
            stops: settings.limits.stops(settings.jobs),
            bar: Bar::new(),
            log: Mutex::new(Log { stack, ..Log::default() }),
            alarm: None,
            has_stalled: false,
            stage: Stage::Searching,
            stage_began: Instant::now(),
            stage_time: settings.search_time,
        })
    }

    /// Ends the search for wrong answers, and returns the tests on which a run took too much, the
    /// shortest first. From now on such a run fails, and a search takes only its stored tests.
    pub(crate) fn turn_to_limits(&mut self) -> Vec<Test> {
        self.log().has_right_answers = true;
        let mut tests = std::mem::take(&mut self.log().over_a_limit);
        tests.sort_by_key(|test| test.text.len());
        tests
    }

    /// Fails with the reason, if an error or a signal has put an end to the runs.
    pub(crate) fn ensure_not_halted(&self) -> Result<()> {
        let mut log = self.log();
        if let Some(error) = log.error.take() {
            return Err(error);
        }
        if is_interrupted() {
            let seed = self.settings.seed;
            bail!("interrupted after {} runs with seed {seed}, before any failure", log.runs);
        }
        Ok(())
    }

    pub(crate) fn into_log(self) -> Log {
        std::mem::take(&mut self.log())
    }

    fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().expect("no thread of the search panics")
    }

    fn is_halted(&self) -> bool {
        is_interrupted() || self.log().error.is_some()
    }

    fn is_time_up(&self) -> bool {
        self.stage_began.elapsed() >= self.stage_time
    }

    fn is_search_over(&self, series: &Series, index: usize) -> bool {
        index >= series.stored.len() && (self.log().has_right_answers || self.is_time_up())
    }

    /// Runs the program once, from any thread. Returns `None` if testing has halted.
    fn run_once(&self, test: &Test) -> Option<Run> {
        if self.is_halted() {
            return None;
        }
        self.bar.advance(self.stage_began.elapsed().as_millis() as u64);
        self.bar.show(&format!("seed {}, {} runs", self.settings.seed, self.log().runs));

        let Settings { command, limits, .. } = self.settings;
        let job = Job {
            command,
            variables: &self.variables,
            input: test.text.as_bytes(),
            lines_awaited: test.input.case_count(),
            stops: self.stops,
        };
        let started = Instant::now();
        let ended = job.run().map_err(|error| self.log().error = Some(error)).ok()?;

        let mut log = self.log();
        log.runs += 1;
        log.quickest_run = Some(started.elapsed().min(log.quickest_run.unwrap_or(SLOWEST_START)));
        log.largest_peak = log.largest_peak.max(ended.usage.bytes);
        log.has_runtime |= ended.has_runtime;

        let mut abort = limits.mishap(&ended);
        if abort.is_none() {
            match limits.excess(&ended) {
                None => log.worst = log.worst.max(ended.usage),
                excess if limits.are_strict || log.has_right_answers => abort = excess,
                Some(_) => log.over_a_limit.push(test.clone()),
            }
        }
        let [stdout, stderr] =
            [ended.stdout, ended.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        // A run that a signal cut off says nothing about the program.
        (!is_interrupted()).then_some(Run { stdout, stderr, abort })
    }

    /// A run of the search. Even one that is alone can be slowed by the machine, so one that takes
    /// too much gets a second chance. If it has to be stopped, that is put down to a stall only
    /// once.
    fn run_fairly(&mut self, test: &Test) -> Option<Run> {
        let run = self.run_once(test)?;
        match &run.abort {
            Some(abort) if abort.has_finished => self.run_once(test),
            Some(abort) if abort.verdict == Verdict::TimeLimit && !self.has_stalled => {
                self.has_stalled = true;
                self.run_once(test)
            }
            _ => Some(run),
        }
    }

    /// Has several threads take the tests in order, until one fails or the search is over.
    ///
    /// Every test before a failing one has been taken by then, and its run is awaited. So the
    /// earliest failure depends on the seed, and not on which thread was quickest.
    fn first_alarm(&self, series: &Series, untried: usize) -> Option<usize> {
        let untaken = AtomicUsize::new(untried);
        let alarm = AtomicUsize::new(usize::MAX);
        let job = || {
            while alarm.load(Ordering::SeqCst) == usize::MAX {
                let index = untaken.fetch_add(1, Ordering::SeqCst);
                if self.is_search_over(series, index) {
                    break;
                }
                let test = series.get(index);
                let Some(run) = self.run_once(&test) else { break };
                if Failure::of(&test, run).is_some() {
                    alarm.fetch_min(index, Ordering::SeqCst);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 0..self.settings.jobs {
                scope.spawn(job);
            }
        });
        Some(alarm.into_inner()).filter(|&index| index != usize::MAX)
    }

    fn note_unfinished_stage(&self) {
        let mut log = self.log();
        let seconds = self.stage_time.as_secs();
        let cause = match &log.error {
            Some(error) => format!(": {error:#}"),
            None if is_interrupted() => " by a signal, such as Ctrl-C".into(),
            None => format!(" after {seconds} s; --time {} gives it longer", 4 * seconds),
        };
        let sentence = format!("{} was cut short{cause}", stage_name(self.stage));
        if !log.unfinished.contains(&sentence) {
            log.unfinished.push(sentence);
        }
    }
}

impl Solution for Program<'_> {
    fn run(&mut self, test: &Test) -> Option<Run> {
        match self.stage {
            Stage::Searching => self.run_fairly(test),
            Stage::Repeating => self.run_once(test),
            Stage::Shrinking | Stage::Diagnosing => {
                let run = if self.is_time_up() { None } else { self.run_once(test) };
                if run.is_none() {
                    self.note_unfinished_stage();
                }
                run
            }
        }
    }

    fn next_test(&mut self, series: &Series, untried: usize) -> Option<usize> {
        // The search has gone on, so that test passed alone. It starts again, one run at a time.
        if self.alarm.take().is_some() {
            self.log().had_false_alarm = true;
            return Some(0);
        }
        let is_alone = self.settings.jobs == 1 || self.log().had_false_alarm;
        if is_alone || self.log().has_right_answers || untried < FIRST_RUN_ALONE {
            return (!self.is_search_over(series, untried)).then_some(untried);
        }
        self.alarm = self.first_alarm(series, untried);
        self.alarm
    }

    fn begin(&mut self, stage: Stage) {
        let for_starting = STARTS_PER_STAGE * self.log().quickest_run.unwrap_or_default();
        self.stage_time = match stage {
            Stage::Searching => self.settings.search_time,
            _ => self.settings.search_time.max(SHORTEST_STAGE).saturating_add(for_starting),
        };
        self.stage = stage;
        self.stage_began = Instant::now();
        self.bar.begin(stage_name(stage), self.stage_time.as_millis() as u64);
    }
}

fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Searching => "searching",
        Stage::Repeating => "repeating the failure",
        Stage::Shrinking => "shrinking",
        Stage::Diagnosing => "looking for the cause",
    }
}
