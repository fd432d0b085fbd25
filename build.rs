//! Embeds the corpus's valid cases, so that the library and an installed binary have them without
//! the `corpus` folder.
//!
//! For each problem this writes `OUT_DIR/PROBLEM.rs`: a slice with the name, the input and the
//! answer of each case. `differential/tester/series.rs` includes those two files.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_DIFFERENTIAL").is_none() {
        return Ok(());
    }
    // A fuzz target does not read the cases, so it is not built again for a new one.
    if env::var_os("CARGO_CFG_FUZZING").is_none() {
        println!("cargo::rerun-if-changed=corpus/cube");
        println!("cargo::rerun-if-changed=corpus/duck");
    }

    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for problem in ["cube", "duck"] {
        let mut cases = Vec::new();
        for entry in fs::read_dir(Path::new("corpus").join(problem))? {
            cases.extend(case(&entry?.path()));
        }
        // A folder lists its files in any order, and the build must not depend on that.
        cases.sort();
        fs::write(out_dir.join(format!("{problem}.rs")), format!("&{cases:?}"))?;
    }
    Ok(())
}

/// The case of a file, if that is a visible `NAME.in` with an answer beside it.
/// `duckcube corpus check` reports the files that belong to no case.
fn case(input: &Path) -> Option<[String; 3]> {
    let name = input.file_name()?.to_str()?.strip_suffix(".in")?;
    if name.starts_with('.') {
        return None;
    }
    // To open a pipe might never return.
    let text = |path: &Path| path.is_file().then(|| fs::read_to_string(path).ok())?;
    Some([name.into(), text(input)?, text(&input.with_extension("ans"))?])
}
