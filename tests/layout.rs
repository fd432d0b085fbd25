//! Each module imports only what `docs/architecture.md` allows it, so that there are no circles.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module of the library, and the others that it may import. The binary is a crate of its own,
/// so nothing here can import from it.
const ALLOWED: &[(&str, &str)] = &[
    // The first ring.
    ("reference", ""),
    ("cube", ""),
    ("duck", ""),
    ("judge", "cube duck"),
    // The second, which is all within `differential`.
    ("model", "cube duck judge"),
    ("translate", "reference cube duck"),
    ("by_reference", "reference judge model"),
    ("panics", "judge"),
    ("explain", "cube duck judge model"),
    ("inputs", "reference cube duck judge model translate by_reference"),
    ("oracle", "reference cube duck judge model translate by_reference panics inputs"),
    ("coverage", "cube duck judge model inputs"),
    ("shrinking", "cube duck judge model panics inputs"),
    ("generate", "cube duck judge model inputs coverage shrinking"),
    ("targets", "reference judge by_reference inputs oracle"),
    ("magnitudes", "everything above"),
    ("fuzzing", "everything above"),
    ("tester", "everything above"),
];

/// The module that a path from the crate's root lies in. The parts of `differential` count as
/// modules of their own, and its re-exports as `targets`, which builds on most of them.
fn module_of(path: &[String]) -> &str {
    match path {
        [first, part, ..] if first == "differential" && rank(part).is_some() => part,
        [first, ..] if first == "differential" => "targets",
        [first, ..] => first,
        [] => "the crate's root",
    }
}

fn rank(module: &str) -> Option<usize> {
    ALLOWED.iter().position(|(name, _)| *name == module)
}

fn may_import(module: &str, imported: &str) -> bool {
    let own_rank = rank(module).unwrap_or_else(|| panic!("{module} is not listed"));
    match ALLOWED[own_rank].1 {
        _ if imported == module => true,
        "everything above" => rank(imported).is_some_and(|other| other < own_rank),
        names => names.split(' ').any(|name| name == imported),
    }
}

/// Every path in a file that starts with `crate::` or `super::`, as it reads from the crate's root.
/// Comments and tests may refer to anything.
fn imports(own_path: &[String], source: &str) -> Vec<Vec<String>> {
    let code = source.split("\nmod tests {").next().unwrap_or_default();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words =
        lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)));

    let mut paths = Vec::new();
    for word in words.filter(|word| word.starts_with("crate::") || word.starts_with("super::")) {
        let mut path = own_path.to_vec();
        for segment in word.split("::").filter(|segment| !segment.is_empty()) {
            match segment {
                "crate" => path.clear(),
                "super" => path.truncate(path.len() - 1),
                name => path.push(name.into()),
            }
        }
        paths.push(path);
    }
    paths
}

fn violations(file: &Path, source: &str) -> Vec<String> {
    let stem = file.strip_prefix("src").unwrap().with_extension("");
    let mut own_path: Vec<String> = stem.iter().map(|name| name.to_string_lossy().into()).collect();
    own_path.retain(|name| name != "mod");

    // These only list and re-export what is below them.
    let is_facade = matches!(own_path.join("::").as_str(), "lib" | "differential");
    let is_test = own_path.iter().any(|name| name.ends_with("tests"));
    if is_facade || is_test || file.starts_with("src/bin") {
        return Vec::new();
    }
    let module = module_of(&own_path);
    imports(&own_path, source)
        .iter()
        .filter(|path| !may_import(module, module_of(path)))
        .map(|path| format!("{} imports {}", file.display(), module_of(path)))
        .collect()
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

#[test]
fn no_module_imports_one_that_builds_on_it() {
    let files = rust_files(Path::new("src"));
    assert!(files.len() > 50);
    let found: Vec<String> = files
        .iter()
        .flat_map(|file| violations(file, &fs::read_to_string(file).unwrap()))
        .collect();
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_planted_import_is_caught() {
    for (file, source, imported) in [
        ("src/reference/duck.rs", "use crate::duck::Game;", "duck"),
        ("src/differential/inputs/mod.rs", "use super::oracle::game;", "oracle"),
        ("src/judge/solve.rs", "fn f() { crate::differential::model::f(); }", "model"),
    ] {
        assert_eq!(violations(Path::new(file), source), [format!("{file} imports {imported}")]);
    }
}
