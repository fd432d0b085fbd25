//! What `duckcube test` saves, and the commands that it advises.

use super::programs::tester;
use super::{BINARY, Ran, feed, run_in};
use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::{env, fs};
use tempfile::tempdir;

#[test]
fn save_replaces_only_an_input_and_keeps_even_that() {
    let dir = tempdir().unwrap();
    let save_over = |old: &str| {
        fs::write(dir.path().join("old"), old).unwrap();
        let ran = feed(&mut tester(&dir, "duck --save old", "touch ran; exit 1"), "");
        (ran.status, fs::read_to_string(dir.path().join("old")).unwrap() == old)
    };
    for precious in ["int main() {}", "1\n0 0 1 0\nand my notes\n", "1\n1 4\nBBHH\n"] {
        assert_eq!(save_over(precious), (2, true));
    }
    assert!(!dir.path().join("ran").exists());
    for spare in ["", "2\n9 9 9 9\n8 8 8 8\n"] {
        assert_eq!(save_over(spare), (1, false));
    }
    let kept = fs::read_to_string(dir.path().join("old.old-1")).unwrap();
    assert_eq!(kept, "2\n9 9 9 9\n8 8 8 8\n");
    fs::write(dir.path().join("old"), kept).unwrap();
    feed(&mut tester(&dir, "duck --save old", "exit 1"), "").says(1, "is now in old.old-2");
}

#[test]
fn save_spares_an_input_that_has_its_answer_beside_it() {
    for answer in ["a.ans", "a.OUT"] {
        let dir = tempdir().unwrap();
        fs::write(dir.path().join("a.in"), "1\n0 0 1 0\n").unwrap();
        fs::write(dir.path().join(answer), "red car;NA;no;no\n").unwrap();
        std::os::unix::fs::symlink("a.in", dir.path().join("link")).unwrap();
        for name in ["a.in", "link"] {
            feed(&mut tester(&dir, &format!("duck --save {name}"), "exit 1"), "").says(2, answer);
        }
    }
}

#[test]
fn the_advice_runs_as_printed() {
    let folder = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder}:{}", env::var("PATH").unwrap());
    let script = "grep -q ' ' && echo \"it's wrong\" && exit 1; true";
    for save in ["", " --save -", " --save=-f.in", " --save it's"] {
        let dir = tempdir().unwrap();
        let ran = feed(&mut tester(&dir, &format!("duck{save}"), script), "");
        for (label, status) in [("Reproduce:", 1), ("Keep it:", 0), ("Test again:", 1)] {
            let line = ran.stdout.lines().find_map(|line| line.strip_prefix(label)).unwrap();
            let mut shell = Command::new("sh");
            shell.args(["-c", line]).env("PATH", &path).current_dir(&dir);
            let advised: Ran = feed(&mut shell, "");
            assert_eq!(advised.status, status, "{line}: {advised:?}");
        }
    }
}

#[test]
fn writing_over_a_file_keeps_its_permissions() {
    let dir = tempdir().unwrap();
    let file = dir.path().join("mine");
    let assert_kept = |old: &str, write_over: &dyn Fn() -> Ran| {
        fs::write(&file, old).unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o600)).unwrap();
        write_over();
        assert_ne!(fs::read_to_string(&file).unwrap(), old);
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
    };
    assert_kept("1\n5 5 5 5\n", &|| feed(&mut tester(&dir, "duck --save mine", "exit 1"), ""));
    assert_kept("", &|| run_in(dir.path(), "bundle cube --output mine", ""));
}

#[test]
fn saving_to_standard_output_keeps_the_report() {
    for name in ["-", "/dev/stdout"] {
        let dir = tempdir().unwrap();
        let report = dir.path().join("report");
        let mut tester = tester(&dir, &format!("duck --save {name}"), "exit 1");
        tester.stdout(fs::File::create(&report).unwrap()).status().unwrap();
        let text = fs::read_to_string(&report).unwrap();
        assert!(text.starts_with("0\nRE (") && text.contains("Reproduce"), "{text}");
        assert!(!dir.path().join("-").exists());
    }
}
