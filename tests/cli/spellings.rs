//! `corpus check` gives a file one verdict, however its path is spelled.

use super::{BINARY, feed};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::tempdir;
use walkdir::WalkDir;

/// The car is blocked twice over, by the duck and by the soldier.
const BLOCKED_CAR: &str = "1\n0 0 5 0\n";

/// Checks one case of a corpus by every way that leads to it.
#[track_caller]
fn assert_every_spelling_says(binary: &Path, answer: &str, status: i32, words: &str) {
    let dir = tempdir().unwrap();
    let folder = dir.path().join("corpus/duck");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("case1.in"), BLOCKED_CAR).unwrap();
    fs::write(folder.join("case1.ans"), answer).unwrap();
    let links = tempdir().unwrap();
    symlink(&folder, links.path().join("games")).unwrap();

    let (absolute, link) = (folder.join("case1.in"), links.path().join("games"));
    for (current_folder, spelling) in [
        ("", None),
        ("", Some(".")),
        ("", Some("corpus")),
        ("", Some("./corpus/")),
        ("", Some("corpus/duck")),
        ("", Some("corpus/duck/../duck/.")),
        ("", Some("corpus/duck/case1.in")),
        ("", absolute.to_str()),
        ("", link.to_str()),
        ("", link.join("case1.in").to_str()),
        ("corpus", Some("duck")),
        ("corpus/duck", Some(".")),
        ("corpus/duck", Some("..")),
        ("corpus/duck", Some("case1.in")),
    ] {
        let mut check = Command::new(binary);
        check.args(["corpus", "check"]).args(spelling).current_dir(dir.path().join(current_folder));
        let ran = feed(&mut check, "");
        assert!(ran.status == status && ran.stdout.contains(words), "{spelling:?}: {ran:?}");
    }
}

/// Builds a copy of the source in which a refusal names the wrong blocker. No answer shows that, so
/// only the replay can.
fn binary_with_a_broken_core() -> PathBuf {
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("broken-core");
    let parts = "Cargo.toml Cargo.lock build.rs src corpus docs benches tests".split(' ');
    for entry in parts.flat_map(WalkDir::new).map(Result::unwrap) {
        let path = copy.join(entry.path());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        if entry.file_type().is_file() {
            fs::copy(entry.path(), path).unwrap();
        }
    }
    let source = fs::read_to_string("src/duck/game.rs").unwrap();
    assert!(source.contains("blockers.min_by_key("));
    let broken = source.replace("blockers.min_by_key(", "blockers.max_by_key(");
    fs::write(copy.join("src/duck/game.rs"), broken).unwrap();

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--offline", "--target-dir", "target"]);
    feed(cargo.args(["--config", "profile.dev.opt-level=0"]).current_dir(&copy), "").fine();
    copy.join("target/debug/duckcube")
}

#[test]
fn a_flawed_file_is_at_fault_by_every_spelling() {
    let check = |answer, words| assert_every_spelling_says(BINARY.as_ref(), answer, 1, words);
    check("red car;NA;no;no\n", "file at fault: ");
    check("\u{feff}Invalid command\n", "byte order mark");
}

#[test]
#[ignore = "slow"]
fn a_right_core_passes_and_a_broken_one_is_at_fault_by_every_spelling() {
    let answer = "Invalid command\n";
    assert_every_spelling_says(BINARY.as_ref(), answer, 0, "1 passed, 0 failed");
    assert_every_spelling_says(&binary_with_a_broken_core(), answer, 1, "core at fault: ");
}
