//! The `console` blocks of the README and the quick start, each page's in one scratch folder.

use super::{BINARY, feed};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// What a command must print. The witness and the figures of a report depend on the corpus,
/// which may grow, so of a report only the verdict and the cause are held.
fn pattern(command: &str, shown: &str) -> String {
    if !command.starts_with("duckcube test") {
        return shown.lines().flat_map(|line| [line, "\n"]).collect();
    }
    let verdict = shown.split([' ', ':']).next().unwrap();
    let causes = shown.lines().filter(|line| line.starts_with("Likely cause"));
    format!("{verdict}[..]\n...\n{}", causes.flat_map(|line| [line, "\n...\n"]).collect::<String>())
}

fn check(page: &str) {
    let dir = tempfile::tempdir().unwrap();
    for file in ["corpus/cube/readme-example.in", "examples/contestant.rs"] {
        let copy = dir.path().join(file);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    let folder = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder}:{}", env::var("PATH").unwrap());
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).current_dir(&dir);
        let ran = feed(shell.env("PATH", &path).env_remove("CLICOLOR_FORCE"), "");

        let status = i32::from(shown.starts_with("WA"));
        assert_eq!((ran.status, ran.stderr.as_str()), (status, ""), "{command}");
        snapbox::assert_data_eq!(ran.stdout, pattern(command, shown));
    }
}

#[test]
#[ignore = "slow"]
fn the_readme_shows_what_its_commands_print() {
    check("README.md");
}

#[test]
#[ignore = "slow"]
fn the_quick_start_shows_what_its_commands_print() {
    check("docs/quickstart.zh-CN.md");
}

/// PowerShell has no `<`, its `>` writes UTF-16, and cmd expands no `*`.
#[test]
fn no_recipe_needs_a_posix_shell() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    for text in pages.chain(["README.md".into()]).map(|page| fs::read_to_string(page).unwrap()) {
        let lines = text.lines().map(|line| line.trim_start_matches([' ', '$']));
        let is_command = |line: &&str| {
            ["cargo ", "duckcube ", "oj ", "rustc ", "g++ "]
                .iter()
                .any(|program| line.starts_with(program))
        };
        assert_eq!(lines.filter(is_command).find(|line| line.contains(['<', '>', '*'])), None);
    }
}
