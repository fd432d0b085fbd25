//! The command line: arguments, files and exit status. No rules live here.

mod add;
mod advice;
mod args;
mod bundle;
mod corpus;
mod coverage;
mod explain;
mod progress;
mod solve;
mod source;
mod streams;
mod test;

use crate::judge::{self, Problem};
use crate::{differential::Profile, duck::Game, printable::excerpt};
use anyhow::{Context, Result, bail};
use args::{Action, Cli, Source};
use clap::Parser;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use streams::{ClosedPipe, Status, note, print};

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    #[cfg(unix)]
    if let Some(report) = std::env::var_os(crate::tester::launcher::REPORT) {
        return ExitCode::from(u8::from(crate::tester::launcher::launch(&report).is_err()));
    }
    let result = match Cli::try_parse() {
        Ok(cli) => run(cli.command),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => print(help.render().ansi()),
    };
    match result {
        Ok(status) => ExitCode::from(status as u8),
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
        Action::Bundle { problem, output } => bundle::run(problem, output.as_deref()),
        Action::Perft { depth, fen } => perft(depth, fen),
    }
}

fn perft(depth: u8, fen: Option<String>) -> Result<Status> {
    let game = fen.map_or(Ok(Game::new()), |fen| fen.parse()).context("--fen")?;
    // A billion a second is about our pace.
    let digits = (game.perft(2) as f64).log10() * f64::from(depth) / 2.0;
    if digits > 11.0 {
        let wait = if digits > 15.0 { "will not end" } else { "may take minutes or days" };
        note(format!("warning: about 10^{digits:.0} sequences, so this {wait}; Ctrl-C stops it"));
    }
    print(format_args!("{}\n", game.perft(depth)))
}

/// Short enough to type again, and exact as a JSON number.
fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

fn generate(problem: Problem, seed: Option<u64>, name: &str) -> Result<Status> {
    let Some(profile) = Profile::all(problem).find(|profile| profile.name() == name) else {
        let (name, known) = (excerpt(name, 40), args::profile_names(problem));
        bail!("{problem} has no profile \"{name}\"; it has {known}");
    };
    let drawn = random_seed();
    if seed.is_none() {
        note(format!("seed {drawn}"));
    }
    print(profile.generate(seed.unwrap_or(drawn)))
}

fn validate(source: &Source) -> Result<Status> {
    match judge::validate(source.problem, source.open()?.reader) {
        Ok(()) => Ok(Status::Fine),
        Err(judge::Error::Input(error)) => {
            note(format_args!("invalid: {}: {error}", source.name()));
            Ok(Status::Finding)
        }
        Err(error) => Err(source.failure(error)),
    }
}
