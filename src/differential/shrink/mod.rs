//! Shrinking a failing input while it stays valid and keeps failing.

mod cube;
mod duck;
pub(crate) mod setup;

use crate::judge::Input;
use std::collections::HashMap;

/// What became of a candidate.
#[derive(Clone, Copy)]
pub(crate) enum Trial {
    Passes,
    /// It fails in the same way; for a wrong answer, first on this case, counted from 0.
    Fails(Option<usize>),
    /// The budget is used up, or the user has had enough.
    Stop,
}

/// The most candidates that are tried.
const RUNS: usize = 1500;

/// Returns the smallest input seen to fail. `input` failed first on case `wrong`. If the
/// statement allows it, it allows every candidate.
pub(crate) fn shrink(
    input: &Input,
    wrong: Option<usize>,
    run: &mut dyn FnMut(&Input) -> Trial,
) -> Input {
    match input {
        Input::Cube(mazes) => {
            let mut shrinker = Shrinker::new(mazes, Input::Cube, cube::size, run);
            // `None` only says that the budget ran out; the best so far stands either way.
            let _ = cube::shrink(&mut shrinker, wrong);
            Input::Cube(shrinker.best)
        }
        Input::Duck(commands) => {
            let mut shrinker = Shrinker::new(commands, Input::Duck, <[_]>::len, run);
            let _ = duck::shrink(&mut shrinker, wrong);
            Input::Duck(shrinker.best)
        }
    }
}

/// What shrinking makes smaller.
pub(crate) fn size(input: &Input) -> usize {
    match input {
        Input::Cube(mazes) => cube::size(mazes),
        Input::Duck(commands) => commands.len(),
    }
}

/// The best failing cases so far. Its methods return `None` when it is time to stop, so
/// that `?` unwinds a strategy from any depth.
struct Shrinker<'a, T> {
    best: Vec<T>,
    wrap: fn(Vec<T>) -> Input,
    size: fn(&[T]) -> usize,
    run: &'a mut dyn FnMut(&Input) -> Trial,
    known: HashMap<Input, Trial>,
}

impl<'a, T: Clone> Shrinker<'a, T> {
    fn new(
        cases: &[T],
        wrap: fn(Vec<T>) -> Input,
        size: fn(&[T]) -> usize,
        run: &'a mut dyn FnMut(&Input) -> Trial,
    ) -> Self {
        Shrinker { best: cases.into(), wrap, size, run, known: HashMap::new() }
    }

    fn best_size(&self) -> usize {
        (self.size)(&self.best)
    }

    /// Says whether the candidate fails, and keeps it if it is also the smallest.
    fn fails(&mut self, candidate: &[T]) -> Option<bool> {
        let input = (self.wrap)(candidate.into());
        if candidate.is_empty() || input.case_count() > input.problem().max_cases() {
            return Some(false);
        }
        if self.known.len() >= RUNS {
            return None;
        }
        match *self.known.entry(input).or_insert_with_key(|input| (self.run)(input)) {
            Trial::Stop => None,
            Trial::Passes => Some(false),
            Trial::Fails(wrong) => {
                if (self.size)(candidate) < self.best_size() {
                    self.best = candidate.into();
                }
                self.cut(candidate, wrong).map(|()| true)
            }
        }
    }

    /// Tries the cases up to the first wrong one.
    fn cut(&mut self, cases: &[T], wrong: Option<usize>) -> Option<()> {
        if let Some(wrong) = wrong.filter(|wrong| wrong + 1 < cases.len()) {
            self.fails(&cases[..=wrong])?;
        }
        Some(())
    }

    /// Finds a short prefix that fails. A crash or a time-out names no line, so that takes
    /// doubling and then bisection; short runs come first because a time-out is slow.
    fn shorten(&mut self, wrong: Option<usize>) -> Option<()> {
        let cases = self.best.clone();
        if wrong.is_some() {
            return self.cut(&cases, wrong);
        }
        let mut passing = 0;
        while passing + 1 < self.best.len() {
            let length = (2 * passing).clamp(1, passing.midpoint(self.best.len()));
            if !self.fails(&cases[..length])? {
                passing = length;
            }
        }
        Some(())
    }

    /// Drops runs of cases, long ones first, down to runs of `shortest`.
    fn drop_runs(&mut self, shortest: usize) -> Option<()> {
        let mut length = self.best.len().next_power_of_two() / 2;
        while length >= shortest {
            let mut start = 0;
            while start < self.best.len() {
                let mut candidate = self.best.clone();
                candidate.drain(start..candidate.len().min(start + length));
                if !self.fails(&candidate)? {
                    start += length;
                }
            }
            length /= 2;
        }
        Some(())
    }
}
