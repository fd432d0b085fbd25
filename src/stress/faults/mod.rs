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

use crate::judge::{self, Input, Problem};

/// A named wrong solution.
#[derive(Clone)]
pub(super) struct Fault {
    pub(super) name: String,
    /// Whether a broader fault could pass for it: one direction, edge, side or threshold.
    pub(super) is_narrow: bool,
    model: Model,
}

#[derive(Clone)]
enum Model {
    Cube(cube::CubeFault),
    Duck(duck::DuckFault),
}

impl Fault {
    /// The faults that measure the corpus and the fuzzer, the broad ones first.
    pub(super) fn catalogue(problem: Problem) -> Vec<Fault> {
        match problem {
            Problem::Cube => cube::catalogue(),
            Problem::Duck => duck_catalogue::catalogue(),
        }
    }

    /// All that may be named as a cause.
    pub(super) fn suspects(problem: Problem) -> Vec<Fault> {
        let variations = (problem == Problem::Duck).then(duck_catalogue::variations);
        [Fault::catalogue(problem), variations.unwrap_or_default()].concat()
    }

    fn of_duck(&self) -> Option<&duck::DuckFault> {
        if let Model::Duck(fault) = &self.model { Some(fault) } else { None }
    }

    /// Each line as a program with this fault and `others` prints it, and as it would without
    /// this one. Only duck chess faults combine.
    pub(super) fn contrast<'a>(
        &'a self,
        others: &[&'a Fault],
        input: &'a Input,
    ) -> Box<dyn Iterator<Item = [String; 2]> + 'a> {
        match (&self.model, input) {
            (Model::Duck(fault), Input::Duck(commands)) => {
                let others: Vec<_> = others.iter().filter_map(|other| other.of_duck()).collect();
                Box::new(duck::contrast([&[fault], &others[..]].concat(), Some(others), commands))
            }
            (Model::Cube(fault), Input::Cube(mazes)) if others.is_empty() => {
                let right = judge::solve_to_string(Problem::Cube, input.to_string())
                    .expect("it is clean text");
                let right: Vec<_> = right.lines().map(String::from).collect();
                Box::new(cube::answers(*fault, mazes).zip(right).map(Into::into))
            }
            _ => Box::new(std::iter::empty()),
        }
    }

    /// The index of the first line where it departs from `output`.
    pub(super) fn first_difference(&self, input: &Input, output: &str) -> Option<usize> {
        let mut lines = output.lines();
        let differs = |line: String| lines.next() != Some(&line);
        match (&self.model, input) {
            (Model::Duck(fault), Input::Duck(commands)) => {
                duck::contrast(vec![fault], None, commands).map(|[line, _]| line).position(differs)
            }
            (Model::Cube(fault), Input::Cube(mazes)) => {
                cube::answers(*fault, mazes).position(differs)
            }
            _ => Some(0),
        }
    }
}
