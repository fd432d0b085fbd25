//! Whole processes side by side: `cargo bench --bench race -- --help`.

mod workloads;

use clap::Parser;
use duckcube::judge::{Input, Problem};
use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;
use workloads::Family;

const RANDOM_MAZES: usize = 1000;
const COPIES_OF_A_WORST_MAZE: usize = 100;
const LONG_GAME: usize = 1_000_000;
const JUDGE_SIZED_GAME: usize = 1000;

/// A run of a millisecond is so noisy that its median needs this many.
const JUDGE_SIZED_ROUNDS: u16 = 1001;

/// The naive reference gets workloads that are smaller by this factor.
const REFERENCE_HANDICAP: usize = 10;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Times the release binary against peers, after checking that their outputs are equal.
/// The file of `bundle cube` is timed too, if there is g++. A problem without a peer gets the naive
/// reference, on a tenth of the work.
#[derive(Parser)]
struct Options {
    /// A cube solution's command line
    #[arg(long, value_name = "COMMAND")]
    cube: Vec<String>,
    /// A duck chess solution's command line
    #[arg(long, value_name = "COMMAND")]
    duck: Vec<String>,
    /// A command line that prints perft 5 of the starting position
    #[arg(long, value_name = "COMMAND")]
    perft: Vec<String>,
    /// Time these cube inputs instead of generated ones
    #[arg(long, value_name = "FILE")]
    cube_input: Vec<PathBuf>,
    /// Time these duck inputs instead of a generated one
    #[arg(long, value_name = "FILE")]
    duck_input: Vec<PathBuf>,
    /// The seed of the generated inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Timed runs of each program
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Outcome {
    let track = Track { options: Options::parse(), scratch: tempfile::tempdir()? };
    println!("{:<16} {:>12} {:>12} {:>8}  peer", "work", "duckcube", "peer", "ratio");

    let bundle = track.compiled_cube_bundle()?;
    for peer in peers_or_reference(&track.options.cube, Problem::Cube)? {
        track.race_mazes(&Program::duckcube("solve cube"), &peer)?;
        if let Some(bundle) = &bundle {
            println!("\nthe same, for the file of `bundle cube`");
            track.race_mazes(bundle, &peer)?;
            println!();
        }
    }
    for peer in peers_or_reference(&track.options.duck, Problem::Duck)? {
        track.race_games(&peer)?;
    }
    for command_line in &track.options.perft {
        track.race_perft(&Program::parse(command_line)?)?;
    }
    track.race_an_empty_program()
}

struct Peer {
    program: Program,
    /// The generated workloads are divided by this.
    handicap: usize,
}

fn peers_or_reference(command_lines: &[String], problem: Problem) -> Outcome<Vec<Peer>> {
    if command_lines.is_empty() {
        let program = Program::duckcube(&format!("solve {problem} --reference"));
        return Ok(vec![Peer { program, handicap: REFERENCE_HANDICAP }]);
    }
    let peer = |line: &String| Ok(Peer { program: Program::parse(line)?, handicap: 1 });
    command_lines.iter().map(peer).collect()
}

/// Makes the inputs, and holds the races.
struct Track {
    options: Options,
    scratch: TempDir,
}

impl Track {
    fn compiled_cube_bundle(&self) -> Outcome<Option<Program>> {
        let nothing = self.write("nothing", "")?;
        let source = Program::duckcube("bundle cube").run(&nothing, Stdio::piped())?.output;
        let binary = self.scratch.path().join("bundle");
        let mut compiler = Command::new("g++");
        compiler.arg("-O2").arg(self.write("bundle.cpp", &source)?).arg("-o").arg(&binary);
        match compiler.status() {
            Ok(status) if !status.success() => Err("the bundle does not compile".into()),
            built => Ok(built.ok().map(|_| Program { path: binary, arguments: Vec::new() })),
        }
    }

    fn race_mazes(&self, ours: &Program, peer: &Peer) -> Outcome {
        if !self.options.cube_input.is_empty() {
            return self.race_files(ours, &self.options.cube_input, peer);
        }
        let race_family = |family: Family, count: usize| {
            let mazes = workloads::mazes(family, count / peer.handicap, self.options.seed);
            let input = self.write(&family.to_string(), &Input::Cube(mazes).to_string())?;
            self.race_solving(ours, &input, peer)
        };

        let mut product_of_ratios = 1.0;
        for family in Family::RANDOM {
            product_of_ratios *= race_family(family, RANDOM_MAZES)?;
        }
        let mean = product_of_ratios.powf(1.0 / Family::RANDOM.len() as f64);
        println!("{:<42} {mean:>7.2}x", "geometric mean of those");

        for family in Family::WORST {
            race_family(family, COPIES_OF_A_WORST_MAZE)?;
        }
        Ok(())
    }

    fn race_games(&self, peer: &Peer) -> Outcome {
        let ours = &Program::duckcube("solve duck");
        if !self.options.duck_input.is_empty() {
            return self.race_files(ours, &self.options.duck_input, peer);
        }
        let input = self.write_game("game", LONG_GAME / peer.handicap)?;
        self.race_files(ours, &[input], peer)
    }

    fn race_files(&self, ours: &Program, inputs: &[PathBuf], peer: &Peer) -> Outcome {
        for input in inputs {
            self.race_solving(ours, input, peer)?;
        }
        Ok(())
    }

    /// Returns how many times as fast duckcube is.
    fn race_solving(&self, ours: &Program, input: &Path, peer: &Peer) -> Outcome<f64> {
        let race = Race { input, ours, theirs: &peer.program };
        race.check_outputs(|ours, theirs| ours == theirs)?;
        race.time(self.options.rounds)
    }

    fn race_perft(&self, theirs: &Program) -> Outcome {
        let input = &self.write("perft 5", "")?;
        let race = Race { input, ours: &Program::duckcube("perft 5"), theirs };
        // An engine prints much else beside the count.
        race.check_outputs(|count, text| text.split_whitespace().any(|word| word == count.trim()))?;
        race.time(self.options.rounds)?;
        Ok(())
    }

    /// At the judge's size, starting the process is most of the time.
    fn race_an_empty_program(&self) -> Outcome {
        let source = self.write("empty.rs", "fn main() {}")?;
        let binary = self.scratch.path().join("empty");
        Command::new("rustc").arg("-O").arg(source).arg("-o").arg(&binary).status()?;
        let empty = Program { path: binary, arguments: Vec::new() };

        let input = &self.write_game("judge-sized", JUDGE_SIZED_GAME)?;
        let race = Race { input, ours: &Program::duckcube("solve duck"), theirs: &empty };
        race.time(JUDGE_SIZED_ROUNDS)?;
        Ok(())
    }

    fn write_game(&self, name: &str, command_count: usize) -> Outcome<PathBuf> {
        self.write(name, &workloads::game_text(&workloads::game(command_count, self.options.seed)))
    }

    fn write(&self, name: &str, text: &str) -> Outcome<PathBuf> {
        let path = self.scratch.path().join(name);
        fs::write(&path, text)?;
        Ok(path)
    }
}

/// Two programs on one input.
struct Race<'a> {
    input: &'a Path,
    ours: &'a Program,
    theirs: &'a Program,
}

impl Race<'_> {
    /// A quick wrong answer must not win. These runs also warm the caches.
    fn check_outputs(&self, agree: fn(&str, &str) -> bool) -> Outcome {
        let ours = self.ours.run(self.input, Stdio::piped())?;
        let theirs = self.theirs.run(self.input, Stdio::piped())?;
        if !agree(&ours.output, &theirs.output) {
            let (peer, work) = (self.theirs.name(), file_name(self.input));
            return Err(format!("{peer} and duckcube print different answers on {work}").into());
        }
        Ok(())
    }

    /// Prints the median times, and returns how many times as fast ours is. The two run in turns,
    /// so that a drift in the machine's speed hits both.
    fn time(&self, rounds: u16) -> Outcome<f64> {
        let mut our_times = Vec::new();
        let mut their_times = Vec::new();
        for _ in 0..rounds {
            our_times.push(self.ours.run(self.input, Stdio::null())?.time);
            their_times.push(self.theirs.run(self.input, Stdio::null())?.time);
        }

        let (ours, theirs) = (median(our_times), median(their_times));
        let ratio = theirs.div_duration_f64(ours);
        let (peer, work) = (self.theirs.name(), file_name(self.input));
        println!("{work:<16} {ours:>12.2?} {theirs:>12.2?} {ratio:>7.2}x  {peer:.40}");
        Ok(ratio)
    }
}

struct Program {
    path: PathBuf,
    arguments: Vec<String>,
}

struct Run {
    time: Duration,
    output: String,
}

impl Program {
    fn duckcube(arguments: &str) -> Program {
        let arguments = arguments.split(' ').map(String::from).collect();
        Program { path: env!("CARGO_BIN_EXE_duckcube").into(), arguments }
    }

    fn parse(command_line: &str) -> Outcome<Program> {
        match shlex::split(command_line).as_deref() {
            Some([path, arguments @ ..]) => {
                Ok(Program { path: path.into(), arguments: arguments.to_vec() })
            }
            _ => Err(format!("cannot split {command_line:?}").into()),
        }
    }

    fn name(&self) -> String {
        [&[file_name(&self.path)], &self.arguments[..]].concat().join(" ")
    }

    fn run(&self, input: &Path, stdout: Stdio) -> Outcome<Run> {
        let stdin = File::open(input).map_err(|error| format!("{}: {error}", input.display()))?;
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).stdin(stdin).stdout(stdout);

        let started = Instant::now();
        let child = command.spawn().map_err(|error| format!("{}: {error}", self.path.display()))?;
        let ended = child.wait_with_output()?;
        let time = started.elapsed();

        if !ended.status.success() {
            return Err(format!("{} ended with {}", self.path.display(), ended.status).into());
        }
        Ok(Run { time, output: String::from_utf8(ended.stdout)? })
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
