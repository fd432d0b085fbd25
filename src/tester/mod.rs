//! Testing someone else's program: find a failure, shrink it, and say why it is one.

#[cfg(feature = "cli")]
mod cause;
#[cfg(feature = "cli")]
mod diagnosis;
#[cfg(feature = "cli")]
mod evidence;
#[cfg(feature = "cli")]
mod hints;
#[cfg(all(feature = "cli", unix))]
pub(crate) mod launcher;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod orphans;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod trials;
#[cfg(feature = "cli")]
mod usage;

#[cfg(feature = "cli")]
pub(crate) use {program::Halt, program::Program, report::Report, trials::Trials};

pub(crate) mod find;
#[cfg(feature = "cli")]
pub(crate) mod heavy;
pub(crate) mod samples;
mod solution;
#[cfg(all(test, feature = "cli"))]
mod yardstick_tests;

pub use solution::check_solution;
