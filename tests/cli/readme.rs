//! The README's `console` blocks, run in order in one scratch folder.

use super::{BINARY, Ran};
use std::path::Path;
use std::process::Command;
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
        let mut shell = Command::new("sh");
        shell
            .args(["-c", command])
            .env("PATH", &path)
            .env_remove("CLICOLOR_FORCE")
            .current_dir(&dir);
        let ran = Ran::from(shell.output().unwrap());
        assert_eq!((ran.stdout.trim_end(), ran.stderr.as_str()), (shown, ""), "{command}");
    }
}
