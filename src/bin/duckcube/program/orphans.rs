//! Ending a program and all its descendants, whatever they do. This runs in the launcher.
//!
//! Killing a process group misses a process that has moved to another, as a daemon does. But on
//! Linux a process can be a *subreaper*: any descendant whose parent dies becomes its own child. So
//! when the launcher is told to stop, it kills its own children until it has none.
//!
//! The kernel tells it to stop if the tester dies, so not even SIGKILL leaves a program running.
//! Other systems end only the group, or the job, and only while the tester lives.

use super::memory::children;
use nix::errno::Errno;
use nix::sys::prctl;
use nix::sys::signal::{SigSet, Signal, kill};
use nix::sys::wait::wait;
use nix::unistd::Pid;
use std::io;
use std::process::{self, Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

/// Tells a launcher to end its program. To kill the launcher would set the orphans free.
pub(super) const STOP: Signal = Signal::SIGUSR1;

/// The time that killed children are given to die and leave their own children to us.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(1);

/// Starts a program that is killed, with its descendants, when [`STOP`] arrives or our parent dies.
/// `is_abandoned` says whether the parent has died already.
pub(super) fn start(command: &mut Command, is_abandoned: impl Fn() -> bool) -> io::Result<Child> {
    // The signal cannot be blocked yet, since the program would inherit that. A handler is not
    // inherited, and notes a signal that comes while the program is starting.
    let was_told_early = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(STOP as i32, Arc::clone(&was_told_early))?;

    // If the kernel refuses these, the tester still ends the group.
    let _ = prctl::set_child_subreaper(true);
    let _ = prctl::set_pdeathsig(STOP);
    if is_abandoned() {
        return Err(Errno::ESRCH.into());
    }

    let program = command.spawn()?;

    // A blocked signal does not end the launcher, but stays pending until a thread waits for it.
    let stop = SigSet::from(STOP);
    stop.thread_block()?;
    thread::Builder::new().spawn(move || {
        if was_told_early.load(Ordering::SeqCst) || stop.wait().is_ok() {
            keep_killing_children();
        }
    })?;
    Ok(program)
}

/// This goes on until the launcher exits, which it does once it has no children.
fn keep_killing_children() -> ! {
    loop {
        for child in children(process::id()) {
            let _ = kill(Pid::from_raw(child as i32), Signal::SIGKILL);
        }
        thread::sleep(BETWEEN_ROUNDS);
    }
}

/// Returns once every descendant has ended, by itself or after [`STOP`].
pub(super) fn wait_for_all() {
    while wait() != Err(Errno::ECHILD) {}
}
