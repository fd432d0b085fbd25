//! `duckcube corpus check`: checks each file under a path, and the core on it.

use super::streams::{Status, note, print_verdict};
use crate::corpus::CoreFailure;
use crate::files::{TooLarge, shown_path};
use crate::intake::{self, Account, Wanted};
use crate::progress::Bar;
use anyhow::{Result, bail};
use std::path::Path;

pub(super) fn run(path: &Path) -> Result<Status> {
    let mut account = Account::default();
    let mut found = intake::read(path, Wanted::ANY, &mut account)?;
    // An input that is too large is a test that fails, even though it was not read.
    if found.is_empty() && !account.unused.iter().any(|why| why.is::<TooLarge>()) {
        account.to_string().lines().for_each(note);
        bail!("no cases in {}", shown_path(path));
    }
    // The shortest case that fails points most plainly at a fault.
    found.sort_by_key(|found| found.case.bytes.len());

    let mut report = account.to_string();
    let (mut passed, mut failed) = (0, account.unused.len());
    let bar = Bar::new();
    for (tried, one) in (1..).zip(bar.over("checking", &found)) {
        bar.show(&shown_path(&one.path));
        let Err(why) = one.check() else {
            passed += 1;
            continue;
        };
        failed += 1;
        let culprit = if why.is::<CoreFailure>() { "core" } else { "file" };
        report += &format!("{culprit} at fault: {why:#}\n");
        // Each further hang would take as long.
        if let Some(CoreFailure::Hang(_)) = why.downcast_ref() {
            report += &format!("{} longer cases were not tried after that\n", found.len() - tried);
            break;
        }
    }
    drop(bar);
    print_verdict(format!("{report}{passed} passed, {failed} failed\n"), failed > 0)
}
