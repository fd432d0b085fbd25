//! `duckcube corpus check`: replays a corpus, or checks anyone's test data. One folder may hold
//! both.

use super::streams::{Status, note, print_verdict};
use crate::corpus::{CoreFailure, Folder};
use crate::files::shown_path;
use crate::progress::Bar;
use anyhow::{Result, bail};
use std::path::Path;

pub(super) fn run(path: &Path) -> Result<Status> {
    let Folder { mut found, ignored, unused } = Folder::read(path, None, None)?;
    if found.is_empty() {
        unused.iter().for_each(|why| note(format!("error: {why:#}")));
        bail!("no cases in {}", shown_path(path));
    }
    // The shortest case that fails points most plainly at a fault.
    found.sort_by_key(|found| found.case.bytes.len());

    let mut report = String::new();
    let (mut passed, mut failed) = (0, 0);
    let bar = Bar::new();
    for one in bar.over("checking", &found) {
        bar.show(&shown_path(&one.path));
        let Err(why) = one.check() else {
            passed += 1;
            continue;
        };
        failed += 1;
        report += &format!("{why:#}\n");
        // Each further hang would take as long.
        if let Some(CoreFailure::Hang(_)) = why.downcast_ref() {
            let untried = found.len() - passed - failed;
            report += &format!("{untried} longer cases were not tried after that\n");
            break;
        }
    }
    drop(bar);

    failed += unused.len();
    report.extend(unused.iter().map(|why| format!("not checked: {why:#}\n")));
    report.extend(
        ignored.iter().map(|it| format!("{}: ignored: no part of a case\n", shown_path(it))),
    );
    print_verdict(format!("{report}{passed} passed, {failed} failed\n"), failed > 0)
}
