//! Naming the modelled fault that a program has, if the evidence bears one out.
//!
//! Many faults print the same on one small input. A fault is borne out when the program follows
//! it on every line where it makes a difference. Wrong programs mostly have several faults,
//! which can mask each other, so a line against one may be put down to another that also holds.

use super::evidence::{Exhibit, in_step};
use super::faults::Fault;
use super::verdict::Run;
use crate::differential::find::{Failure, lines, symptom};

const LEAST_CONFIRMATIONS: usize = 3;
const MOST_COMPANIONS: usize = 2;

#[derive(Default)]
struct Tally<'a> {
    /// Lines on which the fault makes a difference, and the program follows it.
    confirmed: usize,
    /// Those on which it does not.
    refuted: Vec<(&'a Exhibit, usize)>,
    /// Lines that the fault does not touch, and that go wrong as the witness does.
    unexplained: Vec<(&'a Exhibit, usize)>,
}

pub(super) fn likely_cause(failure: &Failure<Run>, evidence: &[Exhibit]) -> Option<String> {
    let input = &failure.sample.input;
    let tally =
        |fault: &Fault, others: &[&Fault]| tally(fault, others, evidence, failure.symptom());
    let (all, printed) =
        (Fault::suspects(input.problem()), lines(&failure.actual).collect::<Vec<_>>().join("\n"));
    // The models print a line for each case, and never one more.
    failure.wrong_line.filter(|&line| line < input.case_count())?;
    let alike = all.iter().filter(|fault| fault.first_difference(input, &printed).is_none());
    let mut suspects: Vec<_> = alike.map(|fault| (fault, tally(fault, &[]))).collect();
    suspects
        .retain(|(_, tally)| tally.confirmed >= LEAST_CONFIRMATIONS.max(2 * tally.refuted.len()));
    // The one that explains the most; of equals the narrowest, which claims no more than was seen.
    suspects.sort_by_key(|(_, tally)| tally.confirmed);

    let borne_out = suspects.into_iter().rev().find_map(|(fault, mut seen)| {
        let mut others = Vec::new();
        loop {
            // A narrow fault with like failures beside it is only a part of the real one.
            let against =
                seen.refuted.iter().chain(seen.unexplained.iter().filter(|_| fault.is_narrow));
            let Some(&(exhibit, line)) = against.min_by_key(|(_, line)| *line) else {
                return Some(fault);
            };
            let known = [&[fault], &others[..]].concat();
            let excuses = all.iter().filter(|other| {
                let excuse =
                    || other.contrast(&known, &exhibit.input).nth(line).map(|[with, _]| with);
                !other.is_narrow
                    && others.len() < MOST_COMPANIONS
                    && excuse().as_ref() == exhibit.printed.get(line)
            });
            let tallied = excuses.map(|other| (other, tally(other, &known)));
            let holding = tallied.filter(|(_, tally)| {
                tally.confirmed >= LEAST_CONFIRMATIONS.max(5 * tally.refuted.len())
            });
            others.push(holding.max_by_key(|(_, tally)| tally.confirmed)?.0);
            seen =
                Some(tally(fault, &others)).filter(|seen| seen.confirmed >= LEAST_CONFIRMATIONS)?;
        }
    });
    borne_out.map(|fault| fault.name.clone())
}

/// What the evidence says of `fault` in a program that has `others` as well.
fn tally<'a>(
    fault: &Fault,
    others: &[&Fault],
    evidence: &'a [Exhibit],
    witness: (usize, [bool; 2]),
) -> Tally<'a> {
    let mut tally = Tally::default();
    for exhibit in evidence {
        for (line, ([with, without], printed)) in
            fault.contrast(others, &exhibit.input).zip(&exhibit.printed).enumerate()
        {
            // Another fault may spoil a field that this one leaves alone.
            let mut fields = with
                .split(';')
                .zip(without.split(';').chain(std::iter::repeat("")))
                .zip(printed.split(';'));
            let follows =
                fields.all(|((with, without), printed)| with == without || with == printed);
            match (with != without, follows) {
                (true, true) => tally.confirmed += 1,
                (true, false) => tally.refuted.push((exhibit, line)),
                _ if with != *printed && symptom(&with, printed) == witness => {
                    tally.unexplained.push((exhibit, line))
                }
                _ => {}
            }
            if !in_step(exhibit.input.problem(), &with, printed) {
                break;
            }
        }
        if tally.refuted.len() > 20 + tally.confirmed {
            break;
        }
    }
    tally
}
