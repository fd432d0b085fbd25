//! Words for a program that does not start or that crashes, where the system's own say too little.

use crate::files::shown_path;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::ExitStatus;

/// The program's name and the error, with the likely mistake.
pub(super) fn about_start(program: &OsStr, error: &io::Error) -> String {
    let path = Path::new(program);
    let message = format!("{}: {error}", shown_path(path));

    let spellings = [path.to_path_buf(), path.with_extension(EXE_EXTENSION)];
    let Some(file) = spellings.iter().find(|spelling| spelling.is_file()) else {
        return match about_quotes(&program.to_string_lossy()) {
            Some(hint) if error.kind() == io::ErrorKind::NotFound => format!("{message}; {hint}"),
            _ => message,
        };
    };

    // A bare name is looked for along `PATH`, and not in the current folder.
    let is_bare_name = path.components().count() == 1;
    if is_bare_name && error.kind() == io::ErrorKind::NotFound {
        format!("{message}; did you mean {}?", shown_path(&Path::new(".").join(file)))
    } else {
        format!("{message}; if it is source code, compile it or name its interpreter first")
    }
}

/// A hint for a name that is really a whole command line.
fn about_quotes(name: &str) -> Option<&'static str> {
    if name.contains(['|', '<', '>', ';', '&']) {
        Some("no shell reads this command, so put sh -c before it")
    } else if name.contains(' ') {
        Some("if this is a program with its arguments, drop the quotes")
    } else {
        None
    }
}

/// How a program ended, in words that follow "the program".
pub(super) fn about_status(status: ExitStatus) -> String {
    match status.code().and_then(windows_crash) {
        Some(crash) => format!("ended with {status} ({crash})"),
        None => format!("ended with {status}"),
    }
}

/// Windows gives a crash as an exit code, and names none. No code elsewhere is this large.
fn windows_crash(code: i32) -> Option<&'static str> {
    let name = match code.cast_unsigned() {
        0xC000_0005 => "access violation: a bad pointer or index",
        0xC000_001D => "illegal instruction: often a function that lacks its return",
        0xC000_0094 => "integer division by zero",
        0xC000_00FD => "stack overflow: for a judge's stack, link with -Wl,--stack,33554432",
        0xC000_0135 | 0xC000_0139 => "a DLL is missing or too old: link with -static",
        0xC000_0374 => "heap corruption",
        0xC000_0409 => "abort, or a write past an array on the stack",
        _ => return None,
    };
    Some(name)
}

#[cfg(test)]
mod tests {
    use super::windows_crash;

    #[test]
    fn a_windows_crash_has_a_name() {
        assert!(windows_crash(-1_073_741_819).unwrap().starts_with("access violation"));
        assert_eq!(windows_crash(5), None);
    }
}
