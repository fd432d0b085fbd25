//! The list of Roll The Cube's rules: for each, its wording and when a maze shows it.

use super::events::Event;
use super::facts::{Facts, Waiver};
use crate::cube::Key;
use crate::differential::model::floor::Hole;
use std::sync::LazyLock;

/// A rule's index is its place in this list, and indices are public. So a new rule goes at the
/// very end, in a new group, whatever its topic. The commonplace rules come first.
pub(crate) static RULES: LazyLock<Vec<CubeRule>> = LazyLock::new(|| {
    let mut list = RuleList(Vec::new());
    add_sizes(&mut list);
    add_series(&mut list);
    add_long_searches(&mut list);
    add_keys(&mut list);
    add_unsolvable(&mut list);
    add_holes(&mut list);
    list.0
});

// The topics, under which reports group the rules.
const SIZE: &str = "size matters";
const SERIES: &str = "a maze follows another";
const LONG_SEARCH: &str = "the search is long";
const KEY: &str = "a key is needed";
const WALL: &str = "the balls meet a wall";
const FOLLOWING: &str = "the rear ball follows";
const UNSOLVABLE: &str = "there is no answer";
const HOLES: &str = "the holes matter";

type Condition = Box<dyn Fn(&Facts<'_>) -> bool + Send + Sync>;

pub(crate) struct CubeRule {
    pub(crate) topic: &'static str,
    pub(crate) sentence: String,
    condition: Condition,
}

impl CubeRule {
    pub(super) fn is_shown_by(&self, maze: &Facts<'_>) -> bool {
        (self.condition)(maze)
    }
}

struct RuleList(Vec<CubeRule>);

impl RuleList {
    /// Adds a rule that a maze shows if it meets the condition.
    fn add(
        &mut self,
        topic: &'static str,
        sentence: &str,
        condition: impl Fn(&Facts<'_>) -> bool + Send + Sync + 'static,
    ) {
        self.0.push(CubeRule { topic, sentence: sentence.into(), condition: Box::new(condition) });
    }

    /// Adds a rule that a maze shows if every shortest solution has the event.
    fn add_needed(&mut self, topic: &'static str, sentence: &str, event: Event) {
        self.add(topic, sentence, move |maze| maze.needs(event));
    }

    /// Adds a rule that a maze shows if the waiver changes its answer.
    fn add_waived(&mut self, topic: &'static str, sentence: &str, waiver: Waiver) {
        self.add(topic, sentence, move |maze| maze.answer_changes_with(waiver));
    }
}

fn add_sizes(list: &mut RuleList) {
    // The least and the most that the statement allows.
    for side in [3, 22] {
        let sentence = format!("a maze of {side} rows has an answer");
        list.add(SIZE, &sentence, move |maze| maze.is_solved() && maze.rows.len() == side);

        let sentence = format!("a maze of {side} columns has an answer");
        list.add(SIZE, &sentence, move |maze| maze.is_solved() && maze.rows[0].len() == side);
    }
    for line in [8, 16, 20] {
        let sentence = format!("a ball must go to row {line} or beyond");
        list.add_needed(SIZE, &sentence, Event::ReachRow(line));

        let sentence = format!("a ball must go to column {line} or beyond");
        list.add_needed(SIZE, &sentence, Event::ReachColumn(line));
    }
}

/// Rules against what a program carries over from one maze to the next.
fn add_series(list: &mut RuleList) {
    for number in [2, 10, 25, 50, 75, 100] {
        let sentence = format!("a maze is number {number} of its input");
        list.add(SERIES, &sentence, move |maze| maze.number == number);
    }
    // A win in one press is found even with a stale visited set.
    list.add(SERIES, "a maze repeats", |maze| {
        maze.has_answer_of_at_least(2) && maze.previous == Some(maze.rows)
    });
    list.add_needed(SERIES, "a ball must cross a wall of the maze before", Event::CrossOldWall);
}

/// Rules against a counter or a queue that is too small.
fn add_long_searches(list: &mut RuleList) {
    for presses in [10, 20, 30, 40, 50, 100, 128, 200, 256] {
        let sentence = format!("the answer is {presses} or more");
        list.add(LONG_SEARCH, &sentence, move |maze| maze.has_answer_of_at_least(presses));
    }
    for states in [1000, 10_000, 65_536, 100_000] {
        let sentence = format!("a plain search meets over {states} states on its way");
        list.add(LONG_SEARCH, &sentence, move |maze| {
            maze.is_solved() && maze.search.states() > states
        });
    }
}

/// Rules that count once for each key, because a program may have one direction wrong.
fn add_keys(list: &mut RuleList) {
    for key in Key::ALL {
        list.add_needed(KEY, &format!("{key} must be pressed"), Event::Press(key));

        let sentence = format!("a wall must hold one ball while the other goes {key}");
        list.add_needed(WALL, &sentence, Event::WallHoldsOne(key));

        let sentence = format!("the rear ball must follow the front one {key}");
        list.add_needed(FOLLOWING, &sentence, Event::Follow(key));

        let sentence = format!("balls that overlapped going {key} would give another answer");
        list.add_waived(WALL, &sentence, Waiver::Overlap(key));
    }
}

fn add_unsolvable(list: &mut RuleList) {
    for balls in 0..=2 {
        let sentence = format!("there is no answer, and {balls} of the balls can reach a hole");
        list.add(UNSOLVABLE, &sentence, move |maze| {
            !maze.is_solved() && maze.balls_that_can_drop() == balls
        });
    }
}

fn add_holes(list: &mut RuleList) {
    let sentence = "a hole that took both balls would give another answer";
    list.add_waived(HOLES, sentence, Waiver::HoleTakesBoth);

    for (sentence, event) in [
        ("the first ball must take the first hole", Event::FirstBallTakes(Hole::First)),
        ("the first ball must take the second hole", Event::FirstBallTakes(Hole::Second)),
        ("a ball must cross a filled hole", Event::CrossFilledHole),
        ("both balls must drop in one press", Event::DropBoth),
        ("the earliest drop is not the best", Event::DropLate),
        ("the last ball needs a cell first met with the other hole filled", Event::Revisit),
    ] {
        list.add_needed(HOLES, sentence, event);
    }
}
