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

use crate::judge::{Input, Problem};

/// A named wrong solution.
pub(crate) struct Fault {
    pub(crate) name: String,
    model: Model,
}

enum Model {
    Cube(cube::CubeFault),
    Duck(duck::DuckFault),
}

impl Fault {
    /// Every fault of a problem, the broad ones first.
    pub(crate) fn catalogue(problem: Problem) -> Vec<Fault> {
        fn named<T>(all: Vec<(String, T)>, model: fn(T) -> Model) -> Vec<Fault> {
            all.into_iter().map(|(name, fault)| Fault { name, model: model(fault) }).collect()
        }
        match problem {
            Problem::Cube => named(cube::catalogue(), Model::Cube),
            Problem::Duck => named(duck_catalogue::catalogue(), Model::Duck),
        }
    }

    /// The model with no fault on.
    pub(crate) fn none(problem: Problem) -> Fault {
        let model = match problem {
            Problem::Cube => Model::Cube(cube::CubeFault::None),
            Problem::Duck => Model::Duck(duck::DuckFault::default()),
        };
        Fault { name: "no fault".into(), model }
    }

    /// The lines that it prints, worked out as they are asked for.
    pub(crate) fn answers<'a>(&'a self, input: &'a Input) -> Box<dyn Iterator<Item = String> + 'a> {
        match (&self.model, input) {
            (Model::Cube(slip), Input::Cube(mazes)) => Box::new(cube::answers(*slip, mazes)),
            (Model::Duck(fault), Input::Duck(commands)) => Box::new(duck::answers(fault, commands)),
            _ => Box::new(std::iter::empty()),
        }
    }

    /// The index of the first line where it departs from `output`.
    pub(crate) fn first_difference(&self, input: &Input, output: &str) -> Option<usize> {
        let mut lines = output.lines();
        self.answers(input).position(|answer| lines.next() != Some(&answer))
    }
}
