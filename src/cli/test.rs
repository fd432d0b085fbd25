//! `duckcube test`.

use super::args::Test;
use super::random_seed;
use super::streams::{Status, print, print_finding, progress_bar};
use crate::printable::{excerpt, shown_path};
use crate::stress::{self, Halt, Program};
use anyhow::{Context, Result, bail};
use std::ffi::OsStr;
use std::fs;

pub(super) fn run(args: &Test) -> Result<Status> {
    let seed = args.seed.unwrap_or_else(random_seed);
    let program = Program::new(args.program.clone(), args.time_limit)?;
    let report = stress::test(
        args.problem,
        &program,
        seed,
        args.time,
        &progress_bar(args.time.as_millis() as u64),
    );
    if let Err(Halt::Interrupted) = report {
        bail!("interrupted after {} runs with seed {seed}, before any failure", program.runs());
    }
    let report = report?;
    let text = if args.json { report.json() } else { report.to_string() };
    let Some(witness) = report.witness() else { return print(text) };

    // The report comes out even if the file cannot be written, so the finding is not lost.
    let saving = args.save.as_ref().map(|path| {
        fs::write(path, witness)
            .map(|()| path.as_os_str())
            .with_context(|| format!("cannot write {}", shown_path(path)))
    });
    let saving = saving.transpose();
    let advice = if args.json {
        String::new()
    } else {
        advice(args, seed, saving.as_ref().ok().copied().flatten())
    };
    let status = print_finding(text + &advice);
    saving?;
    status
}

/// The commands that reproduce the failure and keep it.
fn advice(args: &Test, seed: u64, saved: Option<&OsStr>) -> String {
    let problem = args.problem;
    let program = args.program.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ");
    let (file, reproduce) = match saved.map(quoted) {
        Some(file) => (file.clone(), format!("{program} < {file}")),
        None => {
            let mut options = format!("--seed {seed}");
            for (flag, value, default) in
                [("time", args.time, Test::TIME), ("time-limit", args.time_limit, Test::TIME_LIMIT)]
            {
                let value = value.as_secs_f64().to_string();
                options.extend((value != default).then(|| format!(" --{flag} {value}")));
            }
            (
                "failing.in".into(),
                format!("duckcube test {problem} {options} --save failing.in -- {program}"),
            )
        }
    };
    format!("\nReproduce:  {reproduce}\nKeep it:    duckcube corpus add {problem} {file}\n")
}

/// A word as a shell needs it.
fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let quoted = shlex::try_quote(&word).unwrap_or_default();
    // Line ends and tabs must survive for the command to work; other controls must not.
    quoted
        .chars()
        .map(|c| {
            if c.is_control() && !"\n\t".contains(c) {
                excerpt(&c.to_string(), 1)
            } else {
                c.into()
            }
        })
        .collect()
}
