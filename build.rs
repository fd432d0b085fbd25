//! Embeds the corpus's judge inputs and their answers, so that the library and an installed binary
//! have them without the `corpus` folder.
//!
//! For each problem this writes `OUT_DIR/PROBLEM.rs`: a slice of `BuiltInCase`s whose bytes come
//! from `include_bytes!`. The tester includes those two files.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_DIFFERENTIAL").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=corpus");

    let corpus = env::current_dir()?.join("corpus");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for problem in ["cube", "duck"] {
        let source = slice_of_cases(&corpus.join(problem))?;
        fs::write(out_dir.join(format!("{problem}.rs")), source)?;
    }
    Ok(())
}

/// The Rust expression for all the cases in a folder.
fn slice_of_cases(folder: &Path) -> io::Result<String> {
    let mut elements = Vec::new();
    for entry in fs::read_dir(folder)? {
        if let Some(element) = element_for(&entry?.path()) {
            elements.push(element);
        }
    }
    // A folder lists its files in any order, and the build must not depend on that.
    elements.sort();
    Ok(format!("&[{}]", elements.concat()))
}

/// The slice's element for a file, if that is a visible `NAME.in` with an answer beside it.
/// `duckcube corpus check` reports the files that belong to no case.
fn element_for(input: &Path) -> Option<String> {
    let file_name = input.file_name()?.to_string_lossy();
    let name = file_name.strip_suffix(".in")?;
    let answer = input.with_extension("ans");
    if name.starts_with('.') || !answer.is_file() {
        return None;
    }
    Some(format!(
        "BuiltInCase {{ name: {name:?}, input: include_bytes!({input:?}), \
         answer: include_bytes!({answer:?}) }},"
    ))
}
