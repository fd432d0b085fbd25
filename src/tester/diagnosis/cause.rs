//! Naming the modelled fault that a program has, if the evidence bears one out.
//!
//! A *suspect* is a fault whose model prints just what the program did on the failing input. That
//! input is small, so there are often many. To tell them apart, each is held against every line of
//! the evidence on which it makes a difference: the line *confirms* the fault if the program
//! follows it there, and *refutes* it otherwise.
//!
//! A suspect is *borne out* when a few lines confirm it and none speaks against it. But wrong
//! programs mostly have several faults, which can mask each other. So a line against a suspect may
//! be put down to a *companion*: a further fault that explains the line and holds elsewhere too.

use super::evidence::{Exhibit, stay_in_step};
use crate::faults::{Contrast, Fault, contrast};
use crate::model::answer::{AnswerLine, Field};
use crate::tester::failure::Failure;
use crate::tester::symptom::Symptom;

/// No fault is believed with fewer confirmations than this.
const FEWEST_CONFIRMATIONS: usize = 3;

/// The confirmations for each refutation that make a suspect worth a search for companions.
const SUSPECT_ODDS: usize = 2;

/// The confirmations for each refutation that a companion needs. It serves as an excuse, so it is
/// held to more.
const COMPANION_ODDS: usize = 5;

/// The most faults that a program is supposed to have: the suspect and its companions.
const MOST_FAULTS: usize = 3;

/// A tally is given up once its refutations lead by more than this.
const HOPELESS_LEAD: usize = 20;

/// The name of the fault behind a wrong answer, if one is borne out.
pub(super) fn likely_cause(failure: &Failure, evidence: &[Exhibit]) -> Option<String> {
    let input = &failure.sample.input;
    // The models print a line for each case, so none of them explains a line too many.
    if failure.wrong_line? >= input.case_count() {
        return None;
    }

    let known_faults = Fault::suspects(input.problem());
    let inquiry = Inquiry { known_faults: &known_faults, evidence, symptom: failure.symptom() };

    let mut suspects = Vec::new();
    for fault in &known_faults {
        if fault.first_difference(input, &failure.run.stdout).is_some() {
            continue;
        }
        let tally = inquiry.tally(&[fault]);
        if tally.has_odds(SUSPECT_ODDS) {
            suspects.push(Supported { fault, confirmations: tally.confirmations });
        }
    }

    // The suspect that explains most is tried first. Narrow faults are listed after broad ones, so
    // of equals the narrowest is, which claims no more than was seen.
    suspects.sort_by_key(|suspect| suspect.confirmations);
    let culprit = suspects.iter().rev().find(|suspect| inquiry.bears_out(suspect.fault))?;
    Some(culprit.fault.name.clone())
}

/// A fault, and how many lines confirm it.
struct Supported<'a> {
    fault: &'a Fault,
    confirmations: usize,
}

/// One line of the evidence.
#[derive(Clone, Copy)]
struct Line<'a> {
    exhibit: &'a Exhibit,
    index: usize,
}

/// What the evidence says of one fault.
#[derive(Default)]
struct Tally<'a> {
    confirmations: usize,
    refutations: Vec<Line<'a>>,
    /// Lines that the fault does not touch, but that are wrong with the failure's own symptom.
    unexplained: Vec<Line<'a>>,
}

impl<'a> Tally<'a> {
    /// Whether there are enough confirmations, and at least `odds` for each refutation.
    fn has_odds(&self, odds: usize) -> bool {
        self.confirmations >= FEWEST_CONFIRMATIONS
            && self.confirmations >= odds * self.refutations.len()
    }

    fn is_hopeless(&self) -> bool {
        self.refutations.len() > self.confirmations + HOPELESS_LEAD
    }

    /// Of the lines that speak against the fault, the one nearest the start of its input.
    fn earliest_objection(&self, fault: &Fault) -> Option<Line<'a>> {
        let mut objections = self.refutations.clone();
        // A narrow fault with like failures beside it is only a part of the real one.
        if fault.is_narrow {
            objections.extend(&self.unexplained);
        }
        objections.into_iter().min_by_key(|line| line.index)
    }
}

/// All that suspects are held against.
struct Inquiry<'a> {
    known_faults: &'a [Fault],
    evidence: &'a [Exhibit],
    /// That of the failure which is to be explained.
    symptom: Symptom,
}

impl<'a> Inquiry<'a> {
    /// Adds companions until nothing speaks against the suspect, or no companion helps.
    fn bears_out(&self, suspect: &'a Fault) -> bool {
        let mut faults = vec![suspect];
        loop {
            let tally = self.tally(&faults);
            let Some(objection) = tally.earliest_objection(suspect) else {
                return tally.confirmations >= FEWEST_CONFIRMATIONS;
            };
            if faults.len() == MOST_FAULTS {
                return false;
            }
            let Some(companion) = self.companion(&faults, objection) else { return false };
            faults.push(companion);
        }
    }

    /// The best confirmed broad fault that, together with those `assumed`, explains a line.
    fn companion(&self, assumed: &[&'a Fault], line: Line<'_>) -> Option<&'a Fault> {
        let mut companions = Vec::new();
        for fault in self.known_faults.iter().filter(|fault| !fault.is_narrow) {
            let faults = [&[fault], assumed].concat();
            if !explains(&faults, line) {
                continue;
            }
            let tally = self.tally(&faults);
            if tally.has_odds(COMPANION_ODDS) {
                companions.push(Supported { fault, confirmations: tally.confirmations });
            }
        }
        let best = companions.iter().max_by_key(|companion| companion.confirmations)?;
        Some(best.fault)
    }

    /// What the evidence says of the first fault, in a program that has the others as well.
    fn tally(&self, faults: &[&Fault]) -> Tally<'a> {
        let mut tally = Tally::default();
        for exhibit in self.evidence {
            self.add_to_tally(&mut tally, faults, exhibit);
            // The long inputs come last, so giving up early saves most of the work.
            if tally.is_hopeless() {
                break;
            }
        }
        tally
    }

    fn add_to_tally(&self, tally: &mut Tally<'a>, faults: &[&Fault], exhibit: &'a Exhibit) {
        let contrasts = contrast(faults, &exhibit.input, &exhibit.expected);
        for (index, (modelled, printed)) in contrasts.zip(&exhibit.printed).enumerate() {
            let with_fault = AnswerLine(&modelled.with);
            let without_fault = AnswerLine(&modelled.without);
            let printed = AnswerLine(printed);

            if with_fault != without_fault {
                if follows(printed, with_fault, without_fault) {
                    tally.confirmations += 1;
                } else {
                    tally.refutations.push(Line { exhibit, index });
                }
            } else if printed != with_fault && Symptom::of(with_fault, printed) == self.symptom {
                tally.unexplained.push(Line { exhibit, index });
            }

            if !stay_in_step(exhibit.input.problem(), with_fault, printed) {
                break;
            }
        }
    }
}

/// Whether a program with these faults prints on this line exactly what the real one did.
fn explains(faults: &[&Fault], Line { exhibit, index }: Line<'_>) -> bool {
    match contrast(faults, &exhibit.input, &exhibit.expected).nth(index) {
        Some(Contrast { with, .. }) => with == exhibit.printed[index],
        None => false,
    }
}

/// Whether the printed line agrees with a fault in each field that the fault changes. Another fault
/// may spoil the other fields, and a field that the line lacks is not held against it.
fn follows(
    printed: AnswerLine<'_>,
    with_fault: AnswerLine<'_>,
    without_fault: AnswerLine<'_>,
) -> bool {
    for field in Field::ALL {
        let Some(faulty_text) = with_fault.field(field) else { break };
        let Some(printed_text) = printed.field(field) else { break };
        let is_changed = without_fault.field(field) != Some(faulty_text);
        if is_changed && printed_text != faulty_text {
            return false;
        }
    }
    true
}
