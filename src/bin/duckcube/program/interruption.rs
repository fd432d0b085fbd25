//! Signals such as Ctrl-C, which end a test early.
//!
//! If a signal simply killed us, the report would be lost, and the program might run on in its own
//! process group. So a signal only raises a flag. Whoever waits for a run sees the flag, and ends
//! the run in good order.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Takes over the signals that would end this process.
pub(super) fn catch_interruptions() -> io::Result<()> {
    // Under `nohup` a hangup must stay ignored, and only Linux tells safe Rust whether it is.
    #[cfg(target_os = "linux")]
    {
        use signal_hook::consts::SIGHUP;
        let status = procfs::process::Process::myself().and_then(|process| process.status());
        if status.is_ok_and(|status| status.sigign & (1 << (SIGHUP - 1)) == 0) {
            signal_hook::flag::register(SIGHUP, Arc::clone(&INTERRUPTED))?;
        }
    }
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    Ok(())
}

/// Whether one of those signals has arrived.
pub(super) fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
