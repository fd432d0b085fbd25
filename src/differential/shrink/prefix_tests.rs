//! Shrinking a failure that points at no case in particular, such as a crash.

use super::{Trial, shrink_input};
use crate::judge::Input;

/// A crash that depends on the length alone.
fn crashes_from_37_cases(input: &Input) -> Trial {
    if input.case_count() >= 37 { Trial::Fails { wrong_case: None } } else { Trial::Passes }
}

#[test]
fn shrinking_finds_the_shortest_prefix_and_can_be_stopped() {
    let long = Input::Duck(vec![[0; 4]; 1000]);
    assert_eq!(shrink_input(&long, None, &mut crashes_from_37_cases).case_count(), 37);

    // Seven runs try the lengths 1, 2, 4 and so on up to 64, which is the first to crash.
    let mut runs = 0;
    let partly_shrunk = shrink_input(&long, None, &mut |input| {
        runs += 1;
        if runs > 7 { Trial::Stop } else { crashes_from_37_cases(input) }
    });
    assert_eq!(runs, 8);
    assert_eq!(partly_shrunk.case_count(), 64);
}
