//! Running a fuzz target's check in a process of its own.
//!
//! A fuzzer also reports inputs on which the core hangs, eats memory or overflows its stack, and
//! shrinking repeats that many times. Only the end of a process clears up after those. So we run
//! our own binary afresh, as the tester runs anyone's program, with [`TARGET`] set. That copy
//! checks the bytes on its standard input, and prints the difference if there is one.

use super::guard::{CoreFailure, guarded};
use crate::program::{Job, Stop, Stops, own_binary};
use anyhow::Result;
use duckcube::differential::Target;
use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::time::Duration;

/// The environment variable that makes a process such a copy. It names the target.
pub(crate) const TARGET: &str = "DUCKCUBE_CHECK_TARGET";

/// libFuzzer calls a run an `oom-` at this size.
const MOST_BYTES: u64 = 2 << 30;

/// How the core fails a target's check on these bytes, if it does.
pub(super) fn failure(
    target: Target,
    bytes: &[u8],
    patience: Duration,
) -> Result<Option<CoreFailure>> {
    let job = Job {
        command: &[own_binary()?.into()],
        variables: &[(TARGET, target.name())],
        input: bytes,
        lines_awaited: 0,
        stops: Stops { wall_clock: patience, bytes: MOST_BYTES, bytes_with_runtime: MOST_BYTES },
    };
    let ended = job.run()?;
    Ok(if ended.stop == Some(Stop::OutOfTime) {
        Some(CoreFailure::Hang(patience))
    } else if !ended.status.success() {
        Some(CoreFailure::Death(ended.status))
    } else {
        let difference = String::from_utf8_lossy(&ended.stdout).into_owned();
        (!difference.is_empty()).then_some(CoreFailure::Disagreement(difference))
    })
}

/// The copy's `main`. It returns `None` if it was not started as [`failure`] starts it.
pub(crate) fn serve(target_name: &OsStr) -> Option<ExitCode> {
    let target = *Target::ALL.iter().find(|target| target_name == target.name())?;
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).ok()?;

    // The guard ends a copy that hangs, even if its parent is gone.
    if let Err(mismatch) = guarded(&target.decode(&bytes), move || target.check(&bytes)).ok()? {
        io::stdout().write_all(mismatch.difference().as_bytes()).ok()?;
    }
    Some(ExitCode::SUCCESS)
}
