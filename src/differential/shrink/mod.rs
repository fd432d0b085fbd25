//! Shrinking a failing input while it stays valid and keeps failing.

pub(super) mod cube;
mod duck;
mod guesses;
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
    // A strategy's `None` only says that the budget ran out; the best so far stands either way.
    let known = HashMap::new();
    match input.clone() {
        Input::Cube(best) => {
            let mut shrinker = Shrinker { best, wrap: Input::Cube, size: cube::size, run, known };
            cube::shrink(&mut shrinker, wrong);
            Input::Cube(shrinker.best)
        }
        Input::Duck(best) => {
            let mut shrinker = Shrinker { best, wrap: Input::Duck, size: <[_]>::len, run, known };
            duck::shrink(&mut shrinker, wrong);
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

impl<T: Clone> Shrinker<'_, T> {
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
        let wrong = match *self.known.entry(input).or_insert_with_key(|input| (self.run)(input)) {
            Trial::Stop => return None,
            Trial::Passes => return Some(false),
            Trial::Fails(wrong) => wrong,
        };
        if (self.size)(candidate) < self.best_size() {
            self.best = candidate.into();
        }
        match wrong.filter(|wrong| wrong + 1 < candidate.len()) {
            Some(wrong) => self.fails(&candidate[..=wrong]).map(|_| true),
            None => Some(true),
        }
    }

    /// Finds a short prefix that fails. A crash or a time-out names no line, so that takes
    /// doubling and then bisection; short runs come first because a time-out is slow.
    fn shorten(&mut self, wrong: Option<usize>) -> Option<()> {
        let cases = self.best.clone();
        if let Some(wrong) = wrong {
            return self.fails(cases.get(..=wrong).unwrap_or_default()).map(drop);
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

    /// Drops runs of cases, long ones first.
    fn drop_runs(&mut self) -> Option<()> {
        let mut length = self.best.len().next_power_of_two() / 2;
        while length > 0 {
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
