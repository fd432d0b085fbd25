//! The commands and their arguments, as `clap` derives a parser from them.
//!
//! The doc comments of these types are the `--help` text, so they speak to the user.

use crate::test_data::Format;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use duckcube::differential::{Profile, Target, targets};
use duckcube::judge::Problem;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// Solves HDU 3309 (cube) and THUPC 2019 duck chess (duck), and finds out why another
/// solution is wrong
#[derive(Parser)]
#[command(version, bin_name = "duckcube", after_help = AFTER_HELP)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Action,
}

const AFTER_HELP: &str = "\
Examples:
  duckcube solve cube mazes.in
  duckcube test duck -- ./a.out
  duckcube gen duck --seed 7 | duckcube explain duck --case 3

Exit status: 0 all is well, 1 a finding, 2 the command could not do its job.";

// Only the chosen command's parser is built. Building them all would take longer than solving a
// judge's input does.
#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Action {
    /// Print the judge's answer to an input
    Solve {
        #[command(flatten)]
        source: Source,
        /// Use the naive reference instead of the fast core
        #[arg(long)]
        reference: bool,
    },
    /// Find, shrink and explain a fault in a solution
    ///
    /// Runs PROGRAM on the built-in corpus and then on generated inputs, through its
    /// standard input and output. This is no sandbox: run only programs that you trust.
    Test(Test),
    /// Show pictures and reasons for the answers to an input
    Explain {
        #[command(flatten)]
        source: Source,
        /// Explain only this maze or command, counted from 1
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        case: Option<u32>,
    },
    /// Print a random input that the statement allows
    Gen {
        /// The problem to make an input for
        problem: Problem,
        /// One seed always gives one input [default: a random one, told on standard error]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[arg(long, value_name = "NAME", default_value = "mixed", help = profile_help())]
        profile: String,
    },
    /// Check an input strictly against the statement's limits and layout
    Validate(Source),
    /// Grow, replay and export the regression corpus
    #[command(subcommand)]
    Corpus(CorpusAction),
    /// Print a solution to submit: one file of Rust for duck, and of C++98 for cube
    Bundle {
        /// The problem to solve
        #[arg(default_value = "duck")]
        problem: Problem,
        /// Write it to this file, which must be new, empty or an unedited bundle
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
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
    /// Fuzz the core, and store its failure or what else is new in corpus/
    ///
    /// With no flag this takes about a minute on two cores, once the fuzzers are built.
    // It needs a checkout, so it is run as `cargo campaign`, and an installed binary hides it.
    #[command(hide = true, override_usage = "cargo campaign [OPTIONS] [TARGET]...")]
    Campaign(Campaign),
}

#[derive(Args)]
#[command(after_help = "Exit status: 0 all is well, 1 a failure, 2 the campaign could not run.")]
pub(super) struct Campaign {
    /// How long to mutate, on every core [default: 12 s for each target]
    #[arg(long, value_name = "N")]
    pub(super) seconds: Option<u32>,
    /// From the same fuzz/corpus, one seed tries the same inputs in the same order [default: a
    /// random one]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u32>,
    /// The targets to fuzz [default: all that `cargo fuzz list` shows]
    #[arg(value_name = "TARGET")]
    pub(super) targets: Vec<String>,
}

#[derive(Args)]
pub(super) struct Source {
    /// The problem that the input is for
    pub(super) problem: Problem,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    pub(super) file: PathBuf,
}

#[derive(Args)]
pub(super) struct Test {
    /// The problem that the program solves
    pub(super) problem: Problem,
    /// One seed always gives one failing input [default: a random one]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// How long to search; the corpus is always run whole
    #[arg(long, value_name = "SECS", default_value = Test::TIME, value_parser = seconds)]
    pub(super) time: Duration,
    /// The time that one run may take [default: the judge's 1 s of CPU time]
    #[arg(long, value_name = "SECS", value_parser = time_limit)]
    pub(super) time_limit: Option<Duration>,
    /// The memory that one run may take [default: the judge's, 32 for cube and 128 for duck]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) memory_limit: Option<u32>,
    /// Stop at the first run that is over a limit, and for cube add the heaviest input
    #[arg(long)]
    pub(super) judge_limits: bool,
    /// Runs at a time; 1 suits a program that keeps a file [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) jobs: Option<u16>,
    /// Run this corpus, or this folder of tests, first
    #[arg(long)]
    pub(super) dir: Option<PathBuf>,
    /// Write the failing input to this file; an earlier input there is kept as FILE.old-N
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// Print one JSON object instead of the report
    #[arg(long)]
    pub(super) json: bool,
    /// The program and its arguments, such as ./a.out or python3 solve.py
    #[arg(last = true, required = true)]
    pub(super) program: Vec<OsString>,
}

impl Test {
    /// The default of `--time`.
    pub(super) const TIME: &str = "10";
}

#[derive(Subcommand)]
pub(super) enum CorpusAction {
    /// Store an input, a position or a fuzzer's artifact with the reference's answer
    ///
    /// FILE may also be a folder of tests or of artifacts. --name then starts each name.
    Add(Add),
    /// Replay every stored case, or check a judge's test data
    Check {
        /// A corpus, a folder of inputs and answers, or one input
        #[arg(default_value = "corpus")]
        dir: PathBuf,
    },
    /// Store the few inputs, of those that a fuzzer kept, that show a new rule or set a record
    Grow {
        /// A folder that is named after a fuzz target, or one that holds such folders
        #[arg(default_value = "fuzz/corpus")]
        fuzzdir: PathBuf,
        /// The corpus folder
        #[arg(long, default_value = "corpus")]
        dir: PathBuf,
        /// Also store what reaches new source of the core; run it in the root of a clone
        #[arg(long)]
        reach: bool,
    },
    /// Say which rules some test data misses, and which wrong solutions pass it
    Coverage {
        /// The problem that the data is for
        problem: Problem,
        /// Inputs, or folders of them [default: the built-in corpus]
        #[arg(value_name = "FILE|DIR")]
        paths: Vec<PathBuf>,
        /// Print one JSON object, with every missing rule and every fault that passes
        #[arg(long)]
        json: bool,
    },
    /// Write test data for a judge: 1.in, 1.out and so on
    Export(Export),
    /// Write the stored cases as seeds for every fuzz target
    Seed {
        /// A scratch folder; each target gets a folder inside
        #[arg(default_value = "fuzz/corpus")]
        outdir: PathBuf,
        /// The corpus folder
        #[arg(long, default_value = "corpus")]
        dir: PathBuf,
    },
}

#[derive(Args)]
pub(super) struct Add {
    #[command(flatten)]
    pub(super) source: Source,
    /// What the case is for [default: from the file's name, or what an artifact shows]
    #[arg(long)]
    pub(super) name: Option<String>,
    /// A line to store beside it, as NAME.desc
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(super) note: Option<String>,
    /// The corpus folder
    #[arg(long, default_value = "corpus")]
    pub(super) dir: PathBuf,
    /// FILE holds the bytes of this fuzz target [default: from its folder's name]
    #[arg(long, value_name = "TARGET", value_parser = target_parser())]
    pub(super) artifact: Option<Target>,
}

#[derive(Args)]
pub(super) struct Export {
    /// The problem to export
    pub(super) problem: Problem,
    /// A new or empty folder
    pub(super) outdir: PathBuf,
    /// Export this corpus, or this folder of tests, instead of the built-in corpus
    #[arg(long)]
    pub(super) dir: Option<PathBuf>,
    /// The judge's layout
    #[arg(long, default_value = "hydro")]
    pub(super) format: Format,
    /// Write at most this many pairs, chosen by rule coverage
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub(super) max: Option<u16>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    const EXPECTED: &str = "expected a number of seconds, such as 10 or 0.5";
    let seconds: f64 = text.parse().map_err(|_| EXPECTED)?;
    Duration::try_from_secs_f64(seconds).map_err(|_| EXPECTED)
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    let limit = seconds(text)?;
    if limit.is_zero() {
        return Err("expected more than 0 seconds");
    }
    Ok(limit)
}

/// The names that `--profile` takes for a problem, with commas between them.
pub(super) fn profile_names(problem: Problem) -> String {
    let names: Vec<&str> = Profile::all(problem).map(Profile::name).collect();
    names.join(", ")
}

fn profile_help() -> String {
    let cube = profile_names(Problem::Cube);
    let duck = profile_names(Problem::Duck);
    format!("The family of inputs\ncube: {cube}\nduck: {duck}")
}

/// Takes a fuzz target by its name, and lists the names in the help.
fn target_parser() -> impl TypedValueParser<Value = Target> {
    let names = Target::ALL.iter().map(|target| target.name());
    PossibleValuesParser::new(names)
        .map(|name| targets::named(&name).expect("only a listed name gets this far"))
}
