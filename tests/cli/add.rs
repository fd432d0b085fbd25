//! `corpus add`.

use super::corpus::{GAME, files, inputs, text};
use super::{duckcube, feed, run, run_in};
use duckcube::differential::Target;
use std::{fs, thread};
use tempfile::tempdir;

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
    add("--note a", "1 4 4 4 4").says(0, "case.in").says(0, "the layout was cleaned");
    add("--note b", "1 5 5 5 5").says(0, "case-2.in");
    add("--name off", "1\n0 0 -1 0\n").fine();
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
    for (nth, &target) in Target::ALL.iter().enumerate() {
        // Two targets must not decode to one case.
        let text = format!("\x01{nth}{nth}{nth} any bytes that {} might find", target.name());
        let bytes = text.as_bytes();
        let path = add(target, bytes);
        let stored =
            fs::read(dir.path().join(path.trim().strip_prefix("stored ").unwrap())).unwrap();
        assert_eq!(stored.trim_ascii_end(), target.decode(bytes).trim_ascii_end());
    }
    assert!(add(Target::DuckText, b"1\r\n0 0 1 0").contains("lenient"));
    run_in(dir.path(), "corpus check", "").says(0, &format!("{} passed", Target::ALL.len() + 1));
    fs::write(
        dir.path().join("corpus/cube/malformed/expected-number-of-mazes.err"),
        "line 9, column 9: elsewhere\n",
    )
    .unwrap();
    run_in(dir.path(), "corpus check", "").says(1, " passed, 1 failed");
    run_in(dir.path(), "corpus add cube --artifact fen", "")
        .says(2, "fen is a fuzz target for duck");
}

#[test]
fn a_valid_input_keeps_its_bytes() {
    let (dir, maze) = (tempdir().unwrap(), "3 6\n******\n*BBHH*\n******\n");
    let mazes = format!("3\n{maze}\n{maze}{maze}");
    run_in(dir.path(), "corpus add cube", &mazes).fine();
    assert_eq!(text(dir.path().join("corpus/cube/case.in")), mazes);
}

#[test]
fn no_text_is_dropped_and_no_input_is_endless() {
    let dir = tempdir().unwrap();
    let add = |input: &str| run_in(dir.path(), "corpus add duck", input);
    add("0 0 1 0\n9 4 8 4\n").says(2, "line 1: text follows the last announced command");
    add("1\n0 0 1 0\n9 4 8 4\n").says(2, "line 3: text follows");
    add(&format!("2147483647\n{}", "0 0 1 0\n".repeat(600_000))).says(2, "the limit of 4 MiB");
    assert!(files(dir.path()).is_empty());
}

#[test]
fn adds_side_by_side_store_each_input_once() {
    let dir = tempdir().unwrap();
    let add = |row| run_in(dir.path(), "corpus add duck", format!("1\n{row} 0 1 0\n")).status;
    let mut statuses = thread::scope(|scope| {
        [0, 0, 0, 0, 1, 2, 3, 4].map(|row| scope.spawn(move || add(row))).map(|t| t.join().unwrap())
    });
    statuses.sort();
    assert_eq!(statuses, [0, 0, 0, 0, 0, 2, 2, 2]);
    run_in(dir.path(), "corpus check", "").says(0, "5 passed, 0 failed");
}

#[test]
fn what_a_killed_add_leaves_is_completed_by_the_next() {
    let dir = tempdir().unwrap();
    let answer = dir.path().join("corpus/duck/a.ans");
    let add = || run_in(dir.path(), "corpus add duck --name a", GAME).fine();
    add();
    fs::remove_file(&answer).unwrap();
    add();
    assert_eq!(
        (files(answer.parent().unwrap()).len(), text(&answer)),
        (2, "red car;NA;no;no\n".into())
    );
}

#[test]
fn names_are_safe_on_windows_and_macos() {
    let dir = tempdir().unwrap();
    let add = |name, input| run_in(dir.path(), &format!("corpus add duck --name {name}"), input);
    add("Foo", GAME).fine();
    add("foo", "0\n").says(2, "is taken");
    for device in ["CON", "nul.x", "com1"] {
        add(device, "0\n").says(2, "no device of Windows");
    }
    add("console", "0\n").fine();
}

#[test]
fn a_position_is_added_and_explained() {
    let (dir, fen) = (tempdir().unwrap(), "4k4/9/9/9/9/9/9/9/9/R3K4 w\n");
    fs::write(dir.path().join("bare.fen"), fen).unwrap();
    run_in(dir.path(), "corpus add duck bare.fen", "").fine();
    assert_eq!(text(dir.path().join("corpus/duck/positions/bare.fen")), fen);
    run("explain duck", fen).says(0, "Answer: red to move, with 15 legal moves");
}

#[test]
fn an_artifact_is_known_by_its_folder_and_named_by_what_it_shows() {
    let (dir, name) = (tempdir().unwrap(), format!("crash-{}", "a1".repeat(20)));
    let bytes = Target::DuckMoves.encode(GAME.as_bytes()).unwrap();
    for folder in ["duck_moves", "elsewhere"] {
        fs::create_dir(dir.path().join(folder)).unwrap();
        fs::write(dir.path().join(folder).join(&name), &bytes).unwrap();
    }
    let add = |folder| run_in(dir.path(), &format!("corpus add duck {folder}/{name}"), "");
    add("elsewhere").says(2, "name its target with --artifact");
    add("duck_moves").says(0, "red-car-moves-1-0.in").says(0, "this build does not fail on it");
    assert_eq!(text(&inputs(dir.path().join("corpus/duck"))[0]), GAME);
}

#[test]
fn in_a_targets_folder_a_failure_that_is_fixed_is_named_and_not_stored() {
    let dir = tempdir().unwrap();
    fs::create_dir(dir.path().join("duck_moves")).unwrap();
    let prefixes = ["crash", "timeout", "oom", "leak", "minimized-from"];
    for (row, prefix) in prefixes.iter().enumerate() {
        let bytes = Target::DuckMoves.encode(format!("1\n{row} 0 5 0\n").as_bytes()).unwrap();
        fs::write(dir.path().join(format!("duck_moves/{prefix}-1")), bytes).unwrap();
    }
    fs::write(dir.path().join("duck_moves/kept"), [0, 25]).unwrap();
    let report = run_in(dir.path(), "corpus add duck duck_moves", "").fine();
    assert_eq!(report.matches("fixed duck_moves").count(), prefixes.len());
    assert_eq!(inputs(dir.path().join("corpus/duck")).len(), 1);
}

#[test]
fn a_corpus_is_copied_whole() {
    let dir = tempdir().unwrap();
    let original = fs::canonicalize("tests/corpus-format-1/duck").unwrap();
    feed(duckcube("corpus add duck --dir new").arg(&original).current_dir(&dir), "")
        .says(0, "stored");
    for file in ["game.desc", "鸭棋.v2.in", "lenient/trailing-text.in", "positions/position.fen"]
    {
        assert_eq!(text(dir.path().join("new/duck").join(file)), text(original.join(file)));
    }
    run_in(dir.path(), "corpus check new", "").says(0, "11 passed");
}

#[test]
fn an_input_that_lies_in_the_corpus_gets_its_answer_there() {
    let dir = tempdir().unwrap();
    fs::create_dir_all(dir.path().join("corpus/duck")).unwrap();
    fs::write(dir.path().join("corpus/duck/new.in"), GAME).unwrap();
    let added = run_in(dir.path(), "corpus add duck corpus/duck/new.in", "").fine();
    assert_eq!(added.replace('\\', "/"), "stored corpus/duck/new.in\n");
    assert_eq!(run_in(dir.path(), "corpus check", "").fine(), "1 passed, 0 failed\n");
}
