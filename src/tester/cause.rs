//! Naming the modelled fault that a program has, if the evidence bears one out.
//!
//! Many faults print the same on one small input. A fault is borne out when the program follows
//! it on every line where it makes a difference. Wrong programs mostly have several faults,
//! which can mask each other, so a line against one may be put down to another that also holds.

use super::evidence::{Exhibit, in_step};
use crate::faults::{Contrast, Fault, contrast};
use crate::tester::find::{Failure, Symptom};

const LEAST_CONFIRMATIONS: usize = 3;
const MOST_FAULTS: usize = 3;

#[derive(Default)]
struct Tally<'a> {
    /// Lines on which the fault makes a difference, and the program follows it.
    confirmed: usize,
    /// Those on which it does not.
    refuted: Vec<(&'a Exhibit, usize)>,
    /// Lines that the fault does not touch, and that go wrong as the witness does.
    unexplained: Vec<(&'a Exhibit, usize)>,
}

impl Tally<'_> {
    fn is_confirmed(&self, per_refutation: usize) -> bool {
        self.confirmed >= LEAST_CONFIRMATIONS.max(per_refutation * self.refuted.len())
    }
}

struct Inquiry<'a> {
    suspects: Vec<Fault>,
    evidence: &'a [Exhibit],
    symptom: Symptom,
}

pub(super) fn likely_cause(failure: &Failure, evidence: &[Exhibit]) -> Option<String> {
    let (input, printed) = (&failure.sample.input, &failure.run.stdout);
    // The models print a line for each case, and never one more.
    failure.wrong_line.filter(|&line| line < input.case_count())?;
    let suspects = Fault::suspects(input.problem());
    let inquiry = Inquiry { suspects, evidence, symptom: failure.symptom() };
    let alike = inquiry.suspects.iter().filter(|it| it.first_difference(input, printed).is_none());
    let mut likely: Vec<_> = alike.map(|fault| (fault, inquiry.tally(&[fault]))).collect();
    likely.retain(|(_, tally)| tally.is_confirmed(2));
    // The one that explains the most; of equals the narrowest, which claims no more than was seen.
    likely.sort_by_key(|(_, tally)| tally.confirmed);
    Some(likely.iter().map(|it| it.0).rfind(|fault| inquiry.bears_out(fault))?.name.clone())
}

impl Inquiry<'_> {
    fn bears_out(&self, fault: &Fault) -> bool {
        let mut faults = vec![fault];
        loop {
            let tally = self.tally(&faults);
            // A narrow fault with like failures beside it is only a part of the real one.
            let beside = tally.unexplained.iter().filter(|_| fault.is_narrow);
            let against = tally.refuted.iter().chain(beside).min_by_key(|(_, line)| *line);
            let Some(&(exhibit, line)) = against else { return tally.is_confirmed(0) };
            let Some(companion) = self.companion(&faults, exhibit, line) else { return false };
            faults.push(companion);
        }
    }

    /// A further, broad fault that accounts for a line, and holds elsewhere too.
    fn companion(&self, known: &[&Fault], exhibit: &Exhibit, line: usize) -> Option<&Fault> {
        let broad = self.suspects.iter().filter(|it| !it.is_narrow && known.len() < MOST_FAULTS);
        let fitting = broad.filter_map(|other| {
            let faults = [&[other], known].concat();
            let Contrast { with, .. } =
                contrast(&faults, &exhibit.input, &exhibit.right).nth(line)?;
            (with == exhibit.printed[line]).then(|| (other, self.tally(&faults)))
        });
        let holding = fitting.filter(|(_, tally)| tally.is_confirmed(5));
        Some(holding.max_by_key(|(_, tally)| tally.confirmed)?.0)
    }

    /// What the evidence says of the first fault, in a program that has the others as well.
    fn tally(&self, faults: &[&Fault]) -> Tally<'_> {
        let mut tally = Tally::default();
        for exhibit in self.evidence {
            let lines = contrast(faults, &exhibit.input, &exhibit.right).zip(&exhibit.printed);
            for (line, (Contrast { with, without }, printed)) in lines.enumerate() {
                let is_alike = || with != *printed && Symptom::of(&with, printed) == self.symptom;
                match with != without {
                    true if follows(&with, &without, printed) => tally.confirmed += 1,
                    true => tally.refuted.push((exhibit, line)),
                    false => tally.unexplained.extend(is_alike().then_some((exhibit, line))),
                }
                if !in_step(exhibit.input.problem(), &with, printed) {
                    break;
                }
            }
            // It is hopeless, and the long inputs are still to come.
            if tally.refuted.len() > 20 + tally.confirmed {
                break;
            }
        }
        tally
    }
}

/// Whether `printed` has each field that the fault changes. Another fault may spoil the rest.
fn follows(with: &str, without: &str, printed: &str) -> bool {
    let without = without.split(';').chain(std::iter::repeat(""));
    let mut fields = with.split(';').zip(without).zip(printed.split(';'));
    fields.all(|((with, without), printed)| with == without || with == printed)
}
