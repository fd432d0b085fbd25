//! Building the programs in `fuzz/`. All paths are relative to the root of a checkout.

use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

const INSTALL_CARGO_FUZZ: &str = "cargo install cargo-fuzz --locked --version 0.13.2";
const INSTALL_COMPILER: &str =
    if cfg!(target_os = "macos") { "xcode-select --install" } else { "sudo apt-get install g++" };

/// The README's `cargo fuzz run` has the same flags and this folder, so the two share a build.
const FUZZERS_DIR: &str = "fuzz/target";
const REACH_DIR: &str = "fuzz/target/reach";
const REACH_MANIFEST: &str = "fuzz/reach/Cargo.toml";
const INSTRUMENTING_RUSTC: &str = "fuzz/reach/instrument";

/// The name of every target that cargo-fuzz knows.
pub(super) fn fuzzer_names() -> Result<Vec<String>> {
    ensure_checkout()?;
    let is_installed = answers(cargo().arg("fuzz"));
    ensure!(is_installed, "cargo-fuzz is missing; run `{INSTALL_CARGO_FUZZ}`");
    Ok(output(cargo().args(["fuzz", "list"]))?.lines().map(String::from).collect())
}

/// Builds one target, or else all, and returns the folder of the binaries.
pub(super) fn fuzzers(only: Option<&str>) -> Result<PathBuf> {
    let compiler = env::var("CXX").unwrap_or("c++".into());
    ensure!(
        answers(&mut Command::new(compiler.split(' ').next().unwrap_or_default())),
        "libFuzzer needs a C++ compiler; run `{INSTALL_COMPILER}`, or the like for your system"
    );

    let host = host()?;
    let mut build = cargo();
    // A sanitizer needs nightly Rust, and has nothing to find in safe code. To trace comparisons
    // costs three quarters of the pace, and an incremental build would cost half.
    build.args(["fuzz", "build", "--sanitizer", "none", "--no-trace-compares"]).args(only);
    // Left alone, a prebuilt cargo-fuzz would build for musl, as it was built itself.
    build.args(["--target", &host, "--target-dir", FUZZERS_DIR]);
    if cfg!(target_os = "macos") {
        // There the linker would take a custom mutator for dead code.
        build.arg("--strip-dead-code=false");
    }
    output(&mut build)?;
    Ok(Path::new(FUZZERS_DIR).join(host).join("release"))
}

/// Builds the two programs in `fuzz/reach`, and returns the folder of their binaries.
pub(super) fn reach_tools() -> Result<PathBuf> {
    ensure!(cfg!(unix), "the source that inputs reach cannot be measured on Windows");
    ensure_checkout()?;
    let host = host()?;
    let mut build = cargo();
    // It is quiet, because the fuzzers' build may be drawing its progress at the same time.
    build.args(["build", "--release", "--quiet", "--locked", "--manifest-path", REACH_MANIFEST]);
    build.args(["--target", &host, "--target-dir", REACH_DIR]);
    output(build.env("RUSTC_WRAPPER", path::absolute(INSTRUMENTING_RUSTC)?))?;
    Ok(Path::new(REACH_DIR).join(host).join("release"))
}

fn ensure_checkout() -> Result<()> {
    let is_checkout = Path::new(REACH_MANIFEST).is_file();
    ensure!(is_checkout, "this builds from duckcube's source, so run it in the root of a clone");
    Ok(())
}

fn host() -> Result<String> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    Ok(output(Command::new(rustc).args(["--print", "host-tuple"]))?.trim().into())
}

fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn answers(command: &mut Command) -> bool {
    command.arg("--version").output().is_ok_and(|output| output.status.success())
}

/// What a command prints that must succeed. Its progress and its errors go to the user.
pub(super) fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let done = command.stderr(Stdio::inherit()).output();
    let done = done.with_context(|| format!("cannot start {name}"))?;
    ensure!(done.status.success(), "{name} ended with {}", done.status);
    Ok(String::from_utf8(done.stdout)?)
}
