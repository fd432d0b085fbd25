//! The advice for Windows, which no test of the binary sees on another platform.

use super::{Shell, advice};
use crate::cli::args::{Action, Cli};
use clap::Parser;

#[test]
fn advice_for_windows_has_no_redirection_and_no_single_quote() {
    let words = ["", "test", "duck", "--", r".\a.exe", r"C:\my files\"];
    let Action::Test(args) = Cli::parse_from(words).command else { unreachable!() };
    let expected = r#"duckcube test duck --seed 1 --save "my case.in" -- .\a.exe "C:\my files\\""#;
    assert!(advice(&args, 1, Some("my case.in".as_ref()), Shell::Windows).contains(expected));
}
