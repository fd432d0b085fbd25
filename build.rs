//! Lists the corpus's judge inputs and their answers for `include_bytes!`, so that the library
//! and an installed binary have them.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_DIFFERENTIAL").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=corpus");
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    for problem in ["cube", "duck"] {
        let mut items = Vec::new();
        for entry in fs::read_dir(env::current_dir()?.join("corpus").join(problem))? {
            let input = entry?.path();
            let (name, answer) =
                (input.file_name().unwrap_or_default(), input.with_extension("ans"));
            // `corpus check` reports whatever is passed over here.
            if let Some(name) = name.to_string_lossy().strip_suffix(".in")
                && !name.starts_with('.')
                && answer.is_file()
            {
                items.push(format!(
                    "BuiltInCase {{ name: {name:?}, input: include_bytes!({input:?}), \
                     answer: include_bytes!({answer:?}) }},"
                ));
            }
        }
        items.sort();
        fs::write(Path::new(&out).join(format!("{problem}.rs")), format!("&[{}]", items.concat()))?;
    }
    Ok(())
}
