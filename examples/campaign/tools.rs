//! Building and calling the programs that a campaign drives.

use anyhow::{Context, Result, bail, ensure};
use duckcube::differential::Target;
use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const INSTALL_CARGO_FUZZ: &str = "cargo install cargo-fuzz --locked --version 0.13.2";
const INSTALL_COMPILER: &str =
    if cfg!(target_os = "macos") { "xcode-select --install" } else { "sudo apt-get install g++" };

pub(crate) struct Tools {
    duckcube: PathBuf,
    /// The folder of the targets' binaries.
    fuzzers: PathBuf,
    is_long: bool,
}

impl Tools {
    pub(crate) fn build(targets: &[Target], is_long: bool) -> Result<Tools> {
        let answers = |command: &mut Command| {
            command.arg("--version").output().is_ok_and(|output| output.status.success())
        };
        ensure!(answers(cargo().arg("fuzz")), "cargo-fuzz is missing; run `{INSTALL_CARGO_FUZZ}`");
        // On Windows libFuzzer's build finds Microsoft's compiler by itself.
        let compiler = env::var("CXX").unwrap_or("c++".into());
        ensure!(
            cfg!(windows) || answers(&mut Command::new(compiler.split(' ').next().unwrap_or(""))),
            "libFuzzer needs a C++ compiler; run `{INSTALL_COMPILER}`, or the like for your system"
        );

        // The binary is called directly, since `cargo run` would build it again for each new case.
        succeed(cargo().args(["build", "--bin", "duckcube"]))?;
        let own_binary = env::current_exe()?;
        let profile_dir =
            own_binary.ancestors().nth(2).context("this is not in a target folder")?;
        let host = Command::new("rustc").args(["--print", "host-tuple"]).output()?.stdout;
        let tools = Tools {
            duckcube: profile_dir.join("duckcube").with_extension(EXE_EXTENSION),
            fuzzers: target_dir(is_long).join(String::from_utf8(host)?.trim()).join("release"),
            is_long,
        };

        if targets == Target::ALL {
            tools.build_fuzzer(None)?;
        } else {
            targets.iter().try_for_each(|target| tools.build_fuzzer(Some(target.name())))?;
        }
        Ok(tools)
    }

    /// Without a name it builds them all.
    fn build_fuzzer(&self, name: Option<&str>) -> Result<()> {
        // A sanitizer needs nightly Rust, and has nothing to find in safe code. To trace
        // comparisons costs three quarters of the pace.
        let mut build = cargo();
        build.args(["fuzz", "build", "--sanitizer", "none", "--no-trace-compares"]);
        build.arg("--target-dir").arg(target_dir(self.is_long)).args(name);
        if !self.is_long {
            // After an edit this takes a tenth of the time.
            build.args(["--codegen-units", "256"]).env("CARGO_INCREMENTAL", "1");
        }
        if cfg!(target_os = "macos") {
            // There the linker would take a custom mutator for dead code.
            build.arg("--strip-dead-code=false");
        }
        succeed(&mut build)
    }

    pub(crate) fn fuzzer(&self, name: &str) -> PathBuf {
        self.fuzzers.join(name).with_extension(EXE_EXTENSION)
    }

    /// The binary by which `corpus grow` tells new code.
    pub(crate) fn reach(&self) -> Result<String> {
        self.build_fuzzer(Some("reach"))?;
        Ok(self.fuzzer("reach").display().to_string())
    }

    /// Runs `duckcube corpus`, and returns its report. A finding is no error.
    pub(crate) fn corpus(&self, arguments: &[&str]) -> Result<String> {
        let mut command = Command::new(&self.duckcube);
        let output = command.arg("corpus").args(arguments).stderr(Stdio::inherit()).output()?;
        if !matches!(output.status.code(), Some(0 | 1)) {
            bail!("`duckcube corpus {}` ended with {}", arguments.join(" "), output.status);
        }
        Ok(String::from_utf8(output.stdout)?)
    }
}

/// The two builds have different flags, and would undo each other in one folder. A long campaign
/// shares its build with `cargo fuzz run`.
fn target_dir(is_long: bool) -> PathBuf {
    Path::new(if is_long { "fuzz/target" } else { "fuzz/target/incremental" }).into()
}

fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "the build ended with {status}");
    Ok(())
}
