//! Running a fuzz target's check in a process of its own.
//!
//! A fuzzer also reports inputs on which the core hangs, eats memory or overflows its stack, and
//! shrinking repeats that many times. Only the end of a process clears up after those. So we run
//! our own binary afresh, with [`TARGET`] set. That copy checks the bytes on its standard input,
//! prints the difference if there is one, and says by its exit status what it found.

use super::error::{CorpusError, Result};
use super::guard::guarded;
use crate::differential::Target;
use crate::tester::own_binary;
use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::process::{Command, ExitCode, Output, Stdio};
use std::time::Duration;

/// The environment variable that makes a process such a copy. It names the target, and the only
/// argument is the patience in milliseconds.
pub(crate) const TARGET: &str = "DUCKCUBE_CHECK_TARGET";

// The exit statuses of the copy. With any other it has died.
const PASSES: u8 = 0;
const DIFFERS: u8 = 10;
const HANGS: u8 = 11;

/// How the core fails a target's check on these bytes, if it does.
pub(super) fn failure(
    target: Target,
    bytes: &[u8],
    patience: Duration,
) -> Result<Option<CorpusError>> {
    let output = run_copy(target, bytes, patience)
        .map_err(|error| CorpusError::System { action: "run the core in a process", error })?;
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();

    Ok(match output.status.code().and_then(|code| u8::try_from(code).ok()) {
        Some(PASSES) => None,
        Some(DIFFERS) => Some(CorpusError::Disagreement(printed)),
        Some(HANGS) => Some(CorpusError::Hang(patience)),
        _ => Some(CorpusError::Death(output.status)),
    })
}

fn run_copy(target: Target, bytes: &[u8], patience: Duration) -> io::Result<Output> {
    let mut copy = Command::new(own_binary()?)
        .env(TARGET, target.name())
        .arg(patience.as_millis().to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    // It reads all of its input before it writes, so the two pipes cannot block each other.
    copy.stdin.take().expect("standard input is piped").write_all(bytes)?;
    copy.wait_with_output()
}

/// The copy's `main`. It returns `None` if it was not started as [`failure`] starts it.
pub(crate) fn serve(target_name: &OsStr) -> Option<ExitCode> {
    let target = *Target::ALL.iter().find(|target| target_name == target.name())?;
    let milliseconds = std::env::args_os().nth(1)?.to_str()?.parse().ok()?;
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).ok()?;

    #[cfg(unix)]
    {
        /// libFuzzer calls a run an `oom-` at this size.
        const MOST_MEMORY: u64 = 2 << 30;
        crate::tester::launcher::limit_own_memory(MOST_MEMORY);
    }

    let difference =
        match guarded(Duration::from_millis(milliseconds), move || target.check(&bytes)) {
            Ok(Ok(())) => return Some(PASSES.into()),
            Ok(Err(mismatch)) => mismatch.difference().to_string(),
            Err(CorpusError::Hang(_)) => return Some(HANGS.into()),
            Err(panic) => panic.to_string(),
        };
    io::stdout().write_all(difference.as_bytes()).ok()?;
    Some(DIFFERS.into())
}
