//! `duckcube corpus add`.

use super::args::{Add, Source};
use super::streams::{Status, note, print, print_finding};
use crate::corpus::{self, Added, Case, Category, Label};
use crate::differential::Target;
use crate::differential::samples::Sample;
use crate::judge::{Input, Problem};
use crate::printable::shown_path;
use crate::reference::text;
use anyhow::{Result, anyhow, bail, ensure};

pub(super) fn run(Add { source, name, note: remark, dir, artifact }: &Add) -> Result<Status> {
    let stem = source.file.file_stem().unwrap_or_default().to_string_lossy();
    // libFuzzer names a file after its SHA-1, and cargo-fuzz its folder after the target.
    let is_hash = stem
        .rsplit('-')
        .next()
        .is_some_and(|end| end.len() == 40 && end.chars().all(|c| c.is_ascii_hexdigit()));
    let full_path = std::path::absolute(&source.file)?;
    let is_home =
        |target: &&Target| full_path.parent().is_some_and(|folder| folder.ends_with(target.name()));
    let by_folder = Target::ALL
        .iter()
        .find(is_home)
        .filter(|_| !source.is_stdin() && source.file.extension().is_none());
    let bytes = source.read_whole()?;
    let (case, shows) = match artifact.or(by_folder.copied()) {
        Some(target) => {
            ensure!(
                target.problem() == source.problem,
                "{} is a fuzz target for {}",
                target.name(),
                target.problem()
            );
            corpus::from_artifact(target, &bytes)
        }
        None => {
            let hint = |error| {
                if is_hash {
                    anyhow!("{error:#}; if a fuzzer wrote it, name its target with --artifact")
                } else {
                    error
                }
            };
            (from_text(source, bytes).map_err(hint)?, String::new())
        }
    };
    let is_nameless = is_hash || by_folder.is_some() || artifact.is_some() && source.is_stdin();
    let hint = if is_nameless && !shows.is_empty() { shows } else { stem.clone().into() };
    let added = corpus::add(dir, &case, &Label { name: name.clone(), hint, note: remark.clone() })?;
    if added.disagreement.is_none() && stem.starts_with("crash-") {
        note(
            "note: this build does not fail on it, so it is not shrunk; `cargo run -- corpus add` has the fuzzer's code and debug assertions",
        );
    }
    if added.disagreement.is_some() {
        print_finding(announce(&added))
    } else {
        print(announce(&added))
    }
}

/// A valid input keeps its very bytes, and any other is cleaned. No text is ever dropped.
fn from_text(source: &Source, bytes: Vec<u8>) -> Result<Case> {
    if source.problem == Problem::Duck
        && let Some(game) = source.position(&bytes)?
    {
        return Ok(Case::of_fen(format!("{game}\n").into()));
    }
    let case = Case::of_text(source.problem, bytes);
    if case.category == Category::Judge {
        return Ok(case);
    }
    let (input, trailing) =
        Input::read(source.problem, &*case.bytes).map_err(|error| source.failure(error))?;
    if let Some(trailing) = trailing {
        let (count, noun) = (input.case_count(), source.problem.case_noun());
        bail!(
            "{}: line {}: text follows the {count} {noun}s that the first number announces; correct that count, or add it",
            source.name(),
            trailing.line()
        );
    }
    let spaced = text::visible(&case.bytes).trim().lines().any(|line| line.trim().is_empty());
    let clean = Sample::new(input, spaced).text;
    if clean.as_bytes().trim_ascii_end() != case.bytes.trim_ascii_end() {
        note(
            "note: the layout was cleaned to the statement's; `--artifact` with a text target keeps exact bytes",
        );
    }
    Ok(Case::of_text(source.problem, clean.into()))
}

/// Tells standard error what needs attention, and returns the line for standard output.
pub(super) fn announce(added: &Added) -> String {
    for path in &added.set_aside {
        note(format_args!(
            "note: a file of that name had no input, and is now {}",
            shown_path(path)
        ));
    }
    if let Some(disagreement) = &added.disagreement {
        note(format_args!("THE CORE IS WRONG ON THIS CASE: {disagreement}"));
        note("The reference's answer is stored, so the corpus fails until the core is fixed.");
    }
    format!("stored {}\n", shown_path(&added.path))
}
