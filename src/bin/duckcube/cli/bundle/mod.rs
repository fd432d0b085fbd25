//! `duckcube bundle`: a solution in one file, to submit to a judge.
//!
//! For duck chess that is the core's own source, with `duck_main.rs` as its `main`. Each `mod`
//! line is replaced by the module's text, and comment lines are left out, because judges limit a
//! submission's size. For cube it is `cube.cpp`, since no judge that hosts cube takes Rust.

// The template is only ever used as text. As a module, it is also formatted and linted.
#[cfg(test)]
#[expect(dead_code, reason = "only a bundle calls its `main`")]
mod duck_main;
mod seal;

use super::streams::{Status, print};
use crate::files::{self, has_extension, shown_path};
use anyhow::{Context, Result, ensure};
use duckcube::judge::Problem;
use std::path::Path;

const CUBE_BUNDLE: &str = include_str!("cube.cpp");
const DUCK_MAIN: &str = include_str!("duck_main.rs");
const DUCK_ROOT: &str = include_str!("../../../../duck/mod.rs");

/// The modules that [`DUCK_ROOT`] declares, by name. One that is missing here stays a `mod` line,
/// which fails the test that compiles the bundle.
const DUCK_MODULES: [(&str, &str); 8] = [
    ("board", include_str!("../../../../duck/board.rs")),
    ("fen", include_str!("../../../../duck/fen.rs")),
    ("game", include_str!("../../../../duck/game.rs")),
    ("geometry", include_str!("../../../../duck/geometry.rs")),
    ("outcome", include_str!("../../../../duck/outcome.rs")),
    ("perft", include_str!("../../../../duck/perft.rs")),
    ("piece", include_str!("../../../../duck/piece.rs")),
    ("square", include_str!("../../../../duck/square.rs")),
];

pub(super) fn run(problem: Problem, output: Option<&Path>) -> Result<Status> {
    let bundle = match problem {
        Problem::Cube => seal::sealed(CUBE_BUNDLE),
        Problem::Duck => seal::sealed(&duck_bundle()),
    };
    match output {
        Some(path) if !files::is_standard_output(path) => {
            save(&bundle, problem, path).context("--output")
        }
        _ => print(bundle),
    }
}

fn save(bundle: &str, problem: Problem, path: &Path) -> Result<Status> {
    let name = shown_path(path);
    let (language, foreign_extensions): (_, &[_]) = match problem {
        Problem::Cube => ("C++", &["rs"]),
        Problem::Duck => ("Rust", &["c", "cc", "cpp", "cxx", "c++"]),
    };
    ensure!(
        !has_extension(path, foreign_extensions),
        "the bundle for {problem} is in {language}, which {name} is no name for"
    );

    // A file called `main.rs` may well be the user's own work, and so may a bundle by now.
    let is_ours = |old: &[u8]| seal::is_unedited_version_of(old, bundle);
    if path.is_file() {
        let old = files::read(path)?;
        ensure!(
            old.is_empty() || is_ours(&old),
            "{name} exists and is no earlier bundle for {problem}, or has been edited; choose \
             another name"
        );
    }
    files::write(path, bundle.as_bytes(), is_ours)?;
    Ok(Status::Fine)
}

fn duck_bundle() -> String {
    let version = env!("CARGO_PKG_VERSION");
    let main = without_comment_lines(DUCK_MAIN);
    let mut duck = without_comment_lines(DUCK_ROOT);
    for (name, source) in DUCK_MODULES {
        let inline_module = format!("mod {name} {{\n{}}}\n", without_comment_lines(source));
        duck = duck.replace(&format!("mod {name};"), &inline_module);
    }

    // Without a flag rustc takes edition 2015, which needs the `extern crate`.
    format!(
        "\
// THUPC 2019 duck chess, from duckcube {version} (MIT licence). Build with `rustc -O`.
// Comments are left out to fit a judge's size limit. They are in duckcube's src/duck/.
#![allow(dead_code, unused_imports)]

extern crate core;

{main}
mod duck {{
{duck}}}
"
    )
}

/// Goes by how a line starts, so no line inside a string literal may start with `//`.
fn without_comment_lines(source: &str) -> String {
    let is_code = |line: &&str| !line.trim_start().starts_with("//");
    let code: String = source.split_inclusive('\n').filter(is_code).collect();
    code.trim_start().to_string()
}
