//! The time and memory that a program may take, and its verdict if it takes more.
//!
//! There are two sets of limits. What is *allowed* decides the verdict, and is the judge's unless
//! the user says otherwise. The *stops* end a run, and lie far beyond that, so that a slow or
//! sanitised program still gets as far as its wrong answer.

use super::hints;
use super::memory::safe_ceiling;
use super::pipe::OUTPUT_LIMIT;
use super::process::Ended;
use super::supervisor::{Stop, Stops};
use super::usage::{MEBIBYTE, Usage, in_mebibytes};
use duckcube::differential::tester::{Abort, Verdict};
use duckcube::judge::Problem;
use std::time::Duration;

/// A run is stopped after this long by the wall clock. It is enough for a plain search in Python.
const PATIENCE: Duration = Duration::from_secs(5);

/// Judges give a language such as Java more. Here it gets this many times the time, and this much
/// more memory, of which Java and Node take two thirds before they do anything.
const RUNTIME_TIME_FACTOR: u32 = 2;
const RUNTIME_BYTES: u64 = 64 * MEBIBYTE;

/// Left alone, Java and Node size their heaps by the machine, and let hundreds of megabytes of
/// garbage pile up. Judges start them with small heaps. These still grow as far as a solution
/// needs.
pub(super) const SMALL_HEAPS: [(&str, &str); 2] =
    [("JAVA_TOOL_OPTIONS", "-Xms16m -Xmn8m"), ("NODE_OPTIONS", "--max-semi-space-size=4")];

/// What the strictest judge of a problem allows.
pub(crate) fn judges_limits(problem: Problem) -> Usage {
    let mebibytes = match problem {
        Problem::Cube => 32,
        Problem::Duck => 128,
    };
    Usage { time: Duration::from_secs(1), bytes: mebibytes * MEBIBYTE }
}

/// The limits that the user has asked for.
pub(crate) struct Limits {
    pub(crate) problem: Problem,
    /// Each of these takes the place of the judge's, for any language.
    pub(crate) time: Option<Duration>,
    pub(crate) bytes: Option<u64>,
    /// Whether a run fails as soon as it takes more than is allowed, without waiting for the
    /// search.
    pub(crate) are_strict: bool,
}

impl Limits {
    pub(crate) fn allowed(&self, has_runtime: bool) -> Usage {
        let Usage { mut time, mut bytes } = judges_limits(self.problem);
        if has_runtime {
            time *= RUNTIME_TIME_FACTOR;
            bytes += RUNTIME_BYTES;
        }
        Usage { time: self.time.unwrap_or(time), bytes: self.bytes.unwrap_or(bytes) }
    }

    /// For runs of which so many go at once.
    pub(super) fn stops(&self, jobs: usize) -> Stops {
        let lenience = if self.are_strict { 0 } else { safe_ceiling(jobs) };
        Stops {
            wall_clock: self.time.unwrap_or(PATIENCE),
            bytes: self.allowed(false).bytes.max(lenience),
            bytes_with_runtime: self.allowed(true).bytes.max(lenience),
        }
    }

    /// What kept a run from a normal end. A stop comes before a crash, which is only its
    /// consequence.
    pub(super) fn mishap(&self, ended: &Ended) -> Option<Abort> {
        let (verdict, deed) = if ended.stdout.len() > OUTPUT_LIMIT {
            (Verdict::OutputLimit, format!("printed more than {} MiB", OUTPUT_LIMIT >> 20))
        } else if ended.stop == Some(Stop::OutOfMemory) {
            let taken = in_mebibytes(ended.usage.bytes);
            let allowed = self.allowed(ended.has_runtime).bytes >> 20;
            let deed = format!("needs at least {taken}, where it was stopped");
            (Verdict::MemoryLimit, format!("{deed}; the limit is {allowed} MiB"))
        } else if ended.stop == Some(Stop::OutOfTime) {
            let seconds = self.time.unwrap_or(PATIENCE).as_secs_f64();
            (Verdict::TimeLimit, format!("needs at least {seconds} s, after which it was stopped"))
        } else if !ended.status.success() {
            (Verdict::RuntimeError, hints::about_status(ended.status))
        } else {
            return None;
        };
        Some(Abort { verdict, description: format!("the program {deed}"), has_finished: false })
    }

    /// What a run that ended normally took too much of. Memory comes first, as it varies less.
    pub(super) fn excess(&self, ended: &Ended) -> Option<Abort> {
        let Ended { usage, has_runtime, .. } = *ended;
        let allowed = self.allowed(has_runtime);
        let (verdict, taken, limit) = if usage.bytes > allowed.bytes {
            (
                Verdict::MemoryLimit,
                in_mebibytes(usage.bytes),
                format!("{} MiB", allowed.bytes >> 20),
            )
        } else if usage.time > allowed.time {
            (Verdict::TimeLimit, usage.time_in_words(), format!("{} s", allowed.time.as_secs_f64()))
        } else {
            return None;
        };
        let description = format!("the program took {taken}, and the limit is {limit}");
        Some(Abort { verdict, description, has_finished: true })
    }
}
