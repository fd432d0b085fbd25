//! `duckcube corpus check`: replays a corpus, or checks the answers of anyone's test data.
//!
//! One folder may be both. Its own files are test data, and a corpus is in its folders `cube` and
//! `duck`. Every file that belongs to neither is named.

use super::progress::Bar;
use super::streams::{Status, print_verdict};
use crate::corpus::{self, FlatCase, Stored, Stray};
use crate::judge::Problem;
use crate::printable::shown_path;
use crate::progress::{Progress, Unshown};
use anyhow::{Result, ensure};
use std::fmt::Display;
use std::path::Path;

pub(super) fn run(dir: &Path) -> Result<Status> {
    let mut stored = Vec::new();
    for problem in Problem::ALL {
        stored.extend(corpus::load(dir, problem)?);
    }
    let flat = corpus::flat_cases(dir)?;
    let stored_files = stored.iter().flat_map(Stored::files);
    let case_files = stored_files.chain(flat.iter().flat_map(FlatCase::files)).collect();

    let mut report = Report::default();
    report.replay(&stored);
    report.check_test_data(&flat);
    for stray in corpus::strays(dir, &case_files)? {
        report.name_stray(&stray);
    }

    let Report { text, passed, failed } = report;
    let dir = shown_path(dir);
    ensure!(passed + failed > 0, "no cases in {dir}, {dir}/cube or {dir}/duck");
    print_verdict(format!("{text}{passed} passed, {failed} failed\n"), failed > 0)
}

#[derive(Default)]
struct Report {
    text: String,
    passed: usize,
    failed: usize,
}

impl Report {
    fn say(&mut self, line: impl Display) {
        self.text += &format!("{line}\n");
    }

    fn fail(&mut self, why: impl Display) {
        self.say(why);
        self.failed += 1;
    }

    fn replay(&mut self, cases: &[Stored]) {
        let replayed = corpus::replay(cases, &Bar::new());
        self.passed += replayed.passed;
        for (_, why) in &replayed.failures {
            self.fail(why);
        }
        if replayed.not_reached > 0 {
            self.say(format!("{} longer cases were not tried after that", replayed.not_reached));
        }
    }

    fn check_test_data(&mut self, cases: &[FlatCase]) {
        let bar = Bar::new();
        bar.begin("checking answers", cases.len() as u64);
        for (done, case) in (0..).zip(cases) {
            bar.advance(done, &shown_path(&case.path));
            if let Err(why) = case.check(&Unshown) {
                self.fail(why);
                continue;
            }
            self.passed += 1;
            // The answer is right, but a right solution need not be able to read the input.
            if let Err(why) = case.sample() {
                self.say(format!("warning: {why}"));
            }
        }
    }

    fn name_stray(&mut self, stray: &Stray) {
        let path = shown_path(&stray.path);
        if !stray.looks_like_case {
            self.say(format!("{path}: ignored: no part of a case"));
        } else if stray.path.is_file() || stray.path.is_dir() {
            self.fail(format!(
                "{path}: not checked: a case is NAME.in or NAME.fen, beside its answer"
            ));
        } else {
            self.fail(format!("{path}: not checked: it is no regular file"));
        }
    }
}
