//! `duckcube corpus add`.

use super::args::{Add, Source};
use super::streams::{Status, note, print_verdict};
use crate::corpus::{self, Added, Case, Label};
use crate::{differential::Target, printable::shown_path};
use anyhow::{Context, Result, anyhow, ensure};

const FUZZER_HINT: &str = "; if a fuzzer wrote it, name its target with --artifact";

pub(super) fn run(Add { source, name, note: remark, dir, artifact }: Add) -> Result<Status> {
    // libFuzzer names a file after its SHA-1, and cargo-fuzz its folder after the target.
    let stem = source.file.file_stem().unwrap_or_default().to_string_lossy();
    let is_hash = stem.bytes().rev().take_while(u8::is_ascii_hexdigit).count() == 40;
    let folder = std::path::absolute(&source.file)?.with_file_name("");
    let by_folder = Target::ALL.iter().copied().find(|target| folder.ends_with(target.name()));
    let by_folder = by_folder.filter(|_| !source.is_stdin() && source.file.extension().is_none());

    let bytes = source.read_whole()?;
    let (case, like) = if let Some(target) = artifact.or(by_folder) {
        let problem = target.problem();
        ensure!(problem == source.problem, "{} is a fuzz target for {problem}", target.name());
        let (case, shows) = corpus::from_artifact(target, &bytes);
        let is_nameless = is_hash || by_folder.is_some() || source.is_stdin();
        (case, if is_nameless { shows } else { stem.to_string() })
    } else {
        let hint = if is_hash || bytes.iter().any(|&byte| byte < b'\t') { FUZZER_HINT } else { "" };
        (from_text(&source, &bytes).map_err(|error| anyhow!("{error:#}{hint}"))?, stem.to_string())
    };
    let label = name.map_or(Label::Like(like), Label::Exact);
    let added = corpus::add(&dir, &case, label, remark.as_deref())?;
    if added.disagreement.is_none() && stem.starts_with("crash-") {
        note("note: this build does not fail on it, so it is not shrunk");
        note("note: `cargo run -- corpus add` has the fuzzer's code and debug assertions");
    }
    print_verdict(announce(&added), added.disagreement.is_some())
}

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
