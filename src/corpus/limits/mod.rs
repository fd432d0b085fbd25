//! The core's own limits, and which of them some mazes show.
//!
//! The core takes more than the statement allows: mazes of up to 32x32, with or without a border.
//! It also has a second search, which no answer reveals. A fault in any of that breaks no
//! [`Rule`](crate::differential::Rule), so a corpus that shows every rule could still miss it.
//!
//! As with a rule, a maze *shows* a limit when its answer depends on it. `edges` finds that out for
//! the edges of the grid. For the rest the core is asked, because it is quick and alone knows when
//! it hands over. That only chooses the cases, and the reference still answers them.

mod edges;

use super::error::Result;
use super::names::slug;
use super::stored::load;
use super::topics::Description;
use crate::cube::{Cell, Key, Maze, Solver};
use crate::differential::panics::catch_quietly;
use crate::judge::{Input, Problem};
use crate::model::floor::{CellMap, Floor};
use crate::model::rows::rows_of;
use std::collections::{BTreeSet, VecDeque};
use std::fmt;
use std::path::Path;

/// The longest answer that is known in a maze which the statement allows.
const STATEMENT_LONGEST_ANSWER: usize = 302;

/// Distances that need a ninth binary digit, and a tenth.
const FAR: usize = 256;
const VERY_FAR: usize = 512;

/// One thing that the core must get right and no rule is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CoreLimit {
    TopEdge,
    BottomEdge,
    LeftEdge,
    RightEdge,
    LastRow,
    LastColumn,
    CollisionInLastRow,
    CollisionInLastColumn,
    FarBall,
    VeryFarBall,
    LongAnswer,
    HandOver,
    AfterHandOver,
}

impl CoreLimit {
    pub(crate) const ALL: [CoreLimit; 13] = [
        CoreLimit::TopEdge,
        CoreLimit::BottomEdge,
        CoreLimit::LeftEdge,
        CoreLimit::RightEdge,
        CoreLimit::LastRow,
        CoreLimit::LastColumn,
        CoreLimit::CollisionInLastRow,
        CoreLimit::CollisionInLastColumn,
        CoreLimit::FarBall,
        CoreLimit::VeryFarBall,
        CoreLimit::LongAnswer,
        CoreLimit::HandOver,
        CoreLimit::AfterHandOver,
    ];
}

impl fmt::Display for CoreLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last = Maze::MAX_SIDE - 1;
        match self {
            CoreLimit::TopEdge => write!(f, "the top edge holds a ball"),
            CoreLimit::BottomEdge => write!(f, "the bottom edge holds a ball"),
            CoreLimit::LeftEdge => write!(f, "the left edge holds a ball"),
            CoreLimit::RightEdge => write!(f, "the right edge holds a ball"),
            CoreLimit::LastRow => write!(f, "a ball needs row {last}"),
            CoreLimit::LastColumn => write!(f, "a ball needs column {last}"),
            CoreLimit::CollisionInLastRow => write!(f, "the balls collide in row {last}"),
            CoreLimit::CollisionInLastColumn => write!(f, "the balls collide in column {last}"),
            CoreLimit::FarBall => write!(f, "a ball is {FAR} or more from a hole"),
            CoreLimit::VeryFarBall => write!(f, "a ball is {VERY_FAR} or more from a hole"),
            CoreLimit::LongAnswer => write!(f, "the answer is over {STATEMENT_LONGEST_ANSWER}"),
            CoreLimit::HandOver => write!(f, "the solver hands over"),
            CoreLimit::AfterHandOver => write!(f, "a maze follows a hand-over"),
        }
    }
}

/// The limits that the cases of the corpus at `dir` show, the lenient ones included.
pub(super) fn shown_by_corpus(dir: &Path) -> Result<BTreeSet<CoreLimit>> {
    let mut limits = BTreeSet::new();
    for stored in load(dir, Problem::Cube)? {
        // A malformed case has no mazes to show anything.
        if let Ok(input) = stored.case.input() {
            limits.extend(shown(&input));
        }
    }
    Ok(limits)
}

/// The limits that an input shows. A game shows none.
pub(super) fn shown(input: &Input) -> BTreeSet<CoreLimit> {
    let mut limits = BTreeSet::new();
    let Input::Cube(mazes) = input else { return limits };

    let mut follows_hand_over = false;
    for maze in mazes {
        let rows = rows_of(maze);
        limits.extend(edges::shown(&rows));

        // Space for the largest maze would take longer to zero than most mazes take to solve.
        let mut scratch = vec![0; Solver::scratch_words(maze.rows(), maze.columns())];
        // A maze that the core fails on is a fuzzer's finding, and `corpus add` takes those.
        let solved = catch_quietly(|| Solver::new(&mut scratch).solve(maze));
        let Ok(Ok(effort)) = solved else { continue };
        if let Some(presses) = effort.presses {
            limits.extend(long_ways(&Floor::new(&rows), presses));
            // What a hand-over leaves behind hides states, which only a maze with an answer shows.
            if follows_hand_over {
                limits.insert(CoreLimit::AfterHandOver);
            }
        }

        follows_hand_over = effort.bfs_states > 0;
        if follows_hand_over {
            limits.insert(CoreLimit::HandOver);
        }
    }
    limits
}

/// The limits of length that a maze with this answer shows.
fn long_ways(floor: &Floor, presses: usize) -> Vec<CoreLimit> {
    let mut limits = Vec::new();
    let farthest = floor.balls().into_iter().filter_map(|ball| to_nearest_hole(floor, ball)).max();
    if farthest >= Some(FAR) {
        limits.push(CoreLimit::FarBall);
    }
    if farthest >= Some(VERY_FAR) {
        limits.push(CoreLimit::VeryFarBall);
    }
    if presses > STATEMENT_LONGEST_ANSWER {
        limits.push(CoreLimit::LongAnswer);
    }
    limits
}

/// The fewest steps that take a lone ball to a hole, if any do.
fn to_nearest_hole(floor: &Floor, ball: Cell) -> Option<usize> {
    let mut is_met = CellMap::filled_with(false);
    let mut queue = VecDeque::from([(ball, 0)]);
    while let Some((cell, steps)) = queue.pop_front() {
        if floor.hole_at(cell).is_some() {
            return Some(steps);
        }
        for next in Key::ALL.into_iter().filter_map(|key| floor.ahead(cell, key)) {
            if !is_met[next] {
                is_met[next] = true;
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}

/// Describes the case that adds these limits to a corpus. There must be at least one.
pub(super) fn describe(new_limits: &BTreeSet<CoreLimit>) -> Description {
    let sentences: Vec<String> = new_limits.iter().map(CoreLimit::to_string).collect();
    // The later a limit is in the list, the harder it is to come by.
    let name = slug(sentences.last().expect("the case adds a limit"));
    let note = format!("Adds {} of the core's limits: {}.", sentences.len(), sentences.join("; "));
    Description { name, note }
}

#[cfg(test)]
mod tests {
    use super::CoreLimit::*;
    use super::*;
    use crate::differential::inputs::maze::to_input;
    use crate::model::rows::{Rows, is_on_winding_passage};

    fn shown_by(mazes: &[Rows]) -> Vec<CoreLimit> {
        shown(&to_input(mazes)).into_iter().collect()
    }

    /// A winding passage of 31x31 with the balls at its start, and the first hole so many steps
    /// from the rear one. Row 0 and each turn with the row after it take 32 steps.
    fn passage(steps: usize) -> Rows {
        const SIDE: usize = 31;
        let tile = |row, column| if is_on_winding_passage(row, column, SIDE) { '.' } else { '*' };
        let mut rows: Rows =
            (0..SIDE).map(|row| (0..SIDE).map(|column| tile(row, column)).collect()).collect();
        rows[0].replace_range(..2, "BB");
        let row = steps / (SIDE + 1) * 2;
        let column = steps % (SIDE + 1);
        rows[row].replace_range(column..column + 2, "HH");
        rows
    }

    #[test]
    fn the_corpus_shows_every_limit() {
        assert_eq!(shown_by_corpus(Path::new("corpus")).unwrap(), CoreLimit::ALL.into());
    }

    #[test]
    fn a_distance_counts_from_the_ball_that_is_farther() {
        assert!(!shown_by(&[passage(FAR - 64)]).contains(&FarBall));
        let limits = shown_by(&[passage(FAR)]);
        assert!(limits.contains(&FarBall));
        assert!(!limits.contains(&VeryFarBall) && !limits.contains(&LongAnswer));
    }

    #[test]
    fn a_maze_must_come_after_the_hand_over() {
        let hard: Rows =
            crate::tester::heavy::HARDEST[0].lines().skip(2).map(String::from).collect();
        let easy = vec!["BBHH".to_string()];
        assert_eq!(shown_by(&[easy.clone(), hard.clone()]), [HandOver]);
        assert_eq!(shown_by(&[hard, easy]), [HandOver, AfterHandOver]);
    }
}
