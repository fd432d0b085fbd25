//! `duckcube corpus add`: stores each input under a path as a case.

use super::args::Add;
use super::inputs;
use super::streams::{Status, note, print_verdict};
use crate::corpus::{Case, CoreFailure, Duplicate, Entry, Label, Store, slug};
use crate::files::{self, input_name, shown_path};
use crate::fuzz::{self, FUZZER_HINT};
use crate::intake::{Account, Found, Origin, Wanted};
use crate::progress::Bar;
use anyhow::{Context, Result, anyhow, ensure};
use duckcube::differential::Target;
use duckcube::differential::by_reference::visible;
use std::path::Path;

/// A corpus may keep an input that is far longer than the statement allows.
const LONGEST_INPUT: usize = 4 << 20;

pub(super) fn run(args: &Add, account: &mut Account) -> Result<Status> {
    let is_one_line = args.note.as_ref().is_none_or(|note| !note.contains(['\n', '\r']));
    ensure!(is_one_line, "the note must be a single line");
    let is_folder = args.source.file.is_dir() && !args.source.is_stdin();
    let problem = Some(args.source.problem);
    let wanted = Wanted { problem, target: args.artifact, most_bytes: LONGEST_INPUT };

    let mut adder =
        Adder { args, is_folder, store: None, report: String::new(), is_finding: false };
    for found in inputs::read(&args.source.file, wanted, account)? {
        match adder.add(&found) {
            Ok(()) => {}
            Err(error) if !is_folder => return Err(error),
            Err(error) => account.unused.push(error),
        }
    }
    print_verdict(adder.report, adder.is_finding)
}

struct Adder<'a> {
    args: &'a Add,
    is_folder: bool,
    /// It is opened for the first case that can be stored, so that a refusal leaves nothing behind.
    store: Option<Store>,
    report: String,
    is_finding: bool,
}

impl Adder<'_> {
    fn add(&mut self, found: &Found) -> Result<()> {
        let entry = self.entry_for(found)?;
        let known_failure = entry.failure.clone();
        self.is_finding |= known_failure.is_some();

        let should_fail =
            matches!(found.origin, Origin::Fuzzer(..)) && fuzz::is_artifact(&found.path);
        if should_fail && known_failure.is_none() {
            if self.is_folder {
                self.report += &format!("fixed {}\n", shown_path(&found.path));
                return Ok(());
            }
            note("note: this build does not fail on it, so it is not shrunk");
            note("note: `cargo run -- corpus add` has the fuzzer's code and debug assertions");
        }
        if let Err(why) = found.confirmed_answer(&Bar::new()) {
            note(format!("warning: {why:#}; the reference's answer is the one to be stored"));
            self.is_finding = true;
        }

        let store = match &mut self.store {
            Some(store) => store,
            unopened => unopened.insert(Store::open(&self.args.dir, self.args.source.problem)?),
        };
        let stored = match store.add(entry, &Bar::new()) {
            // So a folder can be added again, once it has grown or after an interruption.
            Err(error) if self.is_folder => {
                let Duplicate(path) = error.downcast()?;
                self.report += &format!("already stored as {}\n", shown_path(&path));
                return Ok(());
            }
            stored => stored?,
        };
        self.report += &format!("stored {}\n", shown_path(&stored.path));
        // A core that is known to fail is not tried again, since it might hang or end the process.
        if let Some(failure) = known_failure.or_else(|| failure_in_replay(&stored.case)) {
            note(format!("THE CORE IS WRONG ON THIS CASE: {failure}"));
            note("The reference's answer is stored, so the corpus fails until the core is fixed.");
            self.is_finding = true;
        }
        Ok(())
    }

    fn entry_for(&self, found: &Found) -> Result<Entry> {
        let own_name = own_name(found, &self.args.source.file);
        let mut entry = match &found.origin {
            Origin::Fuzzer(target, _) => entry_for_fuzzers_file(found, *target)?,
            _ => entry_for_text(found, &own_name).with_context(|| input_name(&found.path))?,
        };

        // A fuzzer's own names say nothing, but one that a person has given to its file does.
        let is_named_by_hand = self.args.artifact.is_some()
            && !self.is_folder
            && !self.args.source.is_stdin()
            && !fuzz::ends_in_hash(&found.path);
        match &self.args.name {
            Some(name) if self.is_folder => entry.label = Label::Like(format!("{name}-{own_name}")),
            Some(name) => entry.label = Label::exact(name)?,
            None if is_named_by_hand => entry.label = Label::Like(own_name),
            None => {}
        }

        if let Some(note) = &self.args.note {
            entry.note = Some(note.clone());
        } else if let Some(path) = &found.note {
            entry.note = Some(visible(&files::read(path)?).trim().into());
        }
        Ok(entry)
    }
}

fn failure_in_replay(case: &Case) -> Option<CoreFailure> {
    let bar = Bar::new();
    bar.begin("comparing the core with the reference", 1);
    case.replay().err()
}

/// Such as `secret-group1-7`, since test data has the same names in each of its folders.
fn own_name(found: &Found, root: &Path) -> String {
    let stem = found.path.file_stem().unwrap_or_default();
    let folders = found.path.parent().and_then(|folder| folder.strip_prefix(root).ok());
    let folders = folders.filter(|_| found.origin == Origin::Judge).unwrap_or(Path::new(""));
    folders.iter().chain([stem]).map(|name| name.to_string_lossy()).collect::<Vec<_>>().join("-")
}

/// It is shrunk if the core fails on it, and otherwise kept whole.
fn entry_for_fuzzers_file(found: &Found, target: Target) -> Result<Entry> {
    let shrunk = fuzz::entry_for_failure(&found.case, target.name(), &Bar::new())?;
    Ok(shrunk.unwrap_or_else(|| {
        let label = Label::Like(slug(&found.case.in_words()));
        Entry { case: found.case.clone(), label, note: None, failure: None }
    }))
}

/// Text that a person brought is cleaned. The cases that a corpus keeps for their odd bytes are
/// not.
fn entry_for_text(found: &Found, name: &str) -> Result<Entry> {
    let Found { case, path, origin, .. } = found;
    let keeps_bytes = *origin == Origin::Corpus;
    let may_be_artifact = case.bytes.iter().any(|&it| it < b'\t');
    let clean = match case.cleaned() {
        _ if keeps_bytes => case.clone(),
        Err(error) if may_be_artifact => return Err(anyhow!("{error}; {FUZZER_HINT}")),
        cleaned => cleaned?,
    };

    if !case.category.is_fen() && clean.bytes.trim_ascii_end() != case.bytes.trim_ascii_end() {
        let (name, problem) = (input_name(path), case.problem);
        note(format!("note: {name}: the layout was cleaned; `--artifact {problem}_text` keeps it"));
    }
    // The core words the error that is stored, so here it has to be tried first.
    let failure = if clean.category.is_malformed() { failure_in_replay(&clean) } else { None };
    Ok(Entry { case: clean, label: Label::Like(name.into()), note: None, failure })
}
