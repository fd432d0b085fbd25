//! Sharing the time and the cores among the targets.
//!
//! Each core gives the next target a *turn*, again and again. A target that has failed gets no
//! more, since it would only find the same again. Turns of one target may overlap, and then share
//! its folder.

use crate::tools::Tools;
use anyhow::{Context, Result};
use duckcube::differential::Target;
use indicatif::{ProgressBar, ProgressStyle};
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

const SHORTEST_TURN: Duration = Duration::from_secs(1);
/// Each turn starts by running all that was kept, which should be a small part of it.
const LONGEST_TURN: Duration = Duration::from_secs(600);
const PAUSE: Duration = Duration::from_millis(50);

/// What one target's turns add up to.
pub(crate) struct Effort {
    pub(crate) target: Target,
    pub(crate) runs: u64,
    time: Duration,
    /// The file with the end of what the fuzzer printed, if it failed.
    pub(crate) log_of_failure: Option<String>,
}

impl Effort {
    /// In runs a second, on one core.
    pub(crate) fn pace(&self) -> u64 {
        (self.runs as f64 / self.time.as_secs_f64()) as u64
    }
}

pub(crate) fn kept_by(target: Target) -> String {
    format!("fuzz/corpus/{}", target.name())
}

pub(crate) fn artifacts_of(target: Target) -> String {
    format!("fuzz/artifacts/{}/", target.name())
}

/// Fuzzes until the time is up and every target has had a turn, or until Ctrl-C.
pub(crate) fn run(
    tools: &Tools,
    targets: &[Target],
    time: Duration,
    seed: u32,
) -> Result<Vec<Effort>> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        // The first signal ends the fuzzing, and a second one the storing too.
        signal_hook::flag::register_conditional_shutdown(signal, 2, is_interrupted.clone())?;
        signal_hook::flag::register(signal, is_interrupted.clone())?;
    }
    let style = ProgressStyle::with_template("[{bar:24}] {elapsed:>3} {wide_msg}")?;
    let bar = ProgressBar::new(time.as_secs()).with_style(style);

    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = time.as_secs_f64() * cores as f64 / targets.len() as f64;
    let rounds = (share / LONGEST_TURN.as_secs_f64()).ceil().max(1.0);
    let effort = |&target| Effort { target, runs: 0, time: Duration::ZERO, log_of_failure: None };
    let schedule = Schedule {
        tools,
        efforts: Mutex::new(targets.iter().map(effort).collect()),
        turns_taken: AtomicUsize::new(0),
        turn_length: Duration::from_secs_f64(share / rounds),
        time,
        started: Instant::now(),
        seed,
        is_interrupted,
        bar,
    };

    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(|| schedule.take_turns())).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panics"))
    })?;
    schedule.bar.finish_and_clear();
    Ok(schedule.efforts.into_inner().expect("no worker panics"))
}

struct Schedule<'a> {
    tools: &'a Tools,
    efforts: Mutex<Vec<Effort>>,
    turns_taken: AtomicUsize,
    turn_length: Duration,
    time: Duration,
    started: Instant,
    seed: u32,
    is_interrupted: Arc<AtomicBool>,
    bar: ProgressBar,
}

impl Schedule<'_> {
    fn take_turns(&self) -> Result<()> {
        while !self.is_interrupted.load(Ordering::SeqCst) {
            let turn = self.turns_taken.fetch_add(1, Ordering::SeqCst);
            let time_left = self.time.saturating_sub(self.started.elapsed());

            let efforts = self.efforts.lock().expect("no worker panics");
            let have_all_failed = efforts.iter().all(|effort| effort.log_of_failure.is_some());
            if have_all_failed || (turn >= efforts.len() && time_left < SHORTEST_TURN) {
                break;
            }
            let index = turn % efforts.len();
            let Effort { target, log_of_failure: None, .. } = efforts[index] else { continue };
            drop(efforts);

            let length = self.turn_length.min(time_left).max(SHORTEST_TURN);
            let done = self.fuzz(target, turn, length)?;
            let effort = &mut self.efforts.lock().expect("no worker panics")[index];
            effort.runs += done.runs;
            effort.time += done.time;
            effort.log_of_failure = done.log_of_failure.or(effort.log_of_failure.take());

            let ending = if effort.log_of_failure.is_some() { ", and a failure" } else { "" };
            self.bar.suspend(|| eprintln!("{}: {} runs{ending}", target.name(), effort.runs));
        }
        Ok(())
    }

    fn fuzz(&self, target: Target, turn: usize, length: Duration) -> Result<Effort> {
        fs::create_dir_all(kept_by(target))?;
        fs::create_dir_all(artifacts_of(target))?;
        let log = tempfile::NamedTempFile::new()?;

        let mut command = Command::new(self.tools.fuzzer(target.name()));
        command.arg(kept_by(target)).arg(format!("-artifact_prefix={}", artifacts_of(target)));
        // To libFuzzer a seed of 0 means any.
        command.arg(format!("-seed={}", (self.seed as usize + turn) % i32::MAX as usize + 1));
        command.arg(format!("-max_total_time={}", length.as_secs()));
        // A run that is slow without hanging is no failure, and is built on less often.
        command.args(["-timeout=20", "-report_slow_units=3600", "-entropic_scale_per_exec_time=1"]);
        command.arg("-print_final_stats=1").stdout(Stdio::null()).stderr(File::create(&log)?);

        let started = Instant::now();
        let mut fuzzer =
            command.spawn().with_context(|| format!("cannot start {}", target.name()))?;
        let status = loop {
            thread::sleep(PAUSE);
            self.bar.set_position(self.started.elapsed().as_secs());
            self.bar.set_message(format!("fuzzing {}", target.name()));
            if let Some(status) = fuzzer.try_wait()? {
                break status;
            }
            if self.is_interrupted.load(Ordering::SeqCst) {
                // From a terminal it has had the signal too, and is about to print its totals.
                thread::sleep(4 * PAUSE);
                fuzzer.kill()?;
            }
        };

        let printed = String::from_utf8_lossy(&fs::read(&log)?).into_owned();
        let mut log_of_failure = None;
        if !status.success() && !self.is_interrupted.load(Ordering::SeqCst) {
            let file = format!("fuzz/target/{}.log", target.name());
            let is_routine = |line: &&str| line.starts_with('#') || line.starts_with("INFO:");
            fs::write(
                &file,
                Vec::from_iter(printed.lines().filter(|it| !is_routine(it))).join("\n"),
            )?;
            log_of_failure = Some(file);
        }
        Ok(Effort { target, runs: runs_in(&printed), time: started.elapsed(), log_of_failure })
    }
}

/// libFuzzer starts each line of progress with the runs so far, and gives the total at its end.
fn runs_in(log: &str) -> u64 {
    let runs = |line: &str| {
        let rest =
            line.strip_prefix('#').or(line.strip_prefix("stat::number_of_executed_units:"))?;
        rest.split_whitespace().next()?.parse().ok()
    };
    log.lines().filter_map(runs).max().unwrap_or(0)
}
