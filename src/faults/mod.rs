//! A catalogue of wrong solutions.
//!
//! Agreement between core and reference means little unless the inputs reach every rule.
//! Planted faults measure that: the corpus must expose each one. They also put a name to
//! what a contestant's program does.

mod cube;
mod duck;
mod duck_catalogue;
#[cfg(test)]
mod tests;

use crate::{judge::Input, judge::Problem, model::answer::lines};

/// A named wrong solution.
pub(crate) struct Fault {
    pub(crate) name: String,
    /// Whether a broader fault could pass for it: one direction, edge, side or threshold.
    pub(crate) is_narrow: bool,
    model: Model,
}

enum Model {
    Cube(cube::CubeFault),
    DuckTable(duck::Scope, duck::TableFault),
    DuckRule(duck::RuleFault),
}

impl Fault {
    /// The faults that measure the corpus and the fuzzer, the broad ones first.
    pub(crate) fn catalogue(problem: Problem) -> Vec<Fault> {
        if problem == Problem::Cube { cube::catalogue() } else { duck_catalogue::catalogue() }
    }

    /// All that may be named as a cause.
    pub(crate) fn suspects(problem: Problem) -> Vec<Fault> {
        let variations = (problem == Problem::Duck).then(duck_catalogue::variations);
        Fault::catalogue(problem).into_iter().chain(variations.unwrap_or_default()).collect()
    }

    /// The index of the first line where it departs from `output`.
    pub(crate) fn first_difference(&self, input: &Input, output: &str) -> Option<usize> {
        let mut printed = lines(output);
        let differs = |line: String| printed.next().unwrap_or_default() != line;
        match (&self.model, input) {
            (&Model::Cube(it), Input::Cube(mazes)) => cube::answers(it, mazes).position(differs),
            (_, Input::Duck(commands)) => duck::answers(&[self], commands).position(differs),
            _ => Some(0),
        }
    }
}

/// One line of a faulty program's output, and what the line would be without one of the faults.
pub(crate) struct Contrast {
    pub(crate) with: String,
    pub(crate) without: String,
}

/// Each line as a program with these faults prints it, and as it would without the first. `right`
/// holds the right answers to `input`. Only duck chess faults combine.
pub(crate) fn contrast<'a>(
    faults: &'a [&Fault],
    input: &'a Input,
    right: &'a [String],
) -> Box<dyn Iterator<Item = Contrast> + 'a> {
    match (faults, input) {
        (_, Input::Duck(commands)) => Box::new(
            duck::contrast(faults, commands).map(|[with, without]| Contrast { with, without }),
        ),
        ([Fault { model: Model::Cube(fault), .. }], Input::Cube(mazes)) => Box::new(
            cube::answers(*fault, mazes)
                .zip(right.to_vec())
                .map(|(with, without)| Contrast { with, without }),
        ),
        _ => Box::new(std::iter::empty()),
    }
}
