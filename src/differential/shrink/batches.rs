//! Shrinking one maze with few runs, for a solution that is slow to start.
//!
//! One input holds a hundred mazes, so one run can judge a whole *batch* of candidates. A step of
//! the search takes two batches, and may make many edits at once:
//!
//! 1. Try every edit of one kind, each by itself.
//! 2. Try *chains* of those that still fail: the first two together, the first three, and so on.
//!
//! The smallest maze that fails is where the next step starts.

use super::cube::size;
use super::maze_edits::{Edit, EditKind, Orientation};
use super::shrinker::Stopped;
use crate::model::rows::Rows;
use std::slice;

/// A step tries at least this many chains, where there are so many. They fill one input.
const FEWEST_CHAINS: usize = 99;

/// A solution that can be asked about many mazes at once.
pub(crate) trait BatchJudge {
    /// Says of each maze whether its answer is wrong.
    fn which_fail(&mut self, mazes: &[Rows]) -> Result<Vec<bool>, Stopped>;

    /// Takes a maze as the best so far. The judge should stop the search unless it fails alone too.
    fn accept(&mut self, maze: &Rows) -> Result<(), Stopped>;
}

/// Hands the judge ever smaller mazes that fail, until no single edit keeps the failure.
pub(crate) fn shrink_in_batches(maze: &Rows, judge: &mut impl BatchJudge) -> Result<(), Stopped> {
    let mut best = maze.clone();
    loop {
        let before_round = best.clone();
        for kind in EditKind::ALL {
            let before_kind = best.clone();
            while let Some(smaller) = step(&best, kind, judge)? {
                best = smaller;
            }
            if best != before_kind {
                judge.accept(&best)?;
            }
        }
        if best == before_round {
            return Ok(());
        }
    }
}

/// A smaller maze that fails, by one or more edits of this kind.
fn step(maze: &Rows, kind: EditKind, judge: &mut impl BatchJudge) -> Result<Option<Rows>, Stopped> {
    let (edits, singles): (Vec<Edit>, Vec<Rows>) = every_edit(maze, kind).into_iter().unzip();
    let singles_fail = judge.which_fail(&singles)?;

    let mut harmless_edits = kept_where(edits, &singles_fail);
    harmless_edits.dedup_by(|later, earlier| earlier.excludes(*later));
    let chains = chains(maze, &harmless_edits);
    let chains_fail = judge.which_fail(&chains)?;

    let mut failing = kept_where(singles, &singles_fail);
    failing.extend(kept_where(chains, &chains_fail));
    Ok(failing.into_iter().min_by_key(|maze| size(slice::from_ref(maze))))
}

/// Each edit that applies, with its result. The last row comes first, so that removing one does not
/// change the number of a row that a later edit in a chain refers to.
fn every_edit(maze: &Rows, kind: EditKind) -> Vec<(Edit, Rows)> {
    let mut edits = Vec::new();
    for orientation in Orientation::ALL {
        let at_each_cell = (0..).map_while(|number| Edit::at(maze, kind, orientation, number));
        edits.extend(at_each_cell.filter_map(|edit| Some((edit, edit.applied_to(maze)?))));
    }
    edits.reverse();
    edits
}

/// The maze after ever more of the edits. Two of them may each keep the failure and together end
/// it, so further chains start at the second edit, the third, and so on.
fn chains(maze: &Rows, edits: &[Edit]) -> Vec<Rows> {
    let mut chains = Vec::new();
    for first in 0..edits.len() {
        let mut edited = maze.clone();
        for edit in &edits[first..] {
            if let Some(next) = edit.applied_to(&edited) {
                edited = next;
                chains.push(edited.clone());
            }
        }
        if chains.len() >= FEWEST_CHAINS {
            break;
        }
    }
    chains
}

fn kept_where<T>(items: Vec<T>, is_kept: &[bool]) -> Vec<T> {
    let pairs = items.into_iter().zip(is_kept);
    pairs.filter(|(_, is_kept)| **is_kept).map(|(item, _)| item).collect()
}

#[cfg(test)]
mod tests {
    use super::{BatchJudge, Rows, Stopped, shrink_in_batches};
    use crate::model::rows::walled;

    /// Is wrong on every maze with at least nine rows.
    #[derive(Default)]
    struct FewRows {
        batches: usize,
        best: Rows,
    }

    impl BatchJudge for FewRows {
        fn which_fail(&mut self, mazes: &[Rows]) -> Result<Vec<bool>, Stopped> {
            self.batches += mazes.len().div_ceil(99);
            Ok(mazes.iter().map(|maze| maze.len() >= 9).collect())
        }

        fn accept(&mut self, maze: &Rows) -> Result<(), Stopped> {
            self.best = maze.clone();
            Ok(())
        }
    }

    #[test]
    fn the_largest_maze_takes_few_batches() {
        let mut inside = vec![".*..".repeat(5); 20];
        inside[0].replace_range(..1, "B");
        inside[5].replace_range(19.., "H");
        inside[12].replace_range(7..8, "H");
        inside[19].replace_range(3..4, "B");

        let mut judge = FewRows::default();
        assert!(shrink_in_batches(&walled(&inside), &mut judge).is_ok());
        assert_eq!((judge.best.len(), judge.best[0].len()), (9, 3), "{:#?}", judge.best);
        assert!(judge.batches <= 30, "{}", judge.batches);
    }
}
