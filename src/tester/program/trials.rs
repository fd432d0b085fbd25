//! A program as the subject of a test: the stages that it goes through, and what was seen in them.
//!
//! Each stage has a time allowance of its own. After the search the program runs once at a time,
//! and no input twice unless that is the point.

use super::halt::Halt;
use super::runner::{Runner, Settings, lock};
use super::search::Search;
use super::stage::{Stage, Unfinished};
use super::usage::Measurements;
use crate::progress::Progress;
use crate::tester::failure::{Failure, Limit, Run, Verdict};
use crate::tester::samples::{Sample, Series};
use crate::tester::subject::Subject;
use std::time::Duration;

/// Each stage after the search may take as long as the search, and at least this long.
const SHORTEST_STAGE: Duration = Duration::from_secs(15);

/// Beyond that it has the time to start the program so often, which is enough for most stages. So
/// a program that is slow to start gets the same report as a quick one, only later.
const STARTS_PER_STAGE: u32 = 150;

/// A start counts as no longer than this, which keeps a stage under two minutes.
const SLOWEST_START: Duration = Duration::from_millis(600);

/// An output of this many bytes is not remembered. No right answer is as long.
const TOO_LONG_TO_REMEMBER: usize = 64 << 10;

/// The state of a test.
pub(in crate::tester) struct Trials<'a> {
    runner: Runner<'a>,
    progress: &'a dyn Progress,
    stage: Stage<'a>,
    had_false_alarm: bool,
    has_ended_normally: bool,
    remembered: Vec<Remembered>,
    unfinished: Vec<Unfinished>,
}

/// A run that ended normally. It saves running that sample again, and is evidence of what the
/// program does.
pub(in crate::tester) struct Remembered {
    pub(in crate::tester) sample: Sample,
    pub(in crate::tester) stdout: String,
}

impl<'a> Trials<'a> {
    /// Readies this process for a test, which takes over Ctrl-C, and starts the search's clock.
    pub(in crate::tester) fn new(
        settings: &'a Settings,
        progress: &'a dyn Progress,
    ) -> Result<Trials<'a>, Halt> {
        Ok(Trials {
            runner: Runner::new(settings)?,
            progress,
            stage: Stage::begin("searching", settings.search_time, progress),
            had_false_alarm: false,
            has_ended_normally: false,
            remembered: Vec::new(),
            unfinished: Vec::new(),
        })
    }

    pub(in crate::tester) fn runs(&self) -> u64 {
        self.runner.runs()
    }

    pub(in crate::tester) fn had_false_alarm(&self) -> bool {
        self.had_false_alarm
    }

    /// Whether any run so far has ended without a crash, and within the limits.
    pub(in crate::tester) fn has_ended_normally(&self) -> bool {
        self.has_ended_normally
    }

    pub(in crate::tester) fn measurements(&self) -> Measurements {
        self.runner.measurements().clone()
    }

    pub(in crate::tester) fn remembered(&self) -> &[Remembered] {
        &self.remembered
    }

    pub(in crate::tester) fn ensure_not_halted(&mut self) -> Result<(), Halt> {
        self.runner.ensure_not_halted()
    }

    /// The stages that had to end early.
    pub(in crate::tester) fn into_unfinished(self) -> Vec<Unfinished> {
        self.unfinished
    }

    fn remember(&mut self, sample: &Sample, run: &Run) {
        if run.abort.is_some() {
            return;
        }
        self.has_ended_normally = true;
        if run.stdout.len() < TOO_LONG_TO_REMEMBER {
            self.remembered.push(Remembered { sample: sample.clone(), stdout: run.stdout.clone() });
        }
    }

    fn note_unfinished_stage(&mut self) {
        let unfinished = self.stage.unfinished(self.runner.halt());
        if self.unfinished.iter().all(|earlier| earlier.stage != unfinished.stage) {
            self.unfinished.push(unfinished);
        }
    }
}

impl Subject for Trials<'_> {
    fn first_failure(&mut self, series: &Series) -> Option<Failure> {
        let mut search = Search::new(&self.runner, &self.stage, series);
        let failure = search.first_failure();

        self.had_false_alarm = search.had_false_alarm;
        let passed = std::mem::take(&mut *lock(&search.passed));
        for (index, measured) in passed {
            self.remember(&series.stored[index], &measured.run);
        }
        failure
    }

    fn run(&mut self, sample: &Sample) -> Option<Run> {
        if let Some(known) = self.remembered.iter().find(|known| known.sample.text == sample.text) {
            return Some(Run { stdout: known.stdout.clone(), ..Run::default() });
        }

        self.stage.show_progress(&self.runner.status_line());
        if !self.stage.is_time_up()
            && let Some(measured) = self.runner.run(sample)
        {
            self.remember(sample, &measured.run);
            return Some(measured.run);
        }
        self.note_unfinished_stage();
        None
    }

    fn always_fails(&mut self, sample: &Sample) -> bool {
        let failed_every_time = self.runner.reruns(sample).all(|failure| failure.is_some());
        // After Ctrl-C there are no more runs, and what was seen stands.
        failed_every_time || self.runner.is_halted()
    }

    fn begin_stage(&mut self, name: &'static str) {
        let for_starting = STARTS_PER_STAGE * self.runner.quickest_run().min(SLOWEST_START);
        let allowance = self.runner.settings.search_time.max(SHORTEST_STAGE) + for_starting;
        self.stage = Stage::begin(name, allowance, self.progress);
    }

    fn is_worth_shrinking(&self, verdict: Verdict) -> bool {
        // An input that is shrunk to the very time limit shows nothing but the limit.
        verdict != Verdict::Exceeded(Limit::CpuTime)
    }
}
