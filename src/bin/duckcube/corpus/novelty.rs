//! The inputs that show no new rule, and are new all the same: they set a record, or they reach
//! code of the core that no stored case does.
//!
//! Both say much about this core and little about anyone's solution. So such cases are kept apart,
//! in a corpus of their own within the corpus, which is replayed but is not built in.

use super::case::Case;
use super::cover;
use super::label::{Label, slug};
use super::store::Entry;
use crate::files::{self, never_ours, shown_path};
use anyhow::{Context, Result, ensure};
use duckcube::differential::magnitudes::{self, Magnitude};
use duckcube::judge::Problem;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

/// The folder of that corpus.
pub(super) const FOLDER: &str = "fuzzed";

/// A record must beat the old one by this part of it, or every campaign would add one.
const MARGIN_DIVISOR: usize = 4;

/// The kept cases that hold a record. Of equals the shortest is taken.
pub(super) fn records(stored: &[&Case], kept: &[&Case]) -> Vec<Entry> {
    let old = largest(stored);
    let mut entries = Vec::new();
    for (what, (count, case)) in largest(kept) {
        let record = old.get(what).map_or(0, |&(record, _)| record);
        if count > record + record / MARGIN_DIVISOR {
            let note = format!("Sets a record of {count} {what}.");
            entries.push(entry(case, slug(&format!("{count} {what}")), note));
        }
    }
    entries
}

fn largest<'a>(cases: &[&'a Case]) -> BTreeMap<&'static str, (usize, &'a Case)> {
    let mut largest = BTreeMap::new();
    for &case in cases {
        let of_check = |(target, bytes): (_, Vec<u8>)| magnitudes::of(target, &bytes);
        let all: Vec<Magnitude> = case.checks().into_iter().flat_map(of_check).collect();
        for (what, count) in all {
            let (most, holder) = largest.entry(what).or_insert((count, case));
            if count > *most || (count == *most && case.bytes.len() < holder.bytes.len()) {
                (*most, *holder) = (count, case);
            }
        }
    }
    largest
}

/// A few kept cases that take all the branches which only kept cases take.
pub(super) fn reaching_new_code(
    stored: &[&Case],
    kept: &[&Case],
    reach: &Path,
) -> Result<Vec<Entry>> {
    // Of equals the last is taken, which is then the shortest.
    let mut cases = kept.to_vec();
    cases.sort_by_key(|case| Reverse((case.bytes.len(), &case.bytes)));
    cases.extend(stored);

    let mut branches = branches_taken(&cases, reach)?;
    let known: BTreeSet<Branch> = branches.drain(kept.len()..).flatten().collect();
    let (cases, new_branches): (Vec<&Case>, Vec<BTreeSet<Branch>>) = (cases.into_iter())
        .zip(branches.iter().map(|taken| taken - &known))
        .filter(|(_, new)| !new.is_empty())
        .unzip();

    let chosen = cover::best_first(&new_branches, new_branches.iter().flatten().copied().collect());
    let entries = chosen.take_while(|(_, gain)| !gain.is_empty()).map(|(index, gain)| {
        let words = cases[index].in_words();
        let note = format!("Adds {} of the core's branches: {words}.", gain.len());
        entry(cases[index], slug(&words), note)
    });
    Ok(entries.collect())
}

/// libFuzzer's number for an edge in the compiled code.
type Branch = u32;

/// Runs each case through a build of `fuzz/fuzz_targets/reach.rs`. When libFuzzer merges folders,
/// it leaves a *control file* that lists the branches of every input.
fn branches_taken(cases: &[&Case], reach: &Path) -> Result<Vec<BTreeSet<Branch>>> {
    let scratch = tempfile::tempdir().context("cannot create a temporary folder")?;
    for folder in ["cases", "merged"] {
        files::create_folder(&scratch.path().join(folder))?;
    }
    for (index, case) in cases.iter().enumerate() {
        let kind = match case.problem {
            _ if case.category.is_fen() => b"f",
            Problem::Cube => b"c",
            Problem::Duck => b"d",
        };
        let path = scratch.path().join("cases").join(index.to_string());
        files::write(&path, &[kind, &*case.bytes].concat(), never_ours)?;
    }

    let mut merge = Command::new(std::path::absolute(reach)?);
    merge.args(["-set_cover_merge=1", "-use_counters=0", "-merge_control_file=control"]);
    merge.args(["-timeout=20", "merged", "cases"]).current_dir(&scratch);
    merge.stdout(Stdio::null()).stderr(Stdio::null());
    let status = merge.status().with_context(|| format!("cannot start {}", shown_path(reach)))?;
    ensure!(status.success(), "{} ended with {status}", shown_path(reach));

    // The file has two counts, a path for each input, and then lines such as `FT INPUT BRANCH...`.
    let control = fs::read_to_string(scratch.path().join("control")).context("no control file")?;
    let paths: Vec<&str> = control.lines().skip(2).take(cases.len()).collect();
    let mut branches = vec![BTreeSet::new(); cases.len()];
    for line in control.lines().filter_map(|line| line.strip_prefix("FT ")) {
        let mut numbers = line.split_whitespace();
        let path = paths[numbers.next().unwrap_or_default().parse::<usize>()?];
        let index: usize = path.trim_start_matches(|it: char| !it.is_ascii_digit()).parse()?;
        branches[index] = numbers.map(str::parse).collect::<Result<_, _>>()?;
    }
    Ok(branches)
}

fn entry(case: &Case, name: String, note: String) -> Entry {
    Entry { case: case.clone(), label: Label::Like(name), note: Some(note), known_failure: None }
}
