//! Each module of the library imports only those that it is meant to build on.

use crate::imports::{self, Import, LIBRARY};
use std::path::Path;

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
    ("answer", "judge"),
    ("translate", "reference cube duck"),
    ("by_reference", "reference judge model"),
    ("panics", "judge"),
    ("explain", "cube duck judge model answer"),
    ("inputs", "reference cube duck judge model translate by_reference"),
    ("oracle", "reference cube duck judge model translate by_reference panics inputs"),
    ("coverage", "cube duck judge model inputs"),
    ("shrinking", "cube duck judge model panics inputs coverage"),
    ("generate", "cube duck judge model inputs coverage shrinking"),
    ("targets", "reference judge model by_reference inputs oracle"),
    ("magnitudes", "everything above"),
    ("fuzzing", "everything above"),
    ("tester", "everything above"),
];

/// The module that a path lies in. The parts of `differential` count as modules of their own.
fn module_of(path: &[String]) -> Option<&str> {
    let names = path.iter().map(String::as_str);
    names.skip(1).find(|&name| name != "differential").filter(|_| path[0] == LIBRARY)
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

fn forbidden(imports: &[Import]) -> Vec<String> {
    let modules = imports.iter().filter_map(|it| module_of(&it.by).zip(module_of(&it.of)));
    modules
        .filter(|(module, imported)| !may_import(module, imported))
        .map(|(module, imported)| format!("{module} imports {imported}"))
        .collect()
}

#[test]
fn no_module_imports_one_that_builds_on_it() {
    assert_eq!(forbidden(&imports::of_the_project()), [""; 0]);
}

#[test]
fn a_planted_import_is_caught() {
    for (file, source, expected) in [
        ("src/reference/duck.rs", "use crate::duck::Game;", "reference imports duck"),
        ("src/differential/inputs/mod.rs", "use super::{model, oracle};", "inputs imports oracle"),
        (
            "src/judge/solve.rs",
            "fn f() { crate::differential::model::f(); }",
            "judge imports model",
        ),
    ] {
        let imports = imports::of_files([(Path::new(file), source)].into_iter());
        assert_eq!(forbidden(&imports), [expected]);
    }
}
