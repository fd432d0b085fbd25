//! What ends a test early: an error that is not the program's, or a signal such as Ctrl-C.
//!
//! If a signal simply killed us, the program would run on in its own process group. So a signal
//! only raises a flag. Whoever waits for a run sees the flag, and ends the run in good order.

use crate::printable::shown_path;
use crate::tester::own_fault::OwnFault;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

/// Why testing cannot go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Halt {
    #[error("interrupted after {runs} runs with seed {seed}, before any failure")]
    Interrupted { runs: u64, seed: u64 },
    #[error("cannot {action}: {error}")]
    System { action: &'static str, error: io::Error },
    #[error("cannot write a temporary file in {}: {error}", shown_path(folder))]
    TemporaryFile { folder: PathBuf, error: io::Error },
    #[error("cannot start {0}")]
    CannotStart(String),
    #[error("{0}")]
    OwnFault(OwnFault),
}

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Takes over the signals that would end this process.
pub(super) fn catch_interruptions() -> io::Result<()> {
    #[cfg(unix)]
    if !is_hangup_ignored() {
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&INTERRUPTED))?;
    }
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    Ok(())
}

/// Whether we were started under `nohup`. Safe Rust cannot ask that directly. But a child inherits
/// an ignored signal, so a shell that sends it to itself survives just in that case.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    let shell = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    shell.is_ok_and(|ended| ended.status.success())
}

/// Whether one of those signals has arrived.
pub(super) fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
