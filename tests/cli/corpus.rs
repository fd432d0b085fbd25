//! `corpus check`.

use super::{duckcube, feed, run, run_in};
use duckcube::duck::Game;
use duckcube::judge::{Problem, solve_to_string};
use snapbox::Data;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::tempdir;

pub(super) const GAME: &str = "1\n0 0 1 0\n";

pub(super) fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

pub(super) fn inputs(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    files(folder).into_iter().filter(|path| path.extension().is_some_and(|e| e == "in")).collect()
}

pub(super) fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn the_committed_corpus_passes() {
    let report = run("corpus check", "").fine();
    let (passed, rest) = report.split_once(' ').unwrap();
    assert!(passed.parse::<usize>().unwrap() > 90 && rest == "passed, 0 failed\n", "{report}");
    // This comes second, since only `corpus check` guards against a core that hangs.
    each_stored_error_is_given_word_for_word();
}

/// `corpus check` compares only the place of an error, so that a user's corpus outlives a change of
/// wording. Ours is held to the words too, since many of its cases are there for a message. If you
/// reword one on purpose, `SNAPSHOTS=overwrite cargo test` rewrites the stored errors.
fn each_stored_error_is_given_word_for_word() {
    for problem in Problem::ALL {
        let folders = ["corpus", "corpus/fuzzed"].map(|dir| format!("{dir}/{problem}/malformed"));
        for input in folders.into_iter().flat_map(files) {
            let bytes = fs::read(&input).unwrap();
            let error = match input.extension().and_then(|it| it.to_str()) {
                Some("in") => solve_to_string(problem, bytes).unwrap_err().to_string(),
                Some("fen") => {
                    String::from_utf8_lossy(&bytes).parse::<Game>().unwrap_err().to_string()
                }
                _ => continue,
            };
            // A case that was stored while the core failed on it has no words.
            let stored = input.with_extension("err");
            if text(&stored) != "refused\n" {
                snapbox::assert_data_eq!(error + "\n", Data::read_from(&stored, None).raw());
            }
        }
    }
}

/// The replay leaves large mazes to the textbook search, since the reference takes seconds on one.
#[test]
fn the_reference_still_gives_the_stored_answers_to_large_mazes() {
    for case in ["corpus/cube", "corpus/cube/lenient"].into_iter().flat_map(inputs) {
        let ran = feed(duckcube("solve cube --reference").arg(&case), "").says(0, "");
        assert_eq!(ran.stdout, text(case.with_extension("ans")), "{}", case.display());
    }
}

/// Never rewrite that folder: it stands for what users have stored.
#[test]
fn a_corpus_of_format_1_opens_whole() {
    run("corpus check tests/corpus-format-1", "").says(0, "14 passed, 0 failed");
    let dir = tempdir().unwrap();
    feed(duckcube("corpus export duck --dir tests/corpus-format-1").arg(dir.path()), "")
        .says(0, "exported 2 of 11 cases")
        .says(0, "9 files of lenient, malformed or position cases");
}

/// Those are some of the cases that a campaign of that release stored.
#[test]
fn the_fuzzed_cases_of_0_2_0_are_replayed() {
    run("corpus check tests/corpus-0.2.0", "").says(0, "10 passed, 0 failed");
}

#[test]
fn check_fails_on_a_planted_fault_and_on_nothing() {
    let dir = tempdir().unwrap();
    let check = || run_in(dir.path(), "corpus check", "");
    check().says(2, "corpus: cannot read");
    fs::create_dir(dir.path().join("corpus")).unwrap();
    check().says(2, "no cases");
    run_in(dir.path(), "corpus add duck --name a", GAME).fine();
    let answer = dir.path().join("corpus/duck/a.ans");
    for (stored, status, words) in [
        ("red car;NA;no;no\r\n", 0, "1 passed"),
        ("red car;NA;yes;no\n", 1, "a.ans: answer line 1: \"red car;NA;yes;no\" is stored"),
        ("", 1, "nothing is stored"),
        ("red car;NA;no;no\nmore\n", 1, "the reference gives nothing"),
    ] {
        fs::write(&answer, stored).unwrap();
        check().says(status, words);
    }
    fs::remove_file(&answer).unwrap();
    check().says(1, "a.in: it has no answer");
}

#[test]
fn check_names_what_it_cannot_place() {
    let dir = tempdir().unwrap();
    run_in(dir.path(), "corpus add duck --name a", GAME).fine();
    let duck = dir.path().join("corpus/duck");
    fs::create_dir(duck.join("mine")).unwrap();
    for name in ["._a.in", "B.IN", "lone.ans", "mine/c.in"] {
        fs::write(duck.join(name), GAME).unwrap();
    }
    fs::write(duck.join("notes.txt"), "To do").unwrap();
    let expected = "\
passed over 1 file that no test needs: corpus/duck/notes.txt
not used: corpus/duck/lone.ans: it is an answer, and no input goes with it
file at fault: corpus/duck/B.IN: it has no answer[..]
file at fault: corpus/duck/mine/c.in: it has no answer[..]
1 passed, 3 failed
";
    snapbox::assert_data_eq!(run_in(dir.path(), "corpus check", "").says(1, "").stdout, expected);
}
