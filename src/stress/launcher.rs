//! Measuring a program through a small process that does nothing but start it.
//!
//! Linux starts a child's peak memory at its parent's, and ours can be over a judge's limit. So
//! we run ourselves afresh, and that copy starts the program, waits, and writes what it used.

use std::time::Duration;

/// Set for a launcher alone: the file for its report. Its arguments are the program's.
pub(crate) const REPORT: &str = "DUCKCUBE_LAUNCH_REPORT";

/// What a run used, the children that it waited for included.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub(super) cpu: Duration,
    pub(super) peak_bytes: u64,
}

#[cfg(unix)]
pub(crate) use unix::*;

#[cfg(unix)]
mod unix {
    use super::{Duration, REPORT, Usage};
    use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
    use nix::sys::time::TimeValLike;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Command, ExitStatus};
    use std::{env, fs, io};

    /// The launcher's whole life.
    pub(crate) fn launch(report: &std::ffi::OsStr) -> io::Result<()> {
        let mut words = env::args_os().skip(1);
        let mut command = Command::new(words.next().unwrap_or_default());
        // Naming a group makes `std` fork, so the child starts without even our mapped pages.
        let ran =
            command.args(words).env_remove(REPORT).gid(nix::unistd::getegid().as_raw()).status();
        let used = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let cpu = (used.user_time() + used.system_time()).num_microseconds();
        match ran {
            Ok(status) => {
                fs::write(report, format!("{} {cpu} {}", status.into_raw(), used.max_rss() * unit))
            }
            Err(error) => fs::write(report, error.raw_os_error().unwrap_or_default().to_string()),
        }
    }

    /// What a launcher wrote, if it lived to; an error if the program did not start.
    pub(in crate::stress) fn read(report: &str) -> Option<io::Result<(ExitStatus, Usage)>> {
        match report.split(' ').map(str::parse).collect::<Result<Vec<u64>, _>>().ok()?[..] {
            [errno] => Some(Err(io::Error::from_raw_os_error(errno as i32))),
            [status, cpu, peak_bytes] => {
                let usage = Usage { cpu: Duration::from_micros(cpu), peak_bytes };
                Some(Ok((ExitStatus::from_raw(status as i32), usage)))
            }
            _ => None,
        }
    }

    /// From now on children get this much stack, as far as the system allows, and dump no core.
    pub(in crate::stress) fn set_limits(stack_bytes: u64) {
        for (resource, wanted) in
            [(Resource::RLIMIT_STACK, stack_bytes as _), (Resource::RLIMIT_CORE, 0)]
        {
            let _ = getrlimit(resource)
                .and_then(|(_, most)| setrlimit(resource, most.min(wanted), most));
        }
    }
}
