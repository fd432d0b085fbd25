//! Someone else's program as a [`Solution`]. It may crash, hang, flood its output or leave
//! children.
//!
//! | file | what it holds |
//! | --- | --- |
//! | `runs.rs` | the hundreds of runs that make a test: on how many cores, and for how long |
//! | `usage.rs`, `limits.rs` | what a run may take, and its verdict if it takes more |
//! | `process.rs` | one run, from its input to what it printed and used |
//! | `supervisor.rs`, `pipe.rs`, `memory.rs` | watching a run, and ending it |
//! | `launcher.rs`, `own_binary.rs`, `orphans.rs` | measuring a run from inside its process group |
//! | `interruption.rs`, `hints.rs` | Ctrl-C, and words for a program that does not start |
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
//! On Windows there is no launcher, so only the wall clock is read, and a job object holds the
//! tree.
//!
//! [`Solution`]: duckcube::differential::tester::Solution

mod hints;
mod interruption;
#[cfg(unix)]
pub(crate) mod launcher;
mod limits;
mod memory;
#[cfg(target_os = "linux")]
mod orphans;
mod own_binary;
mod pipe;
mod process;
mod runs;
mod supervisor;
mod usage;

pub(crate) use limits::{Limits, judges_limits};
pub(crate) use own_binary::own_binary;
pub(crate) use process::Job;
pub(crate) use runs::{Log, Program, Settings};
pub(crate) use supervisor::{Stop, Stops};
pub(crate) use usage::in_mebibytes;
