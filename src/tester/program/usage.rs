//! The time and memory that a program uses, held against the judge's limits.

use crate::judge::Problem;
use crate::tester::failure::Limit;
use crate::tester::heavy::HARDEST;
use crate::tester::samples::Sample;
use std::fmt;

/// The CPU time that both problems' judges allow.
pub(crate) const JUDGE_SECONDS: f64 = 1.0;

/// A forecast is rough, so it counts only if it is more than this many times the limit.
const FORECAST_MARGIN: f64 = 2.0;

const MEBIBYTE: f64 = 1024.0 * 1024.0;

/// What a run used, the children that it waited for included.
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
        format!("{:.1} MiB", self.peak_bytes as f64 / MEBIBYTE)
    }

    /// The judge's limits that it is over: time first, then memory.
    pub(crate) fn excesses(self, problem: Problem) -> Vec<Excess> {
        let mut excesses = Vec::new();
        if self.cpu_seconds > JUDGE_SECONDS {
            excesses.push(Excess { limit: Limit::CpuTime, amount: self.time_in_words() });
        }
        if self.peak_bytes > problem.memory_limit() {
            excesses.push(Excess { limit: Limit::Memory, amount: self.memory_in_words() });
        }
        excesses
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

impl fmt::Display for Excess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "took {}, which is over the judge's limit", self.amount)
    }
}

/// What a test has measured, over all the runs that ended normally.
#[derive(Clone, Default)]
pub(crate) struct Measurements {
    usages: Vec<Usage>,
    /// The first run on the hardest maze of the corpus.
    on_hardest_maze: Option<Usage>,
}

impl Measurements {
    pub(super) fn record(&mut self, sample: &Sample, usage: Usage) {
        self.usages.push(usage);
        if self.on_hardest_maze.is_none() && sample.text == HARDEST[0] {
            self.on_hardest_maze = Some(usage);
        }
    }

    /// The longest time and the largest peak, or `None` if nothing was measured.
    pub(crate) fn worst(&self) -> Option<Usage> {
        self.usages.iter().copied().reduce(Usage::max)
    }

    /// The seconds that an input full of the hardest maze would take, if that is clearly too long.
    pub(crate) fn forecast_over_limit(&self) -> Option<f64> {
        let hardest = self.on_hardest_maze?.cpu_seconds;
        // The quickest run stands for the cost of starting up, which an input pays only once.
        let start_up = self.usages.iter().map(|usage| usage.cpu_seconds).fold(hardest, f64::min);
        let forecast = Problem::Cube.max_cases() as f64 * (hardest - start_up);
        (forecast > FORECAST_MARGIN * JUDGE_SECONDS).then_some(forecast)
    }
}
