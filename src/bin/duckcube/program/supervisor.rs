//! One process and its descendants, from their start until they are all gone.
//!
//! The supervisor looks at them again and again, and waits for two things in turn:
//!
//! 1. The program ends, or breaks a limit.
//! 2. Its output is complete. A child may still be passing that on, as in `./a.out > >(tee log)`.
//!
//! Then it kills whatever is left.

use super::interruption::is_interrupted;
use super::memory::{self, Footprint};
use super::pipe::{Capture, Keep};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::fs::File;
use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// The pause between two looks is the time so far divided by this, so that a quick run is noticed
/// quickly and a slow one costs few looks.
const PAUSE_DIVISOR: u32 = 16;
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// A look at the memory reads several files, so it is taken only this often.
const MEMORY_INTERVAL: Duration = Duration::from_millis(10);

/// How long a child that outlives the program has for its output: while lines are missing, and
/// once they are all there.
const WAIT_FOR_MISSING_LINES: Duration = Duration::from_secs(2);
const WAIT_FOR_EXTRA_LINES: Duration = Duration::from_millis(20);

/// Where a run is stopped.
#[derive(Clone, Copy)]
pub(crate) struct Stops {
    pub(crate) wall_clock: Duration,
    pub(crate) bytes: u64,
    /// This takes the place of `bytes` for a language's runtime.
    pub(crate) bytes_with_runtime: u64,
}

/// Why a program had to be stopped.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stop {
    /// Ctrl-C counts as this too.
    OutOfTime,
    OutOfMemory,
}

/// What is left of processes that are gone.
pub(super) struct Remains {
    /// That of the process which was started.
    pub(super) status: ExitStatus,
    pub(super) stop: Option<Stop>,
    pub(super) stdout: Vec<u8>,
    pub(super) stderr: Vec<u8>,
    /// The largest that was seen.
    pub(super) footprint: Footprint,
}

pub(super) struct Supervisor {
    group: Box<dyn ChildWrapper>,
    stops: Stops,
    stdout: Capture,
    stderr: Capture,
    footprint: Footprint,
    last_look_at_memory: Instant,
}

impl Supervisor {
    pub(super) fn start(mut command: Command, stdin: File, stops: Stops) -> io::Result<Self> {
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = spawn_group(command)?;
        let stdout = group.stdout().take().expect("standard output is piped");
        let stderr = group.stderr().take().expect("standard error is piped");
        Ok(Supervisor {
            group,
            stops,
            stdout: Capture::start(stdout, Keep::Start),
            // Judges ignore standard error, and a crash is described at its end.
            stderr: Capture::start(stderr, Keep::End),
            footprint: Footprint::default(),
            last_look_at_memory: Instant::now(),
        })
    }

    /// Returns when the processes are gone. `has_reported` says whether a launcher has seen the
    /// program end, since the launcher itself stays for as long as the program's children do.
    pub(super) fn finish(
        mut self,
        lines_awaited: usize,
        has_reported: impl Fn() -> bool,
    ) -> io::Result<Remains> {
        let waited = self.wait_for_program(lines_awaited, has_reported);
        let status = self.kill_all()?;
        Ok(Remains {
            status,
            stop: waited?,
            stdout: self.stdout.finish(),
            stderr: self.stderr.finish(),
            footprint: self.footprint,
        })
    }

    fn wait_for_program(
        &mut self,
        lines_awaited: usize,
        has_reported: impl Fn() -> bool,
    ) -> io::Result<Option<Stop>> {
        let started = Instant::now();
        loop {
            // The clock is read before the status, so that a stall on our side is no time-out.
            let elapsed = started.elapsed();
            if self.has_exited()? || has_reported() {
                return Ok(self.wait_for_output(lines_awaited));
            }
            if elapsed > self.stops.wall_clock || is_interrupted() {
                return Ok(Some(Stop::OutOfTime));
            }
            if self.is_out_of_memory() {
                return Ok(Some(Stop::OutOfMemory));
            }
            pause(elapsed);
        }
    }

    fn wait_for_output(&mut self, lines_awaited: usize) -> Option<Stop> {
        let started = Instant::now();
        while !self.stdout.closes_within(WAIT_FOR_EXTRA_LINES) {
            if self.is_out_of_memory() {
                return Some(Stop::OutOfMemory);
            }
            if self.stdout.has_lines(lines_awaited) || started.elapsed() > WAIT_FOR_MISSING_LINES {
                break;
            }
        }
        None
    }

    /// This asks about the one process that we started, without the rest of its group.
    fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.group.inner_mut().try_wait()?.is_some())
    }

    fn is_out_of_memory(&mut self) -> bool {
        if self.last_look_at_memory.elapsed() < MEMORY_INTERVAL {
            return false;
        }
        let now = memory::of_descendants(self.group.id());
        self.last_look_at_memory = Instant::now();

        let Footprint { bytes, has_runtime } = &mut self.footprint;
        *bytes = now.bytes.max(*bytes);
        *has_runtime |= now.has_runtime;
        *bytes > if *has_runtime { self.stops.bytes_with_runtime } else { self.stops.bytes }
    }

    /// The whole group goes, even after a clean exit.
    fn kill_all(&mut self) -> io::Result<ExitStatus> {
        #[cfg(target_os = "linux")]
        self.ask_launcher_to_stop();
        // This fails only if the group is gone already.
        let _ = self.group.start_kill();
        self.group.inner_mut().wait()
    }

    /// Gives the launcher a moment to end the program and its orphans, before it is killed itself.
    #[cfg(target_os = "linux")]
    fn ask_launcher_to_stop(&mut self) {
        const GRACE: Duration = Duration::from_secs(2);
        let is_running = |supervisor: &mut Self| matches!(supervisor.has_exited(), Ok(false));

        if is_running(self) && self.group.inner_mut().signal(super::orphans::STOP as i32).is_ok() {
            let asked = Instant::now();
            while is_running(self) && asked.elapsed() < GRACE {
                pause(asked.elapsed());
            }
        }
    }
}

/// Starts a command in such a way that it can be killed together with its descendants.
fn spawn_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    #[cfg(unix)]
    let group = process_wrap::std::ProcessGroup::leader();
    #[cfg(windows)]
    let group = process_wrap::std::JobObject;
    CommandWrap::from(command).wrap(group).spawn()
}

fn pause(elapsed: Duration) {
    thread::sleep((elapsed / PAUSE_DIVISOR).min(LONGEST_PAUSE));
}
