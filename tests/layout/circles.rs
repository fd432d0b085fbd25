//! Among the parts of any one module, no imports form a circle.
//!
//! A module and its own parts may use each other, since together they are one thing.

use crate::imports::{self, Import};
use std::collections::BTreeSet;
use std::path::Path;

/// The imports that are on a circle, or between two, each from one part of a module to another.
fn on_circles(imports: &[Import]) -> Vec<String> {
    let between_parts = |Import { by, of }: &Import| {
        let parting = by.iter().zip(of).position(|(first, second)| first != second)?;
        Some((by[..=parting].join("::"), of[..=parting].join("::")))
    };
    let mut edges = BTreeSet::from_iter(imports.iter().filter_map(between_parts));

    // An edge on a circle has one before it and one after it. The others are peeled off.
    loop {
        let (sources, targets): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
        let count = edges.len();
        edges.retain(|(source, target)| targets.contains(source) && sources.contains(target));
        if edges.len() == count {
            return edges.iter().map(|(source, target)| format!("{source} -> {target}")).collect();
        }
    }
}

#[test]
fn no_imports_form_a_circle() {
    assert_eq!(on_circles(&imports::of_the_project()), [""; 0]);
}

#[test]
fn a_planted_circle_is_caught() {
    let files = [
        ("src/bin/duckcube/program/mod.rs", "pub(crate) use limits::{Limits, Stops};"),
        ("src/bin/duckcube/program/launcher.rs", "use super::{Usage, process};"),
        ("src/bin/duckcube/program/process.rs", "use crate::program::Stops;"),
        ("src/bin/duckcube/program/limits.rs", "fn f() { super::launcher::f(); }"),
        ("src/bin/duckcube/program/runs.rs", "use super::limits::Limits;"),
    ];
    let imports = imports::of_files(files.iter().map(|&(file, code)| (Path::new(file), code)));
    let circle = on_circles(&imports).join(", ").replace("binary::program::", "");
    assert_eq!(circle, "launcher -> process, limits -> launcher, process -> limits");
}
