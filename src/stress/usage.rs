//! Time and memory, beside the judge's limits.

use crate::judge::Problem;
use std::time::Duration;

/// What both problems' judges allow.
pub(super) const CPU_LIMIT: Duration = Duration::from_secs(1);
pub(super) const WORST_CASE: &str =
    "--judge-limits tries the statement's worst case, which a real judge's data may never reach";

/// What a run used, the children that it waited for included.
#[derive(Clone, Copy)]
pub(super) struct Usage {
    pub(super) seconds: f64,
    pub(super) peak_bytes: u64,
}

impl Usage {
    pub(super) fn max(self, other: Usage) -> Usage {
        let peak_bytes = self.peak_bytes.max(other.peak_bytes);
        Usage { seconds: self.seconds.max(other.seconds), peak_bytes }
    }

    pub(super) fn time(self) -> String {
        format!("{:.3} s of CPU time", self.seconds)
    }

    pub(super) fn memory(self) -> String {
        format!("{:.1} MiB", self.peak_bytes as f64 / f64::from(1 << 20))
    }

    pub(super) fn is_too_slow(self) -> bool {
        self.seconds > CPU_LIMIT.as_secs_f64()
    }

    pub(super) fn is_too_large(self, problem: Problem) -> bool {
        self.peak_bytes > problem.memory_limit()
    }

    /// A warning, if an input full of the maze that used this would be too slow. The quickest of
    /// `all` stands for starting up, and the margin allows for so rough an estimate.
    pub(super) fn forecast(self, all: &[Usage]) -> Option<String> {
        let start_up = all.iter().map(|run| run.seconds).fold(self.seconds, f64::min);
        let seconds = 100.0 * (self.seconds - start_up);
        let cost = format!("100 copies of the hardest maze would take about {seconds:.0} s");
        let is_over = seconds > 2.0 * CPU_LIMIT.as_secs_f64();
        is_over.then(|| format!("{cost}, over the judge's time limit; {WORST_CASE}"))
    }
}
