//! Running a program once, whatever it does.
//!
//! A run has five steps: put the input in a file, start the program, wait until it ends or its
//! time is up, kill whatever is left of it, and decide whether the way that it ended fails it.
//! Whether its output is right is not decided here.

use super::halt::{self, Halt};
use super::hints;
#[cfg(unix)]
use super::launcher;
use super::pipe::{Capture, OUTPUT_LIMIT, PastTheLimit};
use super::usage::{JUDGE_SECONDS, Usage};
use crate::judge::Problem;
use crate::tester::failure::{Abort, Limit, Run, Verdict};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// The pause between two looks at a running program is the time so far divided by this, so that
/// a quick run is noticed quickly and a slow one costs few looks.
const PAUSE_DIVISOR: u32 = 16;
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// A program, and the limits on each run of it.
pub(crate) struct Program {
    /// Its name, and then its arguments.
    pub(crate) command: Vec<OsString>,
    pub(crate) problem: Problem,
    /// By the wall clock, which a sleeping program uses up too.
    pub(crate) time_limit: Duration,
    /// Whether the judge's limits on CPU time and memory are enforced.
    pub(crate) judge_limits: bool,
}

/// A run, and what it cost.
pub(super) struct MeasuredRun {
    pub(super) run: Run,
    /// `None` where the platform cannot measure it.
    pub(super) usage: Option<Usage>,
}

/// A process that is gone, before any judgement of it.
struct Ended {
    /// `None` if it had to be stopped.
    status: Option<ExitStatus>,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
    usage: Option<Usage>,
}

impl Program {
    /// Readies this process for running the program. Call it once, before the first run.
    pub(super) fn prepare(&self) -> Result<(), Halt> {
        #[cfg(unix)]
        launcher::set_inherited_limits(self.problem.memory_limit());
        halt::catch_interruptions().map_err(|error| Halt::System { action: "catch Ctrl-C", error })
    }

    pub(super) fn run(&self, input: &str) -> Result<MeasuredRun, Halt> {
        let stdin = input_file(input).map_err(no_temporary_file)?;
        let ended = self.run_to_end(stdin)?;
        let run = Run {
            stdout: String::from_utf8_lossy(&ended.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&ended.stderr).into_owned(),
            abort: self.abort(&ended),
        };
        Ok(MeasuredRun { run, usage: ended.usage })
    }

    /// Runs the program through a launcher, which measures it.
    #[cfg(unix)]
    fn run_to_end(&self, stdin: File) -> Result<Ended, Halt> {
        let report = tempfile::NamedTempFile::new().map_err(no_temporary_file)?.into_temp_path();
        let cannot_start = |error| self.cannot_start(&error);
        let command = launcher::command(&self.command, &report).map_err(cannot_start)?;
        let mut ended = self.supervise(command, stdin).map_err(cannot_start)?;

        if let Some(measured) = launcher::read_report(&report).map_err(cannot_start)? {
            ended.usage = Some(measured.usage);
            // So far the status is the launcher's. A run that had to be stopped keeps having none.
            if ended.status.is_some() {
                ended.status = Some(measured.status);
            }
        }
        Ok(ended)
    }

    /// Runs the program directly, unmeasured.
    #[cfg(not(unix))]
    fn run_to_end(&self, stdin: File) -> Result<Ended, Halt> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        self.supervise(command, stdin).map_err(|error| self.cannot_start(&error))
    }

    /// Starts a command, and returns when it and its descendants are gone.
    fn supervise(&self, mut command: Command, stdin: File) -> io::Result<Ended> {
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = spawn_group(command)?;

        let stdout = group.stdout().take().expect("standard output is piped");
        let stdout = Capture::start(stdout, PastTheLimit::Close);
        // Judges ignore standard error, so no amount of it may harm the program.
        let stderr = group.stderr().take().expect("standard error is piped");
        let stderr = Capture::start(stderr, PastTheLimit::Discard);

        // The inner child is the one process that we started, without the rest of its group.
        let limit = self.wall_clock_limit();
        let status = wait(group.inner_mut(), |elapsed| elapsed > limit || halt::is_interrupted());
        #[cfg(target_os = "linux")]
        if status.is_none() {
            ask_launcher_to_stop(group.inner_mut());
        }

        // The whole group goes, even after a clean exit. These fail only if it is gone already.
        let _ = group.start_kill();
        let _ = group.inner_mut().wait();

        Ok(Ended { status, stdout: stdout.finish(), stderr: stderr.finish(), usage: None })
    }

    fn wall_clock_limit(&self) -> Duration {
        // Where CPU time is not measured, the wall clock has to enforce the judge's limit.
        if self.judge_limits && !cfg!(unix) {
            self.time_limit.min(Duration::from_secs_f64(JUDGE_SECONDS))
        } else {
            self.time_limit
        }
    }

    /// What fails the run whatever it printed. A broken limit comes before a crash or a time-out,
    /// which may only be its consequence.
    fn abort(&self, ended: &Ended) -> Option<Abort> {
        if ended.stdout.len() > OUTPUT_LIMIT {
            let deed = format!("printed more than {} MiB", OUTPUT_LIMIT >> 20);
            return Some(blame(Verdict::Exceeded(Limit::Output), &deed));
        }

        // If both time and memory are over, memory is the last and is the one reported.
        if self.judge_limits
            && let Some(usage) = ended.usage
            && let Some(excess) = usage.excesses(self.problem).last()
        {
            return Some(blame(Verdict::Exceeded(excess.limit), &excess.to_string()));
        }

        match ended.status {
            Some(status) if status.success() => None,
            Some(status) => Some(blame(Verdict::RuntimeError, &hints::about_status(status))),
            None => {
                let deed = format!("still ran after {} s", self.wall_clock_limit().as_secs_f64());
                Some(blame(Verdict::Exceeded(Limit::WallClock), &deed))
            }
        }
    }

    fn cannot_start(&self, error: &io::Error) -> Halt {
        Halt::CannotStart(hints::about_start(&self.command[0], error))
    }
}

fn blame(verdict: Verdict, deed: &str) -> Abort {
    Abort { verdict, description: format!("the program {deed}") }
}

/// The input comes from a file, as on a judge, so a program that ignores it breaks no pipe.
fn input_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

fn no_temporary_file(error: io::Error) -> Halt {
    Halt::System { action: "write a temporary file", error }
}

/// Starts a command in such a way that it can be killed together with its descendants.
fn spawn_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    #[cfg(unix)]
    let group = process_wrap::std::ProcessGroup::leader();
    #[cfg(windows)]
    let group = process_wrap::std::JobObject;
    CommandWrap::from(command).wrap(group).spawn()
}

/// Waits for a child to end. Returns `None` once `must_stop` holds of the time that has elapsed.
fn wait(child: &mut dyn ChildWrapper, must_stop: impl Fn(Duration) -> bool) -> Option<ExitStatus> {
    let started = Instant::now();
    loop {
        // The clock is read before the status, so that a stall on our side is no time-out.
        let elapsed = started.elapsed();
        if let Some(status) = child.try_wait().ok()? {
            return Some(status);
        }
        if must_stop(elapsed) {
            return None;
        }
        thread::sleep((elapsed / PAUSE_DIVISOR).min(LONGEST_PAUSE));
    }
}

/// Gives the launcher a moment to end the program and its orphans, before it is killed itself.
#[cfg(target_os = "linux")]
fn ask_launcher_to_stop(launcher: &mut dyn ChildWrapper) {
    const GRACE: Duration = Duration::from_secs(2);
    if launcher.signal(super::orphans::STOP as i32).is_ok() {
        wait(launcher, |elapsed| elapsed > GRACE);
    }
}
