//! Shrinking a failing input while it stays valid and keeps failing.

mod cube;
mod duck;
mod guesses;

use crate::judge::Input::{self, Cube, Duck};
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

type Judge<'a> = dyn FnMut(&Input) -> Trial + 'a;

/// The most candidates that are tried.
const RUNS: usize = 1500;

/// Returns the smallest input seen to fail. `input` failed first on case `wrong`. If the
/// statement allows it, it allows every candidate.
pub(crate) fn shrink(input: &Input, wrong: Option<usize>, run: &mut Judge<'_>) -> Input {
    let known = HashMap::new();
    match input.clone() {
        Cube(best) => Shrinker { best, wrap: Cube, run, known }.repeat(wrong, cube::round),
        Duck(best) => Shrinker { best, wrap: Duck, run, known }.repeat(wrong, duck::round),
    }
}

/// What shrinking makes smaller.
pub(crate) fn size(input: &Input) -> usize {
    match input {
        Cube(mazes) => cube::size(mazes),
        Duck(commands) => commands.len(),
    }
}

/// The best failing cases so far. Its methods return `None` when it is time to stop, so
/// that `?` unwinds a strategy from any depth.
struct Shrinker<'a, T> {
    best: Vec<T>,
    wrap: fn(Vec<T>) -> Input,
    run: &'a mut Judge<'a>,
    known: HashMap<Input, Trial>,
}

impl<T: Clone> Shrinker<'_, T> {
    /// Plays rounds of a strategy until one gains nothing, or it is time to stop.
    fn repeat(mut self, wrong: Option<usize>, round: fn(&mut Self) -> Option<()>) -> Input {
        let (mut progress, mut before) = (self.shorten(wrong), usize::MAX);
        while progress.is_some() && self.best_size() < before {
            before = self.best_size();
            progress = round(&mut self);
        }
        (self.wrap)(self.best)
    }

    fn best_size(&self) -> usize {
        size(&(self.wrap)(self.best.clone()))
    }

    /// Says whether the candidate fails, and keeps it if it is also the smallest.
    fn fails(&mut self, candidate: &[T]) -> Option<bool> {
        let input = (self.wrap)(candidate.into());
        if candidate.is_empty() || input.case_count() > input.problem().max_cases() {
            return Some(false);
        } else if self.known.len() >= RUNS {
            return None;
        }
        let is_smaller = size(&input) < self.best_size();
        let wrong = match *self.known.entry(input).or_insert_with_key(|input| (self.run)(input)) {
            Trial::Stop => return None,
            Trial::Passes => return Some(false),
            Trial::Fails(wrong) => wrong,
        };
        if is_smaller {
            self.best = candidate.into();
        }
        if let Some(wrong) = wrong.filter(|wrong| wrong + 1 < candidate.len()) {
            self.fails(&candidate[..=wrong])?;
        }
        Some(true)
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
                let after = self.best.get(start + length..).unwrap_or_default();
                if !self.fails(&[&self.best[..start], after].concat())? {
                    start += length;
                }
            }
            length /= 2;
        }
        Some(())
    }
}
