//! `test --dir`, and the answers that are stored in that corpus.

use super::programs::{judged, tester};
use super::{BINARY, Ran, duckcube, feed};
use std::fs;
use tempfile::tempdir;

/// A problem, an input, its answer, and a wrong one.
const CASES: [[&str; 4]; 2] = [
    ["cube", "1\n3 6\n******\n*BBHH*\n******\n", "3", "2"],
    ["duck", "1\n0 0 1 0\n", "red car;NA;no;no", "Invalid command"],
];

/// Tests a right program on a corpus of one case.
fn test(problem: &str, input: &str, answer: Option<&str>) -> Ran {
    let dir = tempdir().unwrap();
    let folder = dir.path().join("mine").join(problem);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("a.in"), input).unwrap();
    if let Some(answer) = answer {
        fs::write(folder.join("a.ans"), answer).unwrap();
    }
    let mut command = duckcube(&format!("test {problem} --json --time 0 --dir mine --"));
    feed(command.args([BINARY, "solve", problem]).current_dir(&dir), "")
}

#[test]
fn an_answer_may_be_saved_by_any_editor_or_be_missing() {
    for [problem, input, right, _] in CASES {
        test(problem, input, Some(&format!("\u{feff}{right}\r\n"))).says(0, "\"AC\"");
        test(problem, input, None).says(0, "\"AC\"");
    }
}

#[test]
fn an_answer_that_the_reference_disputes_is_an_error_and_no_verdict() {
    for [problem, input, right, wrong] in CASES {
        let ran = test(problem, input, Some(wrong))
            .says(2, &format!("correct or delete this answer of the corpus: mine/{problem}/a.ans"))
            .says(2, &format!("\"{wrong}\" is stored, the reference gives \"{right}\""));
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn a_program_gets_the_users_own_bytes_unless_a_judge_must_not_have_them() {
    let dir = tempdir().unwrap();
    let [_, maze, answer, _] = CASES[0];
    fs::write(dir.path().join("1.out"), answer).unwrap();
    let trips_over_cr = r"cat > .in; grep -q $(printf '\r') .in && exit 3; solve cube .in";
    let test_on = |text: String| {
        fs::write(dir.path().join("1.in"), text).unwrap();
        feed(&mut tester(&dir, "cube --json --time 0 --jobs 1 --dir .", trips_over_cr), "")
    };
    let windows_text = maze.replace('\n', "\r\n");
    assert_eq!(judged(test_on(windows_text.clone()), "RE")["input"], windows_text);
    judged(test_on(format!("\u{feff}{windows_text}")), "AC");
}
