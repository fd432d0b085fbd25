//! Watching a program's memory while it runs, so that it can be stopped in time. Linux only.
//!
//! A limit on address space would be simpler, but Java, Node and the sanitizers all reserve
//! gigabytes that they never touch. So we look at what is really resident, many times a second.
//!
//! The same look tells a language *runtime*, such as Java's, from a plain program: a runtime has
//! many megabytes of its own code in memory. Judges do not hold that against a solution.

use super::procfs::{Sizes, descendants};

/// A process with this much code in memory is a runtime. C++, Rust and Python stay well below it,
/// and Java, Node and PyPy are well above.
const RUNTIME_CODE: u64 = 12 << 20;

/// A runtime's own memory is taken to be at most this many times its code.
const RUNTIME_SIZE_PER_CODE: u64 = 2;

/// The bounds of [`safe_ceiling`]. A right solution under AddressSanitizer needs the lower one.
const LOWEST_CEILING: u64 = 256 << 20;
const HIGHEST_CEILING: u64 = 1 << 30;

/// The memory that some processes have resident.
#[derive(Clone, Copy, Default)]
pub(super) struct Footprint {
    /// The heaps and stacks of them all.
    data_bytes: u64,
    /// The most that any one has mapped from files. They mostly share those pages.
    code_bytes: u64,
}

impl Footprint {
    pub(super) fn of_descendants(ancestor: u32) -> Footprint {
        let mut footprint = Footprint::default();
        for process in descendants(ancestor) {
            let sizes = Sizes::of_process(process);
            let bytes = |label| sizes.bytes(label).unwrap_or(0);
            footprint.data_bytes += bytes("RssAnon:") + bytes("RssShmem:");
            footprint.code_bytes = footprint.code_bytes.max(bytes("RssFile:"));
        }
        footprint
    }

    pub(super) fn total_bytes(self) -> u64 {
        self.data_bytes + self.code_bytes
    }

    /// The most of it that may be a runtime's own, which is nothing for a plain program.
    pub(super) fn most_for_runtime(self) -> u64 {
        if self.code_bytes < RUNTIME_CODE { 0 } else { RUNTIME_SIZE_PER_CODE * self.code_bytes }
    }

    /// Whether the solution has more than `ceiling`, however much a runtime accounts for.
    pub(super) fn exceeds(self, ceiling: u64) -> bool {
        self.total_bytes() > ceiling + self.most_for_runtime()
    }

    pub(super) fn max(self, other: Footprint) -> Footprint {
        Footprint {
            data_bytes: self.data_bytes.max(other.data_bytes),
            code_bytes: self.code_bytes.max(other.code_bytes),
        }
    }
}

/// What each of so many runs may take without harm to the machine: between them, half of the
/// memory that is free.
pub(super) fn safe_ceiling(jobs: usize) -> u64 {
    let Some(free) = Sizes::of_machine().bytes("MemAvailable:") else { return HIGHEST_CEILING };
    (free / 2 / jobs as u64).clamp(LOWEST_CEILING, HIGHEST_CEILING)
}
