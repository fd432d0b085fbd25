//! The inputs that reach source of the core which no stored case does.
//!
//! To measure an input alone takes a process and a profile, and nearly always no input is new. So
//! they are all measured at once, and only a batch that reaches something new is halved.

use super::kept::Kept;
use super::meter::{Meter, Reach, Region};
use crate::corpus::{Case, Entry, Label, slug};
use crate::fuzz::smallest::{smallest, tidier_forms};
use crate::progress::Bar;
use anyhow::Result;
use duckcube::judge::internal::excerpt;
use std::collections::BTreeSet;
use std::path::Path;

/// Cases that reach what the kept inputs do and `known` lacks, which then gains that.
pub(super) fn entries(
    kept: &[Kept],
    known: &mut Reach,
    meter: &Meter,
    bar: &Bar,
) -> Result<Vec<Entry>> {
    // The first half is searched first, so each region goes to the best input that reaches it.
    let mut inputs = Vec::from_iter(kept);
    inputs.sort_by(|first, second| first.rank().cmp(&second.rank()));
    let mut search = Search { known, meter, bar, entries: Vec::new() };
    search.look_into(&inputs)?;
    Ok(search.entries)
}

struct Search<'a> {
    known: &'a mut Reach,
    meter: &'a Meter,
    bar: &'a Bar,
    entries: Vec<Entry>,
}

impl Search<'_> {
    fn look_into(&mut self, inputs: &[&Kept]) -> Result<()> {
        self.bar.begin(&format!("looking for new source in {} inputs", inputs.len()), 1);
        let reach = self.meter.reach_of(inputs)?;
        if let [input] = inputs {
            // A tidier form may reach a part of what is new, and is then the better case for that.
            for case in tidier_forms(&input.case).iter().chain([&input.case]) {
                if !reach.beyond(self.known).is_empty() {
                    self.take(case)?;
                }
            }
            return Ok(());
        }
        for half in inputs.chunks(inputs.len().div_ceil(2).max(1)) {
            if !reach.beyond(self.known).is_empty() {
                self.look_into(half)?;
            }
        }
        Ok(())
    }

    /// Makes an entry of a case if its replay reaches anything new.
    fn take(&mut self, case: &Case) -> Result<()> {
        let reach_of = |case: &Case| self.meter.reach_of(&[&Kept::replayed(case)]);
        let wanted = reach_of(case)?.beyond(self.known);
        if wanted.is_empty() {
            return Ok(());
        }
        let mut serves = |case: &Case| {
            let reach = reach_of(case)?;
            Ok(wanted.iter().all(|region| reach.has(region)))
        };
        let case = smallest(case, &mut serves, self.bar)?;

        let reach = reach_of(&case)?;
        self.entries.push(described(case, &reach.beyond(self.known)));
        self.known.extend(reach);
        Ok(())
    }
}

/// The name and the note give each function and its first new code, and no line, which would move.
fn described(case: Case, new_regions: &BTreeSet<Region>) -> Entry {
    const LONGEST_QUOTE: usize = 120;
    let mut firsts = Vec::from_iter(new_regions);
    firsts.dedup_by_key(|region| (&region.file, &region.function));

    let in_words = |Region { file, function, code, .. }: &Region| {
        format!("{} in {function} ({file})", excerpt(code, LONGEST_QUOTE))
    };
    let places = Vec::from_iter(firsts.iter().copied().map(in_words)).join(", and ");
    // The folder says what else the input is, but not why it is refused.
    let refusal = if case.category.is_malformed() { case.in_words() } else { String::new() };
    let note = match refusal.as_str() {
        "" => format!("Reaches {places}."),
        _ => format!("Reaches {places}. It is refused: {refusal}."),
    };

    let Region { file, function, .. } = firsts[0];
    let file = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    let function = function.rsplit("::").next().unwrap_or(function);
    let label = Label::Like(slug(&format!("{file} {function} {refusal}")));
    Entry { case, label, note: Some(note), known_failure: None }
}
