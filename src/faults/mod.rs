//! A catalogue of wrong solutions: the yardstick that the harness itself is measured with.
//!
//! A *fault* is one named mistake, such as "a filled hole stays open". For each problem there is a
//! *model*: a solution written as contestants write it, into which a fault can be planted. An input
//! *exposes* a fault when the model, with that fault, prints a wrong line for it.
//!
//! Faults have two uses:
//!
//! - Agreement between the core and the reference means little unless the inputs would expose a
//!   mistake. So the corpus must expose every fault, and fuzzers and other people's test data are
//!   measured by how many they do.
//! - When someone's program prints what a fault prints, the tester names that fault as the cause.

mod cube;
mod cube_catalogue;
mod duck;
mod duck_catalogue;
mod duck_faults;
#[cfg(test)]
mod duck_pairs;
mod duck_tables;
mod fault;
#[cfg(test)]
mod tests;
mod yardstick;

#[cfg(test)]
pub(crate) use duck_pairs::PairedFault;
use fault::Model;
pub(crate) use fault::{Contrast, Fault};
#[cfg(test)]
pub(crate) use yardstick::hidden;
pub(crate) use yardstick::passing;

use crate::judge::{Input, Problem};
use crate::model::answer::lines;

impl Fault {
    /// The faults that measure the corpus and the fuzzer, the broad ones first.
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

    /// The lines that a solution with this fault prints. Each is worked out only when it is asked
    /// for. The input must be one for the fault's own problem.
    pub(crate) fn answers<'a>(&'a self, input: &'a Input) -> Box<dyn Iterator<Item = String> + 'a> {
        match input {
            Input::Cube(mazes) => {
                let Model::Cube(fault) = self.model else {
                    panic!("\"{}\" is not a fault of Roll The Cube", self.name)
                };
                Box::new(cube::answers(fault, mazes))
            }
            Input::Duck(commands) => Box::new(duck::answers(self, commands)),
        }
    }

    /// The index of the first line where a solution with this fault departs from `output`.
    pub(crate) fn first_difference(&self, input: &Input, output: &str) -> Option<usize> {
        let mut printed = lines(output);
        self.answers(input).position(|line| line != printed.next().unwrap_or_default())
    }
}

/// Each line as a program with these faults prints it, and as it would without the first of them.
/// `right` holds the right answers to `input`.
///
/// Only duck chess faults combine. Several faults of Roll The Cube yield no lines.
pub(crate) fn contrast<'a>(
    faults: &'a [&Fault],
    input: &'a Input,
    right: &'a [String],
) -> Box<dyn Iterator<Item = Contrast> + 'a> {
    match input {
        Input::Cube(_) => {
            let [fault] = faults else { return Box::new(std::iter::empty()) };
            let pairs = fault.answers(input).zip(right);
            Box::new(pairs.map(|(with, without)| Contrast { with, without: without.clone() }))
        }
        Input::Duck(commands) => Box::new(duck::contrast(faults, commands)),
    }
}
