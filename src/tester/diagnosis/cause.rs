//! Naming the modelled fault that a program has, if the evidence bears one out.
//!
//! A *suspect* is a fault whose model prints just what the program did on the failing input. That
//! input is small, so there are often many. To tell them apart, each is held against every line of
//! the evidence on which it makes a difference: the line *confirms* the fault if the program
//! follows it there, and *refutes* it otherwise.
//!
//! A suspect is *borne out* when a few lines confirm it and none refutes it. But wrong programs
//! mostly have several faults, which can mask each other. So a refuting line may be put down to a
//! *companion*: a further fault that explains it. A companion is an excuse, and is held to two
//! conditions. No line may refute it either. And it may never show the failure's own symptom, since
//! a line with that symptom is one that the suspect should explain. A companion that a few lines
//! refute is taken on trial, and stands only if a further companion explains those.
//!
//! A *narrow* fault is confined to one direction, edge, side or threshold. Any other is *broad*.

use super::evidence::{Evidence, Exhibit};
use crate::faults::{Contrast, Fault, contrast};
use crate::model::answer::{AnswerLine, Field};
use crate::tester::failure::Failure;
use crate::tester::symptom::Symptom;

/// No fault is believed with fewer confirmations than this.
const FEWEST_CONFIRMATIONS: usize = 3;

/// The confirmations for each refutation that make a suspect worth a search for companions.
const SUSPECT_ODDS: usize = 2;

/// The confirmations for each refutation that a companion needs, until a further one excuses those.
const COMPANION_ODDS: usize = 5;

/// The most faults that a program is supposed to have: the suspect and its companions.
const MOST_FAULTS: usize = 3;

/// A tally is given up once its refutations lead by more than this.
const HOPELESS_LEAD: usize = 20;

/// The name of the fault behind a wrong answer, if one is borne out.
pub(super) fn likely_cause(failure: &Failure, evidence: &Evidence) -> Option<String> {
    let input = &failure.sample.input;
    // The part that was not run might have refuted any suspect.
    if !evidence.is_complete {
        return None;
    }
    // The models print a line for each case, so none of them explains a line too many.
    if failure.wrong_line? >= input.case_count() {
        return None;
    }

    let known_faults = Fault::suspects(input.problem());
    let evidence = &evidence.exhibits;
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
    /// Whether a line that confirms the fault has the failure's own symptom.
    shows_the_symptom: bool,
    /// Whether a line that the fault does not touch is wrong with that symptom.
    leaves_symptom_unexplained: bool,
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
}

/// All that suspects are held against.
struct Inquiry<'a> {
    known_faults: &'a [Fault],
    evidence: &'a [Exhibit],
    /// That of the failure which is to be explained.
    symptom: Symptom,
}

impl<'a> Inquiry<'a> {
    /// Adds companions until no line refutes any of the faults, or no companion helps.
    fn bears_out(&self, suspect: &'a Fault) -> bool {
        let mut faults = vec![suspect];
        while let Some(refutation) = self.earliest_refutation(&faults) {
            if faults.len() == MOST_FAULTS {
                return false;
            }
            let Some(companion) = self.companion(&faults, refutation) else { return false };
            faults.push(companion);
        }

        // A narrow fault with like failures beside it is only a part of the real one.
        let tally = self.tally(&faults);
        let is_only_a_part = suspect.is_narrow && tally.leaves_symptom_unexplained;
        tally.confirmations >= FEWEST_CONFIRMATIONS && !is_only_a_part
    }

    /// Of the lines that refute one of the faults, the one nearest the start of its input.
    fn earliest_refutation(&self, faults: &[&Fault]) -> Option<Line<'a>> {
        let mut refutations = Vec::new();
        // A tally is about the first of its faults, so each takes a turn in front.
        let mut in_turn = faults.to_vec();
        for _ in faults {
            refutations.extend(self.tally(&in_turn).refutations);
            in_turn.rotate_left(1);
        }
        refutations.into_iter().min_by_key(|line| line.index)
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
            if tally.has_odds(COMPANION_ODDS) && !tally.shows_the_symptom {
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
        for (index, (modelled, printed)) in contrasts.zip(exhibit.answers()).enumerate() {
            let with_fault = AnswerLine(&modelled.with);
            let without_fault = AnswerLine(&modelled.without);

            if with_fault != without_fault {
                match testimony(printed, with_fault, without_fault) {
                    Testimony::Confirms => {
                        tally.confirmations += 1;
                        let symptom = Symptom::of(without_fault, with_fault);
                        tally.shows_the_symptom |= symptom == self.symptom;
                    }
                    Testimony::Refutes => tally.refutations.push(Line { exhibit, index }),
                    Testimony::Silent => {}
                }
            } else if printed != with_fault && Symptom::of(with_fault, printed) == self.symptom {
                tally.leaves_symptom_unexplained = true;
            }

            if !exhibit.stays_in_step(with_fault, printed) {
                break;
            }
        }
    }
}

/// Whether a program with these faults prints on this line exactly what the real one did.
fn explains(faults: &[&Fault], Line { exhibit, index }: Line<'_>) -> bool {
    match contrast(faults, &exhibit.input, &exhibit.expected).nth(index) {
        Some(Contrast { with, .. }) => exhibit.printed.get(index) == Some(&with),
        None => false,
    }
}

/// What one printed line says of a fault that makes a difference there.
enum Testimony {
    Confirms,
    Refutes,
    /// It lacks the fields that the fault changes, as a refused move says nothing about check.
    Silent,
}

/// Only the fields that the fault changes are heard. Another fault may spoil the others.
fn testimony(
    printed: AnswerLine<'_>,
    with_fault: AnswerLine<'_>,
    without_fault: AnswerLine<'_>,
) -> Testimony {
    let mut testimony = Testimony::Silent;
    for field in Field::ALL {
        let Some(faulty_text) = with_fault.field(field) else { break };
        let Some(printed_text) = printed.field(field) else { break };
        if without_fault.field(field) == Some(faulty_text) {
            continue;
        }
        if printed_text != faulty_text {
            return Testimony::Refutes;
        }
        testimony = Testimony::Confirms;
    }
    testimony
}
