//! A fuzzer's files. Their bytes mean something only to the target whose folder they are in.

use crate::corpus::Case;
use duckcube::differential::Target;
use duckcube::differential::targets::{self, Check};
use std::path::Path;

pub(crate) const FUZZER_HINT: &str = "if a fuzzer wrote it, name its target with --artifact for \
    `corpus add`, or keep it in a folder of the target's name, such as duck_moves";

/// cargo-fuzz names a folder after its target, and gives the files in it no extension. libFuzzer
/// reads the folders within it too.
pub(crate) fn target_of(path: &Path) -> Option<Target> {
    let mut folders = path.parent().filter(|_| path.extension().is_none())?.iter().rev();
    folders.find_map(|name| targets::named(name.to_str()?))
}

/// The case that a target's bytes stand for.
pub(crate) fn case_of(target: Target, bytes: &[u8]) -> Case {
    let text = target.decode(bytes);
    match targets::check_of(target) {
        Check::Position(_) => Case::of_fen([&text[..], b"\n"].concat()),
        // A parser's finding is its very bytes, so it gets no line end.
        Check::Fen(_) => Case::of_fen(text),
        _ => Case::of_text(target.problem(), text),
    }
}

/// Whether libFuzzer gave the file this name because its target failed on it.
pub(crate) fn is_artifact(path: &Path) -> bool {
    const PREFIXES: [&str; 6] =
        ["crash-", "timeout-", "oom-", "leak-", "slow-unit-", "minimized-from-"];
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// Whether a name ends in a SHA-1, as libFuzzer's do.
pub(crate) fn ends_in_hash(path: &Path) -> bool {
    const SHA1_DIGITS: usize = 40;
    let name = path.as_os_str().as_encoded_bytes();
    name.iter().rev().take_while(|byte| byte.is_ascii_hexdigit()).count() == SHA1_DIGITS
}
