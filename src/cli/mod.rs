//! The command line: arguments, files and exit status. No rules live here.

mod args;
mod bundle;
mod corpus;
mod explain;
mod solve;
mod streams;
mod test;

use crate::differential::Profile;
use crate::duck::Game;
use crate::judge::{self, Problem};
use crate::printable::excerpt;
use anyhow::{Context, Result};
use args::{Action, Cli, Source};
use clap::Parser;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use streams::{ClosedPipe, Status, note, print};

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(cli) => run(cli.command),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => print(help.render().ansi()),
    };
    match result {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::Finding) => ExitCode::from(1),
        Err(error) if error.is::<ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn run(command: Action) -> Result<Status> {
    match command {
        Action::Solve { source, reference } => solve::run(&source, reference),
        Action::Test(args) => test::run(&args),
        Action::Explain { source, case } => explain::run(&source, case),
        Action::Gen { problem, seed, profile } => generate(problem, seed, &profile),
        Action::Validate(source) => validate(&source),
        Action::Corpus(command) => corpus::run(command),
        Action::Bundle => print(bundle::bundle()),
        Action::Perft { depth, fen } => {
            let game = fen.map_or(Ok(Game::new()), |fen| fen.parse());
            print(format_args!("{}\n", game.context("--fen")?.perft(depth)))
        }
    }
}

/// Short enough to type again, and exact as a JSON number.
fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

fn generate(problem: Problem, seed: Option<u64>, name: &str) -> Result<Status> {
    let profile =
        Profile::all(problem).find(|profile| profile.name() == name).with_context(|| {
            format!(
                "{problem} has no profile \"{}\"; it has {}",
                excerpt(name, 40),
                args::profile_names(problem)
            )
        })?;
    let seed = seed.unwrap_or_else(|| {
        let seed = random_seed();
        note(format_args!("seed {seed}"));
        seed
    });
    print(profile.generate(seed))
}

fn validate(source: &Source) -> Result<Status> {
    match judge::validate(source.problem, source.open()?.0) {
        Ok(()) => Ok(Status::Fine),
        Err(judge::Error::Input(error)) => {
            note(format_args!("invalid: {}: {error}", source.name()));
            Ok(Status::Finding)
        }
        Err(error) => Err(source.failure(error)),
    }
}
