//! Time and memory, beside the judge's limits.

use crate::{judge::Problem, tester::find::Verdict};

/// The CPU time that both problems' judges allow.
pub(super) const JUDGE_SECONDS: f64 = 1.0;
pub(super) const WORST_CASE: &str =
    "--judge-limits tries the statement's worst case, which a real judge's data may never reach";

/// What a run used, the children that it waited for included.
#[derive(Clone, Copy)]
pub(super) struct Usage {
    pub(super) seconds: f64,
    pub(super) bytes: u64,
}

impl Usage {
    pub(super) fn max(self, other: Usage) -> Usage {
        Usage { seconds: self.seconds.max(other.seconds), bytes: self.bytes.max(other.bytes) }
    }

    /// Time, then memory.
    pub(super) fn figures(self) -> [String; 2] {
        let mebibytes = self.bytes as f64 / f64::from(1 << 20);
        [format!("{:.3} s of CPU time", self.seconds), format!("{mebibytes:.1} MiB")]
    }

    /// The limits that it is over.
    pub(super) fn excesses(self, problem: Problem) -> impl Iterator<Item = (Verdict, String)> {
        let slow = (self.seconds > JUDGE_SECONDS).then_some(Verdict::TooSlow);
        let large = (self.bytes > problem.memory_limit()).then_some(Verdict::TooMuchMemory);
        let said = self.figures().map(|it| format!("took {it}, which is over the judge's limit"));
        [slow, large].into_iter().zip(said).filter_map(|(verdict, what)| Some((verdict?, what)))
    }

    /// A warning, if an input full of the maze that used this would be too slow. The quickest of
    /// `all` stands for starting up, and the margin allows for so rough an estimate.
    pub(super) fn forecast(self, all: &[Usage]) -> Option<String> {
        let start_up = all.iter().map(|run| run.seconds).fold(self.seconds, f64::min);
        let seconds = 100.0 * (self.seconds - start_up);
        let cost = format!("100 copies of the hardest maze would take about {seconds:.0} s");
        let warning = format!("{cost}, which is over the judge's limit; {WORST_CASE}");
        (seconds > 2.0 * JUDGE_SECONDS).then_some(warning)
    }
}
