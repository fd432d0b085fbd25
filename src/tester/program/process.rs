//! Running a program once, whatever it does.
//!
//! This puts the input in a file, has a supervisor see the run through, and reads the launcher's
//! report. Nothing is judged here. Whatever goes wrong on our side, such as a full disk, is a
//! [`Halt`], so that it can never pass for the program's doing.

use super::halt::{self, Halt};
use super::hints;
#[cfg(unix)]
use super::launcher::{self, Report};
use super::supervisor::{Limits, Remains, Supervisor};
use super::usage::Usage;
use crate::judge::Problem;
use crate::tester::samples::Sample;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::time::Duration;

/// A program, and what it is held to.
pub(crate) struct Program {
    /// Its name, and then its arguments.
    pub(crate) command: Vec<OsString>,
    pub(crate) problem: Problem,
    /// By the wall clock, which a sleeping program uses up too.
    pub(crate) time_limit: Duration,
    /// Whether the judge's limits on CPU time and memory are enforced.
    pub(crate) judge_limits: bool,
}

/// A run that is over.
pub(super) struct Ended {
    /// Its status is the program's own.
    pub(super) remains: Remains,
    /// `None` where it could not be measured.
    pub(super) usage: Option<Usage>,
}

impl Program {
    /// Readies this process for running the program. Call it once, before the first run.
    pub(super) fn prepare(&self) -> Result<(), Halt> {
        #[cfg(unix)]
        launcher::set_inherited_limits(self.problem.memory_limit());
        halt::catch_interruptions().map_err(|error| Halt::System { action: "catch Ctrl-C", error })
    }

    /// The bytes of stack that the program gets, if this system allows less than a judge gives.
    pub(crate) fn reduced_stack(&self) -> Option<u64> {
        #[cfg(unix)]
        let most = launcher::largest_stack();
        #[cfg(not(unix))]
        let most: Option<u64> = None;
        most.filter(|&bytes| bytes < self.problem.memory_limit())
    }

    /// Runs the program through a launcher, which measures it.
    #[cfg(unix)]
    pub(super) fn run(&self, sample: &Sample, limits: Limits) -> Result<Ended, Halt> {
        let stdin = input_file(&sample.text).map_err(no_temporary_file)?;
        let report = tempfile::NamedTempFile::new().map_err(no_temporary_file)?;
        let supervisor = launcher::command(&self.command, report.path())
            .and_then(|command| Supervisor::start(command, stdin, limits))
            .map_err(|error| Halt::System { action: "start a copy of duckcube", error })?;
        let mut remains = supervisor
            .finish(sample.input.case_count(), || launcher::has_reported(report.as_file()))
            .map_err(cannot_wait)?;

        match launcher::read_report(report.as_file(), remains.status).map_err(no_temporary_file)? {
            Report::NotStarted(error) => Err(self.cannot_start(&error)),
            Report::LauncherKilled => Ok(Ended { remains, usage: None }),
            Report::Ended { status, mut usage } => {
                remains.status = status;
                // The launcher knows the peak of each process, but not of several at once.
                usage.peak_bytes = usage.peak_bytes.max(remains.footprint.total_bytes());
                Ok(Ended { remains, usage: Some(usage) })
            }
        }
    }

    /// Runs the program directly, unmeasured.
    #[cfg(not(unix))]
    pub(super) fn run(&self, sample: &Sample, limits: Limits) -> Result<Ended, Halt> {
        let stdin = input_file(&sample.text).map_err(no_temporary_file)?;
        let mut command = std::process::Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        let supervisor =
            Supervisor::start(command, stdin, limits).map_err(|error| self.cannot_start(&error))?;
        let remains =
            supervisor.finish(sample.input.case_count(), || false).map_err(cannot_wait)?;
        Ok(Ended { remains, usage: None })
    }

    fn cannot_start(&self, error: &io::Error) -> Halt {
        Halt::CannotStart(hints::about_start(&self.command[0], error))
    }
}

/// The input comes from a file, as on a judge, so a program that ignores it breaks no pipe.
fn input_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

fn no_temporary_file(error: io::Error) -> Halt {
    Halt::TemporaryFile { folder: std::env::temp_dir(), error }
}

fn cannot_wait(error: io::Error) -> Halt {
    Halt::System { action: "wait for the program", error }
}
