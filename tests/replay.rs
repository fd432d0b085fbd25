//! Replays what the fuzzers have kept, as the only test of `fuzz/figures.py mutants`.
//!
//! A mutant of the core that survives this is a fault that the fuzzers would have missed.

use duckcube::differential::Target;
use std::path::PathBuf;
use std::{env, fs};

#[test]
#[ignore = "it needs FUZZ_CORPUS, a folder such as fuzz/corpus"]
fn the_core_passes_on_all_that_the_fuzzers_kept() {
    let folders = PathBuf::from(env::var_os("FUZZ_CORPUS").expect("FUZZ_CORPUS is not set"));
    let mut kept = Vec::new();
    for &target in Target::ALL {
        let files = fs::read_dir(folders.join(target.name())).expect("each target has a folder");
        let inputs = files.map(|file| fs::read(file.unwrap().path()).unwrap());
        kept.extend(inputs.enumerate().map(|(turn, bytes)| (turn, target, bytes)));
    }
    assert!(!kept.is_empty(), "the folders are empty");

    // The targets take turns, so that a mutant meets the one that concerns it early.
    kept.sort_by_key(|&(turn, ..)| turn);
    for (_, target, bytes) in kept {
        target.check(&bytes).unwrap_or_else(|mismatch| panic!("{}: {mismatch}", target.name()));
    }
}
