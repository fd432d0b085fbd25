//! Measuring a program through a *launcher*: a small process that does nothing but start it.
//!
//! Linux starts a child's peak memory at its parent's, and ours can be over a judge's limit. So we
//! run our own binary afresh, with [`REPORT`] set. That copy starts the program, waits for it, and
//! writes a *report* to a file, since the standard streams belong to the program. It removes the
//! file's name as soon as it has opened it, so a tester that is killed leaves no file behind.
//!
//! A report is `STATUS MICROSECONDS BYTES`, or just `ERRNO` if the program did not start. A
//! launcher that cannot write it exits with the number of that error.

use super::own_binary::own_binary;
use super::usage::Usage;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, rlim_t, setrlimit};
use nix::sys::time::TimeValLike;
use nix::unistd::getegid;
use std::env;
use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io;
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, Child, Command, ExitCode, ExitStatus};
use std::time::Duration;

/// The environment variable that makes a process a launcher. It names the file for the report.
pub(crate) const REPORT: &str = "DUCKCUBE_LAUNCH_REPORT";

/// The environment variable with the tester's process ID.
const TESTER: &str = "DUCKCUBE_LAUNCHED_BY";

/// What a launcher has to say.
pub(super) enum Report {
    Ended {
        status: ExitStatus,
        usage: Usage,
    },
    NotStarted(io::Error),
    /// It did not live to report, as when the program kills its whole group.
    LauncherKilled,
}

/// The command that starts a launcher. `program` is the program's name and its arguments.
pub(super) fn command(program: &[OsString], report: &Path) -> io::Result<Command> {
    let mut command = Command::new(own_binary()?);
    command.args(program).env(REPORT, report).env(TESTER, process::id().to_string());
    Ok(command)
}

/// The launcher's `main`: runs the program that its arguments name, and writes the report.
pub(crate) fn launch(report: &Path) -> ExitCode {
    match run_and_report(report) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => ExitCode::from(errno(&error)),
    }
}

fn run_and_report(report_path: &Path) -> io::Result<()> {
    let report = OpenOptions::new().write(true).open(report_path)?;
    // The tester has the file open too, and needs no name to read it.
    fs::remove_file(report_path)?;

    match start_program() {
        Ok(program) => see_through(program, &report),
        Err(error) => report.write_all_at(errno(&error).to_string().as_bytes(), 0),
    }
}

fn errno(error: &io::Error) -> u8 {
    error.raw_os_error().and_then(|number| u8::try_from(number).ok()).unwrap_or(u8::MAX)
}

/// Whether the tester has died, and left us to another parent.
#[cfg(target_os = "linux")]
fn is_abandoned() -> bool {
    env::var(TESTER) != Ok(nix::unistd::getppid().to_string())
}

fn start_program() -> io::Result<Child> {
    let mut words = env::args_os().skip(1);
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).env_remove(REPORT).env_remove(TESTER);
    // Naming a group, even our own, makes `std` fork. Otherwise the child would share our memory
    // until it starts the program, and our mapped pages would count towards its peak.
    command.gid(getegid().as_raw());

    #[cfg(target_os = "linux")]
    let program = super::orphans::start(&mut command, is_abandoned);
    #[cfg(not(target_os = "linux"))]
    let program = command.spawn();
    program
}

/// Waits for the program, and reports on it.
fn see_through(mut program: Child, report: &File) -> io::Result<()> {
    let status = program.wait()?;

    // A first report tells the tester that the program has ended. The last one counts what its
    // orphans used as well.
    #[cfg(target_os = "linux")]
    {
        let _ = write_report(report, status);
        super::orphans::wait_for_all();
    }
    write_report(report, status)
}

fn write_report(report: &File, status: ExitStatus) -> io::Result<()> {
    let used = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let microseconds = (used.user_time() + used.system_time()).num_microseconds();
    // Apple's systems count the peak in bytes, and the others in kibibytes.
    let bytes_per_unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let peak_bytes = used.max_rss() * bytes_per_unit;

    // The figures only grow, so the second report covers the first. To truncate the file would
    // make some file systems flush it to the disk.
    let text = format!("{} {microseconds} {peak_bytes}", status.into_raw());
    report.write_all_at(text.as_bytes(), 0)
}

pub(super) fn has_reported(report: &File) -> bool {
    report.metadata().is_ok_and(|file| file.len() > 0)
}

/// The report of a launcher that has ended with this status. The error is the reason why it could
/// not be written or read.
pub(super) fn read_report(report: &File, launcher_status: ExitStatus) -> io::Result<Report> {
    if let Some(errno @ 1..) = launcher_status.code() {
        return Err(io::Error::from_raw_os_error(errno));
    }

    let text = io::read_to_string(report)?;
    let numbers: Vec<u64> = text.split(' ').filter_map(|word| word.parse().ok()).collect();
    match numbers[..] {
        [errno] => Ok(Report::NotStarted(io::Error::from_raw_os_error(errno as i32))),
        [status, microseconds, peak_bytes] => {
            let status = ExitStatus::from_raw(status as i32);
            let usage = Usage { time: Duration::from_micros(microseconds), bytes: peak_bytes };
            Ok(Report::Ended { status, usage })
        }
        _ if launcher_status.success() => Err(io::ErrorKind::InvalidData.into()),
        _ => Ok(Report::LauncherKilled),
    }
}

/// From now on our descendants may use all of their memory for stack, as on a judge, and a crash
/// leaves no core file. Returns the size of that stack, which is less if the system allows no more.
#[allow(clippy::unnecessary_cast, reason = "`rlim_t` has 32 bits on some systems")]
pub(super) fn set_inherited_limits(memory_bytes: u64) -> u64 {
    set_soft_limit(Resource::RLIMIT_STACK, memory_bytes as rlim_t);
    set_soft_limit(Resource::RLIMIT_CORE, 0);
    getrlimit(Resource::RLIMIT_STACK).map_or(memory_bytes, |(soft_limit, _)| soft_limit as u64)
}

/// Gets as near to `wanted` as the system allows. A test is still useful if it refuses.
fn set_soft_limit(resource: Resource, wanted: rlim_t) {
    if let Ok((_soft_limit, hard_limit)) = getrlimit(resource) {
        let _ = setrlimit(resource, wanted.min(hard_limit), hard_limit);
    }
}
