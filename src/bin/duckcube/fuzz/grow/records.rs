//! The inputs that are far larger in some way than any stored case, such as in legal moves.

use super::kept::Kept;
use crate::corpus::{Case, Entry, Label, slug};
use crate::fuzz::smallest::smallest;
use crate::progress::Bar;
use anyhow::Result;
use duckcube::differential::magnitudes;
use duckcube::judge::Problem;
use std::collections::BTreeMap;

/// A record must beat the old one by this part of it, or every campaign would add one.
const MARGIN_DIVISOR: usize = 4;

/// What is counted, for which problem. The problems' readers have their own code, and so their own
/// records.
type Contest = (&'static str, &'static str);

/// A case for each record that the kept inputs set. Of equals the first is taken.
pub(super) fn entries(stored: &[Kept], kept: &[Kept], bar: &Bar) -> Result<Vec<Entry>> {
    let mut records = BTreeMap::new();
    for input in stored {
        raise(&mut records, input);
    }
    let mut holders: BTreeMap<Contest, (usize, &Kept)> = BTreeMap::new();
    for input in bar.over("looking for records", kept) {
        for (contest, count) in counts_of(input) {
            let (most, holder) = holders.entry(contest).or_insert((count, input));
            if count > *most {
                (*most, *holder) = (count, input);
            }
        }
    }

    let mut entries = Vec::new();
    for (contest, (count, holder)) in holders {
        let record = records.get(&contest).copied().unwrap_or(0);
        let count_of = |case: &Case| counts_of(&Kept::replayed(case)).remove(&contest).unwrap_or(0);
        if count <= record + record / MARGIN_DIVISOR {
            continue;
        }
        let case = smallest(&holder.case, &mut |case| Ok(count_of(case) >= count), bar)?;
        raise(&mut records, &Kept::replayed(&case));

        let (count, (_, what)) = (count_of(&case), contest);
        let note = format!("Sets a record of {count} {what}, in case code has room for fewer.");
        let label = Label::Like(slug(&format!("{count} {what}")));
        entries.push(Entry { case, label, note: Some(note), failure: None });
    }
    Ok(entries)
}

fn raise(records: &mut BTreeMap<Contest, usize>, input: &Kept) {
    for (contest, count) in counts_of(input) {
        let record = records.entry(contest).or_insert(0);
        *record = count.max(*record);
    }
}

fn counts_of(input: &Kept) -> BTreeMap<Contest, usize> {
    let problem = Problem::name(input.case.problem);
    let magnitudes = input.checks.iter().flat_map(|(target, bytes)| magnitudes::of(*target, bytes));
    magnitudes.map(|(what, count)| ((problem, what), count)).collect()
}
