//! The arguments. Their doc comments are the `--help` text.

use crate::judge::Problem;
use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;

/// Solves HDU 3309 (cube) and THUPC 2019 duck chess (duck), and finds out why another
/// solution is wrong
#[derive(Parser)]
#[command(version, bin_name = "duckcube", after_help = AFTER_HELP)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  duckcube solve cube mazes.in

Exit status: 0 all is well, 1 a finding, 2 the command could not do its job.";

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print the judge's answer to an input
    Solve {
        #[command(flatten)]
        source: Source,
        /// Use the naive reference instead of the fast core
        #[arg(long)]
        reference: bool,
    },
    /// Count the duck chess move sequences of a given length
    Perft {
        /// The number of moves; each one takes about 45 times as long
        #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
        depth: u8,
        /// Start from this position, such as '4k4/9/9/9/9/9/9/9/9/R3K4 w'
        #[arg(long)]
        fen: Option<String>,
    },
}

#[derive(Args)]
pub(super) struct Source {
    /// The problem that the input is for
    pub(super) problem: Problem,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    pub(super) file: PathBuf,
}

impl ValueEnum for Problem {
    fn value_variants<'a>() -> &'a [Problem] {
        &Problem::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Problem::Cube => "HDU 3309, Roll The Cube: two balls in a maze",
            Problem::Duck => "THUPC 2019, Duck Chess",
        }))
    }
}
