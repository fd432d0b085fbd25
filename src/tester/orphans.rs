//! Ending the descendants that left a program's process group. Linux can make them the
//! launcher's children when their parents die. Elsewhere only the group, or the job, is ended.

use nix::sys::signal::{SigSet, Signal, kill};
use nix::{sys::prctl, sys::wait::waitpid, unistd::Pid};
use std::{fs, io, process::Command, process::ExitStatus, thread};

/// Tells a launcher to end its program. To kill the launcher would set the orphans free.
pub(super) const STOP: Signal = Signal::SIGUSR1;

pub(super) fn run_without_leaving_any(command: &mut Command) -> io::Result<ExitStatus> {
    // If the kernel refuses, the group is still ended.
    let _ = prctl::set_child_subreaper(true);
    let mut child = command.spawn()?;
    let (stop, program) = (SigSet::from(STOP), Pid::from_raw(child.id() as i32));
    stop.thread_block()?;
    thread::spawn(move || stop.wait().and_then(|_| kill(program, Signal::SIGKILL)));
    child.wait().inspect(|_| while end_children() > 0 {})
}

/// Returns how many it ended; their own children are ours next.
fn end_children() -> usize {
    let list = fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
    let children = list.split_whitespace().flat_map(str::parse).map(Pid::from_raw);
    children.flat_map(|pid| kill(pid, Signal::SIGKILL).and_then(|()| waitpid(pid, None))).count()
}
