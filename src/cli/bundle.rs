//! `duckcube bundle`: the core's own duck chess sources, joined into one file.

const HEADER: &str = concat!(
    "// THUPC 2019 duck chess, from duckcube ",
    env!("CARGO_PKG_VERSION"),
    " (MIT licence). Build with `rustc -O`.\n#![allow(dead_code, unused_imports)]\n\n",
    // Without a flag rustc takes edition 2015, which needs this.
    "extern crate core;\n\n",
);

macro_rules! sources {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../duck/", $name, ".rs")))),*] };
}

/// A file missing here stays a `mod` line, which fails the test that compiles the bundle.
const MODULES: [(&str, &str); 8] =
    sources!("board", "fen", "game", "geometry", "outcome", "perft", "piece", "square");

pub(super) fn bundle() -> String {
    let mut duck = include_str!("../duck/mod.rs").to_string();
    for (name, source) in MODULES {
        duck = duck.replace(&format!("mod {name};"), &format!("mod {name} {{\n{source}}}\n"));
    }
    format!("{HEADER}{}\nmod duck {{\n{duck}}}\n", include_str!("bundle_main.rs"))
}

// Never called; declared so that rustfmt, clippy and the compiler see it.
#[cfg(test)]
#[expect(dead_code)]
#[path = "bundle_main.rs"]
mod bundle_main;
