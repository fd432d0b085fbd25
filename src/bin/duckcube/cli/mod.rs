//! The command line: arguments, files, reports and exit status. No rules live here.
//!
//! `args` declares the commands, and each command has a module with a `run` function. That returns
//! a `Status` if the command did its job, whatever it found, and an error if it could not.
//! [`run`] turns either into the exit status.

mod add;
mod advice;
mod args;
mod bundle;
mod campaign;
mod check;
mod corpus;
mod coverage;
mod explain;
mod export;
mod generate;
mod inputs;
mod perft;
mod solve;
mod source;
mod streams;
mod test;
mod validate;

use anyhow::Result;
use args::{Action, Cli};
use clap::Parser;
use std::process::ExitCode;
use streams::{ClosedPipe, Status, note, print};

/// The exit status of a command that could not do its job.
const TROUBLE: u8 = 2;

/// Runs the command that the process's arguments name.
pub(crate) fn run() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(cli) => perform(cli.command),
        Err(usage) if usage.use_stderr() => usage.exit(),
        // clap returns `--help` and `--version` as errors too.
        Err(help) => print(help.render().ansi()),
    };
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) if error.is::<ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::from(TROUBLE)
        }
    }
}

fn perform(command: Action) -> Result<Status> {
    match command {
        Action::Solve { source, reference } => solve::run(&source, reference),
        Action::Test(args) => test::run(&args),
        Action::Explain { source, case } => explain::run(&source, case),
        Action::Gen { problem, seed, profile } => generate::run(problem, seed, &profile),
        Action::Validate(source) => validate::run(&source),
        Action::Corpus(command) => corpus::run(command),
        Action::Bundle { problem, output } => bundle::run(problem, output.as_deref()),
        Action::Perft { depth, fen } => perft::run(depth, fen.as_deref()),
        Action::Campaign(args) => campaign::run(&args),
    }
}
