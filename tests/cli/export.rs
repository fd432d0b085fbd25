//! `corpus export`.

use super::corpus::{files, inputs, text};
use super::grow::missing;
use super::{run, run_in};
use std::fs;
use std::path::Path;
use tempfile::tempdir;

/// Each input in a folder with its answer, in order.
fn pairs(folder: &Path, answers: &str) -> Vec<(String, String)> {
    let cases = inputs(folder).into_iter();
    let mut pairs: Vec<_> = cases.map(|i| (text(&i), text(i.with_extension(answers)))).collect();
    pairs.sort();
    pairs
}

#[test]
fn the_built_in_corpus_is_the_one_on_disk() {
    for (problem, timing_cases) in [("cube", 1), ("duck", 0)] {
        let dir = tempdir().unwrap();
        run_in(dir.path(), &format!("corpus export {problem} . --format plain"), "").fine();
        let stored = pairs(&Path::new("corpus").join(problem), "ans");
        let exported = pairs(dir.path(), "out");
        assert!(stored.iter().all(|pair| exported.contains(pair)));
        assert_eq!(files(dir.path()).len(), 2 * (stored.len() + timing_cases));
    }
}

#[test]
fn each_judge_gets_its_own_layout() {
    let dir = tempdir().unwrap();
    let export = |options| run_in(dir.path(), &format!("corpus export duck {options}"), "");
    export("hydro --max 1").says(0, "left out: ");
    let hydro = "type: default\ntime: 1s\nmemory: 128m\nsubtasks:\n  - score: 100\n    type: min\n";
    let cases = "    cases:\n      - input: 1.in\n        output: 1.out\n";
    assert_eq!(text(dir.path().join("hydro/config.yaml")), [hydro, cases].concat());

    export("luogu --format luogu --max 3").fine();
    let case = |(number, score)| {
        format!("{number}.in:\n  timeLimit: 1000\n  memoryLimit: 131072\n  score: {score}\n")
            + "  subtaskId: 0\n"
    };
    let luogu = [(1, 33), (2, 33), (3, 34)].map(case).concat();
    assert_eq!(text(dir.path().join("luogu/config.yml")), luogu);
    export("more --max 50").says(2, "at most 49");
}

#[test]
fn a_killed_export_can_be_finished_but_nothing_is_written_over() {
    let dir = tempdir().unwrap();
    let export = || run_in(dir.path(), "corpus export duck . --max 2", "");
    export().fine();
    export().says(2, "is not empty");
    fs::rename(dir.path().join("2.out"), dir.path().join(".mine")).unwrap();
    export().fine();
    assert_eq!(files(dir.path()).len(), 6);
    fs::write(dir.path().join("1.in"), "mine").unwrap();
    export().says(2, "is not empty");
}

#[test]
#[ignore = "slow"]
fn the_default_export_fits_java_on_hydro_and_lets_no_modelled_fault_pass() {
    for problem in ["cube", "duck"] {
        let dir = tempdir().unwrap();
        run_in(dir.path(), &format!("corpus export {problem} ."), "").says(0, "lost: 0\n").fine();
        assert_eq!(inputs(dir.path()).len(), 30);
        run_in(dir.path(), &format!("corpus coverage {problem} ."), "").says(0, "\n0 of ");
    }
}

#[test]
#[ignore = "slow"]
fn twenty_cases_show_every_rule() {
    for problem in ["cube", "duck"] {
        let dir = tempdir().unwrap();
        let export = format!("corpus export {problem} . --max 20 --format plain");
        run_in(dir.path(), &export, "").says(0, "rules lost: 0\n");
        assert_eq!(missing(problem, dir.path()), missing(problem, "corpus"));
        let exported = pairs(dir.path(), "out");
        assert_eq!(exported.len(), 20);
        for (input, answer) in exported {
            run(&format!("validate {problem}"), &input).fine();
            assert_eq!(run(&format!("solve {problem}"), &input).fine(), answer);
        }
    }
}

#[test]
fn too_many_cases_are_chosen_by_their_rules_and_wrong_ones_refused() {
    let dir = tempdir().unwrap();
    let export = |out| run_in(dir.path(), &format!("corpus export duck {out} --dir ."), "");
    export("none").says(2, "no duck cases");
    let folder = dir.path().join("duck");
    fs::create_dir(&folder).unwrap();
    // The one case with a legal move is neither the first, the last nor an extreme in size.
    for length in 1..=50 {
        let (last, answer) = if length == 25 {
            ("0 0 1 0", "red car;NA;no;no")
        } else {
            ("4 4 4 4", "Invalid command")
        };
        let input = format!("{length}\n{}{last}\n", "4 4 4 4\n".repeat(length - 1));
        let answers = "Invalid command\n".repeat(length - 1) + answer;
        fs::write(folder.join(format!("{length}.in")), input).unwrap();
        fs::write(folder.join(format!("{length}.ans")), answers).unwrap();
    }
    export("some")
        .says(0, "49 of 50")
        .says(0, "left out: 1\nrules lost: 0\n")
        .says(0, "in Java on more than 30 cases");
    fs::write(folder.join("7.ans"), "wrong").unwrap();
    export("refused").says(2, "7.ans: answer line 1");
}
