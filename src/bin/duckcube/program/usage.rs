//! Time and memory, as a run uses them or is allowed them.

use std::time::Duration;

pub(super) const MEBIBYTE: u64 = 1 << 20;

/// What a run used or may use, its children included.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    /// CPU time, or where that cannot be measured, the wall clock's.
    pub(crate) time: Duration,
    /// The peak of memory, or 0 where that cannot be measured.
    pub(crate) bytes: u64,
}

impl Usage {
    pub(crate) fn time_in_words(self) -> String {
        let clock = if cfg!(unix) { "of CPU time" } else { "by the wall clock" };
        format!("{:.3} s {clock}", self.time.as_secs_f64())
    }

    /// The longer of the two times, with the larger of the two peaks.
    pub(super) fn max(self, other: Usage) -> Usage {
        Usage { time: self.time.max(other.time), bytes: self.bytes.max(other.bytes) }
    }
}

/// Such as `2.5 MiB`.
pub(crate) fn in_mebibytes(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / MEBIBYTE as f64)
}
