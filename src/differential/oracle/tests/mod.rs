//! A check that cannot fail proves nothing, so every comparison of every oracle is made to fail.
//!
//! The tests of `engines`, `text` and `shipped` do that one comparison at a time. The test here
//! makes sure that they have missed none.

mod engines;
mod every_move;
mod text;

use super::mismatch::{Compared, FAILED_AT, Mismatch};
use super::shipped;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Asserts that `check` fails on `text` with these words, and just so on its own reproducer.
#[track_caller]
fn assert_caught(text: &str, words: &str, check: impl Fn(&str) -> Compared) -> Mismatch {
    let mismatch = check(text).unwrap_err();
    assert!(mismatch.difference().contains(words), "{mismatch}");
    assert_eq!(check(mismatch.reproducer()), Err(mismatch.clone()));
    mismatch
}

/// The file and line of each call of `same` in the oracles under a folder.
fn comparisons_in(folder: &Path) -> BTreeSet<(PathBuf, u32)> {
    let mut calls = BTreeSet::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        }
        if path.is_dir() {
            calls.extend(comparisons_in(&path));
            continue;
        }
        for (number, line) in (1..).zip(fs::read_to_string(&path).unwrap().lines()) {
            if line.contains(" same(") {
                calls.insert((path.clone(), number));
            }
        }
    }
    calls
}

#[test]
fn every_comparison_is_seen_to_fail() {
    for test in [engines::ALL, text::ALL, shipped::tests::ALL, shipped::text_tests::ALL].concat() {
        test();
    }
    let mut never_failed = comparisons_in(Path::new("src/differential/oracle"));
    assert!(never_failed.len() > 30, "only {never_failed:?} were found");
    for place in FAILED_AT.take() {
        never_failed.remove(&(place.file().into(), place.line()));
    }
    assert_eq!(never_failed, BTreeSet::new());
}
