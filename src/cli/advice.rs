//! The commands that reproduce a failure and keep it, as the user's shell takes them.

use super::args::Test;
use crate::printable::excerpt;
use std::ffi::OsStr;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shell {
    Posix,
    /// What cmd and PowerShell share: double quotes, and no `<`.
    Windows,
}

impl Shell {
    pub(super) fn current() -> Shell {
        // Git Bash and MSYS2 set this.
        if cfg!(windows) && std::env::var_os("MSYSTEM").is_none() {
            Shell::Windows
        } else {
            Shell::Posix
        }
    }

    fn quoted(self, word: &OsStr) -> String {
        let word = word.to_string_lossy();
        let is_plain =
            !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_.:/\\".contains(c));
        let quoted = match self {
            Shell::Posix => shlex::try_quote(&word).unwrap_or_default(),
            Shell::Windows if is_plain => word,
            Shell::Windows => {
                // Backslashes before the closing quote would escape it.
                let last = &word[word.trim_end_matches('\\').len()..];
                format!("\"{}{last}\"", word.replace('"', "\"\"")).into()
            }
        };
        // Line ends and tabs must survive for the command to work; other controls must not.
        let shown = |c: char| {
            if c.is_control() && !"\n\t".contains(c) {
                excerpt(&c.to_string(), 1)
            } else {
                c.into()
            }
        };
        quoted.chars().map(shown).collect()
    }

    /// A path that cannot be taken for an option, or for standard input.
    fn path(self, path: &Path) -> String {
        let is_dashed = path.as_os_str().as_encoded_bytes().starts_with(b"-");
        self.quoted(Path::new(if is_dashed { "." } else { "" }).join(path).as_os_str())
    }
}

pub(super) fn advice(args: &Test, seed: u64, saved: Option<&Path>, shell: Shell) -> String {
    let (problem, file) = (args.problem, shell.path(saved.unwrap_or("failing.in".as_ref())));
    let program = args.program.iter().map(|word| shell.quoted(word)).collect::<Vec<_>>().join(" ");
    let dir =
        args.dir.as_deref().map_or(String::new(), |dir| format!(" --dir {}", shell.path(dir)));
    let mut options = String::new();
    for (flag, value, default) in
        [("time", args.time, Test::TIME), ("time-limit", args.time_limit, Test::TIME_LIMIT)]
    {
        let value = value.as_secs_f64().to_string();
        options.extend((value != default).then(|| format!(" --{flag} {value}")));
    }
    options.extend(args.jobs.map(|jobs| format!(" --jobs {jobs}")));
    options.extend(args.judge_limits.then_some(" --judge-limits"));
    let reproduce = match (saved, shell) {
        (Some(_), Shell::Posix) => format!("{program} < {file}"),
        _ => format!(
            "duckcube test {problem} --seed {seed}{options}{dir} --save {file} -- {program}"
        ),
    };
    let kept = if dir.is_empty() { " --dir corpus" } else { &dir };
    format!(
        "\nReproduce:  {reproduce}\nKeep it:    duckcube corpus add {problem} {file}{dir}\n\
         Test again: duckcube test {problem}{options}{kept} -- {program}\n"
    )
}

#[test]
fn advice_for_windows_has_no_redirection_and_no_single_quote() {
    use clap::Parser;
    let words = ["", "test", "duck", "--", r".\a.exe", r"C:\my files\"];
    let super::args::Action::Test(args) = super::args::Cli::parse_from(words).command else {
        panic!()
    };
    let expected = r#"duckcube test duck --seed 1 --save "my case.in" -- .\a.exe "C:\my files\\""#;
    assert!(advice(&args, 1, Some("my case.in".as_ref()), Shell::Windows).contains(expected));
}
