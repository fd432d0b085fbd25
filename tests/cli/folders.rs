//! Folders as they really are: with tests that are named alike, and files that are no tests.

use super::corpus::{files, text};
use super::test_data::{MAZE, check, data};
use super::{Ran, run_in};
use duckcube::differential::Target;

/// It takes one press, where [`MAZE`] takes three.
const OTHER_MAZE: &str = "1\n4 4\n****\n*BH*\n*BH*\n****\n";

fn run_on(files: &[(&str, &str)], arguments: &str) -> Ran {
    run_in(data(files).path(), arguments, "")
}

#[test]
fn a_test_in_a_folder_that_has_a_fuzz_targets_name_is_still_a_test() {
    check(&[("cube_large/input1", MAZE), ("cube_large/output1", "4\n")])
        .says(1, "file at fault: data/cube_large/output1: answer line 1");
}

#[test]
fn an_input_takes_no_answer_that_has_a_nearer_input() {
    let files = [("7.in", MAZE), ("7.out", "3\n"), ("test7.in", OTHER_MAZE), ("test7.out", "1\n")];
    for path in ["data", "data/7.in", "data/test7.in"] {
        run_on(&files, &format!("corpus check {path}")).says(0, " passed, 0 failed");
    }
    run_on(&[files[0], files[2], files[3]], "corpus check data/7.in").says(1, "it has no answer");
}

#[test]
fn files_of_one_folder_pair_up_first_and_whatever_their_case() {
    let twins = [
        ("tests/input1.txt", MAZE),
        ("tests/output1.txt", "3\n"),
        ("cases/input1.txt", OTHER_MAZE),
        ("cases/output1.txt", "1\n"),
    ];
    assert_eq!(check(&twins).fine(), "2 passed, 0 failed\n");
    assert_eq!(
        check(&[("longRow.in", MAZE), ("longrow.out", "3\n")]).fine(),
        "1 passed, 0 failed\n"
    );
}

#[test]
fn a_name_is_taken_by_any_file_that_has_it() {
    let dir = data(&[("cube/input1.txt", MAZE), ("cube/1.ans", "3\n")]);
    run_in(dir.path(), "corpus add cube --name 1 --dir data", OTHER_MAZE).says(2, "is taken");
    assert_eq!(text(dir.path().join("data/cube/1.ans")), "3\n");
    run_in(dir.path(), "corpus check data", "").says(0, "1 passed, 0 failed");
}

#[test]
fn every_command_names_a_file_that_may_be_a_test_and_counts_the_others() {
    let damaged = format!("// two rows\n{OTHER_MAZE}");
    let files = [("case1.txt", MAZE), ("case2.txt", &damaged), ("a.cpp", "int"), ("b.py", "pass")];
    for command in ["add cube data", "coverage cube data", "export cube out --dir data"] {
        run_on(&files, &format!("corpus {command}"))
            .says(2, "passed over 2 files that no test needs")
            .says(2, "not used: data/case2.txt: line 1");
    }
    let unpaired = [("示例输入3.txt", MAZE), ("示例输出3.txt", "4\n")];
    run_on(&unpaired, "corpus add cube data").says(2, "not used: data/示例输出3.txt");
}

#[test]
fn a_fuzzers_folder_is_read_at_any_depth() {
    let bytes = |row| Target::DuckMoves.encode(format!("1\n{row} 0 1 0\n").as_bytes()).unwrap();
    let dir = data(&[("duck_moves/new", bytes(0)), ("duck_moves/last-year/old", bytes(2))]);
    run_in(dir.path(), "corpus grow data", "").says(0, "duck: 2 files read");
}

#[test]
fn coverage_names_a_wrong_answer() {
    run_on(&[("1.in", MAZE), ("1.out", "4\n")], "corpus coverage cube data")
        .says(1, "data/1.out: answer line 1");
}

#[test]
fn a_whole_package_is_checked_with_its_failures_last() {
    let mut files = vec![("secret/1.in", MAZE), ("secret/1.ans", "3\n")];
    files.extend(["secret/1.in~", "secret/1.in.bak"].map(|name| (name, MAZE)));
    let bad_on_purpose =
        ["invalid_input/1.in", "invalid_output/1.ans", "validator-tests/01", "checker-tests/01"];
    files.extend(bad_on_purpose.map(|name| (name, "1\n1 4\nBBHH\n")));
    let account = "\
passed over 2 files that no test needs, such as [..]
passed over 4 files whose folder is for tests that are bad on purpose, such as [..]
";
    snapbox::assert_data_eq!(check(&files).fine(), format!("{account}1 passed, 0 failed\n"));
    let coverage =
        |path| run_on(&files, &format!("corpus coverage cube {path}")).says(0, "").stdout;
    assert_eq!(coverage("data"), coverage("data/secret/1.in"));

    files[1].1 = "4\n";
    let report = format!("{account}file at fault: data/secret/1.ans: [..]\n0 passed, 1 failed\n");
    snapbox::assert_data_eq!(check(&files).says(1, "").stdout, report);
}

#[test]
fn an_oversized_test_is_refused_for_its_size() {
    let game = format!("200000\n{}", "5 5 5 5\n".repeat(200_000));
    check(&[("1.in", game)]).says(1, "data/1.in").says(1, "the limit of 128 KiB");
}

#[test]
fn a_long_name_keeps_its_number() {
    let name = format!("{}-42.in", "corridor-".repeat(9));
    let dir = data(&[(&name, MAZE)]);
    run_in(dir.path(), "corpus add cube data", "").says(0, "-42.in");
    assert_eq!(files(dir.path().join("corpus/cube")).len(), 2);
}

#[test]
fn blanks_at_the_end_of_an_answers_line_fail_only_where_the_judge_minds() {
    check(&[("1.in", MAZE), ("1.out", "3 \n")]).says(1, "1.out: answer line 1");
    check(&[("1.in", MAZE), ("1.out", "3\r\n")]).fine();
    check(&[("1.in", "1\n5 5 5 5\n"), ("1.out", "Invalid command \n")]).fine();
}
