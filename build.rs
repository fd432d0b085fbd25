//! Lists the corpus's judge inputs for `include_str!`, so that an installed binary has them.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_CLI").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=corpus");
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    for problem in ["cube", "duck"] {
        let mut paths = Vec::new();
        for entry in fs::read_dir(env::current_dir()?.join("corpus").join(problem))? {
            paths.push(entry?.path());
        }
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
        paths.sort();
        let items: String = paths.iter().map(|path| format!("include_str!({path:?}),")).collect();
        fs::write(Path::new(&out).join(format!("{problem}.rs")), format!("&[{items}]"))?;
    }
    Ok(())
}
