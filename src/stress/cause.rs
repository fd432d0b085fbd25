//! Naming the catalogued fault that behaves like the program.

use super::faults::Fault;
use super::find::corpus_cases;
use super::program::Program;
use super::verdict::{Failure, lines};
use crate::judge::Input;
use std::time::{Duration, Instant};

const EVIDENCE_TIME: Duration = Duration::from_secs(3);

/// Many faults print the same on one small input: "the car never gives check" and a slip in
/// a single direction, say. Of those, it picks the one that follows the program furthest
/// through the corpus, leaving out any that goes wrong where the program does not.
pub(super) fn likely_cause(failure: &Failure, program: &Program) -> Option<String> {
    // The catalogue has only wrong lines: no crashes, and no lines too many.
    failure.wrong_line.filter(|&line| line < failure.case.input.case_count())?;
    let problem = failure.case.input.problem();
    let printed = lines(&failure.actual).collect::<Vec<_>>().join("\n");
    let mut suspects = Fault::catalogue(problem);
    suspects.retain(|fault| fault.first_difference(&failure.case.input, &printed).is_none());
    if suspects.is_empty() {
        return None;
    }

    let started = Instant::now();
    let evidence = corpus_cases(problem).into_iter().map_while(|case| {
        let run = (started.elapsed() < EVIDENCE_TIME).then(|| program.run(&case.text()))?.ok()?;
        let output = String::from_utf8_lossy(&run.stdout);
        Some((case.input, lines(&output).take(problem.max_cases()).collect::<Vec<_>>().join("\n")))
    });
    let evidence: Vec<(Input, String)> = evidence.collect();
    let lines_matched = |fault: &Fault| -> Vec<usize> {
        let matched = |(input, output): &(Input, String)| {
            fault.first_difference(input, output).unwrap_or(input.case_count())
        };
        evidence.iter().map(matched).collect()
    };
    let right_lines = lines_matched(&Fault::none(problem));
    let scored = suspects.into_iter().filter_map(|fault| {
        let matched = lines_matched(&fault);
        let is_refuted = matched.iter().zip(&right_lines).any(|(matched, right)| matched < right);
        (!is_refuted).then(|| (matched.iter().sum::<usize>(), fault.name))
    });
    // Reversed, so that a tie goes to the broader fault, which the catalogue lists first.
    scored.rev().max_by_key(|(score, _)| *score).map(|(_, name)| name)
}
