//! Running a program once, whatever it does.

use super::verdict::{CPU_LIMIT, End, Run};
use super::{launcher, orphans};
use crate::differential::Mismatch;
use crate::judge::Problem;
use crate::printable::shown_path;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};
use std::{env, thread};

/// Hundreds of times the longest right answer.
pub(super) const OUTPUT_LIMIT: usize = 16 << 20;
const STDERR_KEPT: usize = 64 << 10;
/// How long to wait for a pipe that some process beyond our reach still holds open.
const PIPE_GRACE: Duration = Duration::from_secs(2);

pub(crate) struct Program {
    command: Vec<OsString>,
    time_limit: Duration,
    /// The judge's memory limit, if that and its time limit are enforced.
    pub(super) judge_limits: Option<u64>,
    interrupted: Arc<AtomicBool>,
    runs: AtomicU64,
}

/// Why testing cannot go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Halt {
    #[error("interrupted")]
    Interrupted,
    #[error("cannot {0}: {1}")]
    System(&'static str, io::Error),
    #[error("cannot start {name}: {error}{hint}")]
    CannotStart { name: String, error: io::Error, hint: String },
    #[error("a fault in duckcube itself: {0}")]
    OwnFault(Mismatch),
}

impl Program {
    /// Takes over the signals that end a process, and sets limits that children inherit.
    pub(crate) fn new(
        command: Vec<OsString>,
        problem: Problem,
        time_limit: Duration,
        enforce: bool,
    ) -> Result<Program, Halt> {
        use signal_hook::{consts, flag};
        let interrupted = Arc::default();
        #[cfg(unix)]
        let hang_up = [consts::SIGHUP];
        #[cfg(not(unix))]
        let hang_up = [];
        for &signal in consts::TERM_SIGNALS.iter().chain(&hang_up) {
            flag::register(signal, Arc::clone(&interrupted))
                .map_err(|error| Halt::System("catch Ctrl-C", error))?;
        }
        // Judges let the stack take all the memory.
        #[cfg(unix)]
        launcher::set_limits(problem.memory_limit());
        orphans::adopt();
        let time_limit =
            if enforce && !cfg!(unix) { time_limit.min(CPU_LIMIT) } else { time_limit };
        let judge_limits = enforce.then(|| problem.memory_limit());
        Ok(Program { command, time_limit, judge_limits, interrupted, runs: AtomicU64::new(0) })
    }

    pub(crate) fn runs(&self) -> u64 {
        self.runs.load(Relaxed)
    }

    /// Returns its standard output too.
    pub(super) fn run(&self, input: &str) -> Result<(String, Run), Halt> {
        if self.interrupted.load(Relaxed) {
            return Err(Halt::Interrupted);
        }
        // A file, as on a judge: a program that ignores its input breaks no pipe.
        let files = tempfile::tempfile().and_then(|mut file| {
            file.write_all(input.as_bytes())?;
            file.rewind().and_then(|()| Ok((file, tempfile::NamedTempFile::new()?)))
        });
        let (stdin, report) =
            files.map_err(|error| Halt::System("write a temporary file", error))?;
        let mut child = orphans::watch(|| self.spawn(stdin.into(), report.path()))
            .map_err(|error| self.cannot_start(error))?;
        self.runs.fetch_add(1, Relaxed);
        let stdout = Capture::start(child.stdout().take(), |kept| kept.len() <= OUTPUT_LIMIT);
        let stderr = Capture::start(child.stderr().take(), |kept| {
            kept.drain(..kept.len().saturating_sub(STDERR_KEPT));
            true
        });

        let end = self.wait(child.inner_mut(), &stdout);
        // Its whole group goes, even after a clean exit. Both calls fail only if it is gone.
        let _ = (child.start_kill(), child.inner_mut().kill());
        orphans::sweep(child.id());
        let end = end?;
        #[cfg(unix)]
        let measured = launcher::read(&io::read_to_string(&report).unwrap_or_default());
        #[cfg(not(unix))]
        let measured: Option<io::Result<(_, launcher::Usage)>> = None;
        let (status, usage) =
            measured.transpose().map_err(|error| self.cannot_start(error))?.unzip();
        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        let end = match (end, usage.zip(self.judge_limits)) {
            _ if stdout.len() > OUTPUT_LIMIT => End::Flooded,
            (_, Some((used, _))) if used.cpu > CPU_LIMIT => End::OverCpuLimit(used.cpu),
            (_, Some((used, most))) if used.peak_bytes > most => {
                End::OverMemoryLimit(used.peak_bytes)
            }
            (end, _) => status.map_or(end, End::Exited),
        };
        let [stdout, stderr] =
            [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok((stdout, Run { end, stderr, usage }))
    }

    fn spawn(&self, stdin: Stdio, report: &Path) -> io::Result<Box<dyn ChildWrapper>> {
        // This name for ourselves holds even if the binary is rebuilt meanwhile.
        let own = Path::new("/proc/self/exe");
        let own = if own.exists() { own.into() } else { env::current_exe()? };
        let launch = cfg!(unix).then_some(own.into_os_string());
        let mut words = launch.iter().chain(&self.command);
        let mut command = Command::new(words.next().expect("clap requires a program"));
        command.envs(launch.as_ref().map(|_| (launcher::REPORT, report)));
        command.args(words).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    fn cannot_start(&self, error: io::Error) -> Halt {
        let path = Path::new(&self.command[0]);
        let here = [path.into(), path.with_extension(env::consts::EXE_EXTENSION)]
            .into_iter()
            .find(|path| path.is_file());
        let hint = match here {
            None => String::new(),
            Some(here)
                if error.kind() == io::ErrorKind::NotFound && path.components().count() == 1 =>
            {
                format!("; did you mean {}?", shown_path(&Path::new(".").join(here)))
            }
            _ => "; if it is source code, compile it or name its interpreter first".into(),
        };
        Halt::CannotStart { name: shown_path(path), error, hint }
    }

    /// Waits by the wall clock, which a sleeping program uses up too.
    fn wait(&self, leader: &mut dyn ChildWrapper, stdout: &Capture) -> Result<End, Halt> {
        let started = Instant::now();
        loop {
            // Read before the status, so that a stall on our side is no time-out.
            let elapsed = started.elapsed();
            let status =
                leader.try_wait().map_err(|error| Halt::System("wait for the program", error))?;
            match status {
                _ if self.interrupted.load(Relaxed) => return Err(Halt::Interrupted),
                Some(status) => return Ok(End::Exited(status)),
                None if stdout.with(|kept| kept.len() > OUTPUT_LIMIT) => return Ok(End::Flooded),
                None if elapsed > self.time_limit => return Ok(End::TimedOut(self.time_limit)),
                None => thread::sleep(
                    (elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)),
                ),
            }
        }
    }
}

/// A pipe that a thread drains, so that the program never blocks on it.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Capture {
    /// After each read, `trim` may cut what is kept, and says whether to read on.
    fn start(pipe: Option<impl Read + Send + 'static>, trim: fn(&mut Vec<u8>) -> bool) -> Capture {
        let (open, closed) = mpsc::channel();
        let capture = Capture { kept: Arc::default(), closed };
        let kept = Arc::clone(&capture.kept);
        thread::spawn(move || {
            let (_open, Some(mut pipe), mut chunk) = (open, pipe, [0; 16 * 1024]) else { return };
            loop {
                let count = match pipe.read(&mut chunk) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    Ok(0) | Err(_) => return,
                    Ok(count) => count,
                };
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(&chunk[..count]);
                if !trim(&mut kept) {
                    return;
                }
            }
        });
        capture
    }

    fn with<T>(&self, look: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        look(&mut self.kept.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn finish(self) -> Vec<u8> {
        // Nothing is ever sent: the thread's end drops the sender.
        let _ = self.closed.recv_timeout(PIPE_GRACE);
        self.with(std::mem::take)
    }
}
