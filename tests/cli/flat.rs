//! Test data as judges lay it out: a flat folder of inputs and answers.

use super::corpus::{GAME, inputs, text};
use super::{Ran, run_in};
use std::fs;
use tempfile::{TempDir, tempdir};

const MAZE: &str = "1\n3 6\n******\n*BBHH*\n******\n";
const ANSWER: &str = "red car;NA;no;no\n";

/// A scratch folder in which `data` holds these files.
fn data(files: &[(&str, &str)]) -> TempDir {
    let dir = tempdir().unwrap();
    fs::create_dir(dir.path().join("data")).unwrap();
    for (name, text) in files {
        fs::write(dir.path().join("data").join(name), text).unwrap();
    }
    dir
}

fn check(files: &[(&str, &str)]) -> Ran {
    run_in(data(files).path(), "corpus check data", "")
}

#[test]
fn our_own_export_passes_the_check() {
    for (problem, format) in [("cube", "hydro"), ("duck", "luogu")] {
        let dir = tempdir().unwrap();
        let export = format!("corpus export {problem} data --format {format} --max 3");
        run_in(dir.path(), &export, "").fine();
        run_in(dir.path(), "corpus check data", "").says(0, "\n3 passed, 0 failed\n").fine();
    }
}

#[test]
fn check_tells_the_problem_and_names_each_wrong_answer() {
    let ran = check(&[
        ("1.in", GAME),
        ("1.out", ANSWER),
        ("2.in", MAZE),
        ("2.ans", "4\n"),
        ("10.in", GAME),
        ("10.ans", ANSWER),
        ("10.out", "Invalid command\n"),
        ("11.in", "1\n3 6\n******\n*BB#H*\n"),
        ("12.in", MAZE),
        ("a.out", "a program"),
    ]);
    let expected = r#"data/2.ans: answer line 1: "4" is stored, the reference gives "3"
data/10.out: answer line 1: "Invalid command" is stored, the reference gives "red car;NA;no;no"
data/11.in: line 4, column 4, maze 1: [..]
data/12.in: it has no answer beside it, as NAME.out or NAME.ans
data/a.out: ignored: no part of a case
1 passed, 4 failed
"#;
    snapbox::assert_data_eq!(ran.says(1, "").stdout, expected);
}

#[test]
fn answers_are_compared_as_a_judge_does() {
    for (answer, status) in [
        ("red car;NA;no;no", 0),
        ("\u{feff}red car;NA;no;no \r\n\r\n", 0),
        ("red  car;NA;no;no\n", 1),
        (" red car;NA;no;no\n", 1),
        ("\nred car;NA;no;no\n", 1),
        ("", 1),
    ] {
        let ran = check(&[("A.IN", "1\r\n0 0 1 0"), ("A.OUT", answer)]);
        assert_eq!(ran.status, status, "{answer:?}: {ran:?}");
    }
}

#[test]
fn an_input_beyond_the_statement_gets_a_warning() {
    check(&[("1.in", "1\n0 0 10 0\n"), ("1.out", "Invalid command\n")])
        .says(0, "1.in: the statement does not allow");
    check(&[("1.in", "1\n0 0 1 0\n9 4 8 4\n"), ("1.out", ANSWER)])
        .says(0, "the first line must give the number of cases");
}

#[test]
fn add_stores_a_folder_with_the_references_answers() {
    let dir = data(&[("1.in", GAME), ("1.out", ANSWER), ("2.in", "0\n")]);
    let add = || run_in(dir.path(), "corpus add duck data --name mine", "");
    assert_eq!(add().fine(), "stored corpus/duck/mine-1.in\nstored corpus/duck/mine-2.in\n");
    add().says(0, "already stored as");

    fs::write(dir.path().join("data/3.in"), "1\n4 4 4 4\n").unwrap();
    fs::write(dir.path().join("data/3.out"), ANSWER).unwrap();
    add().says(1, "data/3.out: answer line 1");
    assert_eq!(text(dir.path().join("corpus/duck/mine-3.ans")), "Invalid command\n");

    fs::write(dir.path().join("data/0.in"), MAZE).unwrap();
    fs::write(dir.path().join("data/4.in"), "1\n5 5 5 5\n").unwrap();
    add().says(2, "error: data/0.in: line 3").says(2, "1 of 5 files were not added");
    assert_eq!(inputs(dir.path().join("corpus/duck")).len(), 4);
}

#[test]
#[cfg(unix)]
fn test_runs_a_folder_first_and_blames_no_solution_for_its_flaws() {
    let rare = "1\n4 4 5 8\n";
    let dir = data(&[("1.in", rare), ("1.out", ANSWER), ("2.in", "1\n0 0 10 0\n"), ("3.in", MAZE)]);
    let script = format!("tee -a seen | {} solve duck", super::BINARY);
    let mut test = super::duckcube("test duck --time 0 --jobs 1 --dir data -- sh -c");
    super::feed(test.arg(script).current_dir(&dir), "")
        .says(0, "AC")
        .says(0, "warning: data/1.out: answer line 1")
        .says(0, "warning: data/2.in: the statement does not allow");

    let seen = text(dir.path().join("seen"));
    assert!(seen.starts_with(rare) && !seen.contains("0 0 10 0") && !seen.contains('*'));
}
