//! The commands that reproduce a failure and keep it, as the user's shell takes them.

use super::args::Test;
use crate::printable::excerpt;
use std::{env, ffi::OsStr, path::Path};

#[derive(Clone, Copy)]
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

    fn quoted(self, word: &OsStr) -> String {
        let word = word.to_string_lossy();
        let is_plain = |c: char| c.is_alphanumeric() || "-_.:/\\".contains(c);
        // Backslashes before the closing quote would escape it, unless they are doubled.
        let backslashes = &word[word.trim_end_matches('\\').len()..];
        let quoted = match self {
            Shell::Posix => shlex::try_quote(&word).unwrap_or_default(),
            Shell::Windows if !word.is_empty() && word.chars().all(is_plain) => word,
            Shell::Windows => format!("\"{}{backslashes}\"", word.replace('"', "\"\"")).into(),
        };
        // Line ends and tabs must survive for the command to work; other controls must not.
        let is_safe = |c: char| !c.is_control() || "\n\t".contains(c);
        let shown = |c: char| if is_safe(c) { c.into() } else { excerpt(&c.to_string(), 1) };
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
    let own = args.dir.as_deref().map(|dir| format!(" --dir {}", shell.path(dir)));
    let (dir, kept) = (own.as_deref().unwrap_or(""), own.as_deref().unwrap_or(" --dir corpus"));
    let [time, limit] = [args.time, args.time_limit].map(|time| time.as_secs_f64().to_string());
    let mut test = format!("duckcube test {problem}");
    test.extend((time != Test::TIME).then(|| format!(" --time {time}")));
    test.extend((limit != Test::TIME_LIMIT).then(|| format!(" --time-limit {limit}")));
    test.extend(args.jobs.map(|jobs| format!(" --jobs {jobs}")));
    test.extend(args.judge_limits.then_some(" --judge-limits"));
    let reproduce = match (saved, shell) {
        (Some(_), Shell::Posix) => format!("{program} < {file}"),
        _ => format!("{test} --seed {seed}{dir} --save {file} -- {program}"),
    };
    format!(
        "\nReproduce:  {reproduce}\nKeep it:    duckcube corpus add {problem} {file}{dir}\n\
         Test again: {test}{kept} -- {program}\n"
    )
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
