//! `duckcube corpus add`: works out what a file is and what to call it, and stores it as a case.
//!
//! A file is either text that a person brought, or an *artifact*: the raw bytes of a fuzz target,
//! which mean nothing until that target decodes them.

use super::args::{Add, Source};
use super::streams::{Status, note, print_verdict};
use crate::corpus::{self, Added, Case, Label};
use crate::differential::Target;
use crate::printable::shown_path;
use anyhow::{Context, Result, anyhow, ensure};

const FUZZER_HINT: &str = "; if a fuzzer wrote it, name its target with --artifact";
/// libFuzzer names a file after its SHA-1, which has this many hexadecimal digits.
const SHA1_DIGITS: usize = 40;

pub(super) fn run(args: Add) -> Result<Status> {
    let source = &args.source;
    let stem = source.file.file_stem().unwrap_or_default().to_string_lossy();
    let folder_target = target_of_folder(source)?;
    let bytes = source.read_whole()?;

    let mut default_name = stem.to_string();
    let case = match args.artifact.or(folder_target) {
        Some(target) => {
            let problem = target.problem();
            ensure!(problem == source.problem, "{} is a fuzz target for {problem}", target.name());
            let (case, what_it_shows) = corpus::from_artifact(target, &bytes);
            let is_nameless = ends_in_hash(&stem) || folder_target.is_some() || source.is_stdin();
            if is_nameless {
                default_name = what_it_shows;
            }
            case
        }
        None => from_text(source, &bytes).map_err(|error| {
            let hint = if looks_like_artifact(&stem, &bytes) { FUZZER_HINT } else { "" };
            anyhow!("{error:#}{hint}")
        })?,
    };

    let label = match args.name {
        Some(name) => Label::Exact(name),
        None => Label::Like(default_name),
    };
    let added = corpus::add(&args.dir, &case, label, args.note.as_deref())?;

    let is_core_wrong = added.disagreement.is_some();
    if stem.starts_with("crash-") && !is_core_wrong {
        note("note: this build does not fail on it, so it is not shrunk");
        note("note: `cargo run -- corpus add` has the fuzzer's code and debug assertions");
    }
    print_verdict(announce(&added), is_core_wrong)
}

/// The target whose artifact a file is, going by its path. cargo-fuzz names a folder after its
/// target, and gives the files in it no extension.
fn target_of_folder(source: &Source) -> Result<Option<Target>> {
    let folder = std::path::absolute(&source.file)?.with_file_name("");
    if source.is_stdin() || source.file.extension().is_some() {
        return Ok(None);
    }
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
