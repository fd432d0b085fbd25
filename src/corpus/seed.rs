//! From the corpus to a fuzzer's folder.
//!
//! A *seed* is an input that a fuzzer starts from. Every run is a variation of one, so long seeds
//! make all runs slow. Most targets therefore get pieces of the cases: a game's opening, or mazes
//! one by one.

use super::case::Case;
use super::error::{Result, cannot};
use super::stored::load;
use crate::cube::Maze;
use crate::differential::{OddMazes, Target};
use crate::judge::Input;
use crate::model::rows::rows_of;
use std::collections::BTreeSet;
use std::fs;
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
pub(crate) fn seed(dir: &Path, target: Target, folder: &Path) -> Result<usize> {
    // Many games open alike, and the set keeps one of each.
    let mut seeds = BTreeSet::new();
    for stored in load(dir, target.problem())? {
        let texts = pieces(&stored.case, target);
        seeds.extend(texts.iter().filter_map(|text| target.encode(text)));
    }

    for (number, bytes) in (1..).zip(&seeds) {
        let path = folder.join(format!("corpus-{number}"));
        fs::create_dir_all(folder).map_err(cannot("write", &path))?;
        fs::write(&path, bytes).map_err(cannot("write", &path))?;
    }
    Ok(seeds.len())
}

/// The parts of a case that suit a target, each as a text of its own.
fn pieces(case: &Case, target: Target) -> Vec<Vec<u8>> {
    let takes_fen = matches!(target, Target::DuckPosition | Target::Fen);
    if case.is_fen() != takes_fen {
        return Vec::new();
    }
    if suits_whole(case, target) {
        return vec![case.bytes.clone()];
    }
    match case.input() {
        Ok(Input::Duck(mut commands)) => {
            commands.truncate(OPENING_COMMANDS);
            vec![Input::Duck(commands).to_string().into()]
        }
        Ok(Input::Cube(mazes)) => single_mazes(&mazes, target),
        Err(_) => Vec::new(),
    }
}

fn suits_whole(case: &Case, target: Target) -> bool {
    match target {
        Target::DuckPosition | Target::Fen | Target::DuckLong => true,
        Target::DuckText | Target::CubeText => case.bytes.len() <= LONGEST_WHOLE_TEXT,
        Target::DuckMoves | Target::CubeMazes | Target::CubeLarge => false,
    }
}

/// Each maze that is small enough for the target, as an input of its own.
fn single_mazes(mazes: &[Maze], target: Target) -> Vec<Vec<u8>> {
    let mut texts = Vec::new();
    for maze in mazes {
        let single = OddMazes(vec![rows_of(maze)]);
        let text = single.to_string();
        let is_quick = single.pairs_of_cells() <= MOST_PAIRS_OF_CELLS;
        let suits_target = match target {
            Target::CubeLarge => true,
            Target::CubeText => is_quick && text.len() <= LONGEST_MAZE_TEXT,
            _ => is_quick,
        };
        if suits_target {
            texts.push(text.into());
        }
    }
    texts
}
