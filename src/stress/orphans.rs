//! Ending the descendants that left a program's process group.
//!
//! Linux can make them our children when their parents die. Elsewhere only the group, or
//! the job object, is ended.

use process_wrap::std::ChildWrapper;
use std::io;
use std::sync::{Mutex, PoisonError};

/// The programs being run. Any other child of ours is an orphan.
static LEADERS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub(super) fn adopt() {
    // If the kernel refuses, groups are still ended.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

/// Starts a program under the lock, so that no sweep takes it for an orphan.
pub(super) fn watch(
    spawn: impl FnOnce() -> io::Result<Box<dyn ChildWrapper>>,
) -> io::Result<Box<dyn ChildWrapper>> {
    let mut leaders = LEADERS.lock().unwrap_or_else(PoisonError::into_inner);
    spawn().inspect(|child| leaders.push(child.id()))
}

/// Ends and reaps every orphan, except those in the group of a program still running.
pub(super) fn sweep(finished: u32) {
    let mut leaders = LEADERS.lock().unwrap_or_else(PoisonError::into_inner);
    leaders.retain(|&leader| leader != finished);
    #[cfg(target_os = "linux")]
    while linux::end_children(&leaders) > 0 {}
}

#[cfg(target_os = "linux")]
mod linux {
    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::waitpid;
    use nix::unistd::{Pid, getpgid, getpgrp};
    use std::fs;

    /// Returns how many it ended; their own children are ours next.
    pub(super) fn end_children(leaders: &[u32]) -> usize {
        let is_running = |pid: Pid| leaders.contains(&(pid.as_raw() as u32));
        // A child in our own group was inherited from a shell that ran us with `exec`.
        let is_spared = |pid| {
            is_running(pid)
                || getpgid(Some(pid)).is_ok_and(|group| is_running(group) || group == getpgrp())
        };
        let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
        let lists: String = threads
            .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
            .collect();
        let children =
            lists.split_whitespace().filter_map(|pid| pid.parse().ok()).map(Pid::from_raw);
        children
            .filter(|&pid| {
                !is_spared(pid) && kill(pid, Signal::SIGKILL).is_ok() && waitpid(pid, None).is_ok()
            })
            .count()
    }
}
