//! Running someone else's program, which may crash, hang, flood its output or leave children.
//!
//! Each layer builds on the one before:
//!
//! - `supervisor` starts a process, watches it, and ends it with all its descendants;
//! - `process` gives it an input, and collects what it printed and used;
//! - `runner` holds each run against the limits, and keeps count;
//! - `search` and `trials` arrange the hundreds of runs that make a test.
//!
//! On Unix each run is a small tree of processes, in a process group of its own:
//!
//! ```text
//! duckcube test          feeds the input, reads the output, and watches the clock and the memory
//! └─ launcher            measures CPU time and peak memory, and on Linux ends orphans
//!    └─ the program
//!       └─ its children
//! ```
//!
//! On Windows there is no launcher, so nothing is measured, and a job object holds the tree.

mod halt;
mod hints;
#[cfg(unix)]
pub(crate) mod launcher;
mod memory;
#[cfg(target_os = "linux")]
mod orphans;
mod pipe;
mod process;
mod procfs;
mod runner;
mod search;
mod stage;
mod supervisor;
mod trials;
mod usage;

pub(super) use halt::Halt;
pub(crate) use process::Program;
pub(crate) use runner::Settings;
pub(crate) use stage::{Cutoff, Unfinished};
pub(super) use trials::Trials;
pub(crate) use usage::{JUDGE_SECONDS, Measurements, Usage, in_mebibytes};

use std::path::{Path, PathBuf};
use std::{env, io};

/// The file to run for a fresh copy of this process.
pub(crate) fn own_binary() -> io::Result<PathBuf> {
    // Where this link exists, it holds even if the binary has been rebuilt since we started.
    let link = Path::new("/proc/self/exe");
    if link.exists() { Ok(link.to_path_buf()) } else { env::current_exe() }
}
