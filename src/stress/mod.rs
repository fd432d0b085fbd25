//! Testing someone else's program: find a failure, shrink it, and say why it is one.

mod cause;
mod diagnosis;
mod evidence;
mod faults;
mod hints;
#[cfg(unix)]
pub(crate) mod launcher;
#[cfg(target_os = "linux")]
mod orphans;
mod program;
mod report;
mod trials;
mod usage;

pub(crate) use {program::Halt, program::Program, report::Report, trials::Trials};
