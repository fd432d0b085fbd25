//! The inputs that reach source of the core which no stored case does.
//!
//! To measure an input alone takes a process and a profile, and nearly always no input is new. So
//! they are all measured at once, and only a batch that reaches something new is halved.

use super::kept::Kept;
use super::meter::Meter;
use super::region::{Reach, Region};
use crate::corpus::{Case, Entry, Label, slug};
use crate::fuzz::smallest::{smallest, tidier_forms};
use crate::progress::Bar;
use anyhow::Result;
use std::collections::BTreeSet;

/// Cases that reach what the kept inputs do and `known` lacks, which then gains that. The
/// inputs are tried in their order.
pub(super) fn entries(
    kept: &[Kept],
    known: &mut Reach,
    meter: &Meter,
    bar: &Bar,
) -> Result<Vec<Entry>> {
    let known_before = known.clone();
    let mut search = Search { known, meter, bar, candidates: Vec::new() };
    search.look_into(&Vec::from_iter(kept))?;
    Ok(needed_among(search.candidates, &known_before))
}

/// A shrunk case, and all that its replay reaches.
struct Candidate {
    case: Case,
    reach: Reach,
}

struct Search<'a> {
    known: &'a mut Reach,
    meter: &'a Meter,
    bar: &'a Bar,
    candidates: Vec<Candidate>,
}

impl Search<'_> {
    fn look_into(&mut self, inputs: &[&Kept]) -> Result<()> {
        self.bar.begin(&format!("looking for new source in {} inputs", inputs.len()), 1);
        let reach = self.meter.reach_of(inputs)?;
        // Each candidate adds to what is known, so a loop ends its work once nothing is left.
        let has_news = |known: &Reach| !reach.beyond(known).is_empty();
        if let [input] = inputs {
            // A tidier form may reach a part of what is new, and is then the better case for that.
            for case in tidier_forms(&input.case).iter().chain([&input.case]) {
                if has_news(self.known) {
                    self.take(case)?;
                }
            }
            return Ok(());
        }
        for half in inputs.chunks(inputs.len().div_ceil(2).max(1)) {
            if has_news(self.known) {
                self.look_into(half)?;
            }
        }
        Ok(())
    }

    /// Makes a candidate of a case if its replay reaches anything new.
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
        self.known.extend(reach.clone());
        self.candidates.push(Candidate { case, reach });
        Ok(())
    }
}

/// A later candidate often passes through what an earlier one was taken for. So each is described
/// by what the others lack, and one that is left without a reason is dropped.
fn needed_among(mut candidates: Vec<Candidate>, known: &Reach) -> Vec<Entry> {
    loop {
        let reasons = (0..candidates.len()).map(|index| own_regions(index, &candidates, known));
        let reasons = Vec::from_iter(reasons);
        // Two may each make the other needless, so only one goes at a time.
        match reasons.iter().position(BTreeSet::is_empty) {
            Some(needless) => candidates.remove(needless),
            None => return Vec::from_iter(candidates.into_iter().zip(reasons).map(described)),
        };
    }
}

/// What a candidate reaches and its rivals do not. A valid text is of more use than a malformed
/// one, so its rivals are only those of its own category or an earlier, and so a better, one.
fn own_regions(index: usize, candidates: &[Candidate], known: &Reach) -> BTreeSet<Region> {
    let Candidate { case, reach } = &candidates[index];
    let mut regions = reach.beyond(known);
    for other in candidates[..index].iter().chain(&candidates[index + 1..]) {
        if other.case.category <= case.category {
            regions.retain(|region| !other.reach.has(region));
        }
    }
    regions
}

/// The note gives the first of the regions in each function, and the name the first of all.
fn described((Candidate { case, .. }, regions): (Candidate, BTreeSet<Region>)) -> Entry {
    let mut firsts = Vec::from_iter(regions);
    firsts.dedup_by(|later, first| later.is_in_function_of(first));
    let places = Vec::from_iter(firsts.iter().map(Region::in_words)).join(", and ");
    let label = Label::Like(slug(&firsts[0].title()));
    Entry { case, label, note: Some(format!("Reaches {places}.")), failure: None }
}

#[cfg(test)]
mod tests {
    use super::{Candidate, Case, Reach, needed_among};
    use duckcube::judge::Problem;

    /// Each letter is the name of a function with one region.
    fn reach(functions: &str) -> Reach {
        let line = |name: char| format!("1\tf.rs\t{} 1 1 1\t{name}\tcode\tgo()\n", name as u32);
        Reach::parse(&String::from_iter(functions.chars().map(line))).unwrap()
    }

    fn notes(candidates: &[(&str, &str)], known: &str) -> Vec<String> {
        let candidates = candidates.iter().map(|&(text, functions)| Candidate {
            case: Case::of_text(Problem::Duck, text.into()),
            reach: reach(functions),
        });
        let entries = needed_among(candidates.collect(), &reach(known));
        entries.into_iter().map(|entry| entry.note.unwrap()).collect()
    }

    #[test]
    fn a_case_that_a_later_one_covers_is_dropped() {
        assert_eq!(
            notes(&[("x", "ab"), ("y", "abc")], "a"),
            ["Reaches `go()` in b (f.rs), and `go()` in c (f.rs)."]
        );
    }

    #[test]
    fn a_valid_case_does_not_yield_to_a_malformed_one() {
        assert_eq!(
            notes(&[("0\n", "ab"), ("y", "abc")], "a"),
            ["Reaches `go()` in b (f.rs).", "Reaches `go()` in c (f.rs)."]
        );
    }
}
