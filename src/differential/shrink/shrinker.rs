//! The part of shrinking that is the same for mazes and for games.
//!
//! A [`Shrinker`] holds the smallest failing input so far, and offers candidates to the judge. It
//! first cuts the input down to a failing prefix. Then it plays *rounds* of the problem's own
//! strategy until a round gains nothing.

use super::chunks::delete_chunks;
use crate::judge::Problem;
use std::collections::HashMap;
use std::hash::Hash;

/// The most candidates that the judge is asked about.
pub(crate) const MOST_TRIALS: usize = 1500;

/// What became of a candidate.
#[derive(Clone, Copy)]
pub(crate) enum Trial {
    /// It passes, or fails in another way than the original.
    Passes,
    Fails {
        /// The first case with a wrong answer, counted from 0. A crash or a time-out names none.
        wrong_case: Option<usize>,
    },
    /// The time is up, or the user has had enough.
    Stop,
}

impl Trial {
    /// The trial of a test that says only whether a candidate fails.
    pub(crate) fn of(is_failing: bool) -> Trial {
        if is_failing { Trial::Fails { wrong_case: None } } else { Trial::Passes }
    }
}

/// Runs a candidate.
pub(crate) type Judge<'a, Candidate> = dyn FnMut(&Candidate) -> Trial + 'a;

/// No more candidates may be tried. As an error, it lets `?` leave a strategy from any depth.
pub(crate) struct Stopped;

/// How one problem's inputs are shrunk.
pub(super) struct Strategy<Case> {
    pub(super) problem: Problem,
    /// The measure to reduce.
    pub(super) size: fn(&[Case]) -> usize,
    /// Offers each kind of candidate once.
    pub(super) round: fn(&mut Shrinker<'_, Case>) -> Result<(), Stopped>,
}

impl<Case: Clone + Eq + Hash> Strategy<Case> {
    /// The smallest input that is seen to fail, which may be `cases` itself.
    pub(super) fn shrink(
        self,
        cases: &[Case],
        wrong_case: Option<usize>,
        judge: &mut Judge<'_, [Case]>,
    ) -> Vec<Case> {
        let mut shrinker =
            Shrinker { strategy: self, judge, best: cases.to_vec(), trials: HashMap::new() };
        // The best so far is the result, whether the search finished or was stopped.
        let _ = shrinker.search(wrong_case);
        shrinker.best
    }
}

/// A search in progress.
pub(super) struct Shrinker<'a, Case> {
    strategy: Strategy<Case>,
    judge: &'a mut Judge<'a, [Case]>,
    best: Vec<Case>,
    /// Rounds repeat many of their candidates, and a trial may mean starting a process.
    trials: HashMap<Vec<Case>, Trial>,
}

impl<Case: Clone + Eq + Hash> Shrinker<'_, Case> {
    /// The smallest failing input so far.
    pub(super) fn best(&self) -> &[Case] {
        &self.best
    }

    fn best_size(&self) -> usize {
        (self.strategy.size)(&self.best)
    }

    fn search(&mut self, wrong_case: Option<usize>) -> Result<(), Stopped> {
        match wrong_case {
            Some(wrong_case) => self.cut_after(wrong_case)?,
            None => self.bisect_prefixes()?,
        }

        loop {
            let size_before = self.best_size();
            (self.strategy.round)(self)?;
            if self.best_size() == size_before {
                return Ok(());
            }
        }
    }

    /// Says whether a candidate fails, and keeps it if it is also the smallest so far.
    pub(super) fn offer(&mut self, candidate: &[Case]) -> Result<bool, Stopped> {
        // An input that is too long for the statement already must be free to shrink by degrees.
        let most_cases = self.strategy.problem.max_cases().max(self.best.len());
        if !(1..=most_cases).contains(&candidate.len()) {
            return Ok(false);
        }

        let wrong_case = match self.trial(candidate) {
            Trial::Passes => return Ok(false),
            Trial::Fails { wrong_case } => wrong_case,
            Trial::Stop => return Err(Stopped),
        };
        if (self.strategy.size)(candidate) < self.best_size() {
            self.best = candidate.to_vec();
        }

        // Whatever follows a wrong answer can probably go.
        if let Some(wrong_case) = wrong_case
            && wrong_case + 1 < candidate.len()
        {
            self.offer(&candidate[..=wrong_case])?;
        }
        Ok(true)
    }

    /// The first wrongly answered case of an input that is made to find something out, and is too
    /// long to keep. `None` if it passes, or if the judge names no case.
    pub(super) fn probe(&mut self, input: &[Case]) -> Result<Option<usize>, Stopped> {
        match self.trial(input) {
            Trial::Passes => Ok(None),
            Trial::Fails { wrong_case } => Ok(wrong_case),
            Trial::Stop => Err(Stopped),
        }
    }

    /// Asks the judge, unless it has seen this candidate or the budget is spent.
    fn trial(&mut self, candidate: &[Case]) -> Trial {
        if self.trials.len() >= MOST_TRIALS {
            return Trial::Stop;
        }
        if let Some(&known) = self.trials.get(candidate) {
            return known;
        }
        let trial = (self.judge)(candidate);
        self.trials.insert(candidate.to_vec(), trial);
        trial
    }

    /// Offers the prefix that ends with this case. A program that prints too many lines is wrong
    /// on a case that does not exist, and then there is nothing to cut.
    fn cut_after(&mut self, last_case: usize) -> Result<(), Stopped> {
        if last_case < self.best.len() {
            let prefix = self.best[..=last_case].to_vec();
            self.offer(&prefix)?;
        }
        Ok(())
    }

    /// Finds a short failing prefix when the failure names no case. The length doubles until a
    /// prefix fails, and is then bisected. Short prefixes come first because a time-out is slow.
    fn bisect_prefixes(&mut self) -> Result<(), Stopped> {
        let cases = self.best.clone();
        let mut passing_length = 0;
        while passing_length + 1 < self.best.len() {
            let doubled = (2 * passing_length).max(1);
            let halfway = usize::midpoint(passing_length, self.best.len());
            let length = doubled.min(halfway);
            if !self.offer(&cases[..length])? {
                passing_length = length;
            }
        }
        Ok(())
    }

    /// Offers the best input without chunks of its cases.
    pub(super) fn delete_cases(&mut self) -> Result<(), Stopped> {
        delete_chunks(self.best.clone(), |candidate| {
            let fails = self.offer(&candidate)?;
            Ok(fails.then(|| self.best.clone()))
        })?;
        Ok(())
    }
}
