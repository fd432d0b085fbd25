//! How a run ended, in a judge's terms.

use super::launcher::Usage;
use super::program::OUTPUT_LIMIT;
use std::process::ExitStatus;
use std::time::Duration;

/// What both problems' judges allow.
pub(super) const CPU_LIMIT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(super) enum End {
    Exited(ExitStatus),
    /// It was stopped after so long by the wall clock.
    TimedOut(Duration),
    Flooded,
    OverCpuLimit(Duration),
    OverMemoryLimit(u64),
}

/// A run, but for its standard output.
#[derive(Clone)]
pub(super) struct Run {
    pub(super) end: End,
    /// Only its end.
    pub(super) stderr: String,
    /// `None` where the platform cannot measure, or if the run was stopped.
    pub(super) usage: Option<Usage>,
}

pub(super) fn mebibytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}

impl End {
    /// The code and the name of the verdict on a run that failed.
    pub(super) fn verdict(self) -> (&'static str, &'static str) {
        match self {
            End::Exited(status) if status.success() => ("WA", "wrong answer"),
            End::Exited(_) => ("RE", "runtime error"),
            End::TimedOut(_) | End::OverCpuLimit(_) => ("TLE", "time limit exceeded"),
            End::Flooded => ("OLE", "output limit exceeded"),
            End::OverMemoryLimit(_) => ("MLE", "memory limit exceeded"),
        }
    }

    pub(super) fn sentence(self) -> String {
        let what = match self {
            End::Exited(status) => {
                let name = status.code().and_then(windows_crash).map(|name| format!(" ({name})"));
                format!("ended with {status}{}", name.unwrap_or_default())
            }
            End::TimedOut(limit) => format!(
                "was still running after {} s, with no other case running",
                limit.as_secs_f64()
            ),
            End::Flooded => format!("printed more than {} MiB", OUTPUT_LIMIT >> 20),
            End::OverCpuLimit(cpu) => {
                format!("took {:.2} s of CPU time, and the judge allows 1 s", cpu.as_secs_f64())
            }
            End::OverMemoryLimit(peak) => {
                format!("took {:.1} MiB, which is over the judge's limit", mebibytes(peak))
            }
        };
        format!("the program {what}")
    }
}

/// Windows gives a crash as an exit code, and names none. No code elsewhere is this large.
fn windows_crash(code: i32) -> Option<&'static str> {
    Some(match code as u32 {
        0xC000_0005 => "access violation: a bad pointer or index",
        0xC000_001D => "illegal instruction: often a function that lacks its return",
        0xC000_0094 => "integer division by zero",
        0xC000_00FD => {
            "stack overflow: a judge gives more stack than Windows does, so link with -Wl,--stack,33554432"
        }
        0xC000_0135 | 0xC000_0139 => "a DLL is missing or too old: link with -static",
        0xC000_0374 => "heap corruption",
        0xC000_0409 => "abort, or a write past an array on the stack",
        _ => return None,
    })
}

#[test]
fn a_windows_crash_has_a_name() {
    assert!(windows_crash(-1_073_741_819).unwrap().starts_with("access violation"));
    assert_eq!(windows_crash(5), None);
}
