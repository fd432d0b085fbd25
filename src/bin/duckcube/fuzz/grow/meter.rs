//! Measuring which source of the core some inputs reach.
//!
//! A fuzzer counts the edges of the compiled code, and most of those are in library code that was
//! inlined. `rustc -C instrument-coverage` counts *regions* of the source instead: stretches that
//! run whole or not at all. The two programs in `fuzz/reach` do the work. `replay` is built with
//! that flag and runs the checks, and `regions` reads the profile that it leaves.

use super::kept::Kept;
use super::region::Reach;
use crate::corpus::{Case, patience_for};
use crate::fuzz::{build, isolated, regression};
use crate::program::Job;
use anyhow::{Context, Result, bail};
use std::fmt::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::Duration;

/// The error for an input that cannot be measured, because the core fails on it.
pub(super) struct FailingCase(pub(super) Case);

impl fmt::Debug for FailingCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the core fails on {}", self.0.bytes.escape_ascii())
    }
}

impl fmt::Display for FailingCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for FailingCase {}

pub(crate) struct Meter {
    replay: PathBuf,
    regions: PathBuf,
}

impl Meter {
    /// Builds the two programs, from the checkout that is the current folder.
    pub(crate) fn build() -> Result<Meter> {
        let binaries = build::reach_tools()?;
        Ok(Meter { replay: binaries.join("replay"), regions: binaries.join("regions") })
    }

    /// What the inputs reach together. They are dealt out in turn to a process for each processor,
    /// so that the large ones at the end are spread. The error may be a [`FailingCase`].
    pub(super) fn reach_of(&self, inputs: &[&Kept]) -> Result<Reach> {
        let jobs = thread::available_parallelism().map_or(1, usize::from);
        let share = |job| Vec::from_iter(inputs.iter().copied().skip(job).step_by(jobs));
        thread::scope(|scope| {
            let shares = (0..jobs.min(inputs.len().max(1))).map(share);
            let workers = Vec::from_iter(shares.map(|it| scope.spawn(move || self.measure(it))));
            let mut reach = Reach::default();
            for worker in workers {
                reach.extend(worker.join().expect("no worker panics")?);
            }
            Ok(reach)
        })
    }

    fn measure(&self, inputs: Vec<&Kept>) -> Result<Reach> {
        let profile = tempfile::NamedTempFile::new().context("cannot create a temporary file")?;
        let job = Job {
            command: &[self.replay.clone().into()],
            variables: &[("LLVM_PROFILE_FILE", &profile.path().to_string_lossy())],
            input: &request_for(&inputs).into_bytes(),
            lines_awaited: 0,
            stops: isolated::stops(patience(&inputs)),
        };
        let ended = job.run()?;

        if !ended.status.success() {
            // It prints a byte for each input that has passed.
            let Some(suspect) = inputs.get(ended.stdout.len()) else { bail!("`replay` has died") };
            return match regression::failure_on(&suspect.case)? {
                Some(_) => Err(FailingCase(suspect.case.clone()).into()),
                None => bail!("`replay` ended with {}, on an input that passes", ended.status),
            };
        }
        let listing =
            build::output(Command::new(&self.regions).arg(&self.replay).arg(profile.path()))?;
        Reach::parse(&listing).context("`regions` has printed a line that is no region")
    }
}

/// A line for each input, with the name of each of its targets and that target's bytes in hex.
fn request_for(inputs: &[&Kept]) -> String {
    let mut request = String::new();
    for input in inputs {
        for (target, bytes) in &input.checks {
            request += target.name();
            request.push(':');
            bytes.iter().for_each(|byte| write!(request, "{byte:02x}").expect("a string has room"));
            request.push(' ');
        }
        request.push('\n');
    }
    request
}

/// The usual patience for the longest input, and a little for each of the others.
fn patience(inputs: &[&Kept]) -> Duration {
    const FOR_EACH_INPUT: Duration = Duration::from_millis(100);
    let longest = inputs.iter().map(|input| patience_for(&input.case.bytes)).max();
    longest.unwrap_or(patience_for(b"")) + FOR_EACH_INPUT * inputs.len() as u32
}
