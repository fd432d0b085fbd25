//! Measuring a program through a small process that does nothing but start it.
//!
//! Linux starts a child's peak memory at its parent's, and ours can be over a judge's limit. So
//! we run ourselves afresh, and that copy starts the program, waits, and writes what it used.

use super::usage::Usage;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::{sys::time::TimeValLike, unistd::getegid};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::{env, ffi::OsStr, fs, io, path::Path};

/// Set for a launcher alone: the file for its report. Its arguments are the program's.
pub(crate) const REPORT: &str = "DUCKCUBE_LAUNCH_REPORT";

/// Starts a launcher, once the program's words are added.
pub(super) fn command(report: &Path) -> io::Result<Command> {
    // This name for ourselves holds even if the binary is rebuilt meanwhile.
    let own = Path::new("/proc/self/exe");
    let mut command = Command::new(if own.exists() { own.into() } else { env::current_exe()? });
    command.env(REPORT, report);
    Ok(command)
}

/// The launcher's whole life.
pub(crate) fn launch(report: &OsStr) -> io::Result<()> {
    let mut words = env::args_os().skip(1);
    let mut command = Command::new(words.next().unwrap_or_default());
    // Naming a group makes `std` fork, so the child starts without even our mapped pages.
    command.args(words).env_remove(REPORT).gid(getegid().as_raw());
    #[cfg(target_os = "linux")]
    let status = super::orphans::run_without_leaving_any(&mut command);
    #[cfg(not(target_os = "linux"))]
    let status = command.status();
    let used = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let micros = (used.user_time() + used.system_time()).num_microseconds();
    let bytes = used.max_rss() * if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let ended = status.map(|status| format!("{} {micros} {bytes}", status.into_raw()));
    fs::write(report, ended.unwrap_or_else(|error| error.raw_os_error().unwrap_or(0).to_string()))
}

/// What a launcher wrote, if it lived to; an error if the program did not start.
pub(super) fn read(report: &Path) -> io::Result<Option<(ExitStatus, Usage)>> {
    let text = fs::read_to_string(report).unwrap_or_default();
    match text.split(' ').flat_map(str::parse).collect::<Vec<u64>>()[..] {
        [errno] => Err(io::Error::from_raw_os_error(errno as i32)),
        [status, micros, bytes] => {
            let usage = Usage { seconds: micros as f64 / 1e6, bytes };
            Ok(Some((ExitStatus::from_raw(status as i32), usage)))
        }
        _ => Ok(None),
    }
}

/// From now on children dump no core, and may use all of `memory` for stack, as on a judge.
pub(super) fn set_limits(memory: u64) {
    for (what, wanted) in [(Resource::RLIMIT_STACK, memory as _), (Resource::RLIMIT_CORE, 0)] {
        let _ = getrlimit(what).and_then(|(_, most)| setrlimit(what, most.min(wanted), most));
    }
}
