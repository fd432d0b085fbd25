//! From the thousands of inputs that a fuzzer keeps to the few that are worth storing.
//!
//! An input is *new* for one of three reasons, which its name and its note then give:
//!
//! | it | file | it goes to |
//! | --- | --- | --- |
//! | shows a rule that the corpus lacks, `fuzzed` aside | `rules.rs`, `pack/` | the corpus |
//! | sets a record | `records.rs` | its folder `fuzzed` |
//! | reaches source of the core that no stored case does | `source.rs` | the same |
//!
//! `meter.rs` measures that source, and `region.rs` puts it into words.

mod kept;
mod meter;
mod pack;
mod records;
mod region;
mod rules;
mod source;

pub(crate) use kept::Kept;
pub(crate) use meter::Meter;

use super::regression::Regression;
use crate::corpus::{Case, Duplicate, Entry, FUZZED, Store, Stored, all_cases_in, stored_in};
use crate::progress::Bar;
use anyhow::{Context, Result};
use duckcube::judge::Problem;
use kept::sort_best_first;
use meter::FailingCase;
use region::Reach;
use std::path::Path;

/// What growing has done.
#[derive(Default)]
pub(crate) struct Grown {
    pub(crate) added: Vec<Stored>,
    /// For each problem that had inputs: how many rules the corpus showed, and how many it shows
    /// now.
    pub(crate) rules: Vec<(Problem, usize, usize)>,
    /// The source that the corpus now reaches, if that was measured.
    pub(crate) reach: Option<Reach>,
    /// What a broken core reaches means nothing, so growing ends where it is found to be wrong.
    pub(crate) regression: Option<Regression>,
}

/// Grows the corpus at `dir`. Without a meter, no source counts as new.
pub(crate) fn grow(kept: &mut [Kept], dir: &Path, meter: Option<&Meter>) -> Result<Grown> {
    let mut stored = Vec::from_iter(all_cases_in(dir)?.iter().map(Kept::replayed));
    // Whatever several inputs show is then credited to the best of them.
    sort_best_first(&mut stored);
    sort_best_first(kept);

    let mut growth = Growth { dir, stored, grown: Grown::default(), bar: Bar::new() };
    if let Err(error) = growth.add_all_that_is_new(kept, meter) {
        let failing: FailingCase = error.downcast()?;
        drop(growth.bar);
        let regression = Regression::store(&failing.0, "the replay", dir)?;
        // Growing has been cut short, so without a regression to show this must not pass for done.
        let regression = regression.with_context(|| format!("{failing}, but not every time"))?;
        growth.grown.regression = Some(regression);
    }
    Ok(growth.grown)
}

struct Growth<'a> {
    dir: &'a Path,
    /// The cases of the corpus, with those that have been added.
    stored: Vec<Kept>,
    grown: Grown,
    bar: Bar,
}

impl Growth<'_> {
    fn add_all_that_is_new(&mut self, kept: &[Kept], meter: Option<&Meter>) -> Result<()> {
        // This comes first, because it also shows whether the core passes the corpus.
        let reach = meter.map(|meter| self.reach_of_stored(0, meter)).transpose()?;
        let stored_before = self.stored.len();

        for problem in Problem::ALL {
            self.add_rules(kept, problem)?;
        }
        let fuzzed = self.dir.join(FUZZED);
        for entry in records::entries(&self.stored, kept, &self.bar)? {
            self.add(entry, &fuzzed)?;
        }

        let Some((meter, mut reach)) = meter.zip(reach) else { return Ok(()) };
        reach.extend(self.reach_of_stored(stored_before, meter)?);
        for entry in source::entries(kept, &mut reach, meter, &self.bar)? {
            self.add(entry, &fuzzed)?;
        }
        self.grown.reach = Some(reach);
        Ok(())
    }

    /// What the stored cases reach, from the one at this index on.
    fn reach_of_stored(&self, first: usize, meter: &Meter) -> Result<Reach> {
        self.bar.begin("replaying the corpus", 1);
        meter.reach_of(&Vec::from_iter(&self.stored[first..]))
    }

    fn add_rules(&mut self, kept: &[Kept], problem: Problem) -> Result<()> {
        let is_wanted = |case: &&Case| case.problem == problem;
        let cases = Vec::from_iter(kept.iter().map(|kept| &kept.case).filter(is_wanted));
        if cases.is_empty() {
            return Ok(());
        }
        self.bar.begin(&format!("{problem}: looking for rules"), 1);
        // Only these are given to other solutions, so a rule that `fuzzed` shows does not count.
        let stored = stored_in(self.dir, problem)?;
        let mut rules = rules::shown_by(stored.iter().map(|stored| &stored.case));
        let rules_before = rules.len();
        for entry in rules::entries(&cases, problem, &mut rules) {
            self.add(entry, self.dir)?;
        }
        self.grown.rules.push((problem, rules_before, rules.len()));
        Ok(())
    }

    fn add(&mut self, entry: Entry, dir: &Path) -> Result<()> {
        // If the core is wrong on it, it is stored for that reason instead, and shrunk accordingly.
        if entry.case.replay().is_err() {
            return Err(FailingCase(entry.case).into());
        }
        match Store::open(dir, entry.case.problem)?.add(entry, &Bar::hidden()) {
            // Another process may have been quicker.
            Err(error) if error.is::<Duplicate>() => {}
            added => {
                let stored = added?;
                self.stored.push(Kept::replayed(&stored.case));
                self.grown.added.push(stored);
            }
        }
        Ok(())
    }
}
