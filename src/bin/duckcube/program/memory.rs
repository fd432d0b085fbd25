//! Watching a program's memory while it runs, so that it can be stopped in time.
//!
//! A limit on address space would be simpler, but Java, Node and the sanitizers all reserve
//! gigabytes that they never touch. So we look at what is really resident, many times a second.
//! Only Linux tells that, and elsewhere nothing is seen.

#[cfg(target_os = "linux")]
use procfs::{Current, Meminfo, process::Process};
use std::path::Path;

/// The programs that take tens of megabytes, and much of a second, before a solution starts.
const RUNTIMES: [&str; 8] = ["java", "node", "nodejs", "deno", "bun", "pypy", "dotnet", "mono"];

/// What some processes have in memory.
#[derive(Clone, Copy, Default)]
pub(super) struct Footprint {
    /// A page that several of them share counts once.
    pub(super) bytes: u64,
    /// Whether one of them is a language's runtime.
    pub(super) has_runtime: bool,
}

/// Goes by the name of the file, as a judge goes by the language. A version may follow it.
pub(super) fn is_runtime(program: &Path) -> bool {
    let name = program.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let first_word = name.split(|character: char| !character.is_alphabetic()).next();
    first_word.is_some_and(|word| RUNTIMES.contains(&word))
}

#[cfg(target_os = "linux")]
pub(super) fn of_descendants(ancestor: u32) -> Footprint {
    let mut footprint = Footprint::default();
    let mut pending = children(ancestor);
    while let Some(id) = pending.pop() {
        pending.extend(children(id));
        // It may end at any moment, and then takes nothing.
        let Ok(process) = Process::new(id as i32) else { continue };
        footprint.has_runtime |= process.exe().is_ok_and(|program| is_runtime(&program));
        for sizes in process.smaps_rollup().iter().flat_map(|all| &all.memory_map_rollup) {
            // The *proportional set size* divides each page among the processes that share it.
            footprint.bytes += sizes.extension.map.get("Pss").unwrap_or(&0);
        }
    }
    footprint
}

#[cfg(not(target_os = "linux"))]
pub(super) fn of_descendants(_ancestor: u32) -> Footprint {
    Footprint::default()
}

/// The processes that this one has started or adopted, and has not yet waited for.
#[cfg(target_os = "linux")]
pub(super) fn children(id: u32) -> Vec<u32> {
    let Ok(threads) = Process::new(id as i32).and_then(|process| process.tasks()) else {
        return Vec::new();
    };
    // Each thread lists only the children that it started itself.
    threads.flatten().flat_map(|thread| thread.children().unwrap_or_default()).collect()
}

/// What each of so many runs may take without harm to the machine: between them, half of the
/// memory that is free.
pub(super) fn safe_ceiling(jobs: usize) -> u64 {
    /// A right solution under AddressSanitizer needs this much.
    const LOWEST: u64 = 256 << 20;
    const HIGHEST: u64 = 1 << 30;

    #[cfg(target_os = "linux")]
    let free = Meminfo::current().ok().and_then(|memory| memory.mem_available);
    #[cfg(not(target_os = "linux"))]
    let free: Option<u64> = None;
    free.map_or(HIGHEST, |free| (free / 2 / jobs as u64).clamp(LOWEST, HIGHEST))
}
