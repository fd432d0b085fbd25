//! Running a program once, whatever it does.

#[cfg(unix)]
use super::launcher;
use super::{hints, usage::JUDGE_SECONDS, usage::Usage};
use crate::tester::find::{Run, Verdict};
use crate::{differential::Mismatch, judge::Problem};
use process_wrap::std::{self as wrap, ChildWrapper};
use std::io::{self, Read, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, mpsc, mpsc::Receiver};
use std::time::{Duration, Instant};
use std::{ffi::OsString, fs::File, iter, path::Path, thread};

/// Hundreds of times the longest right answer.
const OUTPUT_LIMIT: usize = 16 << 20;
const FLOODED: &str = "printed more than 16 MiB";
/// How long to wait for a process that should be gone, or for a pipe that one still holds open.
const GRACE: Duration = Duration::from_secs(2);

pub(super) static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub(crate) struct Program {
    pub(crate) command: Vec<OsString>,
    pub(crate) problem: Problem,
    /// By the wall clock, which a sleeping program uses up too.
    pub(crate) time_limit: Duration,
    /// Whether the judge's limits on time and memory are enforced.
    pub(crate) judge_limits: bool,
}

/// Why testing cannot go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Halt {
    #[error("interrupted after {runs} runs with seed {seed}, before any failure")]
    Interrupted { runs: u64, seed: u64 },
    #[error("cannot {0}: {1}")]
    System(&'static str, io::Error),
    #[error("cannot start {0}")]
    CannotStart(String),
    #[error("a fault in duckcube itself: {0}")]
    OwnFault(Mismatch),
}

impl Program {
    /// Takes over the signals that end a process, and sets limits that children inherit.
    pub(super) fn prepare(&self) -> io::Result<()> {
        let catch = |&signal| signal_hook::flag::register(signal, INTERRUPTED.clone()).map(drop);
        #[cfg(unix)]
        launcher::set_limits(self.problem.memory_limit());
        #[cfg(unix)]
        catch(&signal_hook::consts::SIGHUP)?;
        signal_hook::consts::TERM_SIGNALS.iter().try_for_each(catch)
    }

    /// There is no usage where the platform cannot measure it.
    pub(super) fn run(&self, input: &str) -> Result<(Run, Option<Usage>), Halt> {
        let no_file = |error| Halt::System("write a temporary file", error);
        let no_start = |error| Halt::CannotStart(hints::about_start(&self.command[0], error));
        // A file, as on a judge: a program that ignores its input breaks no pipe.
        let mut stdin = tempfile::tempfile().map_err(no_file)?;
        stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).map_err(no_file)?;
        let report = tempfile::NamedTempFile::new().map_err(no_file)?.into_temp_path();
        let mut child = self.spawn(stdin, &report).map_err(no_start)?;
        let pipes = [drain(child.stdout().take(), false), drain(child.stderr().take(), true)];
        // Where CPU time is not measured, the wall clock has to enforce the judge's limit.
        let most = if self.judge_limits && !cfg!(unix) { JUDGE_SECONDS } else { f64::MAX };
        let seconds = self.time_limit.as_secs_f64().min(most);
        let is_due = |spent: Duration| spent.as_secs_f64() > seconds || INTERRUPTED.load(Relaxed);
        let status = wait(child.inner_mut(), is_due);
        #[cfg(target_os = "linux")]
        if status.is_none() && child.inner().signal(super::orphans::STOP as i32).is_ok() {
            wait(child.inner_mut(), |spent| spent > GRACE);
        }
        // Its whole group goes, even after a clean exit. That fails only if it is gone.
        let _ = (child.start_kill(), child.inner_mut().wait());
        let rest = |pipe: Receiver<_>| iter::from_fn(move || pipe.recv_timeout(GRACE).ok());
        let [stdout, stderr] = pipes.map(|pipe| rest(pipe).flatten().collect::<Vec<u8>>());

        #[cfg(unix)]
        let (own_status, usage) = launcher::read(&report).map_err(no_start)?.unzip();
        #[cfg(not(unix))]
        let (own_status, usage) = (status, None::<Usage>);
        let enforced = usage.filter(|_| self.judge_limits);
        let excess = enforced.and_then(|usage| usage.excesses(self.problem).last());
        let abort = match status.map(|status| own_status.unwrap_or(status)) {
            _ if stdout.len() > OUTPUT_LIMIT => Some((Verdict::TooMuchOutput, FLOODED.into())),
            None => excess.or(Some((Verdict::TimedOut, format!("still ran after {seconds} s")))),
            Some(status) if status.success() => excess,
            Some(status) => excess.or(Some((Verdict::RuntimeError, hints::about_status(status)))),
        };
        let abort = abort.map(|(verdict, what)| (verdict, format!("the program {what}")));
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Ok((Run { stdout, stderr, abort }, usage))
    }

    #[cfg_attr(not(unix), expect(unused_variables))]
    fn spawn(&self, stdin: File, report: &Path) -> io::Result<Box<dyn ChildWrapper>> {
        #[cfg(unix)]
        let (mut command, words, group) =
            (launcher::command(report)?, &self.command, wrap::ProcessGroup::leader());
        #[cfg(windows)]
        let (mut command, words, group) =
            (std::process::Command::new(&self.command[0]), &self.command[1..], wrap::JobObject);
        command.args(words).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        wrap::CommandWrap::from(command).wrap(group).spawn()
    }
}

fn wait(child: &mut dyn ChildWrapper, must_stop: impl Fn(Duration) -> bool) -> Option<ExitStatus> {
    let started = Instant::now();
    loop {
        // Read before the status, so that a stall on our side is no time-out.
        let spent = started.elapsed();
        match child.try_wait().ok()? {
            None if !must_stop(spent) => thread::sleep((spent / 16).min(Duration::from_millis(10))),
            status => return status,
        }
    }
}

/// Reads a pipe on a thread, so that the program never blocks on it. Past the limit it is closed,
/// unless the program `may_flood` it.
fn drain(pipe: Option<impl Read + Send + 'static>, may_flood: bool) -> Receiver<Vec<u8>> {
    let (sender, chunks) = mpsc::channel();
    let mut pipe = pipe.expect("it is piped").take(OUTPUT_LIMIT as u64 + 1);
    thread::spawn(move || {
        let mut bytes = [0; 16 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut bytes) {
            let _ = sender.send(bytes[..count].to_vec());
        }
        may_flood.then(|| io::copy(pipe.get_mut(), &mut io::sink()))
    });
    chunks
}
