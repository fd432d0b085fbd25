//! Running a program once, whatever it does.
//!
//! This puts the input in a file, has a supervisor see the run through, and reads the launcher's
//! report. Nothing is judged here. Whatever goes wrong on our side, such as a full disk, is an
//! error, so that it can never pass for the program's doing.

use super::hints;
#[cfg(unix)]
use super::launcher::{self, Report};
use super::memory::is_runtime;
use super::supervisor::{Remains, Stop, Stops, Supervisor};
use super::usage::Usage;
use crate::files::shown_path;
use anyhow::{Context, Error, Result, anyhow};
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::ExitStatus;
use std::time::Instant;

/// A run that is to be made.
pub(crate) struct Job<'a> {
    /// The program's name, and then its arguments.
    pub(crate) command: &'a [OsString],
    /// What is added to its environment.
    pub(crate) variables: &'a [(&'a str, &'a str)],
    pub(crate) input: &'a [u8],
    /// How many lines it should print. Once they are there, no child of it is waited for.
    pub(crate) lines_awaited: usize,
    pub(crate) stops: Stops,
}

/// A run that is over.
pub(crate) struct Ended {
    pub(crate) status: ExitStatus,
    pub(crate) stop: Option<Stop>,
    pub(crate) stdout: Vec<u8>,
    pub(super) stderr: Vec<u8>,
    pub(super) usage: Usage,
    pub(super) has_runtime: bool,
}

impl Job<'_> {
    pub(crate) fn run(&self) -> Result<Ended> {
        let stdin = input_file(self.input).map_err(no_temporary_file)?;
        let started = Instant::now();
        let (remains, measured) = self.supervise(stdin)?;

        let Remains { status, stop, stdout, stderr, footprint } = remains;
        let mut usage = measured.unwrap_or(Usage { time: started.elapsed(), bytes: 0 });
        // The launcher knows the peak of each process, but not of several at once.
        usage.bytes = usage.bytes.max(footprint.bytes);
        let has_runtime = footprint.has_runtime || is_runtime(self.command[0].as_ref());
        Ok(Ended { status, stop, stdout, stderr, usage, has_runtime })
    }

    /// Runs the program through a launcher, which measures it.
    #[cfg(unix)]
    fn supervise(&self, stdin: File) -> Result<(Remains, Option<Usage>)> {
        let report = tempfile::NamedTempFile::new().map_err(no_temporary_file)?;
        let mut command = launcher::command(self.command, report.path())?;
        command.envs(self.variables.iter().copied());
        let mut remains = Supervisor::start(command, stdin, self.stops)
            .context("cannot start a copy of duckcube")?
            .finish(self.lines_awaited, || launcher::has_reported(report.as_file()))
            .context("cannot wait for the program")?;

        match launcher::read_report(report.as_file(), remains.status).map_err(no_temporary_file)? {
            Report::NotStarted(error) => Err(self.cannot_start(&error)),
            Report::LauncherKilled => Ok((remains, None)),
            Report::Ended { status, usage } => {
                remains.status = status;
                Ok((remains, Some(usage)))
            }
        }
    }

    /// Runs the program directly, unmeasured.
    #[cfg(not(unix))]
    fn supervise(&self, stdin: File) -> Result<(Remains, Option<Usage>)> {
        let mut command = std::process::Command::new(&self.command[0]);
        command.args(&self.command[1..]).envs(self.variables.iter().copied());
        let remains = Supervisor::start(command, stdin, self.stops)
            .map_err(|error| self.cannot_start(&error))?
            .finish(self.lines_awaited, || false)
            .context("cannot wait for the program")?;
        Ok((remains, None))
    }

    fn cannot_start(&self, error: &io::Error) -> Error {
        anyhow!("cannot start {}", hints::about_start(&self.command[0], error))
    }
}

/// The input comes from a file, as on a judge, so a program that ignores it breaks no pipe.
fn input_file(input: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file)
}

fn no_temporary_file(error: io::Error) -> Error {
    anyhow!("cannot write a temporary file in {}: {error}", shown_path(&env::temp_dir()))
}
