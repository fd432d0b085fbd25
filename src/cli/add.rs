//! `duckcube corpus add`: works out what a file is and what to call it, and stores it as a case.
//!
//! A file is either text that a person brought, or an *artifact*: the raw bytes of a fuzz target,
//! which mean nothing until that target decodes them. A folder stands for the artifacts in it if it
//! is a target's, and otherwise for its test data.

use super::args::{Add, Source};
use super::corpus::warn_of_irregular_inputs;
use super::progress::Bar;
use super::streams::{Status, note, print_verdict};
use crate::corpus::{self, Added, Case, CorpusError, Entry, Label};
use crate::differential::Target;
use crate::printable::shown_path;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::{Path, PathBuf};

const FUZZER_HINT: &str = "; if a fuzzer wrote it, name its target with --artifact";
/// libFuzzer names a file after its SHA-1, which has this many hexadecimal digits.
const SHA1_DIGITS: usize = 40;
/// How libFuzzer's names start for the inputs on which a target fails, as against those it keeps.
const FAILURE_PREFIXES: [&str; 6] =
    ["crash-", "timeout-", "oom-", "leak-", "slow-unit-", "minimized-from-"];

pub(super) fn run(args: &Add) -> Result<Status> {
    warn_of_irregular_inputs(&args.dir, args.source.problem)?;
    if args.source.file.is_dir() && !args.source.is_stdin() {
        return add_folder(args);
    }
    let added = add_file(args, &args.source.file, args.name.clone().map(Label::Exact))?;
    print_verdict(announce(&added), added.disagreement.is_some())
}

/// Adds each input of a folder. One that is refused is named, and does not keep the others out.
fn add_folder(args: &Add) -> Result<Status> {
    let folder = &args.source.file;
    let mut is_finding = false;
    let files = if args.artifact.or(target_named(folder)?).is_some() {
        corpus::listing(folder)?
    } else {
        is_finding |= names_wrong_answers(args)?;
        args.source.input_files()?
    };
    ensure!(!files.is_empty(), "no artifacts in {}", shown_path(folder));

    let mut report = String::new();
    let mut refused = 0;
    for file in &files {
        let label = args.name.as_ref().map(|name| Label::Like(format!("{name}-{}", stem_of(file))));
        let result = if file.is_file() {
            add_file(args, file, label)
        } else {
            Err(CorpusError::NotRegular(file.clone()).into())
        };
        match result {
            Ok(added) => {
                report += &announce(&added);
                is_finding |= added.disagreement.is_some();
            }
            // So a folder can be added again, once it has grown or after an interruption.
            Err(error) if matches!(error.downcast_ref(), Some(CorpusError::Duplicate(_))) => {
                note(format!("note: {}: {error}", shown_path(file)));
            }
            Err(error) => {
                note(format!("error: {error:#}"));
                refused += 1;
            }
        }
    }

    let status = print_verdict(report, is_finding)?;
    ensure!(refused == 0, "{refused} of {} files were not added", files.len());
    Ok(status)
}

/// Says which answers of a folder of test data are wrong, and whether any is.
fn names_wrong_answers(args: &Add) -> Result<bool> {
    let mut is_any_wrong = false;
    for flat in corpus::flat_cases(&args.source.file)? {
        let checked = flat.check_answers(&Bar::new());
        if flat.is_for(args.source.problem)
            && let Err(why) = checked
        {
            note(format!("warning: {why}; the reference's answer is the one to be stored"));
            is_any_wrong = true;
        }
    }
    Ok(is_any_wrong)
}

/// Stores one file, under the user's label if there is one.
fn add_file(args: &Add, file: &Path, label: Option<Label>) -> Result<Added> {
    let source = Source { problem: args.source.problem, file: file.into() };
    let mut entry = entry_for(&source, args.artifact)?;
    if let Some(label) = label {
        entry.label = label;
    }
    if let Some(note) = &args.note {
        entry.note = Some(note.clone());
    }
    let added = corpus::add(&args.dir, entry, &Bar::new())?;

    let should_fail = FAILURE_PREFIXES.iter().any(|prefix| stem_of(file).starts_with(prefix));
    if should_fail && added.disagreement.is_none() {
        note("note: this build does not fail on it, so it is not shrunk");
        note("note: `cargo run -- corpus add` has the fuzzer's code and debug assertions");
    }
    Ok(added)
}

fn entry_for(source: &Source, named_target: Option<Target>) -> Result<Entry> {
    let stem = stem_of(&source.file);
    let folder_target = target_of_folder(source)?;
    let bytes = source.read_whole()?;

    let Some(target) = named_target.or(folder_target) else {
        let case = from_text(source, &bytes).map_err(|error| {
            let hint = if looks_like_artifact(&stem, &bytes) { FUZZER_HINT } else { "" };
            anyhow!("{error:#}{hint}")
        })?;
        return Ok(Entry { case, label: Label::Like(stem), note: None, known_failure: None });
    };

    let problem = target.problem();
    ensure!(problem == source.problem, "{} is a fuzz target for {problem}", target.name());
    let mut entry = corpus::from_artifact(target, &bytes, &Bar::new())?;
    let is_nameless = ends_in_hash(&stem) || folder_target.is_some() || source.is_stdin();
    if !is_nameless {
        entry.label = Label::Like(stem);
    }
    Ok(entry)
}

fn stem_of(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The target whose artifact a file is, going by its path. cargo-fuzz names a folder after its
/// target, and gives the files in it no extension.
fn target_of_folder(source: &Source) -> Result<Option<Target>> {
    if source.is_stdin() || source.file.extension().is_some() {
        return Ok(None);
    }
    target_named(&std::path::absolute(&source.file)?.with_file_name(""))
}

fn target_named(folder: &Path) -> Result<Option<Target>> {
    let folder: PathBuf = std::path::absolute(folder)?;
    Ok(Target::ALL.iter().copied().find(|target| folder.ends_with(target.name())))
}

fn ends_in_hash(stem: &str) -> bool {
    stem.bytes().rev().take_while(u8::is_ascii_hexdigit).count() == SHA1_DIGITS
}

fn looks_like_artifact(stem: &str, bytes: &[u8]) -> bool {
    let is_binary = bytes.iter().any(|&byte| byte < b'\t');
    ends_in_hash(stem) || is_binary
}

/// The case for a FEN or for judge text.
fn from_text(source: &Source, bytes: &[u8]) -> Result<Case> {
    if let Some(game) = source.position(bytes)? {
        return Ok(Case::of_fen(format!("{game}\n").into()));
    }
    let problem = source.problem;
    let case = Case::cleaned(problem, bytes).with_context(|| source.name())?;
    if case.bytes.trim_ascii_end() != bytes.trim_ascii_end() {
        note(format!("note: the layout was cleaned; `--artifact {problem}_text` keeps it"));
    }
    Ok(case)
}

/// Tells standard error what needs attention, and returns the line for standard output.
pub(super) fn announce(added: &Added) -> String {
    for path in &added.set_aside {
        note(format!("note: a file of that name had no input, and is now {}", shown_path(path)));
    }
    if let Some(disagreement) = &added.disagreement {
        note(format!("THE CORE IS WRONG ON THIS CASE: {disagreement}"));
        note("The reference's answer is stored, so the corpus fails until the core is fixed.");
    }
    format!("stored {}\n", shown_path(&added.path))
}
