//! From the corpus to a fuzzer's folder. Seeds are short, since every run starts from one.

use super::{Case, Result, cannot, load};
use crate::differential::{OddMazes, Target};
use crate::judge::Input;
use crate::model::rows::rows_of;
use std::{collections::BTreeSet, fs, path::Path};

const BRIEF_GAME: usize = 30;
const SMALL_MAZE: usize = 30 * 30;
const SHORT_TEXT: usize = 200;

/// Writes a target's seeds to `folder`, and returns how many there are.
pub(crate) fn seed(dir: &Path, target: Target, folder: &Path) -> Result<usize> {
    let cases = load(dir, target.problem())?;
    let texts = cases.iter().flat_map(|stored| pieces(target, &stored.case));
    let seeds: BTreeSet<Vec<u8>> = texts.filter_map(|text| target.encode(&text)).collect();
    for (number, bytes) in (1..).zip(&seeds) {
        let path = folder.join(format!("corpus-{number}"));
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes));
        written.map_err(cannot("write", &path))?;
    }
    Ok(seeds.len())
}

/// The parts of a case that suit a target: a game's opening, or its mazes one by one.
fn pieces(target: Target, case: &Case) -> Vec<Vec<u8>> {
    let takes_fen = matches!(target, Target::DuckPosition | Target::Fen);
    let takes_text = matches!(target, Target::DuckText | Target::CubeText);
    let suits = |one: &OddMazes| target == Target::CubeLarge || one.pairs_of_cells() <= SMALL_MAZE;
    match case.input() {
        _ if case.is_fen() != takes_fen => vec![],
        _ if takes_fen || target == Target::DuckLong => vec![case.bytes.clone()],
        _ if takes_text && case.bytes.len() <= SHORT_TEXT => vec![case.bytes.clone()],
        Ok(Input::Duck(commands)) => {
            vec![Input::Duck(commands.into_iter().take(BRIEF_GAME).collect()).to_string().into()]
        }
        Ok(Input::Cube(mazes)) => {
            let singles = mazes.iter().map(|maze| OddMazes(vec![rows_of(maze)]));
            singles.filter(suits).map(|one| one.to_string().into()).collect()
        }
        Err(_) => vec![],
    }
}
