//! The `duckcube` command, and all that only it needs.
//!
//! | module | job |
//! | --- | --- |
//! | `cli` | arguments, reports and exit status |
//! | `corpus` | cases on disk |
//! | `program` | running someone's program, under limits |
//! | `diagnosis` | what can be said of a program's failure |
//! | `faults` | modelled wrong solutions |
//! | `files`, `progress` | writing a file, and showing a bar |

mod cli;
mod corpus;
mod diagnosis;
mod faults;
mod files;
mod program;
mod progress;
#[cfg(test)]
mod yardsticks;

// The `main` of the duck chess bundle looks for the core here.
#[cfg(test)]
use duckcube::duck;
use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    // A program is measured through a fresh copy of this binary, which takes no command.
    #[cfg(unix)]
    if let Some(report) = env::var_os(program::launcher::REPORT) {
        return program::launcher::launch(report.as_ref());
    }
    // The core is tried on a fuzzer's finding in such a copy too.
    if let Some(target) = env::var_os(corpus::isolated::TARGET) {
        return corpus::isolated::serve(&target).unwrap_or(ExitCode::FAILURE);
    }
    cli::run()
}
