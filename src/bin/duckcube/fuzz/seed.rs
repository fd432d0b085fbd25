//! From the corpus to a fuzzer's folder.
//!
//! A *seed* is an input that a fuzzer starts from. Every run is a variation of one, so long seeds
//! make all runs slow. Most targets therefore get pieces of the cases: a game's opening, or mazes
//! one by one.

use crate::corpus::Case;
use crate::files::{self, never_ours};
use anyhow::Result;
use duckcube::differential::targets::{self, Check};
use duckcube::differential::{Target, by_reference};
use duckcube::judge::Problem;
use std::collections::BTreeSet;
use std::path::Path;

/// How many commands of a game make its opening.
const OPENING_COMMANDS: usize = 30;
/// The most bytes of a text that a parser's target gets. Any one valid maze fits.
const LONGEST_TEXT: usize = 600;

/// Writes a target's seeds to `folder`, and returns how many there are.
pub(crate) fn seed(cases: &[Case], target: Target, folder: &Path) -> Result<usize> {
    // Many games open alike, and the set keeps one of each.
    let mut seeds = BTreeSet::new();
    for case in cases.iter().filter(|case| case.problem == target.problem()) {
        seeds.extend(pieces(case, target).iter().filter_map(|text| target.encode(text)));
    }

    for bytes in &seeds {
        files::create_folder(folder)?;
        // A seed is named after what it holds, so it never needs the name of another file.
        let path = folder.join(format!("corpus-{:08x}", crc32fast::hash(bytes)));
        files::write(&path, bytes, never_ours)?;
    }
    Ok(seeds.len())
}

/// The case if it suits a target whole, and otherwise those of its parts that do.
fn pieces(case: &Case, target: Target) -> Vec<Vec<u8>> {
    if case.category.is_fen() != targets::takes_fen(target) {
        return Vec::new();
    }
    let check = targets::check_of(target);
    let suits = |text: &Vec<u8>| {
        let is_too_long = matches!(check, Check::Text(..)) && text.len() > LONGEST_TEXT;
        !is_too_long && targets::suits(target, text)
    };
    if !matches!(check, Check::Mazes(_)) && suits(&case.bytes) {
        return vec![case.bytes.clone()];
    }

    let cases = by_reference::read(case.problem, &case.bytes).cases;
    let parts: Vec<&[String]> = match case.problem {
        Problem::Cube => cases.chunks(1).collect(),
        Problem::Duck => cases.chunks(OPENING_COMMANDS).take(1).collect(),
    };
    let text_of = |part: &[String]| format!("{}\n{}", part.len(), part.concat()).into_bytes();
    parts.into_iter().map(text_of).filter(suits).collect()
}
