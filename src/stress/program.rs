//! Running a program once, whatever it does.

use super::orphans;
use crate::differential::Mismatch;
use crate::printable::shown_path;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// Hundreds of times the longest right answer.
pub(super) const OUTPUT_LIMIT: usize = 16 << 20;
const STDERR_KEPT: usize = 2048;
/// How long to wait for a pipe that some process beyond our reach still holds open.
const PIPE_GRACE: Duration = Duration::from_secs(2);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(crate) struct Program {
    command: Vec<OsString>,
    pub(super) time_limit: Duration,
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

#[derive(Clone, Copy)]
pub(super) enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub(super) struct Run {
    pub(super) end: End,
    pub(super) stdout: Vec<u8>,
    /// Only its end.
    pub(super) stderr: Vec<u8>,
}

impl Program {
    /// Takes over Ctrl-C and termination signals, so call it once.
    pub(crate) fn new(command: Vec<OsString>, time_limit: Duration) -> Result<Program, Halt> {
        let handler = ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed));
        handler.map_err(|error| Halt::System("catch Ctrl-C", io::Error::other(error)))?;
        orphans::adopt();
        Ok(Program { command, time_limit, runs: AtomicU64::new(0) })
    }

    pub(crate) fn runs(&self) -> u64 {
        self.runs.load(Relaxed)
    }

    pub(super) fn run(&self, input: &str) -> Result<Run, Halt> {
        if INTERRUPTED.load(Relaxed) {
            return Err(Halt::Interrupted);
        }
        // A file, as on a judge: a program that ignores its input breaks no pipe.
        let stdin = tempfile::tempfile().and_then(|mut file| {
            file.write_all(input.as_bytes())?;
            file.rewind().map(|()| file)
        });
        let stdin = stdin.map_err(|error| Halt::System("write a temporary file", error))?;
        let mut child = orphans::watch(|| self.spawn(stdin.into()))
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
        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        Ok(Run {
            end: if stdout.len() > OUTPUT_LIMIT { End::Flooded } else { end },
            stdout,
            stderr,
        })
    }

    fn spawn(&self, stdin: Stdio) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    fn cannot_start(&self, error: io::Error) -> Halt {
        let path = Path::new(&self.command[0]);
        let hint = match error.kind() {
            _ if !path.is_file() => String::new(),
            io::ErrorKind::NotFound if path.components().count() == 1 => {
                format!("; did you mean ./{}?", shown_path(path))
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
                _ if INTERRUPTED.load(Relaxed) => return Err(Halt::Interrupted),
                Some(status) => return Ok(End::Exited(status)),
                None if stdout.with(|kept| kept.len() > OUTPUT_LIMIT) => return Ok(End::Flooded),
                None if elapsed > self.time_limit => return Ok(End::TimedOut),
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
