//! The command line: arguments, files and exit status. No rules live here.

mod args;
mod solve;
mod streams;

use crate::duck::Game;
use args::{Cli, Command};
use clap::Parser;
use std::process::ExitCode;
use streams::{Failure, Status, note, print};

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(Status::Fine) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Status::Finding) => ExitCode::from(1),
        Err(Failure::Message(message)) => {
            note(format_args!("error: {message}"));
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve { source, reference } => solve::run(&source, reference),
        Command::Perft { depth, fen } => {
            let game = fen.map_or(Ok(Game::new()), |fen| fen.parse());
            let game = game.map_err(|error| format!("--fen: {error}"))?;
            print(format_args!("{}\n", game.perft(depth)))
        }
    }
}
