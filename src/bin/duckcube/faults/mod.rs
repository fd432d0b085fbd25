//! A catalogue of wrong solutions: the yardstick that the harness itself is measured with.
//!
//! A *fault* is one named mistake, such as "a filled hole stays open". For each problem there is
//! one solution, written as contestants write it, into which faults can be planted. An input
//! *exposes* a fault when that solution, with the fault, prints a wrong line for it.
//!
//! Faults have two uses:
//!
//! - Agreement between the core and the reference means little unless the inputs would expose a
//!   mistake. So the corpus must expose every fault, and fuzzers and other people's test data are
//!   measured by how many they do.
//! - When someone's program prints what a fault prints, the tester names that fault as the cause.

mod cube_catalogue;
mod cube_faults;
mod cube_solution;
mod duck_catalogue;
mod duck_faults;
mod duck_solution;
mod duck_tables;

use crate::progress::Bar;
use cube_faults::CubeFault;
use duck_faults::{RuleFault, Scope, TableFault};
use duckcube::differential::answer::lines;
use duckcube::differential::tester::Test;
use duckcube::judge::{Input, Problem};

/// A named mistake.
pub(crate) struct Fault {
    /// What is wrong, as a sentence for the author of a program that has this fault.
    pub(crate) name: String,
    mistake: Mistake,
}

/// Which solution a fault is planted in, and what it changes there.
enum Mistake {
    Cube(CubeFault),
    DuckTable { scope: Scope, fault: TableFault },
    DuckRule(RuleFault),
}

impl Fault {
    /// The faults that measure test data, the broad ones first.
    pub(crate) fn catalogue(problem: Problem) -> Vec<Fault> {
        match problem {
            Problem::Cube => cube_catalogue::catalogue(),
            Problem::Duck => duck_catalogue::catalogue(),
        }
    }

    /// All that may be named as a cause: the catalogue, and then variations on it.
    pub(crate) fn suspects(problem: Problem) -> Vec<Fault> {
        let mut suspects = Fault::catalogue(problem);
        if problem == Problem::Duck {
            suspects.extend(duck_catalogue::variations());
        }
        suspects
    }
}

/// The lines that a solution with these faults prints, each worked out only when it is asked for.
/// They end early where a real one would be undefined. A solution of cube takes one fault at most.
pub(crate) fn answers<'a>(
    faults: &[&'a Fault],
    input: &'a Input,
) -> Box<dyn Iterator<Item = String> + 'a> {
    match (input, faults) {
        (Input::Duck(commands), _) => Box::new(duck_solution::answers(faults, commands)),
        (Input::Cube(mazes), []) => Box::new(cube_solution::answers(CubeFault::None, mazes)),
        (Input::Cube(mazes), [Fault { mistake: Mistake::Cube(fault), .. }]) => {
            Box::new(cube_solution::answers(*fault, mazes))
        }
        (Input::Cube(_), _) => panic!("these faults cannot be planted in a solution of cube"),
    }
}

/// The index of the first line where a solution with these faults departs from `output`.
pub(crate) fn first_difference(faults: &[&Fault], input: &Input, output: &str) -> Option<usize> {
    let mut printed = lines(input.problem(), output);
    answers(faults, input).position(|line| line != printed.next().unwrap_or_default())
}

/// The faults with which a solution still passes all of these tests.
pub(crate) fn passing<'a>(faults: &'a [Fault], tests: &[Test], bar: &Bar) -> Vec<&'a Fault> {
    let mut tests: Vec<&Test> = tests.iter().collect();
    // Most faults fail on a short input too, and a long one can take seconds.
    tests.sort_by_key(|test| test.text.len());

    let mut passing = Vec::new();
    for fault in bar.over("running wrong solutions", faults) {
        let exposes =
            |test: &&Test| first_difference(&[fault], &test.input, &test.answer).is_some();
        match tests.iter().position(exposes) {
            // Neighbours in a catalogue tend to show in the same test, so it moves to the front.
            Some(index) => tests[..=index].rotate_right(1),
            None => passing.push(fault),
        }
    }
    passing
}
