//! Between the corpus and a fuzzer: `corpus seed`, `corpus grow` and `corpus coverage`.

use super::corpus::{GAME, files, inputs, text};
use super::{duckcube, feed, run, run_in};
use duckcube::differential::{Profile, Rule, Target};
use duckcube::judge::Problem;
use serde_json::Value;
use std::{fs, path::Path};
use tempfile::tempdir;

/// The rules that the inputs at `path` do not show.
pub(super) fn missing(problem: &str, path: impl AsRef<Path>) -> Vec<Value> {
    let mut command = duckcube(&format!("corpus coverage {problem} --json"));
    let report: Value =
        serde_json::from_str(&feed(command.arg(path.as_ref()), "").says(0, "{").stdout).unwrap();
    report["missing"].as_array().unwrap().clone()
}

#[test]
fn the_corpus_seeds_every_target() {
    let dir = tempdir().unwrap();
    feed(duckcube("corpus seed").arg(dir.path()), "").fine();
    let decoded = |target: Target| {
        let seeds = files(dir.path().join(target.name())).into_iter();
        seeds.map(|seed| target.decode(&fs::read(seed).unwrap())).collect::<Vec<_>>()
    };
    for &target in Target::ALL {
        assert!(
            Path::new("fuzz/fuzz_targets").join(target.name()).with_extension("rs").exists()
                || !Path::new("fuzz").exists()
        );
        let seeds: Vec<String> =
            decoded(target).iter().map(|seed| String::from_utf8_lossy(seed).into()).collect();
        let counts =
            || seeds.iter().map(|seed| seed.lines().next().unwrap().parse::<usize>().unwrap());
        match target {
            Target::DuckPosition | Target::Fen => {
                assert!(seeds.iter().any(|fen| fen.starts_with("rhegkgehr/9/d7d/")))
            }
            Target::DuckLong => {
                assert!(inputs("corpus/duck").iter().all(|case| seeds.contains(&text(case))))
            }
            Target::DuckMoves => assert!((30..=60).contains(&counts().max().unwrap())),
            Target::CubeMazes | Target::CubeLarge => {
                assert!(seeds.len() > 20 && counts().all(|count| count == 1))
            }
            Target::DuckText | Target::CubeText => {
                assert!(seeds.len() > 10 && seeds.iter().all(|seed| seed.len() < 1000))
            }
            _ => assert!(!seeds.is_empty(), "{target:?}"),
        }
    }
}

#[test]
#[ignore = "slow"]
fn grow_keeps_every_rule_in_a_few_cases_and_then_adds_nothing() {
    let dir = tempdir().unwrap();
    let grow = || run_in(dir.path(), "corpus grow", "");
    grow().says(2, "is no folder");
    let found = |problem| dir.path().join(format!("fuzz/corpus/{problem}_text"));
    for (problem, name) in [(Problem::Cube, "tiny"), (Problem::Duck, "finish")] {
        let profile = Profile::all(problem).find(|profile| profile.name() == name).unwrap();
        fs::create_dir_all(found(problem)).unwrap();
        fs::write(found(problem).join("noise"), "no input").unwrap();
        for seed in 0..40 {
            let file = found(problem).join(format!("{seed}.in"));
            fs::write(file, profile.generate(seed).to_string()).unwrap();
        }
    }
    grow().says(0, "duck: 41 files read");
    for problem in Problem::ALL {
        let grown = dir.path().join("corpus").join(problem.name());
        fs::remove_file(found(problem).join("noise")).unwrap();
        let fuzzer_missed = missing(problem.name(), found(problem));
        assert!(missing(problem.name(), &grown).iter().all(|rule| fuzzer_missed.contains(rule)));
        assert!(inputs(&grown).len() <= 20);
        for case in inputs(&grown) {
            run(&format!("validate {problem}"), text(&case)).fine();
            assert!(text(case.with_extension("desc")).starts_with("Adds "));
        }
    }
    run_in(dir.path(), "corpus check", "").says(0, " 0 failed");
    assert_eq!(grow().fine().matches(" 0 cases added").count(), 2);
}

#[test]
fn grow_gives_a_maze_its_border() {
    let dir = tempdir().unwrap();
    fs::create_dir_all(dir.path().join("found/cube_mazes")).unwrap();
    let bytes = Target::CubeMazes.encode(b"1\n1 4\nBBHH\n").unwrap();
    fs::write(dir.path().join("found/cube_mazes/a"), bytes).unwrap();
    run_in(dir.path(), "corpus grow found --dir mine", "").says(0, "1 cases added");
    assert_eq!(text(&inputs(dir.path().join("mine/cube"))[0]), "1\n3 6\n******\n*BBHH*\n******\n");
}

#[test]
fn grow_reads_one_targets_folder_and_refuses_one_that_has_no_targets_name() {
    let dir = tempdir().unwrap();
    for folder in ["duck_moves", "mine"] {
        fs::create_dir(dir.path().join(folder)).unwrap();
        let bytes = Target::DuckMoves.encode(GAME.as_bytes()).unwrap();
        fs::write(dir.path().join(folder).join("a1".repeat(20)), bytes).unwrap();
    }
    run_in(dir.path(), "corpus grow duck_moves", "").says(0, "duck: 1 files read");
    run_in(dir.path(), "corpus grow mine", "").says(2, "must have its target's name");
}

#[test]
fn grow_keeps_a_record_apart_and_only_until_it_is_clearly_beaten() {
    let dir = tempdir().unwrap();
    fs::create_dir(dir.path().join("cube_text")).unwrap();
    let grow_from_blanks = |count: usize| {
        fs::write(dir.path().join("cube_text/a"), " ".repeat(count) + "x").unwrap();
        run_in(dir.path(), "corpus grow cube_text", "")
    };
    grow_from_blanks(99).says(0, "1 cases added");
    let note = text(dir.path().join("corpus/fuzzed/cube/malformed/100-columns-up-to-error.desc"));
    assert_eq!(
        note,
        "Sets a record of 100 columns up to an error, in case code has room for fewer.\n"
    );
    grow_from_blanks(110).says(0, "0 cases added");
    grow_from_blanks(200).says(0, "1 cases added");
    run_in(dir.path(), "corpus check", "").says(0, "2 passed, 0 failed");
}

#[test]
#[ignore = "slow"]
fn the_built_in_corpus_shows_every_duck_rule() {
    let total = Rule::all(Problem::Duck).len();
    run("corpus coverage duck", "").says(0, &format!("{total} of {total} rules are shown"));
    assert!(missing("duck", "corpus").is_empty());
}

#[test]
fn coverage_names_the_worst_gaps_on_one_screen() {
    let expected = "\
[..] of [..] rules are shown
[..] of 2065 modelled wrong solutions pass

A solution passes even if:
  check is reported on the move that ends the game
...
The least tested topics:
  [..]: [..] of [..] missing
      such as: [..]
...
";
    let report = run("corpus coverage duck -", GAME).fine();
    assert!(report.lines().count() <= 24);
    snapbox::assert_data_eq!(report, expected);
    run("corpus coverage duck src", "").says(2, "no duck cases in src");
}

#[test]
fn coverage_lists_just_the_faults_that_pass() {
    let passes = |fault: &str, input: &str| {
        let report = run("corpus coverage cube - --json", input).fine();
        let report: Value = serde_json::from_str(&report).unwrap();
        report["faults_missed"].as_array().unwrap().contains(&fault.into())
    };
    assert!(passes("the Sorry line is misspelt", "1\n1 4\nBBHH\n"));
    assert!(!passes("the Sorry line is misspelt", "1\n1 5\nBB*HH\n"));

    // The models are made for the statement's mazes, and must survive the core's largest.
    assert!(!passes(
        "only 20 rows are kept",
        &format!("1\n32 1\n{}B\nB\nH\nH\n", ".\n".repeat(28))
    ));
}

#[test]
fn coverage_refuses_an_endless_input() {
    let input = format!("2147483647\n{}", "0 0 1 0\n".repeat(600_000));
    run("corpus coverage duck -", input).says(2, "the limit of 128 KiB");
}
