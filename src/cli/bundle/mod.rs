//! `duckcube bundle`: the core's own duck chess sources joined into one file, or the cube
//! search in C++, since no judge that hosts cube takes Rust.

use super::streams::{Status, print};
use crate::{judge::Problem, printable::shown_path};
use anyhow::{Context, Result, ensure};
use std::{fs, path::Path};

const CUBE: &str = include_str!("cube.cpp");
const DUCK: &str = include_str!("duck_main.rs");
const HEADER: &str = concat!(
    "// THUPC 2019 duck chess, from duckcube ",
    env!("CARGO_PKG_VERSION"),
    " (MIT licence). Build with `rustc -O`.\n#![allow(dead_code, unused_imports)]\n\n",
    // Without a flag rustc takes edition 2015, which needs this.
    "extern crate core;\n\n",
);

macro_rules! sources {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../duck/", $name, ".rs")))),*] };
}

/// A file missing here stays a `mod` line, which fails the test that compiles the bundle.
const MODULES: [(&str, &str); 8] =
    sources!("board", "fen", "game", "geometry", "outcome", "perft", "piece", "square");

pub(super) fn run(problem: Problem, output: Option<&Path>) -> Result<Status> {
    let source = if problem == Problem::Duck { duck() } else { CUBE.into() };
    let Some(path) = output.filter(|&path| path != Path::new("-")) else { return print(source) };
    let old = if path.is_file() { fs::read(path).unwrap_or_default() } else { Vec::new() };
    let is_ours = |line: &str| line.starts_with("//") && line.contains(", from duckcube ");
    let is_free = String::from_utf8_lossy(&old).lines().next().is_none_or(is_ours);
    let name = shown_path(path);
    ensure!(is_free, "--output: {name} exists and is no earlier bundle; choose another name");
    fs::write(path, source).with_context(|| format!("cannot write {name}"))?;
    Ok(Status::Fine)
}

fn duck() -> String {
    let mut duck = include_str!("../../duck/mod.rs").to_string();
    for (name, source) in MODULES {
        duck = duck.replace(&format!("mod {name};"), &format!("mod {name} {{\n{source}}}\n"));
    }
    let (_, main) = DUCK.split_once("use duckcube::").expect("the example uses the library");
    format!("{HEADER}use crate::{main}\nmod duck {{\n{duck}}}\n")
}
