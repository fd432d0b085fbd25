//! The committed corpus, and the `corpus` commands.

use super::{duckcube, feed, run, run_in};
use duckcube::differential::Target;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::tempdir;

const GAME: &str = "1\n0 0 1 0\n";

fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

pub(super) fn inputs(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    files(folder).into_iter().filter(|path| path.extension().is_some_and(|e| e == "in")).collect()
}

fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn core_and_reference_replay_the_corpus() {
    run("corpus check", "").says(0, " passed, 0 failed");
}

#[test]
fn core_and_reference_agree_on_the_hardest_32x32_mazes() {
    run("corpus check tests/data", "").says(0, "2 passed, 0 failed");
}

/// Never rewrite that folder: it stands for what users have stored.
#[test]
fn a_corpus_of_format_1_opens_whole() {
    run("corpus check tests/corpus-format-1", "").says(0, "14 passed, 0 failed");
    let dir = tempdir().unwrap();
    feed(duckcube("corpus export duck --dir tests/corpus-format-1").arg(dir.path()), "")
        .says(0, "2 of 2");
}

#[test]
fn check_fails_on_a_planted_fault_and_on_nothing() {
    let dir = tempdir().unwrap();
    let check = || run_in(dir.path(), "corpus check", "");
    check().says(2, "no cases");
    run_in(dir.path(), "corpus add duck --name a", GAME).fine();
    let answer = dir.path().join("corpus/duck/a.ans");
    for (stored, status, words) in [
        ("\u{feff}red car;NA;no;no\r\n", 0, "1 passed"),
        ("red car;NA;yes;no\n", 1, "a.in: answer line 1: \"red car;NA;yes;no\" is stored"),
        ("", 1, "nothing is stored"),
        ("red car;NA;no;no\nmore\n", 1, "the core gives nothing"),
    ] {
        fs::write(&answer, stored).unwrap();
        check().says(status, words);
    }
    fs::remove_file(&answer).unwrap();
    check().says(1, "cannot read");
}

#[test]
fn add_cleans_and_never_overwrites() {
    let dir = tempdir().unwrap();
    let add = |options: &str, input: &str| {
        run_in(dir.path(), &format!("corpus add duck - --dir c {options}"), input)
    };
    let stored = |name| text(dir.path().join("c/duck").join(name));
    add("--name first --note=$(hi)", "\u{feff}+1\r\n\r\n0 0\t1 00").says(0, "first.in");
    assert_eq!(
        ["first.in", "first.ans", "first.desc"].map(stored),
        [GAME, "red car;NA;no;no\n", "$(hi)\n"]
    );

    add("--name second", GAME).says(2, "already stored as");
    add("--name first", "0").says(2, "is taken");
    add("--name ../out", "0").says(2, "must be at most 60 letters");
    add(&format!("--name {}", "n".repeat(61)), "0").says(2, "must be at most 60 letters");
    add("--note two\nlines", "0").says(2, "a single line");
    add("--name broken", "2\n0 0 1 0").says(2, "command 2");
    assert_eq!((files(dir.path().join("c/duck")).len(), stored("first.in")), (3, GAME.into()));

    add(&format!("--name {}", "n".repeat(60)), "0").fine();
    add("--note a", "1 4 4 4 4").says(0, "case.in");
    add("--note b", "1 5 5 5 5").says(0, "case-2.in");
    add("--name off", "1 0 0 -1 0").fine();
    assert_eq!(stored("lenient/off.ans"), "Invalid command\n");
}

#[test]
fn every_targets_artifact_has_a_home() {
    let dir = tempdir().unwrap();
    let add = |target: Target, bytes: &[u8]| {
        run_in(
            dir.path(),
            &format!("corpus add {} --artifact {}", target.problem(), target.name()),
            bytes,
        )
        .fine()
    };
    let bytes = b"\x01 any bytes that a fuzzer might find";
    for &target in Target::ALL {
        let path = add(target, bytes);
        let stored =
            fs::read(dir.path().join(path.trim().strip_prefix("stored ").unwrap())).unwrap();
        assert_eq!(stored.trim_ascii_end(), target.decode(bytes).trim_ascii_end());
    }
    assert!(add(Target::DuckText, b"1\r\n0 0 1 0").contains("lenient"));
    run_in(dir.path(), "corpus check", "").says(0, "9 passed");
    fs::write(dir.path().join("corpus/cube/malformed/case.err"), "line 9, column 9: elsewhere\n")
        .unwrap();
    run_in(dir.path(), "corpus check", "").says(1, "8 passed, 1 failed");
    run_in(dir.path(), "corpus add cube --artifact fen", "")
        .says(2, "fen is a fuzz target for duck");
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
            Target::DuckMoves => assert_eq!(counts().max(), Some(30)),
            Target::CubeMazes | Target::CubeLarge => {
                assert!(seeds.len() > 100 && counts().all(|count| count == 1))
            }
            _ => assert!(seeds.len() > 10 && seeds.iter().all(|seed| seed.len() < 1000)),
        }
    }
}

#[test]
fn export_writes_numbered_pairs_into_an_empty_folder() {
    for (problem, memory) in [("cube", "32m"), ("duck", "128m")] {
        let dir = tempdir().unwrap();
        let export = || run_in(dir.path(), &format!("corpus export {problem} out"), "");
        export().fine();
        let (out, cases) = (dir.path().join("out"), inputs(Path::new("corpus").join(problem)));
        let pair = |path: &PathBuf, answers| (text(path), text(path.with_extension(answers)));
        let exported: Vec<_> =
            (1..=cases.len().min(49)).map(|n| pair(&out.join(format!("{n}.in")), "out")).collect();
        let found = cases.iter().filter(|case| exported.contains(&pair(case, "ans")));
        assert_eq!(found.count(), exported.len());
        assert_eq!(files(&out).len(), 2 * exported.len() + 1);
        assert!(text(out.join("config.yaml")).contains(&format!("time: 1s\nmemory: {memory}\n")));
        export().says(2, "out is not empty");
    }
}

#[test]
fn export_chooses_the_cases_that_expose_faults() {
    let dir = tempdir().unwrap();
    let export = |out| run_in(dir.path(), &format!("corpus export duck {out} --dir corpus"), "");
    export("none").says(2, "no duck cases");
    // The one case that exposes anything is neither the first, the last nor an extreme in size.
    let useful = format!("25\n{}0 0 1 0\n", "4 4 4 4\n".repeat(24));
    run_in(dir.path(), "corpus add duck", &useful).fine();
    for length in 1..=49 {
        run_in(dir.path(), "corpus add duck", format!("{length}\n{}", "4 4 4 4\n".repeat(length)))
            .fine();
        if length == 48 {
            export("all").says(0, "49 of 49");
        }
    }
    export("some").says(0, "49 of 50");
    assert!(inputs(dir.path().join("some")).iter().any(|path| text(path) == useful));
    fs::write(dir.path().join("corpus/duck/case.ans"), "wrong").unwrap();
    export("refused").says(2, "case.in: answer line 1");
}
