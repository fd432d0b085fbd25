//! One *turn*: one process of libFuzzer, on one target.
//!
//! libFuzzer first replays the inputs that it is given, and then prints a line with `INITED`. Only
//! from there on does it mutate, so only from there on are the time and the runs counted.

use super::finds::{self, ARTIFACTS};
use crate::files;
use anyhow::{Context, Result};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// A turn goes on past its time until it has made so many runs, so that a slow machine makes a
/// campaign longer and not weaker.
pub(super) const FEWEST_RUNS: u64 = 500;

const FLAGS: [&str; 6] = [
    // The largest input that either statement allows fits.
    "-max_len=65536",
    // A run that is slow without hanging is no failure.
    "-timeout=20",
    "-report_slow_units=3600",
    // To read the folder again would make the inputs depend on the clock, and not on the seed
    // alone.
    "-reload=0",
    // Each rule is a function of its own, and would get a line.
    "-print_funcs=0",
    "-print_final_stats=1",
];

/// How often the clock is looked at while libFuzzer is silent.
const PAUSE: Duration = Duration::from_millis(50);

pub(super) struct Turn<'a> {
    pub(super) name: &'a str,
    pub(super) binaries: &'a Path,
    pub(super) length: Duration,
    /// It must not be 0, which to libFuzzer means any.
    pub(super) seed: u32,
}

/// What a turn has done.
pub(super) struct Played {
    pub(super) runs: u64,
    pub(super) time: Duration,
    /// The inputs that it started from, and those that it found.
    pub(super) inputs: Vec<Vec<u8>>,
    /// All that the fuzzer printed.
    pub(super) log: String,
    pub(super) has_failed: bool,
}

impl Turn<'_> {
    /// `is_called_off` is asked all the while, and ends the turn early.
    pub(super) fn play(&self, is_called_off: impl Fn() -> bool) -> Result<Played> {
        let turn_dir = tempfile::tempdir().context("cannot create a temporary folder")?;
        finds::lend_sample(self.name, self.length, self.seed, turn_dir.path())?;
        let mut fuzzer = self.start(turn_dir.path())?;

        let (sender, lines) = mpsc::channel();
        let stderr = BufReader::new(fuzzer.stderr.take().expect("it is piped"));
        thread::spawn(move || {
            stderr.split(b'\n').map_while(Result::ok).try_for_each(|it| sender.send(it))
        });

        let mut progress = Progress::default();
        let mut log = String::new();
        let mut was_asked_to_stop = false;
        loop {
            match lines.recv_timeout(PAUSE) {
                Ok(line) => {
                    let line = String::from_utf8_lossy(&line);
                    progress.read(&line);
                    log.extend([&line, "\n"]);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            let is_done = progress.time() >= self.length && progress.runs() >= FEWEST_RUNS;
            // It can be asked only once it listens, which it surely does when it mutates.
            if !was_asked_to_stop && progress.start.is_some() && (is_done || is_called_off()) {
                ask_to_stop(&mut fuzzer);
                was_asked_to_stop = true;
            }
        }

        let (runs, time) = (progress.runs(), progress.time());
        let has_failed = !fuzzer.wait()?.success();
        Ok(Played {
            runs,
            time,
            inputs: finds::take_back(self.name, turn_dir.path())?,
            log,
            has_failed,
        })
    }

    fn start(&self, turn_dir: &Path) -> Result<Child> {
        let artifacts = Path::new(ARTIFACTS).join(self.name);
        files::create_folder(&artifacts)?;

        let mut command = Command::new(self.binaries.join(self.name));
        command.arg(turn_dir).args(FLAGS).arg(format!("-seed={}", self.seed));
        command.arg(format!("-artifact_prefix={}/", artifacts.display()));
        // Ctrl-C is for us to handle. A fuzzer that outlives us dies of its closed pipe.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let started =
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
        started.with_context(|| format!("cannot start {}", self.name))
    }
}

/// libFuzzer then finishes its run, prints its total, and ends with status 0.
#[cfg(unix)]
fn ask_to_stop(fuzzer: &mut Child) {
    use nix::sys::signal::{Signal, kill};
    // This fails only if it has ended by itself.
    let _ = kill(nix::unistd::Pid::from_raw(fuzzer.id() as i32), Signal::SIGUSR1);
}

#[cfg(not(unix))]
fn ask_to_stop(fuzzer: &mut Child) {
    let _ = fuzzer.kill();
}

/// How far a fuzzer has got, going by its log.
#[derive(Default)]
struct Progress {
    /// When the replay ended, and how many runs it took.
    start: Option<(Instant, u64)>,
    all_runs: u64,
}

impl Progress {
    /// libFuzzer starts each line of progress with the runs so far, and gives the total at its end.
    fn read(&mut self, line: &str) {
        let rest = line.strip_prefix('#').or(line.strip_prefix("stat::number_of_executed_units:"));
        let mut words = rest.unwrap_or_default().split_whitespace();
        let Some(runs) = words.next().and_then(|word| word.parse().ok()) else { return };
        self.all_runs = self.all_runs.max(runs);
        if words.next() == Some("INITED") {
            self.start = Some((Instant::now(), runs));
        }
    }

    fn runs(&self) -> u64 {
        self.start.map_or(0, |(_, replayed)| self.all_runs - replayed)
    }

    fn time(&self) -> Duration {
        self.start.map_or(Duration::ZERO, |(began, _)| began.elapsed())
    }
}

/// The artifact that a log says was written.
pub(super) fn artifact_in(log: &str) -> Option<PathBuf> {
    log.lines().find_map(|line| Some(line.split_once("Test unit written to ")?.1.into()))
}

#[cfg(test)]
mod tests {
    use super::Progress;

    #[test]
    fn the_replay_is_not_counted() {
        let mut progress = Progress::default();
        progress.read("#512\tpulse  cov: 10 ft: 12");
        assert_eq!(progress.runs(), 0);
        for line in ["#700\tINITED cov: 20", "#710\tNEW    cov: 21", "#BB*HH"] {
            progress.read(line);
        }
        assert_eq!(progress.runs(), 10);
        progress.read("stat::number_of_executed_units: 1700");
        assert_eq!(progress.runs(), 1000);
    }
}
