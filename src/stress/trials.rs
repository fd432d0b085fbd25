//! A program as the subject of the find-and-shrink loop: the clocks, the cores, and the
//! second look that every failure gets.

use super::launcher::Usage;
use super::program::{Halt, Program};
use super::verdict::{End, Run};
use crate::differential::find::{self, Failure, Stage, Subject};
use crate::differential::heavy;
use crate::differential::samples::Sample;
use crate::judge::Problem;
use indicatif::ProgressBar;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// Shrinking, and then gathering evidence, may each take as long as the search, and at least this.
const STAGE_TIME: Duration = Duration::from_secs(15);
const SEEKING_TIME: Duration = Duration::from_secs(5);
/// The first runs have the machine to themselves, so that a failure there is the program's own.
const RUN_ALONE: usize = 4;
/// A failure is run again this often, or for a second if that is sooner.
const RERUNS: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub(crate) problem: Problem,
    pub(crate) seed: u64,
    pub(crate) time: Duration,
    pub(crate) jobs: usize,
}

pub(super) struct Trials<'a> {
    pub(super) program: &'a Program,
    pub(super) options: Options,
    progress: &'a ProgressBar,
    deadline: Option<Instant>,
    /// Why the runs stopped, if not for the clock.
    pub(super) halt: Option<Halt>,
    /// Whether a failure was passed over because it did not recur alone.
    pub(super) forgave: bool,
    /// What each passing run of the search used, and whether it was on the hardest maze.
    pub(super) usage: Mutex<Vec<(Usage, bool)>>,
    /// By the length and text of an input: what a run alone printed, if it ended normally.
    pub(super) outputs: BTreeMap<(usize, String), (String, Run)>,
}

impl<'a> Trials<'a> {
    pub(super) fn new(program: &'a Program, options: Options, progress: &'a ProgressBar) -> Self {
        let (usage, outputs) = Default::default();
        Trials {
            program,
            options,
            progress,
            deadline: None,
            halt: None,
            forgave: false,
            usage,
            outputs,
        }
    }

    /// Starts the clock and the bar again.
    pub(super) fn start(&mut self, activity: &'static str, time: Option<Duration>) {
        let time = time.unwrap_or(self.options.time.max(STAGE_TIME));
        self.deadline = Instant::now().checked_add(time);
        self.progress.set_prefix(activity);
        self.progress.set_length(time.as_millis() as u64);
        self.progress.reset();
    }

    fn has_time(&self) -> bool {
        self.progress.set_position(self.progress.elapsed().as_millis() as u64);
        self.progress.set_message(format!(
            "seed {}, {} runs",
            self.options.seed,
            self.program.runs()
        ));
        self.deadline.is_none_or(|deadline| Instant::now() < deadline)
    }

    fn judge(&self, sample: Sample) -> Result<Option<Failure<Run>>, Halt> {
        let (output, run) = self.program.run(&sample.text)?;
        let usage = run.usage.map(|usage| (usage, sample.text == heavy::HARDEST[0].0));
        let failure = find::judge::<Self>(sample, (output, run));
        self.usage.lock().expect("no worker panics").extend(usage.filter(|_| failure.is_none()));
        Ok(failure)
    }

    /// Whether it fails alike when run again, for as long as the answer stays `expected`.
    fn reruns_agree(&self, failure: &Failure<Run>, expected: bool) -> Result<bool, Halt> {
        let started = Instant::now();
        for _ in (0..RERUNS).take_while(|&count| count == 0 || started.elapsed().as_secs() < 1) {
            let again = self.judge(failure.sample.clone())?;
            if again.is_some_and(|again| Self::crash(&again.end) == Self::crash(&failure.end))
                != expected
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Runs samples from number `next` on, `jobs` at a time, while `wanted`. The lowest-numbered
    /// failure is returned, so that the result depends on the seed and not on the threads.
    fn round(
        &self,
        sample: &(dyn Fn(usize) -> Sample + Sync),
        next: usize,
        jobs: usize,
        wanted: impl Fn(usize) -> bool + Sync,
    ) -> Result<Option<Failure<Run>>, Halt> {
        let (next, suspected) = (AtomicUsize::new(next), AtomicBool::new(false));
        let work = || {
            let numbers = std::iter::repeat_with(|| {
                (!suspected.load(Relaxed)).then(|| next.fetch_add(1, Relaxed))
            });
            let mut numbers = numbers.map_while(|number| number.filter(|&number| wanted(number)));
            let found =
                numbers.find_map(|number| Some((number, self.judge(sample(number)).transpose()?)));
            found.inspect(|_| suspected.store(true, Relaxed))
        };
        let suspects: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .filter_map(|worker| worker.join().expect("no worker panics"))
                .collect()
        });
        let first =
            suspects.into_iter().min_by_key(|(number, suspect)| (suspect.is_err(), *number));
        first.map(|(_, suspect)| suspect).transpose()
    }

    fn search(
        &mut self,
        sample: &(dyn Fn(usize) -> Sample + Sync),
        stored: usize,
    ) -> Result<Option<Failure<Run>>, Halt> {
        self.start("searching", Some(self.options.time));
        let mut stalled = false;
        loop {
            let wanted = |number| self.has_time() || number < stored;
            let (mut suspect, mut alone) =
                (self.round(sample, 0, 1, |number| number < RUN_ALONE)?, true);
            if suspect.is_none() {
                (suspect, alone) = (
                    self.round(sample, RUN_ALONE, self.options.jobs, wanted)?,
                    self.options.jobs == 1,
                );
            }
            if suspect.is_none() && self.program.judge_limits.is_some() {
                let heaviest = heavy::heaviest(self.options.problem);
                (suspect, alone) =
                    (self.round(&|n| heaviest[n].clone(), 0, 1, |n| n < heaviest.len())?, true);
            }
            let Some(suspect) = suspect else { return Ok(None) };
            // A neighbour may have been in its way, or, just once, the machine may have stalled.
            let may_be_stall =
                suspect.end.end.verdict().0 == "TLE" && !std::mem::replace(&mut stalled, alone);
            if alone && !may_be_stall || !self.reruns_agree(&suspect, false)? {
                return Ok(Some(suspect));
            }
            (self.forgave, self.options.jobs) = (true, 1);
        }
    }
}

impl Subject for Trials<'_> {
    type End = Run;

    fn run(&mut self, sample: &Sample) -> Option<(String, Run)> {
        let key = (sample.text.len(), sample.text.clone());
        if let Some(known) = self.outputs.get(&key) {
            return Some(known.clone());
        }
        let ran =
            (self.halt.is_none() && self.has_time()).then(|| self.program.run(&sample.text))?;
        let ran = ran.map_err(|halt| self.halt = Some(halt)).ok()?;
        if Self::crash(&ran.1).is_none() && ran.0.len() < 1 << 16 {
            self.outputs.insert(key, ran.clone());
        }
        Some(ran)
    }

    fn crash(run: &Run) -> Option<&'static str> {
        Some(run.end.verdict().0).filter(|&code| code != "WA")
    }

    /// An input that is shrunk to the very limit shows nothing but the limit.
    fn can_shrink(run: &Run) -> bool {
        !matches!(run.end, End::OverCpuLimit(_))
    }

    fn repeats(&mut self, failure: &Failure<Run>) -> bool {
        // After Ctrl-C there are no more runs, and what was seen stands.
        self.reruns_agree(failure, true).map_err(|halt| self.halt = Some(halt)).unwrap_or(true)
    }

    fn first_failure(
        &mut self,
        sample: &(dyn Fn(usize) -> Sample + Sync),
        stored: usize,
    ) -> Option<Failure<Run>> {
        self.search(sample, stored).map_err(|halt| self.halt = Some(halt)).ok()?
    }

    fn begin(&mut self, stage: Stage) {
        match stage {
            Stage::Shrinking => self.start("shrinking", None),
            Stage::SeekingSimpler => {
                self.start("looking for a simpler failure", Some(SEEKING_TIME))
            }
        }
    }
}
