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
use crate::judge::{self, Problem, excerpt};
use args::{Cli, Command, Source};
use clap::Parser;
use std::env;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use streams::{Failure, Status, note, print};

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let result = match plain_solve().map_or_else(|| Cli::try_parse().map(|cli| cli.command), Ok) {
        Ok(command) => run(command),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => print(help.render().ansi()),
    };
    match result {
        Ok(Status::Fine) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Status::Finding) => ExitCode::from(1),
        Err(Failure::Message(message)) => {
            note(format_args!("error: {message}"));
            ExitCode::from(2)
        }
    }
}

/// Recognises `solve PROBLEM [FILE]` without clap, whose set-up takes longer than answering
/// a judge-sized input.
fn plain_solve() -> Option<Command> {
    let mut words = env::args_os().skip(1);
    let (command, name, file) = (words.next()?, words.next()?, words.next());
    let problem = Problem::ALL.into_iter().find(|problem| name == problem.name())?;
    let is_option = file.as_ref().is_some_and(|file| file.as_encoded_bytes().starts_with(b"-"));
    let source = Source { problem, file: file.unwrap_or("-".into()).into() };
    (command == "solve" && !is_option && words.next().is_none())
        .then_some(Command::Solve { source, reference: false })
}

fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve { source, reference } => solve::run(&source, reference),
        Command::Test(args) => test::run(&args),
        Command::Explain { source, case } => explain::run(&source, case),
        Command::Gen { problem, seed, profile } => generate(problem, seed, &profile),
        Command::Validate(source) => validate(&source),
        Command::Corpus(command) => corpus::run(command),
        Command::Bundle => print(bundle::bundle()),
        Command::Perft { depth, fen } => {
            let game = fen.map_or(Ok(Game::new()), |fen| fen.parse());
            let game = game.map_err(|error| format!("--fen: {error}"))?;
            print(format_args!("{}\n", game.perft(depth)))
        }
    }
}

/// Short enough to type again, and exact as a JSON number.
fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

fn generate(problem: Problem, seed: Option<u64>, name: &str) -> Result<Status, Failure> {
    let profile =
        Profile::all(problem).find(|profile| profile.name() == name).ok_or_else(|| {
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

fn validate(source: &Source) -> Result<Status, Failure> {
    match judge::validate(source.problem, source.open()?.0) {
        Ok(()) => Ok(Status::Fine),
        Err(judge::Error::Input(error)) => {
            note(format_args!("invalid: {}: {error}", source.name()));
            Ok(Status::Finding)
        }
        Err(error) => Err(source.failure(error)),
    }
}
