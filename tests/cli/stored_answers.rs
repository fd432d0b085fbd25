//! `test --dir`, and the answers that are stored in that corpus.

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
