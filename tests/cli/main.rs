//! The real binary, as users run it.

mod add;
#[cfg(unix)]
mod advice;
mod commands;
mod corpus;
#[cfg(unix)]
mod cube_bundle;
#[cfg(unix)]
mod diagnosis;
mod export;
mod folders;
mod grow;
mod input;
#[cfg(unix)]
mod irregular;
#[cfg(unix)]
mod planted;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod readme;
#[cfg(target_os = "linux")]
mod resources;
#[cfg(unix)]
#[path = "../small_mazes/mod.rs"]
mod small_mazes;
#[cfg(unix)]
mod spellings;
#[cfg(unix)]
mod stored_answers;
#[cfg(target_os = "linux")]
mod streams;
mod test_data;
#[cfg(unix)]
mod verdicts;

use std::path::Path;
use std::process::{Command, Output};

const BINARY: &str = env!("CARGO_BIN_EXE_duckcube");
const SORRY: &str = "Sorry , sir , my poor program fails to get an answer.\n";

#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().expect("it was killed"), stdout, stderr }
    }
}

impl Ran {
    /// The output of a run that must have gone well, without a warning.
    #[track_caller]
    fn fine(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""), "{}", self.stdout);
        self.stdout
    }

    /// Asserts the status, and that either stream has the words.
    #[track_caller]
    fn says(self, status: i32, words: &str) -> Ran {
        assert!(
            self.status == status && (self.stdout.contains(words) || self.stderr.contains(words)),
            "no {words:?} in {self:#?}"
        );
        self
    }
}

/// The binary with these arguments, which are split at spaces.
fn duckcube(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments.split(' ')).env_remove("CLICOLOR_FORCE");
    command
}

/// Runs a command with this input, which uses the command up.
fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let owned = std::mem::replace(command, Command::new(""));
    snapbox::cmd::Command::from_std(owned).stdin(input.as_ref()).output().unwrap().into()
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    feed(&mut duckcube(arguments), input)
}

fn run_in(dir: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    feed(duckcube(arguments).current_dir(dir), input)
}
