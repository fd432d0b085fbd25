//! Running someone else's program, which may crash, hang, flood its output or leave children.
//!
//! `process` runs it once, and `trials` arranges the hundreds of runs that make a test. On Unix
//! each run is a small tree of processes, in a process group of its own:
//!
//! ```text
//! duckcube test          feeds the input, reads the output, and watches the wall clock
//! └─ launcher            measures CPU time and memory, and on Linux ends orphans
//!    └─ the program
//!       └─ its children
//! ```
//!
//! On Windows there is no launcher, so nothing is measured, and a job object holds the tree.

mod halt;
mod hints;
#[cfg(unix)]
pub(crate) mod launcher;
#[cfg(target_os = "linux")]
mod orphans;
mod pipe;
mod process;
mod trials;
mod usage;

pub(super) use halt::Halt;
pub(crate) use process::Program;
pub(crate) use trials::Settings;
pub(super) use trials::Trials;
pub(crate) use usage::{JUDGE_SECONDS, Measurements, Usage};

use std::path::{Path, PathBuf};
use std::{env, io};

/// The file to run for a fresh copy of this process.
pub(crate) fn own_binary() -> io::Result<PathBuf> {
    // Where this link exists, it holds even if the binary has been rebuilt since we started.
    let link = Path::new("/proc/self/exe");
    if link.exists() { Ok(link.to_path_buf()) } else { env::current_exe() }
}
