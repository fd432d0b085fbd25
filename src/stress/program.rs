//! Running a program once, whatever it does.

use super::capture::{Capture, OUTPUT_LIMIT};
use super::hints;
#[cfg(unix)]
use super::launcher;
use super::usage::{CPU_LIMIT, Usage};
use crate::differential::find::{Run, Verdict};
use crate::judge::Problem;
use crate::printable::shown_path;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) struct Program {
    pub(crate) command: Vec<OsString>,
    pub(crate) problem: Problem,
    /// By the wall clock, which a sleeping program uses up too.
    pub(crate) time_limit: Duration,
    /// Whether the judge's limits on time and memory are enforced.
    pub(crate) judge_limits: bool,
    pub(crate) interrupted: Arc<AtomicBool>,
}

/// Why testing cannot go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Halt {
    #[error("interrupted after {runs} runs with seed {seed}, before any failure")]
    Interrupted { runs: u64, seed: u64 },
    #[error("cannot {0}: {1}")]
    System(&'static str, io::Error),
    #[error("cannot start {name}: {error}{hint}")]
    CannotStart { name: String, error: io::Error, hint: String },
    #[error("a fault in duckcube itself: {0}")]
    OwnFault(crate::differential::Mismatch),
}

impl Program {
    /// Takes over the signals that end a process, and sets limits that children inherit.
    pub(super) fn prepare(&self) -> io::Result<()> {
        let catch = |signal| signal_hook::flag::register(signal, Arc::clone(&self.interrupted));
        #[cfg(unix)]
        {
            // Judges let the stack take all the memory.
            launcher::set_limits(self.problem.memory_limit());
            catch(signal_hook::consts::SIGHUP)?;
        }
        signal_hook::consts::TERM_SIGNALS.iter().try_for_each(|&signal| catch(signal).map(drop))
    }

    /// There is no usage where the platform cannot measure it.
    pub(super) fn run(&self, input: &str) -> Result<(Run, Option<Usage>), Halt> {
        let no_file = |error| Halt::System("write a temporary file", error);
        // A file, as on a judge: a program that ignores its input breaks no pipe.
        let mut stdin = tempfile::tempfile().map_err(no_file)?;
        stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).map_err(no_file)?;
        let report = tempfile::NamedTempFile::new().map_err(no_file)?.into_temp_path();
        let mut child = self.spawn(stdin, &report).map_err(|error| self.cannot_start(error))?;
        let mut capture = Capture::start(child.as_mut());
        let status = self.wait(child.inner_mut(), &mut capture);
        #[cfg(target_os = "linux")]
        if status.is_none() && child.inner().signal(super::orphans::STOP as i32).is_ok() {
            capture.finish();
        }
        // Its whole group goes, even after a clean exit. That fails only if it is gone.
        let _ = (child.start_kill(), child.inner_mut().wait());
        capture.finish();

        #[cfg(unix)]
        let measured = launcher::read(&report).map_err(|error| self.cannot_start(error))?;
        #[cfg(not(unix))]
        let measured = None;
        let (own_status, usage) = measured.unzip();
        let status = status.map(|status| own_status.unwrap_or(status));
        let abort = self.abort(&capture, status, usage);
        let abort = abort.map(|(verdict, what)| (verdict, format!("the program {what}")));
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Ok((Run { stdout: text(&capture.stdout), stderr: text(&capture.stderr), abort }, usage))
    }

    #[cfg_attr(not(unix), expect(unused_variables))]
    fn spawn(&self, stdin: File, report: &Path) -> io::Result<Box<dyn ChildWrapper>> {
        use process_wrap::std as wrap;
        #[cfg(unix)]
        let (mut command, words, group) =
            (launcher::command(report)?, &self.command, wrap::ProcessGroup::leader());
        #[cfg(windows)]
        let (mut command, words, group) =
            (std::process::Command::new(&self.command[0]), &self.command[1..], wrap::JobObject);
        command.args(words).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        CommandWrap::from(command).wrap(group).spawn()
    }

    fn cannot_start(&self, error: io::Error) -> Halt {
        let path = Path::new(&self.command[0]);
        Halt::CannotStart { name: shown_path(path), hint: hints::about_start(path, &error), error }
    }

    /// Where CPU time is not measured, the wall clock has to enforce the judge's limit.
    fn wall_limit(&self) -> Duration {
        let is_strict = self.judge_limits && !cfg!(unix);
        if is_strict { self.time_limit.min(CPU_LIMIT) } else { self.time_limit }
    }

    /// `None` if it must be stopped.
    fn wait(&self, leader: &mut dyn ChildWrapper, capture: &mut Capture) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            // Read before the status, so that a stall on our side is no time-out.
            let is_late = started.elapsed() > self.wall_limit();
            let status = leader.try_wait().ok()?;
            if status.is_some() || is_late || capture.is_flooded() || self.interrupted.load(Relaxed)
            {
                return status;
            }
            if !capture.receive() {
                thread::sleep(Duration::from_micros(100));
            }
        }
    }

    fn abort(
        &self,
        capture: &Capture,
        status: Option<ExitStatus>,
        usage: Option<Usage>,
    ) -> Option<(Verdict, String)> {
        let (seconds, mebibytes) = (self.wall_limit().as_secs_f64(), OUTPUT_LIMIT >> 20);
        let over = |figure: String| format!("took {figure}, which is over the judge's limit");
        Some(match (status, usage.filter(|_| self.judge_limits)) {
            _ if capture.is_flooded() => {
                (Verdict::TooMuchOutput, format!("printed more than {mebibytes} MiB"))
            }
            (None, _) => (Verdict::TimedOut, format!("was still running after {seconds} s")),
            (_, Some(used)) if used.is_too_large(self.problem) => {
                (Verdict::TooMuchMemory, over(used.memory()))
            }
            (_, Some(used)) if used.is_too_slow() => (Verdict::TooSlow, over(used.time())),
            (Some(status), _) if status.success() => return None,
            (Some(status), _) => (Verdict::RuntimeError, hints::about_status(status)),
        })
    }
}
