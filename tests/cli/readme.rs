//! The README's `console` blocks, run in order in one scratch folder.

use super::BINARY;
use snapbox::cmd::Command;
use std::path::Path;
use std::{env, fs};

#[test]
fn the_readme_shows_what_its_commands_print() {
    let dir = tempfile::tempdir().unwrap();
    // Just the example, so that growing the corpus leaves the output alone.
    let example = "corpus/cube/readme-example.in";
    fs::create_dir_all(dir.path().join("corpus/cube")).unwrap();
    fs::copy(example, dir.path().join(example)).unwrap();
    let path =
        format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
    let readme = fs::read_to_string("README.md").unwrap();
    let blocks = readme.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let shell = Command::new("sh")
            .args(["-c", command])
            .env("PATH", &path)
            .env_remove("CLICOLOR_FORCE");
        let shown: String = shown.lines().flat_map(|line| [line, "\n"]).collect();
        shell.current_dir(&dir).assert().stderr_eq("").stdout_eq(shown);
    }
}
