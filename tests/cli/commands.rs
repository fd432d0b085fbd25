//! `perft`, `gen`, `explain` and `bundle`.

use super::corpus::{inputs, text};
use super::{SORRY, duckcube, feed, run, run_in};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

#[test]
fn usage_errors_have_status_2() {
    run("--help", "").says(0, "Exit status");
    run("solve duck --help", "").says(0, "--reference");
    for arguments in [
        "solve",
        "solve chess",
        "solve duck a b",
        "perft -1",
        "perft 65",
        "test duck",
        "test duck --time-limit 0 -- x",
        "test duck --time nan -- x",
    ] {
        run(arguments, "").says(2, "error");
    }
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run("perft 3", "").fine(), "80066\n");
    let from = |fen| feed(duckcube("perft 1 --fen").arg(fen), "");
    assert_eq!(from("k8/9/9/9/9/9/9/9/9/K8 b").fine(), "2\n");
    from("k8/9 w").says(2, "--fen: character 5: expected '/'");
}

#[test]
fn perft_warns_of_a_count_that_will_take_long() {
    let warning_of = |command: &mut Command| {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let warning = BufReader::new(child.stderr.take().unwrap()).lines().next();
        child.kill().and_then(|()| child.wait()).unwrap();
        warning.unwrap().unwrap()
    };
    assert!(warning_of(&mut duckcube("perft 64")).contains("will not end"));

    // Captains in the corners have few moves at first.
    let corners = "k8/9/9/9/9/9/9/9/9/8K w";
    assert!(warning_of(duckcube("perft 22 --fen").arg(corners)).contains("may take minutes"));
}

#[test]
fn gen_gives_one_text_a_seed() {
    // Pinned, so that a platform on which the text differs fails here.
    for (problem, digest) in [("cube", 647_622_863), ("duck", 835_755_804)] {
        let text = run(&format!("gen {problem} --seed 7"), "").fine();
        assert_eq!(
            text.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
            digest
        );
        assert_ne!(text, run(&format!("gen {problem} --seed 8"), "").fine());
        let unseeded = run(&format!("gen {problem}"), "");
        assert_eq!(
            run(&format!("gen {problem} --{}", unseeded.stderr.trim()), "").fine(),
            unseeded.stdout
        );
    }
    run("gen cube --seed 1 --profile largest", "").says(0, "\n22 22\n");
    run("gen duck --profile largest", "").says(2, "it has mixed, near-misses");
}

#[test]
fn explain_gives_the_rule_for_a_command() {
    let game = "14\n0 0 1 0\n9 4 8 4\n1 0 1 3\n6 0 5 0\n1 3 8 3\n9 2 7 4\n8 3 8 4\n5 5 5 5\n8 4 8 4\n8 4 7 5\n9 0 9 1\n9 3 9 -3\n7 0 4 2\n8 3 8 4\n";
    let game = game.replace("14\n", "15\n") + "9 0 8 0\n";
    for (case, why) in [
        (5, "the red car on (8,3) attacks the blue captain on (8,4), so this is check"),
        (6, "the elephant's path from (9,2) to (7,4) is blocked by the red car on (8,3)"),
        (7, "the red car on (8,3) cannot move on blue's turn"),
        (8, "no piece stands on (5,5)"),
        (9, "the blue captain on (8,4) cannot stay where it is"),
        (10, "cannot reach (7,5): the captain moves one square along a row or column"),
        (11, "cannot capture its own side, the blue horse on (9,1)"),
        (12, "a square is off the board"),
        (13, "moves to (4,2), as its path over (5,1) and (6,0) is clear"),
        (14, "a finished game is never in check"),
        (15, "the game is over"),
    ] {
        let shown = run(&format!("explain duck --case {case}"), &game).says(0, why).fine();
        assert_eq!(shown.matches("Answer: ").count(), 1);
    }
    run("explain duck --case 6", &game).says(0, "  8   .  .  . [R] k  .  .  .  .\n");
    run("explain duck --case 16", &game).says(2, "has no command 16, only 15");
}

#[test]
fn explain_shows_a_solution_press_by_press() {
    let shown = run("explain cube", "3\n1 4\nHHBB\n1 5\nBBH*H\n1 5\nB*BHH\n").fine();
    for part in [
        "  start     1 left    2 left    3 left\n  HHBB      H.B.      HB..      ....\n",
        "    1 left   (0,2) drops into (0,1), (0,3) rolls to (0,2)\n",
        "Why: both balls can reach only the hole on (0,2)",
        &format!("Answer: {SORRY}Why: walls cut the ball on (0,0) off from both holes"),
    ] {
        assert!(shown.contains(part), "no {part:?} in\n{shown}");
    }
    let long = run("explain cube corpus/cube/260-presses.in", "").says(0, "\n  260 ").fine();
    assert_eq!(long.matches("drops into").count(), 2);
}

#[test]
#[ignore = "slow"]
fn the_bundle_compiles_alone_and_answers_the_corpus() {
    let (dir, source) = (tempfile::tempdir().unwrap(), run("bundle", "").fine());
    assert!(source.len() < 50_000);
    for edition in ["2015", "2021", "2024"] {
        let program = dir.path().join(edition).with_extension(std::env::consts::EXE_EXTENSION);
        feed(
            Command::new("rustc")
                .args(["-Dwarnings", "--edition", edition, "-", "-o"])
                .arg(&program),
            &source,
        )
        .fine();
        let cases = inputs("corpus/duck");
        assert!(cases.len() > 10);
        for case in cases {
            let expected = fs::read_to_string(case.with_extension("ans")).unwrap();
            assert_eq!(feed(&mut Command::new(&program), fs::read(case).unwrap()).fine(), expected);
        }
    }
}

#[test]
fn a_bundle_replaces_only_an_earlier_one() {
    let dir = tempfile::tempdir().unwrap();
    let bundle = |problem| run_in(dir.path(), &format!("bundle {problem} --output main"), "");
    bundle("cube").fine();
    bundle("duck").says(2, "is no earlier bundle for duck");
    run_in(dir.path(), "bundle --output main.cpp", "").says(2, "is in Rust");
    fs::write(dir.path().join("main"), "").unwrap();
    bundle("duck").fine();
    assert_eq!(text(dir.path().join("main")), run("bundle", "").fine());
    fs::write(dir.path().join("main"), "// My own work\n").unwrap();
    bundle("duck").says(2, "is no earlier bundle");

    let ours = run("bundle cube", "").fine();
    for edited in [ours.replacen("int ", "long ", 1), ours.clone() + "// A note of mine\n"] {
        fs::write(dir.path().join("main"), edited).unwrap();
        bundle("cube").says(2, "has been edited");
    }
    fs::write(dir.path().join("main"), ours.replace('\n', "\r\n")).unwrap();
    bundle("cube").fine();
}
