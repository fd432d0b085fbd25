//! Reading which module imports what.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Such as `["duckcube", "judge", "solve"]`. It starts with [`LIBRARY`] or [`BINARY`].
pub type ModulePath = Vec<String>;

pub const LIBRARY: &str = "duckcube";
const BINARY: &str = "binary";

/// A module, and an item or module that it names.
pub struct Import {
    pub by: ModulePath,
    pub of: ModulePath,
}

/// The imports of the library and of the binary.
pub fn of_the_project() -> Vec<Import> {
    let files = rust_files(Path::new("src"));
    assert!(files.len() > 50);
    let sources = Vec::from_iter(files.iter().map(|file| fs::read_to_string(file).unwrap()));
    of_files(files.iter().zip(&sources).map(|(file, source)| (file.as_path(), source.as_str())))
}

/// The imports in some files, each of which comes with its source. A name that is re-exported is
/// followed to the module that defines it.
pub fn of_files<'a>(files: impl Iterator<Item = (&'a Path, &'a str)>) -> Vec<Import> {
    let mut imports = Vec::new();
    let mut homes: BTreeMap<ModulePath, ModulePath> = BTreeMap::new();
    for (file, source) in files {
        let module = module_of(file);
        // Tests may refer to anything.
        if module.last().is_some_and(|name| name == "tests") {
            continue;
        }
        let code = without_comments(source.split("\nmod tests {").next().unwrap_or_default());
        for tree in code.split(';').filter_map(|statement| statement.split_once("use ")) {
            for path in leaves(tree.1).iter().filter(|path| !path.starts_with("std::")) {
                let home = resolved(&module, path);
                let name = home.last().cloned().unwrap_or_default();
                homes.insert([&module[..], &[name]].concat(), home);
            }
        }
        let named = paths_in(&code).into_iter().map(|path| resolved(&module, &path));
        imports.extend(named.map(|of| Import { by: module.clone(), of }));
    }
    for import in &mut imports {
        follow(&mut import.of, &homes);
    }
    imports
}

/// Replaces each start of a path that stands for another, for as long as there is one.
fn follow(path: &mut ModulePath, homes: &BTreeMap<ModulePath, ModulePath>) {
    for length in 1..=path.len() {
        // A module may export a function of its own name, as in `pub use solve::solve`.
        let home = homes.get(&path[..length]).filter(|home| !home.starts_with(&path[..length]));
        if let Some(home) = home {
            path.splice(..length, home.iter().cloned());
            return follow(path, homes);
        }
    }
}

fn module_of(file: &Path) -> ModulePath {
    let (root, within) = match file.strip_prefix("src/bin/duckcube") {
        Ok(within) => (BINARY, within),
        Err(_) => (LIBRARY, file.strip_prefix("src").unwrap()),
    };
    let mut module = vec![root.to_string()];
    module.extend(within.with_extension("").iter().map(|name| name.to_string_lossy().into()));
    module.pop_if(|name| matches!(name.as_str(), "mod" | "lib" | "main"));
    module
}

fn without_comments(source: &str) -> String {
    Vec::from_iter(source.lines().filter(|line| !line.trim_start().starts_with("//"))).join("\n")
}

/// Every path in the code that starts with `crate::` or `super::`.
fn paths_in(code: &str) -> Vec<String> {
    let is_in_path = |character: char| character.is_alphanumeric() || "_:".contains(character);
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let rests = starts.filter(|(at, _)| !code[..*at].ends_with(is_in_path));
    rests.flat_map(|(at, _)| leaves(&code[at..])).collect()
}

/// The paths of the tree at the start of a text. For `a::{b, c::{d, e}}` those are `a::b`,
/// `a::c::d` and `a::c::e`.
fn leaves(text: &str) -> Vec<String> {
    let mut leaves = Vec::new();
    let mut open_prefixes: Vec<String> = Vec::new();
    let mut path = String::new();
    for character in text.chars().chain([';']) {
        match character {
            '{' if path.ends_with("::") => open_prefixes.push(path.clone()),
            ':' | '_' | '*' | 'a'..='z' | 'A'..='Z' | '0'..='9' => path.push(character),
            ' ' | '\n' if !open_prefixes.is_empty() => {}
            _ => {
                if open_prefixes.last() != Some(&path) {
                    leaves.push(path);
                }
                if character == '}' {
                    open_prefixes.pop();
                }
                let Some(prefix) = open_prefixes.last() else { break };
                path = prefix.clone();
            }
        }
    }
    leaves
}

/// A path that is written in a module, as it reads from the root.
fn resolved(module: &[String], written: &str) -> ModulePath {
    let mut path = module.to_vec();
    for segment in written.split("::").filter(|segment| !["", "self"].contains(segment)) {
        match segment {
            "crate" => path.truncate(1),
            "super" => path.truncate(path.len() - 1),
            name => path.push(name.into()),
        }
    }
    path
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
fn a_tree_of_paths_is_read_whole() {
    let tree = "super::{a, b::{c, d},\n    e,\n};\nuse other::{f};";
    assert_eq!(leaves(tree), ["super::a", "super::b::c", "super::b::d", "super::e"]);
    assert_eq!(leaves("crate::a::f(x, y)"), ["crate::a::f"]);
}
