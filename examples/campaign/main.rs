//! `cargo campaign`: from fuzzing to a grown corpus, in one command.
//!
//! It only drives other programs. cargo-fuzz builds the targets, `duckcube corpus seed` starts them
//! off, `corpus add` stores their failures, and `corpus grow` stores what else is new. All that a
//! fuzzer finds is on disk at once, so a campaign that is cut short loses nothing to the next.

mod fuzzing;
mod tools;

use anyhow::Result;
use clap::Parser;
use duckcube::differential::Target;
use fuzzing::Effort;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};
use tools::Tools;

/// From so many seconds on, a slower build pays for itself by running twice as fast.
const LONG_CAMPAIGN: u64 = 120;
/// The most lines that are shown of a failing input.
const MOST_LINES: usize = 40;

/// Fuzzes the core, stores its failures and what else is new in corpus/, and prints a table
#[derive(Parser)]
#[command(bin_name = "cargo campaign")]
#[command(after_help = "Exit status: 0 all is well, 1 a failure, 2 the campaign could not run.")]
struct Campaign {
    /// How long to fuzz, on every core [default: a moment for each target]
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    seconds: u64,
    /// Decides the fuzzers' choices [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// The targets to fuzz [default: all]
    #[arg(value_name = "TARGET", value_parser = target_named)]
    targets: Vec<Target>,
}

fn target_named(name: &str) -> Result<Target, String> {
    let names: Vec<&str> = Target::ALL.iter().map(|target| target.name()).collect();
    let target = Target::ALL.iter().find(|target| target.name() == name);
    target.copied().ok_or_else(|| format!("the targets are {}", names.join(", ")))
}

/// What became of one target.
struct Row {
    effort: Effort,
    cases_added: usize,
    /// The file of each input on which the core fails.
    failures: Vec<String>,
    /// Artifacts of earlier campaigns that no longer fail.
    fixed: usize,
}

fn main() -> ExitCode {
    match Campaign::parse().run() {
        Ok(rows) => ExitCode::from(u8::from(rows.iter().any(|row| !row.failures.is_empty()))),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

impl Campaign {
    fn run(&self) -> Result<Vec<Row>> {
        env::set_current_dir(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()))?;
        let is_wanted = |target: &Target| self.targets.is_empty() || self.targets.contains(target);
        let targets: Vec<Target> = Target::ALL.iter().copied().filter(is_wanted).collect();
        let tools = Tools::build(&targets, self.seconds >= LONG_CAMPAIGN)?;

        // The standard library keys its hashers at random, so the hash of anything is a random
        // number.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) as u32 % 1_000_000);
        println!("seed {seed}");
        tools.corpus(&["seed"])?;
        let efforts = fuzzing::run(&tools, &targets, Duration::from_secs(self.seconds), seed)?;

        let mut rows = Vec::new();
        for effort in efforts {
            rows.push(store_failures(&tools, effort)?);
        }
        // What a broken core reaches, and the records that it sets, mean nothing.
        if rows.iter().all(|row| row.failures.is_empty()) {
            let reach = tools.reach()?;
            for row in &mut rows {
                let folder = fuzzing::kept_by(row.effort.target);
                let report = tools.corpus(&["grow", &folder, "--reach", &reach])?;
                row.cases_added += after("stored ", &report).count();
            }
        }
        print_table(&rows);
        Ok(rows)
    }
}

fn store_failures(tools: &Tools, effort: Effort) -> Result<Row> {
    let folder = fuzzing::artifacts_of(effort.target);
    let mut report = String::new();
    if fs::read_dir(&folder).is_ok_and(|mut files| files.next().is_some()) {
        report = tools.corpus(&["add", effort.target.problem().name(), &folder])?;
    }

    let cases = after("stored ", &report).chain(after("already stored as ", &report));
    let mut failures: Vec<String> = cases.map(String::from).collect();
    failures.sort();
    failures.dedup();
    // A fuzzer may also fail where `corpus add` does not, as in its own mutator.
    if failures.is_empty() {
        failures.extend(effort.log_of_failure.clone());
    }
    let [cases_added, fixed] = ["stored ", "fixed "].map(|word| after(word, &report).count());
    Ok(Row { effort, cases_added, failures, fixed })
}

/// The rest of each line that starts with these words.
fn after<'a>(words: &'a str, report: &'a str) -> impl Iterator<Item = &'a str> {
    report.lines().filter_map(move |line| line.strip_prefix(words))
}

fn print_table(rows: &[Row]) {
    println!("\ntarget               runs   a second   cases added   failures");
    for Row { effort, cases_added, failures, fixed } in rows {
        let (name, runs, pace) = (effort.target.name(), effort.runs, effort.pace());
        let fixed = if *fixed > 0 { format!(" ({fixed} fixed)") } else { String::new() };
        println!(
            "{name:<13} {runs:>11} {pace:>10} {cases_added:>13} {:>10}{fixed}",
            failures.len()
        );
    }
    for row in rows {
        for file in &row.failures {
            println!("\n{} fails, as {file} shows:", row.effort.target.name());
            print_start_of(&Path::new(file).with_extension("desc"));
            print_start_of(Path::new(file));
        }
    }
}

fn print_start_of(file: &Path) {
    let bytes = fs::read(file).unwrap_or_default();
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    for line in lines.by_ref().take(MOST_LINES) {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        match str::from_utf8(line) {
            Ok(text) if !text.contains(char::is_control) => println!("    {text}"),
            _ => println!("    {}", line.escape_ascii()),
        }
    }
    if lines.next().is_some() {
        println!("    ...");
    }
}
