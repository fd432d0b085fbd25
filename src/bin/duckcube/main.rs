//! The `duckcube` command, and all that only it needs.
//!
//! | module | job |
//! | --- | --- |
//! | `cli` | arguments, reports and exit status |
//! | `intake` | the inputs under a path, which it sorts among the next three |
//! | `corpus` | our own cases: storing and replaying them |
//! | `test_data` | other people's tests: pairing, checking and exporting them |
//! | `fuzz` | between a fuzzer and the corpus, and the campaign |
//! | `program` | running someone's program, under limits |
//! | `diagnosis` | what can be said of a program's failure |
//! | `faults` | modelled wrong solutions |
//! | `cover`, `topics` | choosing inputs by their rules, and grouping rules |
//! | `files`, `progress` | reading and writing a file, and showing a bar |

mod cli;
mod corpus;
mod cover;
mod diagnosis;
mod faults;
mod files;
mod fuzz;
mod intake;
mod program;
mod progress;
mod test_data;
mod topics;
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
    if let Some(kind) = env::var_os(fuzz::isolated::KIND) {
        return fuzz::isolated::serve(&kind).unwrap_or(ExitCode::FAILURE);
    }
    cli::run()
}
