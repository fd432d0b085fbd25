//! The advice that ends the report on a failure: commands to reproduce it, to keep it in a corpus,
//! and to test again. They are quoted so that the user can paste them into their shell.

use super::args::Test;
use duckcube::judge::internal::excerpt;
use std::env;
use std::ffi::OsStr;
use std::path::Path;

/// The file and the folder to suggest if the user has named none.
const DEFAULT_FILE: &str = "failing.in";
const DEFAULT_DIR_OPTION: &str = " --dir corpus";

/// `saved_file` is the file that now holds the failing input, if there is one.
pub(super) fn advice(args: &Test, seed: u64, saved_file: Option<&Path>, shell: Shell) -> String {
    let test = test_command(args);
    let words: Vec<String> = args.program.iter().map(|word| shell.quoted(word)).collect();
    let program = words.join(" ");
    let file = shell.path(saved_file.unwrap_or(Path::new(DEFAULT_FILE)));
    let dir_option = match &args.dir {
        Some(dir) => format!(" --dir {}", shell.path(dir)),
        None => String::new(),
    };

    let reproduce = if saved_file.is_some() && shell == Shell::Posix {
        format!("{program} < {file}")
    } else {
        format!("{test} --seed {seed}{dir_option} --save {file} -- {program}")
    };
    let keep = format!("duckcube corpus add {} {file}{dir_option}", args.problem);
    // `corpus add` has a default folder, but `test` reads a folder only if it is named.
    let kept_dir_option = if args.dir.is_some() { &dir_option } else { DEFAULT_DIR_OPTION };
    let test_again = format!("{test}{kept_dir_option} -- {program}");

    format!("\nReproduce:  {reproduce}\nKeep it:    {keep}\nTest again: {test_again}\n")
}

/// `duckcube test`, with those of the user's limits that differ from the defaults.
fn test_command(args: &Test) -> String {
    let mut command = format!("duckcube test {}", args.problem);
    let time = args.time.as_secs_f64().to_string();
    if time != Test::TIME {
        command += &format!(" --time {time}");
    }
    if let Some(time_limit) = args.time_limit {
        command += &format!(" --time-limit {}", time_limit.as_secs_f64());
    }
    if let Some(mebibytes) = args.memory_limit {
        command += &format!(" --memory-limit {mebibytes}");
    }
    if let Some(jobs) = args.jobs {
        command += &format!(" --jobs {jobs}");
    }
    if args.judge_limits {
        command += " --judge-limits";
    }
    command
}

/// The syntax that the advice is written in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shell {
    Posix,
    /// What cmd and PowerShell share: double quotes, and no `<`.
    Windows,
}

impl Shell {
    pub(super) fn current() -> Shell {
        let is_git_bash = env::var_os("MSYSTEM").is_some();
        if cfg!(windows) && !is_git_bash { Shell::Windows } else { Shell::Posix }
    }

    /// Text that this shell reads as the one word.
    fn quoted(self, word: &OsStr) -> String {
        let word = word.to_string_lossy();
        match self {
            // Only a zero byte cannot be quoted, and no argument holds one.
            Shell::Posix => escape_controls(&shlex::try_quote(&word).unwrap_or_default()),
            Shell::Windows => escape_controls(&quoted_for_windows(&word)),
        }
    }

    /// A quoted path that cannot be taken for an option, or for standard input.
    fn path(self, path: &Path) -> String {
        if path.as_os_str().as_encoded_bytes().starts_with(b"-") {
            self.quoted(Path::new(".").join(path).as_os_str())
        } else {
            self.quoted(path.as_os_str())
        }
    }
}

fn quoted_for_windows(word: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || r"-_.:/\".contains(character);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_string();
    }

    let with_doubled_quotes = word.replace('"', "\"\"");
    // Backslashes before the closing quote would escape it, unless they are doubled too.
    let trailing_backslashes = &word[word.trim_end_matches('\\').len()..];
    format!("\"{with_doubled_quotes}{trailing_backslashes}\"")
}

/// Escapes the characters that a terminal might obey. Line ends and tabs must survive for the
/// command to work.
fn escape_controls(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            escaped += &excerpt(&character.to_string(), 1);
        } else {
            escaped.push(character);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    //! The advice for Windows, which no test of the binary sees on another platform.

    use super::{Shell, advice};
    use crate::cli::args::{Action, Cli};
    use clap::Parser;

    #[test]
    fn advice_for_windows_has_no_redirection_and_no_single_quote() {
        let words = ["", "test", "duck", "--", r".\a.exe", r"C:\my files\"];
        let Action::Test(args) = Cli::parse_from(words).command else { unreachable!() };
        let expected =
            r#"duckcube test duck --seed 1 --save "my case.in" -- .\a.exe "C:\my files\\""#;
        assert!(advice(&args, 1, Some("my case.in".as_ref()), Shell::Windows).contains(expected));
    }
}
