//! Test data as judges lay it out, and what a judge would make of it.

use super::corpus::{GAME, inputs, text};
use super::{Ran, run_in};
use std::fs;
use tempfile::{TempDir, tempdir};

pub(super) const MAZE: &str = "1\n3 6\n******\n*BBHH*\n******\n";
const ANSWER: &str = "red car;NA;no;no\n";

/// A scratch folder in which `data` holds these files.
pub(super) fn data(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let dir = tempdir().unwrap();
    for (name, bytes) in files {
        let path = dir.path().join("data").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    dir
}

pub(super) fn check(files: &[(&str, impl AsRef<[u8]>)]) -> Ran {
    run_in(data(files).path(), "corpus check data", "")
}

#[test]
fn our_own_export_passes_the_check() {
    for (problem, format) in [("cube", "hydro"), ("duck", "luogu")] {
        let dir = tempdir().unwrap();
        let export = format!("corpus export {problem} data --format {format} --max 3");
        run_in(dir.path(), &export, "").fine();
        run_in(dir.path(), "corpus check data", "").says(0, "3 passed, 0 failed\n").fine();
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
        ("a.out", "\x7fELF"),
    ]);
    let expected = r#"passed over 1 file that no test needs: data/a.out
file at fault: data/10.out: answer line 1: "Invalid command" is stored, the reference gives "red car;NA;no;no"
file at fault: data/11.in: line 4, column 4, maze 1: [..]
file at fault: data/2.ans: answer line 1: "4" is stored, the reference gives "3"
file at fault: data/12.in: it has no answer, such as NAME.ans or NAME.out
1 passed, 4 failed
"#;
    snapbox::assert_data_eq!(ran.says(1, "").stdout, expected);
}

#[test]
fn answers_are_compared_as_a_judge_does() {
    for (answer, status) in [
        ("red car;NA;no;no", 0),
        ("red car;NA;no;no \r\n\r\n", 0),
        ("\u{feff}red car;NA;no;no\n", 1),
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
fn an_input_that_would_trip_a_right_solution_fails_with_its_cause() {
    let utf16: Vec<u8> =
        format!("\u{feff}{GAME}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    check(&[("1.in", &utf16[..]), ("1.out", ANSWER.as_bytes())])
        .says(1, "1.in: line 1: the text is in UTF-16");
    for (input, cause) in [
        ("\u{feff}1\n0 0 1 0\n", "line 1: the line has a byte order mark"),
        ("1\n0\u{a0}0 1 0\n", "line 2: the line has the non-ASCII character U+00A0"),
        ("1\n0 0 10 0\n", "the statement does not allow this input, command 1"),
        ("1\n0 0 1 0\n9 4 8 4\n", "line 3: text follows the last announced command"),
        ("1\n1 4\nBBHH\n", "a wall (*) on the border"),
        ("1\n3 6\n******\n*bbhh*\n******\n", "line 4: a solution reads \"*bbhh*\""),
    ] {
        check(&[("1.in", input), ("1.out", ANSWER)]).says(1, cause);
    }
    check(&[("1.in", " +1 \r\n\r\n0\t0  01 0"), ("1.out", ANSWER)]).fine();
}

#[test]
fn the_advised_export_writes_clean_copies() {
    let dir = data(&[("1.in", format!("\u{feff}{GAME}")), ("1.out", format!("\u{feff}{ANSWER}"))]);
    let export = "corpus export duck NEW --format plain --dir";
    run_in(dir.path(), "corpus check data", "").says(1, export);
    run_in(dir.path(), &format!("{export} data"), "").fine();
    assert_eq!(["NEW/1.in", "NEW/1.out"].map(|name| text(dir.path().join(name))), [GAME, ANSWER]);
}

#[test]
fn an_answer_is_found_however_a_setter_names_it() {
    for [input, answer] in [
        ["secret/group#/1.in", "secret/group#/1.ans"],
        ["0#", "0#.a"],
        ["input#.txt", "output#.txt"],
        ["Test#Input.TXT", "test#_expected.txt"],
        ["in/#.txt", "out/#.txt"],
        ["input/input0#.txt", "output/output0#.txt"],
        ["inputs/test#.txt", "answers/#.txt"],
        ["#/input", "#/answer"],
        ["cube.in#", "cube.ou#"],
        ["cube.in.#", "cube.out.#"],
        ["cube/cube#.dat", "cube/cube#.sol"],
        ["输入#.txt", "输出#.txt"],
    ] {
        let [first, second] =
            ["1", "2"].map(|it| [input, answer].map(|name| name.replace('#', it)));
        let dir = data(&[
            (&first[0], MAZE),
            (&first[1], "3\n"),
            (&second[0], MAZE),
            (&second[1], "4\n"),
            ("statement/input.tex", "The first line holds $T$."),
            ("solution.cpp", "int main() {}"),
            ("limits.txt", "1000\n32\n"),
        ]);
        let wrong = "answer line 1: \"4\" is stored";
        let run = |arguments: &str| run_in(dir.path(), arguments, "");
        run("corpus check data").says(1, "1 passed, 1 failed").says(1, wrong);
        run(&format!("corpus check data/{}", second[0]))
            .says(1, "0 passed, 1 failed")
            .says(1, wrong);
        run(&format!("corpus add cube data/{}", second[0])).says(1, wrong);
    }
}

#[test]
fn what_looks_like_a_test_and_is_not_used_spoils_the_status() {
    for (files, reason) in [
        (&[("more.zip", "PK")][..], "more.zip: it is an archive, so unpack it first"),
        (&[("small_output.txt", "99\n")], "small_output.txt: it is an answer"),
        (&[("2.out", ANSWER)], "2.out: it is an answer, and no input goes with it"),
        (
            &[("in2.txt", GAME), ("input2.txt", GAME), ("out2.txt", ANSWER)],
            "out2.txt: it may answer",
        ),
    ] {
        let dir = data(&[&[("1.in", GAME), ("1.out", ANSWER)], files].concat());
        for (arguments, status) in [
            ("corpus check data", 1),
            ("corpus add duck data", 2),
            ("corpus export duck out --dir data", 2),
            ("corpus seed --dir data", 2),
            ("corpus grow data", 2),
        ] {
            run_in(dir.path(), arguments, "").says(status, reason);
        }
    }
    let dir = data(&[("all.zip", "PK"), ("1.in", MAZE)]);
    run_in(dir.path(), "corpus check data/all.zip", "").says(2, "unpack it");
    run_in(dir.path(), "corpus coverage duck data", "").says(2, "1.in: it is an input for cube");
    run_in(dir.path(), "test duck --dir data -- false", "").says(2, "no duck cases in data");
}

#[test]
fn no_name_hides_a_flawed_test() {
    let marked = format!("\u{feff}{GAME}");
    for (files, reason) in [
        (&[("duck/2.in", marked.as_str()), ("duck/2.ans", ANSWER)][..], "byte order mark"),
        (&[("bad.txt", "1\n6 x 5 0\n")], "bad.txt: line 2"),
        (&[("03", "")], "03: line 1"),
        (&[("duck/malformed/x.in", GAME), ("duck/malformed/x.err", "?")], "and has an answer"),
    ] {
        check(&[&[("1.in", GAME), ("1.out", ANSWER)], files].concat()).says(1, reason);
    }
    let dir = data(&[("timeout-big.in", GAME), ("cube/2.in", "0\n"), ("cube/3.in", "1 4 4 4 4")]);
    let report = run_in(dir.path(), "corpus add duck data", "").says(0, "timeout-big.in").stdout;
    assert!(report.contains("cube-3.in") && !report.contains("fixed"), "{report}");
}

#[test]
fn a_folder_that_holds_both_a_corpus_and_test_data_is_exported_whole() {
    let dir = data(&[("1.in", GAME), ("1.out", ANSWER)]);
    run_in(dir.path(), "corpus add duck - --dir data", "0\n").fine();
    run_in(dir.path(), "corpus export duck out --dir data", "").says(0, "exported 2 of 2");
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
    add().says(2, "not used: data/0.in: it is an input for cube").says(2, "1 file was not used");
    assert_eq!(inputs(dir.path().join("corpus/duck")).len(), 4);
}

#[test]
#[cfg(unix)]
fn test_runs_a_folder_first_and_blames_no_solution_for_its_flaws() {
    let rare = "1\n4 4 5 8\n";
    let dir = data(&[("a/b/1.in", rare), ("a/b/1.out", ANSWER), ("2.in", "1\n0 0 10 0\n")]);
    let script = format!("tee -a seen | {} solve duck", super::BINARY);
    let mut test = super::duckcube("test duck --time 0 --jobs 1 --dir data -- sh -c");
    super::feed(test.arg(script).current_dir(&dir), "")
        .says(2, "AC")
        .says(2, "warning: data/a/b/1.out: answer line 1")
        .says(2, "not used: data/2.in: the statement does not allow");

    let seen = text(dir.path().join("seen"));
    assert!(seen.starts_with(rare) && !seen.contains("0 0 10 0"));
}
