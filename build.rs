//! Embeds the corpus's judge inputs and their answers, so that the library and an installed binary
//! have them without the `corpus` folder.
//!
//! For each problem this writes `OUT_DIR/PROBLEM.rs`: a slice of `BuiltInCase`s whose bytes come
//! from `include_bytes!`. The tester includes those two files. They hold no absolute path, so a
//! checkout still builds after it has been moved.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_DIFFERENTIAL").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=corpus");

    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for problem in ["cube", "duck"] {
        let source = slice_of_cases(&format!("corpus/{problem}"))?;
        fs::write(out_dir.join(format!("{problem}.rs")), source)?;
    }
    Ok(())
}

/// The Rust expression for all the cases in a folder.
fn slice_of_cases(folder: &str) -> io::Result<String> {
    let mut elements = Vec::new();
    for entry in fs::read_dir(folder)? {
        if let Some(element) = element_for(folder, &entry?.file_name()) {
            elements.push(element);
        }
    }
    // A folder lists its files in any order, and the build must not depend on that.
    elements.sort();
    Ok(format!("&[{}]", elements.concat()))
}

/// The slice's element for a file, if that is a visible `NAME.in` with an answer beside it.
/// `duckcube corpus check` reports the files that belong to no case.
fn element_for(folder: &str, file_name: &OsStr) -> Option<String> {
    let name = file_name.to_str()?.strip_suffix(".in")?;
    let input = format!("{folder}/{name}.in");
    let answer = format!("{folder}/{name}.ans");
    // The compiler would wait for ever on a pipe.
    if name.starts_with('.') || !Path::new(&input).is_file() || !Path::new(&answer).is_file() {
        return None;
    }
    Some(format!(
        "BuiltInCase {{ name: {name:?}, input: {}, answer: {} }},",
        bytes_of(&input),
        bytes_of(&answer)
    ))
}

fn bytes_of(path: &str) -> String {
    format!(r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#)
}
