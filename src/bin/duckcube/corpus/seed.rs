//! From the corpus to a fuzzer's folder.
//!
//! A *seed* is an input that a fuzzer starts from. Every run is a variation of one, so long seeds
//! make all runs slow. Most targets therefore get pieces of the cases: a game's opening, or mazes
//! one by one.

use super::case::Case;
use crate::files::{self, never_ours};
use anyhow::Result;
use duckcube::cube::Maze;
use duckcube::differential::Target;
use duckcube::differential::model::rows::{judge_text, pairs_of_cells, rows_of};
use duckcube::judge::Input;
use std::collections::BTreeSet;
use std::path::Path;

/// How many commands of a game make its opening.
const OPENING_COMMANDS: usize = 30;
/// The most pairs of cells in a maze that the reference is to search on every run.
const MOST_PAIRS_OF_CELLS: usize = 30 * 30;
/// The most bytes of a text that a parser's target gets whole.
const LONGEST_WHOLE_TEXT: usize = 200;
/// The most bytes of a single maze that a parser's target gets. Any valid maze fits.
const LONGEST_MAZE_TEXT: usize = 600;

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

/// The parts of a case that suit a target, each as a text of its own.
fn pieces(case: &Case, target: Target) -> Vec<Vec<u8>> {
    let takes_fen = matches!(target, Target::DuckPosition | Target::Fen);
    if case.category.is_fen() != takes_fen {
        return Vec::new();
    }
    if suits_whole(case, target) {
        return vec![case.bytes.clone()];
    }
    match case.input() {
        Some(Input::Duck(mut commands)) => {
            commands.truncate(OPENING_COMMANDS);
            vec![Input::Duck(commands).to_string().into()]
        }
        Some(Input::Cube(mazes)) => mazes.iter().filter_map(|maze| alone(maze, target)).collect(),
        None => Vec::new(),
    }
}

fn suits_whole(case: &Case, target: Target) -> bool {
    match target {
        Target::DuckPosition | Target::Fen | Target::DuckLong => true,
        Target::DuckText | Target::CubeText => case.bytes.len() <= LONGEST_WHOLE_TEXT,
        _ => false,
    }
}

/// A maze as an input of its own, if it is small enough for the target.
fn alone(maze: &Maze, target: Target) -> Option<Vec<u8>> {
    let rows = rows_of(maze);
    let is_quick = pairs_of_cells(&rows) <= MOST_PAIRS_OF_CELLS;
    let text = judge_text(&[rows]);
    let suits_target = match target {
        Target::CubeLarge => true,
        Target::CubeText => is_quick && text.len() <= LONGEST_MAZE_TEXT,
        _ => is_quick,
    };
    suits_target.then(|| text.into())
}
