//! `check_solution`, as another crate calls it.

use duckcube::differential::check_solution;
use duckcube::judge::{self, Problem};
use duckcube::reference;
use snapbox::assert_data_eq;

fn right(problem: Problem, input: &str) -> String {
    judge::solve_to_string(problem, input).unwrap()
}

#[test]
fn the_reference_passes() {
    check_solution(Problem::Duck, |input| reference::duck::solve(input).unwrap()).unwrap();
    check_solution(Problem::Cube, |input| reference::cube::solve(input).unwrap()).unwrap();
}

#[test]
fn a_wrong_answer_comes_with_a_valid_input_and_a_reason_and_is_always_the_same() {
    let wrong = |input: &str| right(Problem::Cube, input).replace("3\n", "4\n");
    let [first, second] = [(); 2].map(|()| check_solution(Problem::Cube, wrong).unwrap_err());
    assert_eq!(first.to_string(), second.to_string());
    judge::validate(Problem::Cube, first.reproducer().as_bytes()).unwrap();
    assert_data_eq!(first.difference(), r#"line 1: expected "3", got "4": 3 presses [..]"#);
}

#[test]
fn a_panic_is_a_failure_and_is_shrunk() {
    let fragile = |input: &str| {
        let output = right(Problem::Duck, input);
        assert!(!output.contains("blue"), "no blue, please");
        output
    };
    let mismatch = check_solution(Problem::Duck, fragile).unwrap_err();
    assert_data_eq!(
        mismatch.difference(),
        "expected [..], got a panic: no blue, please (at [..]solution.rs:[..])"
    );
    assert!(mismatch.reproducer().starts_with("2\n"), "{mismatch}");
}
