//! Replaying a case in a process of its own.
//!
//! A fuzzer also reports inputs on which the core hangs, eats memory or overflows its stack, and
//! shrinking repeats that many times. Only the end of a process clears up after those. So we run
//! our own binary afresh, as the tester runs anyone's program, with [`KIND`] set. That copy
//! replays the case on its standard input, and prints the difference if there is one.

use crate::corpus::{Case, CoreFailure};
use crate::program::{Job, Stop, Stops, own_binary};
use anyhow::Result;
use duckcube::judge::Problem;
use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::time::Duration;

/// The environment variable that makes a process such a copy. It names a problem, or is [`FEN`].
pub(crate) const KIND: &str = "DUCKCUBE_REPLAY";
const FEN: &str = "fen";

/// When a process that runs the core is ended. libFuzzer calls a run an `oom-` at this size.
pub(super) fn stops(wall_clock: Duration) -> Stops {
    const MOST_BYTES: u64 = 2 << 30;
    Stops { wall_clock, bytes: MOST_BYTES, bytes_with_runtime: MOST_BYTES }
}

/// How the core fails the replay of a case, if it does.
pub(super) fn failure(case: &Case, patience: Duration) -> Result<Option<CoreFailure>> {
    let job = Job {
        command: &[own_binary()?.into()],
        variables: &[(KIND, if case.category.is_fen() { FEN } else { case.problem.name() })],
        input: &case.bytes,
        lines_awaited: 0,
        stops: stops(patience),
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
pub(crate) fn serve(kind: &OsStr) -> Option<ExitCode> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).ok()?;
    let case = match Problem::ALL.into_iter().find(|problem| kind == problem.name()) {
        Some(problem) => Case::of_text(problem, bytes),
        None => (kind == FEN).then(|| Case::of_fen(bytes))?,
    };

    // The replay's own guard ends a copy that hangs, even if its parent is gone.
    match case.replay() {
        Ok(()) => {}
        Err(CoreFailure::Disagreement(difference)) => write!(io::stdout(), "{difference}").ok()?,
        // The oracles report a panic as a difference, but a check that only asserts does not.
        Err(CoreFailure::Panic(panic)) => write!(io::stdout(), "{panic}").ok()?,
        Err(CoreFailure::Hang(_) | CoreFailure::Death(_)) => return None,
    }
    Some(ExitCode::SUCCESS)
}
