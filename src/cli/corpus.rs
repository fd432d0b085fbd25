//! `duckcube corpus`.

use super::args::{Add, CorpusAction};
use super::streams::{Status, note, print, print_finding};
use crate::corpus::{self, Case};
use crate::judge::{self, Input, Problem};
use crate::printable::shown_path;
use crate::stress::faults::Fault;
use anyhow::{Error, Result, anyhow, bail};
use std::io::{self, Read};
use std::path::Path;

/// Far above any fuzzer's inputs, and a quick end to an endless file.
const LARGEST_ARTIFACT: u64 = 1 << 20;

pub(super) fn run(command: CorpusAction) -> Result<Status> {
    match command {
        CorpusAction::Add(args) => add(&args),
        CorpusAction::Check { dir } => check(&dir),
        CorpusAction::Export { problem, outdir, dir } => {
            let exported = corpus::export(problem, dir.as_deref(), &outdir, |input, answer| {
                let faults = Fault::catalogue(input.problem()).into_iter().enumerate();
                faults
                    .filter_map(|(number, fault)| {
                        fault.first_difference(input, answer).and(Some(number))
                    })
                    .collect()
            })?;
            let summary = format!(
                "exported {} of {} cases to {}\n",
                exported.pairs,
                exported.available,
                shown_path(&outdir)
            );
            match exported.faults_lost {
                0 => print(summary),
                lost => print_finding(format!(
                    "{summary}the cases left out expose {lost} more catalogued faults\n"
                )),
            }
        }
        CorpusAction::Seed { outdir, dir } => {
            let counts = corpus::seed(&dir, &outdir)?;
            if counts.iter().all(|&(_, count)| count == 0) {
                return Err(no_cases(&dir));
            }
            let lines = counts.iter().map(|(target, count)| {
                format!("{}: {count} seeds\n", shown_path(&outdir.join(target.name())))
            });
            print(lines.collect::<String>())
        }
    }
}

fn no_cases(dir: &Path) -> Error {
    anyhow!("no cases under {0}/cube or {0}/duck", shown_path(dir))
}

fn add(Add { source, name, note: text, dir, artifact }: &Add) -> Result<Status> {
    let case = match *artifact {
        None => Case::of_text(
            source.problem,
            source.stream(&mut io::sink(), |parser, _| Input::parse(parser))?.to_string().into(),
        ),
        Some(target) if target.problem() != source.problem => {
            bail!("{} is a fuzz target for {}", target.name(), target.problem());
        }
        Some(target) => {
            let mut bytes = Vec::new();
            let read = source.open()?.0.take(LARGEST_ARTIFACT + 1).read_to_end(&mut bytes);
            if read.map_err(|error| source.failure(judge::Error::Read(error)))? as u64
                > LARGEST_ARTIFACT
            {
                bail!("{}: an artifact may have at most 1 MiB", source.name());
            }
            Case::of_artifact(target, &bytes)?
        }
    };
    let hint = source.file.file_stem().unwrap_or_default().to_string_lossy();
    let added = corpus::add(dir, &case, name.as_deref(), &hint, text.as_deref())?;
    let stored = format!("stored {}\n", shown_path(&added.path));
    let Some(disagreement) = added.disagreement else { return print(stored) };
    note(format_args!("THE CORE IS WRONG ON THIS CASE: {disagreement}"));
    note("The reference's answer is stored, so the corpus fails until the core is fixed.");
    print_finding(stored)
}

fn check(dir: &Path) -> Result<Status> {
    let (mut passed, mut failures) = (0, Vec::new());
    for problem in Problem::ALL {
        for stored in corpus::load(dir, problem)? {
            match stored.replay() {
                Ok(()) => passed += 1,
                Err(why) => failures.push(format!("{}: {why}\n", shown_path(&stored.path))),
            }
        }
    }
    let summary = format!("{}{passed} passed, {} failed\n", failures.concat(), failures.len());
    match (passed, failures.len()) {
        (0, 0) => Err(no_cases(dir)),
        (_, 0) => print(summary),
        _ => print_finding(summary),
    }
}
