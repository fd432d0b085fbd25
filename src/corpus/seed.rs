//! From the corpus to a fuzzer's folder. Seeds are short, since every run starts from one.

use super::{Case, CorpusError, cannot, load};
use crate::differential::inputs::maze::rows_of;
use crate::differential::{OddMazes, Target};
use crate::judge::Input;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const BRIEF_GAME: usize = 30;
const SMALL_MAZE: usize = 30 * 30;
const SHORT_TEXT: usize = 200;

/// Writes seeds for each target to `out/TARGET/`, and returns how many each got.
pub(crate) fn seed(dir: &Path, out: &Path) -> Result<Vec<(Target, usize)>, CorpusError> {
    let seed_one = |&target: &Target| {
        let folder = out.join(target.name());
        let cases = load(dir, target.problem())?;
        let texts = cases.iter().flat_map(|stored| pieces(target, &stored.case));
        let seeds: BTreeSet<Vec<u8>> = texts.filter_map(|text| target.encode(&text)).collect();
        for (number, bytes) in (1..).zip(&seeds) {
            let path = folder.join(format!("corpus-{number}"));
            let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, bytes));
            written.map_err(cannot("write", &path))?;
        }
        Ok((target, seeds.len()))
    };
    Target::ALL.iter().map(seed_one).collect()
}

/// The parts of a case that suit a target: a game's opening, or its mazes one by one.
fn pieces(target: Target, case: &Case) -> Vec<Vec<u8>> {
    let takes_fen = matches!(target, Target::DuckPosition | Target::Fen);
    let takes_text = matches!(target, Target::DuckText | Target::CubeText);
    let is_whole =
        takes_fen || target == Target::DuckLong || takes_text && case.bytes.len() <= SHORT_TEXT;
    match case.input() {
        _ if case.category.holds_fen() != takes_fen => vec![],
        _ if is_whole => vec![case.bytes.clone()],
        Ok(Input::Duck(mut commands)) => {
            commands.truncate(BRIEF_GAME);
            vec![Input::Duck(commands).to_string().into()]
        }
        Ok(Input::Cube(mazes)) => {
            let singles = mazes.iter().map(|maze| OddMazes(vec![rows_of(maze)]));
            let suited = singles
                .filter(|one| target == Target::CubeLarge || one.pairs_of_cells() <= SMALL_MAZE);
            suited.map(|one| one.to_string().into()).collect()
        }
        Err(_) => vec![],
    }
}
