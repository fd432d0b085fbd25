//! What points at a bug that we have no model of.
//!
//! A report explains the line that is wrong. But the bug may lie before it, in an invalid command
//! that has changed the state or in a maze that has left something behind. Or it may lie in no rule
//! at all, but in an array that is too short. Whatever is said of those here was seen in a run.

use super::recorder::Printed;
use duckcube::cube::Maze;
use duckcube::differential::answer::lines;
use duckcube::differential::tester::{Failure, Solution, Test, has_blank_lines};
use duckcube::duck::INVALID_COMMAND;
use duckcube::judge::internal::Command;
use duckcube::judge::{self, Input, Problem};
use std::collections::HashMap;

/// Each side's car steps out and back. That makes a game longer, and changes nothing else.
const THERE_AND_BACK: [Command; 4] = [[0, 0, 1, 0], [9, 0, 8, 0], [1, 0, 0, 0], [8, 0, 9, 0]];

/// The most invalid commands that are left out in turn. The latest are taken.
const MOST_INVALID_COMMANDS: usize = 8;

/// A size says something only if one in so many of the mazes that were tried are below it.
const LEAST_SHARE_DIVISOR: usize = 4;

/// Something in a failing input, other than the case that fails, without which it passes.
pub(super) struct Culprit {
    pub(super) sentence: String,
    pub(super) passing: Test,
    /// Its index, if it is a command.
    pub(super) command: Option<usize>,
}

pub(super) fn culprit(failure: &Failure, program: &mut dyn Solution) -> Option<Culprit> {
    // Such an input is not shrunk, and is too much by its sheer size.
    if failure.is_only_over_a_limit() {
        return None;
    }
    let mut passes =
        |test: &Test| program.run(test).is_some_and(|run| Failure::of(test, run).is_none());
    // A crash names no line, but shrinking has dropped the cases after the one that crashes.
    let last = failure.test.input.case_count().checked_sub(1)?;
    let failing = failure.wrong_line.map_or(last, |line| line.min(last));

    // Only a user's own test has such blanks, and they do not show in a report.
    let clean = Test::new(failure.test.input.clone(), has_blank_lines(&failure.test.text));
    if judge::validate(clean.input.problem(), failure.test.text.as_bytes()).is_err()
        && passes(&clean)
    {
        let sentence =
            "it passes with LF line ends and single spaces, which this file lacks".into();
        return Some(Culprit { sentence, passing: clean, command: None });
    }

    match &failure.test.input {
        Input::Duck(commands) => invalid_command(&failure.test, commands, failing, &mut passes),
        Input::Cube(mazes) if mazes.len() > 1 => {
            other_mazes(&failure.test, mazes, failing).into_iter().find(|it| passes(&it.passing))
        }
        Input::Cube(_) => None,
    }
}

fn invalid_command(
    test: &Test,
    commands: &[Command],
    failing: usize,
    passes: &mut dyn FnMut(&Test) -> bool,
) -> Option<Culprit> {
    let answers: Vec<&str> = lines(Problem::Duck, &test.answer).collect();
    let invalid = (0..failing).rev().filter(|&index| answers[index] == INVALID_COMMAND);
    let game = |parts: &[&[Command]]| Test::new(Input::Duck(parts.concat()), false);

    invalid.take(MOST_INVALID_COMMANDS).find_map(|index| {
        let [before, after] = [&commands[..index], &commands[index + 1..]];
        let passing = game(&[before, after]);
        // If a game that is no shorter fails too, then only the number of commands matters.
        let padded = game(&[&THERE_AND_BACK, before, after]);
        let is_valid = padded.input.case_count() <= test.input.problem().max_cases();
        (is_valid && passes(&passing) && passes(&padded)).then(|| {
            let sentence = format!("without the invalid command {} it passes", index + 1);
            Culprit { sentence, passing, command: Some(index) }
        })
    })
}

/// What may be to blame when several mazes survive shrinking, the smaller change first.
fn other_mazes(test: &Test, mazes: &[Maze], failing: usize) -> Vec<Culprit> {
    let mut suspects = Vec::new();
    if has_blank_lines(&test.text) {
        suspects.push(Culprit {
            sentence: "it passes without the blank line between mazes, which the statement allows"
                .into(),
            passing: Test::new(test.input.clone(), false),
            command: None,
        });
    }
    let others = if failing == 0 { "follows" } else { "precedes" };
    suspects.push(Culprit {
        sentence: format!("maze {} passes alone, so what {others} it makes it fail", failing + 1),
        passing: Test::new(Input::Cube(vec![mazes[failing].clone()]), false),
        command: None,
    });
    suspects
}

/// A way to measure a maze, given its right answer. `None` leaves the maze out.
type Measure = fn(&Maze, &str) -> Option<usize>;

const MEASURES: [(&str, Measure); 5] = [
    ("presses", |_, answer| answer.parse().ok()),
    ("open cells", |maze, _| Some(maze.to_string().matches(['.', 'B', 'H']).count())),
    ("rows and columns", |maze, _| Some(maze.rows().max(maze.columns()))),
    ("rows", |maze, _| Some(maze.rows())),
    ("columns", |maze, _| Some(maze.columns())),
];

/// A size below which every maze was answered rightly. The shrinker has tried mazes on both sides
/// of it. Of the measures, this takes the one with the fewest right answers from that size on.
pub(super) fn size_at_which_it_starts(runs: &[Printed<'_>]) -> Option<String> {
    let mut was_always_right: HashMap<(&Maze, &str), bool> = HashMap::new();
    for Printed { test, output } in runs {
        let Input::Cube(mazes) = &test.input else { return None };
        // With a line too few or too many, the answers cannot be matched with their mazes.
        let lines = |text| lines(Problem::Cube, text);
        if lines(output).count() != mazes.len() {
            return None;
        }
        for ((maze, answer), printed) in mazes.iter().zip(lines(&test.answer)).zip(lines(output)) {
            *was_always_right.entry((maze, answer)).or_insert(true) &= answer == printed;
        }
    }

    let thresholds = MEASURES.iter().filter_map(|(unit, measure)| {
        let sized = |(&(maze, answer), &is_right)| Some((measure(maze, answer)?, is_right));
        let sizes: Vec<(usize, bool)> = was_always_right.iter().filter_map(sized).collect();
        let (least_wrong, _) = *sizes.iter().filter(|(_, is_right)| !is_right).min()?;
        let below = sizes.iter().filter(|&&(size, _)| size < least_wrong).count();
        let right_above = sizes.iter().filter(|(_, is_right)| *is_right).count() - below;
        Some((right_above, below, least_wrong, unit))
    });
    let (_, below, size, unit) = thresholds.min_by_key(|&(right_above, ..)| right_above)?;
    (below * LEAST_SHARE_DIVISOR >= was_always_right.len())
        .then(|| format!("its answers to all {below} mazes of under {size} {unit} were right"))
}
