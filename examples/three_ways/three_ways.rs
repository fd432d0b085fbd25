//! Three ways to test a solution of your own. From the repository's root:
//!
//!     cargo test --manifest-path examples/three_ways/Cargo.toml
//!     cargo fuzz run -s none --no-trace-compares --fuzz-dir examples/three_ways three_ways -- -timeout=20
//!
//! With `RUSTFLAGS="--cfg mistake"` the solution is wrong, and each of the three says so.
#![cfg_attr(fuzzing, no_main)]
#![cfg_attr(not(any(test, fuzzing)), expect(unused))]

use duckcube::{differential::Moves, reference};

#[expect(dead_code)]
#[path = "../contestant.rs"]
mod solution;

// 1. One call: the corpus and generated inputs, then a shrunk failure and its reason.
#[test]
fn it_passes_the_corpus() {
    use duckcube::{differential::check_solution, judge::Problem};
    check_solution(Problem::Duck, solution::solve).unwrap();
}

/// The first answer to a game that is not the reference's.
fn first_difference(moves: &Moves) -> Option<String> {
    let input = moves.to_string();
    let got = solution::solve(&input);
    let expected = reference::duck::solve(&input).unwrap();
    if got == expected {
        return None;
    }
    let agreed = got.lines().zip(expected.lines()).take_while(|(a, b)| a == b).count();
    let [got, expected] = [&got, &expected].map(|text| text.lines().nth(agreed).unwrap_or(""));
    Some(format!("line {}: got {got}, expected {expected}", agreed + 1))
}

// 2. A property over generated games.
proptest::proptest! {
    #[test]
    fn it_equals_the_reference(moves: Moves) {
        proptest::prop_assert_eq!(first_difference(&moves), None);
    }
}

// 3. A fuzz target, which keeps each game that shows a new rule, and has a mutator for games.
#[cfg(fuzzing)]
mod fuzz {
    use super::*;
    use duckcube::differential::fuzzing;
    use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

    fuzz_target!(|moves: Moves| {
        fuzzing::guide(&moves.rules());
        assert_eq!(first_difference(&moves), None);
    });

    fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
        fuzzing::mutate_game(data, size, max_size, seed, fuzzer_mutate)
    });
}

#[cfg(not(fuzzing))]
fn main() {}
