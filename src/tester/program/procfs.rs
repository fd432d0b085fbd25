//! Reading what Linux tells of processes in `/proc`. Other systems have no such files, so there
//! every process seems to have no children and no size.

use std::fs;

/// The processes that this one has started or adopted, and has not yet waited for.
pub(super) fn children(process: u32) -> Vec<u32> {
    let Ok(threads) = fs::read_dir(format!("/proc/{process}/task")) else { return Vec::new() };

    // Each thread lists only the children that it started itself.
    let mut children = Vec::new();
    for thread in threads.flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().filter_map(|id| id.parse::<u32>().ok()));
    }
    children
}

/// A process's children, their children, and so on.
pub(super) fn descendants(process: u32) -> Vec<u32> {
    let mut found = Vec::new();
    let mut pending = children(process);
    while let Some(descendant) = pending.pop() {
        found.push(descendant);
        pending.extend(children(descendant));
    }
    found
}

/// A file with lines such as `RssAnon:   1204 kB`.
pub(super) struct Sizes(String);

impl Sizes {
    pub(super) fn of_process(process: u32) -> Sizes {
        Sizes(fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default())
    }

    pub(super) fn of_machine() -> Sizes {
        Sizes(fs::read_to_string("/proc/meminfo").unwrap_or_default())
    }

    /// The bytes on the line that starts with this label.
    pub(super) fn bytes(&self, label: &str) -> Option<u64> {
        let rest = self.0.lines().find_map(|line| line.strip_prefix(label))?;
        let kibibytes: u64 = rest.trim().strip_suffix(" kB")?.parse().ok()?;
        Some(kibibytes << 10)
    }
}
