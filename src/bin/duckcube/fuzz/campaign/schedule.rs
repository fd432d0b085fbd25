//! Sharing the time and the cores among the targets.
//!
//! Every target gets the same number of turns, all of one length. Each core takes the next turn,
//! until none is left, one has failed, or the user has had enough.

use super::finds::LOGS;
use super::turn::{FEWEST_RUNS, Played, Turn, artifact_in};
use crate::files;
use crate::progress::Bar;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// What each target gets unless the user says otherwise. For eight on two cores that makes about a
/// minute in all.
const USUAL_SHARE: Duration = Duration::from_secs(12);

/// Between turns, what one has found reaches the disk and the target's other turns.
const LONGEST_TURN: Duration = Duration::from_secs(600);

/// How long a campaign is to mutate, and by what chance.
pub(crate) struct Plan {
    pub(crate) seed: u32,
    pub(crate) cores: usize,
    /// The turns of each target.
    rounds: usize,
    turn_length: Duration,
}

impl Plan {
    /// `time` is how long every core is to mutate.
    pub(crate) fn new(time: Option<Duration>, targets: usize, seed: u32) -> Plan {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        // With fewer targets than cores, a target has several turns at once.
        let side_by_side = (cores / targets).max(1);
        let share = match time {
            Some(time) => time.mul_f64(cores as f64 / targets as f64),
            None => USUAL_SHARE * side_by_side as u32,
        };
        let in_a_row = share.div_duration_f64(LONGEST_TURN * side_by_side as u32).ceil().max(1.0);
        let rounds = side_by_side * in_a_row as usize;
        Plan { seed, cores, rounds, turn_length: share.div_f64(rounds as f64) }
    }

    /// How long each target is mutated, on one core.
    pub(crate) fn share(&self) -> Duration {
        self.turn_length.mul_f64(self.rounds as f64)
    }

    /// How long the mutating takes by the wall clock.
    pub(crate) fn time(&self, targets: usize) -> Duration {
        self.turn_length.mul_f64((self.rounds * targets).div_ceil(self.cores) as f64)
    }
}

/// What one target's turns add up to.
#[derive(Default)]
pub(crate) struct Effort {
    pub(crate) name: String,
    /// Only mutated inputs count, and only the time that those took.
    pub(crate) runs: u64,
    pub(crate) time: Duration,
    pub(super) inputs: BTreeSet<Vec<u8>>,
    /// The log of the turn that failed, if one did.
    pub(crate) failure: Option<String>,
}

impl Effort {
    /// Only a turn that is called off or fails makes too few runs.
    pub(crate) fn is_enough(&self) -> bool {
        self.runs >= FEWEST_RUNS
    }

    pub(crate) fn log_file(&self) -> PathBuf {
        Path::new(LOGS).join(format!("{}.log", self.name))
    }

    pub(super) fn artifact(&self) -> Option<PathBuf> {
        artifact_in(self.failure.as_ref()?)
    }

    fn add(&mut self, played: Played) -> Result<()> {
        self.runs += played.runs;
        self.time += played.time;
        self.inputs.extend(played.inputs);
        if self.failure.is_none() {
            files::write(&self.log_file(), played.log.as_bytes(), |_| true)?;
            self.failure = played.has_failed.then_some(played.log);
        }
        Ok(())
    }
}

pub(super) fn run(plan: &Plan, names: &[String], binaries: &Path) -> Result<Vec<Effort>> {
    files::create_folder(LOGS.as_ref())?;
    let effort = |name: &String| Mutex::new(Effort { name: name.clone(), ..Effort::default() });
    let schedule = Schedule {
        plan,
        names,
        binaries,
        efforts: names.iter().map(effort).collect(),
        turns_taken: AtomicUsize::new(0),
        is_interrupted: catch_interruptions().context("cannot catch Ctrl-C")?,
        is_over: AtomicBool::new(false),
        started: Instant::now(),
        bar: Bar::new(),
    };
    schedule.bar.begin("fuzzing", plan.time(names.len()).as_secs());

    thread::scope(|scope| {
        let workers =
            Vec::from_iter((0..plan.cores).map(|_| scope.spawn(|| schedule.take_turns())));
        workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panics"))
    })?;
    Ok(schedule.efforts.into_iter().map(|it| it.into_inner().expect("no worker panics")).collect())
}

/// The first signal ends the fuzzing, and a second one the storing too.
fn catch_interruptions() -> std::io::Result<Arc<AtomicBool>> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register_conditional_shutdown(signal, 2, is_interrupted.clone())?;
        signal_hook::flag::register(signal, is_interrupted.clone())?;
    }
    Ok(is_interrupted)
}

struct Schedule<'a> {
    plan: &'a Plan,
    names: &'a [String],
    binaries: &'a Path,
    efforts: Vec<Mutex<Effort>>,
    turns_taken: AtomicUsize,
    is_interrupted: Arc<AtomicBool>,
    /// Whether a turn has failed, or could not be played.
    is_over: AtomicBool,
    started: Instant,
    bar: Bar,
}

impl Schedule<'_> {
    fn take_turns(&self) -> Result<()> {
        loop {
            let number = self.turns_taken.fetch_add(1, Ordering::SeqCst);
            if number >= self.plan.rounds * self.names.len() || self.is_called_off() {
                return Ok(());
            }
            let has_passed = self.take_turn(number);
            self.is_over.fetch_or(!matches!(has_passed, Ok(true)), Ordering::SeqCst);
            has_passed?;
        }
    }

    /// Plays the turn of this number, and says whether it has passed.
    fn take_turn(&self, number: usize) -> Result<bool> {
        let (round, index) = (number / self.names.len(), number % self.names.len());
        let turn = Turn {
            name: &self.names[index],
            binaries: self.binaries,
            length: self.plan.turn_length,
            seed: turn_seed(self.plan.seed, round),
        };
        self.bar.show(turn.name);
        let played = turn.play(|| self.is_called_off())?;
        let has_passed = !played.has_failed;
        self.efforts[index].lock().expect("no worker panics").add(played)?;
        Ok(has_passed)
    }

    fn is_called_off(&self) -> bool {
        self.bar.advance(self.started.elapsed().as_secs());
        self.is_over.load(Ordering::SeqCst) || self.is_interrupted.load(Ordering::SeqCst)
    }
}

/// A positive 31-bit number, as libFuzzer takes it. Neighbouring seeds share no turns.
fn turn_seed(seed: u32, round: usize) -> u32 {
    crc32fast::hash(format!("{seed} {round}").as_bytes()) % i32::MAX as u32 + 1
}

#[cfg(test)]
mod tests {
    use super::{Duration, LONGEST_TURN, Plan, USUAL_SHARE};

    #[test]
    fn the_targets_share_all_of_the_time_in_turns_that_are_not_too_long() {
        let night = Duration::from_secs(28_800);
        for targets in [1, 3, 8] {
            let plan = Plan::new(Some(night), targets, 1);
            let total = plan.share().as_secs_f64() * targets as f64;
            assert_eq!(total.round(), night.as_secs_f64() * plan.cores as f64);
            assert!(plan.turn_length <= LONGEST_TURN);
            assert!(Plan::new(None, targets, 1).share() >= USUAL_SHARE);
        }
    }
}
