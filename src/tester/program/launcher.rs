//! Measuring a program through a *launcher*: a small process that does nothing but start it.
//!
//! Linux starts a child's peak memory at its parent's, and ours can be over a judge's limit. So we
//! run our own binary afresh, with [`REPORT`] set. That copy starts the program, waits for it, and
//! writes a *report* to a file, since the standard streams belong to the program.
//!
//! A report is `STATUS MICROSECONDS BYTES`, or just `ERRNO` if the program did not start.

use super::own_binary;
use super::usage::Usage;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, rlim_t, setrlimit};
use nix::sys::time::TimeValLike;
use nix::unistd::getegid;
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};

/// The environment variable that makes a process a launcher. It names the file for the report.
pub(crate) const REPORT: &str = "DUCKCUBE_LAUNCH_REPORT";

/// What a launcher reports of a program that started.
pub(super) struct Report {
    pub(super) status: ExitStatus,
    pub(super) usage: Usage,
}

/// The command that starts a launcher. `program` is the program's name and its arguments.
pub(super) fn command(program: &[OsString], report: &Path) -> io::Result<Command> {
    let mut command = Command::new(own_binary()?);
    command.args(program).env(REPORT, report);
    Ok(command)
}

/// The launcher's `main`: runs the program that its arguments name, and writes the report.
pub(crate) fn launch(report: &OsStr) -> io::Result<()> {
    let text = match run_program() {
        Ok(status) => measure(status)?,
        Err(error) => error.raw_os_error().unwrap_or(0).to_string(),
    };
    fs::write(report, text)
}

fn run_program() -> io::Result<ExitStatus> {
    let mut words = env::args_os().skip(1);
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).env_remove(REPORT);
    // Naming a group, even our own, makes `std` fork. Otherwise the child would share our memory
    // until it starts the program, and our mapped pages would count towards its peak.
    command.gid(getegid().as_raw());

    #[cfg(target_os = "linux")]
    let status = super::orphans::run_and_end_orphans(&mut command);
    #[cfg(not(target_os = "linux"))]
    let status = command.status();
    status
}

/// The text of the report on a program that has ended with this status.
fn measure(status: ExitStatus) -> io::Result<String> {
    let used = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let microseconds = (used.user_time() + used.system_time()).num_microseconds();
    // Apple's systems count the peak in bytes, and the others in kibibytes.
    let bytes_per_unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let peak_bytes = used.max_rss() * bytes_per_unit;
    Ok(format!("{} {microseconds} {peak_bytes}", status.into_raw()))
}

/// What a launcher reported, or `None` if it did not live to. The error is the one with which the
/// program failed to start.
pub(super) fn read_report(report: &Path) -> io::Result<Option<Report>> {
    let text = fs::read_to_string(report).unwrap_or_default();
    let numbers: Vec<u64> = text.split(' ').filter_map(|word| word.parse().ok()).collect();
    match numbers[..] {
        [errno] => Err(io::Error::from_raw_os_error(errno as i32)),
        [status, microseconds, peak_bytes] => {
            let status = ExitStatus::from_raw(status as i32);
            let usage = Usage { cpu_seconds: microseconds as f64 / 1e6, peak_bytes };
            Ok(Some(Report { status, usage }))
        }
        _ => Ok(None),
    }
}

/// From now on our descendants may use all of their memory for stack, as on a judge, and a crash
/// leaves no core file.
pub(super) fn set_inherited_limits(memory_bytes: u64) {
    set_soft_limit(Resource::RLIMIT_STACK, memory_bytes as rlim_t);
    set_soft_limit(Resource::RLIMIT_CORE, 0);
}

/// From now on an allocation fails rather than take us past this size, and leaves no core file.
pub(crate) fn limit_own_memory(bytes: u64) {
    set_soft_limit(Resource::RLIMIT_DATA, bytes as rlim_t);
    set_soft_limit(Resource::RLIMIT_CORE, 0);
}

/// Gets as near to `wanted` as the system allows. A test is still useful if it refuses.
fn set_soft_limit(resource: Resource, wanted: rlim_t) {
    if let Ok((_soft_limit, hard_limit)) = getrlimit(resource) {
        let _ = setrlimit(resource, wanted.min(hard_limit), hard_limit);
    }
}
