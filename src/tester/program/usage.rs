//! The time and memory that a program uses, held against the judge's limits.

use crate::judge::Problem;
use crate::tester::failure::Limit;
use std::fmt;

/// The CPU time that both problems' judges allow.
pub(crate) const JUDGE_SECONDS: f64 = 1.0;

const MEBIBYTE: f64 = 1024.0 * 1024.0;

/// Such as `2.5 MiB`.
pub(crate) fn in_mebibytes(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / MEBIBYTE)
}

/// What a run used, its children included.
#[derive(Clone, Copy)]
pub(crate) struct Usage {
    pub(crate) cpu_seconds: f64,
    pub(crate) peak_bytes: u64,
}

impl Usage {
    pub(crate) fn time_in_words(self) -> String {
        format!("{:.3} s of CPU time", self.cpu_seconds)
    }

    pub(crate) fn memory_in_words(self) -> String {
        in_mebibytes(self.peak_bytes)
    }

    fn time_excess(self) -> Option<Excess> {
        let is_over = self.cpu_seconds > JUDGE_SECONDS;
        is_over.then(|| Excess { limit: Limit::CpuTime, amount: self.time_in_words() })
    }

    /// The judge's limits that it is over: time first, then memory.
    pub(crate) fn excesses(self, problem: Problem, runtime_bytes: Option<u64>) -> Vec<Excess> {
        let memory = Excess::of_memory(self.peak_bytes, problem, runtime_bytes);
        self.time_excess().into_iter().chain(memory).collect()
    }

    /// The longer of the two times, with the larger of the two peaks.
    fn max(self, other: Usage) -> Usage {
        Usage {
            cpu_seconds: self.cpu_seconds.max(other.cpu_seconds),
            peak_bytes: self.peak_bytes.max(other.peak_bytes),
        }
    }
}

/// A use of more than the judge allows. It prints as words that follow "the program" or "a run".
pub(crate) struct Excess {
    pub(super) limit: Limit,
    amount: String,
}

impl Excess {
    /// `None` if the peak is within the limit, once a runtime's own memory is taken off.
    fn of_memory(peak_bytes: u64, problem: Problem, runtime_bytes: Option<u64>) -> Option<Excess> {
        let own_bytes = peak_bytes.saturating_sub(runtime_bytes.unwrap_or(0));
        let beside = if runtime_bytes.is_some() { " beside its runtime's own" } else { "" };
        let amount = format!("{}{beside}", in_mebibytes(own_bytes));
        (own_bytes > problem.memory_limit()).then_some(Excess { limit: Limit::Memory, amount })
    }
}

impl fmt::Display for Excess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "took {}, which is over the judge's limit", self.amount)
    }
}

/// What a test has measured.
#[derive(Clone, Default)]
pub(crate) struct Measurements {
    /// The longest time and the largest peak of the runs that ended normally.
    pub(crate) worst: Option<Usage>,
    /// The largest peak of any run, however it ended.
    largest_peak_bytes: u64,
    /// The memory that is a language runtime's own. It is measured only if it matters.
    pub(crate) runtime_bytes: Option<u64>,
    /// The run on an input full of the hardest mazes, if one was made just to time it.
    pub(crate) heaviest: Option<Usage>,
}

impl Measurements {
    pub(super) fn record(&mut self, usage: Usage, has_ended_normally: bool) {
        self.largest_peak_bytes = self.largest_peak_bytes.max(usage.peak_bytes);
        if has_ended_normally {
            self.worst = Some(self.worst.map_or(usage, |worst| worst.max(usage)));
        }
    }

    /// The largest peak of any run, if that is more than the judge allows.
    pub(crate) fn memory_excess(&self, problem: Problem) -> Option<Excess> {
        Excess::of_memory(self.largest_peak_bytes, problem, self.runtime_bytes)
    }
}
