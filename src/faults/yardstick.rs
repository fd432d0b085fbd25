//! Measuring test data by the faults that it fails to expose.

use super::Fault;
use crate::judge::{self, Input};

/// The faults with which a solution still gives the right answers to all of these inputs.
pub(crate) fn passing(faults: impl IntoIterator<Item = Fault>, inputs: &[Input]) -> Vec<Fault> {
    let mut tests: Vec<(&Input, String)> =
        inputs.iter().map(|input| (input, answers(input))).collect();
    // Most faults fail on a short input too, and a long one can take seconds.
    tests.sort_by_cached_key(|(input, _)| input.to_string().len());
    hidden(faults, tests, |(input, answers), fault| {
        fault.first_difference(input, answers).is_some()
    })
}

fn answers(input: &Input) -> String {
    judge::solve_to_string(input.problem(), input.to_string()).expect("an input can be read back")
}

/// The faults, of any catalogue, that no test exposes.
pub(crate) fn hidden<F, T>(
    faults: impl IntoIterator<Item = F>,
    mut tests: Vec<T>,
    exposes: fn(&T, &F) -> bool,
) -> Vec<F> {
    let mut hidden = Vec::new();
    for fault in faults {
        match tests.iter().position(|test| exposes(test, &fault)) {
            // Neighbours in a catalogue tend to show in the same test, so it moves to the front.
            Some(index) => tests[..=index].rotate_right(1),
            None => hidden.push(fault),
        }
    }
    hidden
}
