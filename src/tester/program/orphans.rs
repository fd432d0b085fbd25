//! Ending the descendants that left a program's process group. This runs in the launcher.
//!
//! Killing a group misses a process that has moved to another, as a daemon does. But on Linux a
//! process can be a *subreaper*: any descendant whose parent dies becomes its own child. So the
//! launcher waits for the program, and then kills its own children until it has none.
//!
//! Other systems end only the group, or the job.

use nix::sys::prctl;
use nix::sys::signal::{SigSet, Signal, kill};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;
use std::fs;
use std::io;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// Tells a launcher to end its program. To kill the launcher would set the orphans free.
pub(super) const STOP: Signal = Signal::SIGUSR1;

/// Runs a program to its end, and leaves none of its descendants alive.
pub(super) fn run_and_end_orphans(command: &mut Command) -> io::Result<ExitStatus> {
    // If the kernel refuses, the group is still ended.
    let _ = prctl::set_child_subreaper(true);

    // The signal cannot be blocked yet, since the program would inherit that. A handler is not
    // inherited, and notes a signal that comes while the program is starting.
    let was_told_early = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(STOP as i32, Arc::clone(&was_told_early))?;

    let mut program = command.spawn()?;
    kill_when_told_to_stop(Pid::from_raw(program.id() as i32), was_told_early)?;
    let status = program.wait()?;

    // The children of those that one round ends are ours in the next.
    while end_children() > 0 {}
    Ok(status)
}

/// Starts a thread that kills the program when [`STOP`] arrives.
fn kill_when_told_to_stop(program: Pid, was_told_early: Arc<AtomicBool>) -> io::Result<()> {
    // A blocked signal does not end the launcher, but stays pending until a thread waits for it.
    let stop = SigSet::from(STOP);
    stop.thread_block()?;
    thread::spawn(move || {
        if was_told_early.load(Ordering::SeqCst) || stop.wait().is_ok() {
            let _ = kill(program, Signal::SIGKILL);
        }
    });
    Ok(())
}

/// Kills and reaps our present children, and returns how many it ended.
fn end_children() -> usize {
    let list = fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
    let children = list.split_whitespace().filter_map(|id| id.parse().ok()).map(Pid::from_raw);

    let mut ended = 0;
    for child in children {
        if kill(child, Signal::SIGKILL).is_ok() && waitpid(child, None).is_ok() {
            ended += 1;
        }
    }
    ended
}
