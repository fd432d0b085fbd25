//! Whole processes side by side: `cargo bench --bench race -- --help`.

mod workloads;

use clap::Parser;
use duckcube::judge::{Input, Problem};
use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const BINARY: &str = env!("CARGO_BIN_EXE_duckcube");

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Times the release binary against peers, after checking that their outputs are equal.
/// A problem without a peer gets the naive reference, on a tenth of the work.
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
    let options = Options::parse();
    let scratch = tempfile::tempdir()?;
    let write = |name: &str, text: String| {
        let path = scratch.path().join(name);
        fs::write(&path, text).map(|()| path)
    };
    let ours = |arguments: &str| {
        [BINARY].into_iter().chain(arguments.split(' ')).map(String::from).collect::<Vec<_>>()
    };
    let split = |peer: &String| {
        shlex::split(peer).filter(|words| !words.is_empty()).ok_or(format!("cannot split {peer:?}"))
    };
    println!("{:<16} {:>12} {:>12} {:>8}  peer", "work", "duckcube", "peer", "ratio");

    for (problem, peers, inputs) in [
        (Problem::Cube, &options.cube, &options.cube_input),
        (Problem::Duck, &options.duck, &options.duck_input),
    ] {
        let (mut peers, mut inputs) =
            (peers.iter().map(split).collect::<Result<Vec<_>, _>>()?, inputs.clone());
        let share = if peers.is_empty() { 10 } else { 1 };
        peers.extend(peers.is_empty().then(|| ours(&format!("solve {problem} --reference"))));
        let has_families = problem == Problem::Cube && inputs.is_empty();
        match problem {
            _ if !inputs.is_empty() => {}
            Problem::Cube => {
                let families = workloads::FAMILIES.map(|family| (family, 1000));
                for (name, count) in families.into_iter().chain(workloads::SLOW.map(|s| (s.0, 100)))
                {
                    let mazes = workloads::mazes(name, count / share, options.seed);
                    inputs.push(write(name, Input::Cube(mazes).to_string())?);
                }
            }
            Problem::Duck => inputs.push(write(
                "game",
                workloads::game_text(&workloads::game(1_000_000 / share, options.seed)),
            )?),
        }
        for peer in &peers {
            let (ours, mut ratios) = (ours(&format!("solve {problem}")), Vec::new());
            for input in &inputs {
                ratios.push(race(input, [&ours, peer], options.rounds, |a, b| a == b)?);
                if has_families && ratios.len() == workloads::FAMILIES.len() {
                    let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
                    println!("{:<42} {mean:>7.2}x", "geometric mean of those");
                }
            }
        }
    }
    for peer in &options.perft {
        let has_count =
            |count: &str, output: &str| output.split_whitespace().any(|word| word == count.trim());
        race(
            &write("perft 5", String::new())?,
            [&ours("perft 5"), &split(peer)?],
            options.rounds,
            has_count,
        )?;
    }

    // At the judge's size, starting the process is most of the time.
    let empty = scratch.path().join("empty");
    Command::new("rustc")
        .arg("-O")
        .arg(write("empty.rs", "fn main() {}".into())?)
        .arg("-o")
        .arg(&empty)
        .status()?;
    let input = write("judge-sized", workloads::game_text(&workloads::game(1000, options.seed)))?;
    race(&input, [&ours("solve duck"), &[empty.display().to_string()]], 1001, |_, nothing| {
        nothing.is_empty()
    })?;
    Ok(())
}

/// Runs the two in turns, so that a drift in the machine's speed hits both, and prints the
/// medians. Timed runs discard their output. Returns how many times faster the first is.
fn race(
    input: &Path,
    programs: [&[String]; 2],
    rounds: u16,
    agree: fn(&str, &str) -> bool,
) -> Outcome<f64> {
    let run = |words: &[String], stdout: Stdio| -> Outcome<(Duration, String)> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(File::open(input).map_err(|error| format!("{}: {error}", input.display()))?)
            .stdout(stdout);
        let started = Instant::now();
        let output = command
            .spawn()
            .map_err(|error| format!("{}: {error}", words[0]))?
            .wait_with_output()?;
        match output.status.success() {
            true => Ok((started.elapsed(), String::from_utf8(output.stdout)?)),
            false => Err(format!("{} ended with {}", words[0], output.status).into()),
        }
    };
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    let (work, peer) =
        (name(input), [&[name(programs[1][0].as_ref())], &programs[1][1..]].concat().join(" "));
    if !agree(&run(programs[0], Stdio::piped())?.1, &run(programs[1], Stdio::piped())?.1) {
        return Err(format!("{peer} and duckcube print different answers on {work}").into());
    }
    let mut times = [Vec::new(), Vec::new()];
    for side in (0..2 * usize::from(rounds)).map(|turn| turn % 2) {
        times[side].push(run(programs[side], Stdio::null())?.0);
        times[side].sort();
    }
    let [ours, theirs] = times.map(|times| times[times.len() / 2]);
    let ratio = theirs.div_duration_f64(ours);
    println!("{work:<16} {ours:>12.2?} {theirs:>12.2?} {ratio:>7.2}x  {peer:.40}");
    Ok(ratio)
}
