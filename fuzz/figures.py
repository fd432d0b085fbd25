#!/usr/bin/env python3
"""Measures the fuzzers, for the tables of docs/testing.md.

Every run starts from an empty folder, on one core, and leaves the checkout as it was. Time is CPU
time, so that a busy machine changes the figures little. It needs Linux, Python 3.11 and cargo-fuzz,
cargo-mutants for `mutants`, and for `lines` the LLVM tools of rustc's own version.
"""

import argparse
import json
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MODELLED_TARGETS = {"duck_moves": "duck", "cube_mazes": "cube"}
QUICKEST_TESTS_FIRST = [["--test", "properties"], ["--test", "differential"], []]
CORE = ("cube", "duck", "judge")


@dataclass
class Build:
    """How to build a fuzz target. The defaults are the documented command's."""

    root: Path = ROOT
    fuzz_dir: str = "fuzz"
    rustflags: str = ""
    # Incremental builds make a planted fault quick to compile, and its fuzzer a little slower.
    incremental: bool = False

    def binary(self, target: str, folder: Path) -> Path:
        """Builds a target, and returns a copy in `folder` that a later build leaves alone."""
        directory = self.root / self.fuzz_dir / "target"
        command = ["cargo", "fuzz", "build", "-s", "none", "--no-trace-compares"]
        command += ["--fuzz-dir", self.fuzz_dir]
        command += ["--target-dir", str(directory)]
        variables = {"RUSTFLAGS": self.rustflags}
        if self.incremental:
            command += ["--codegen-units", "256"]
            variables["CARGO_INCREMENTAL"] = "1"
        output([*command, target], self.root, variables)
        host = output(["rustc", "--print", "host-tuple"]).strip()
        return Path(shutil.copy(directory / host / "release" / target, folder))


@dataclass
class Run:
    """What became of one run of a fuzzer."""

    failed: bool
    cpu_seconds: float

    def time_to_failure(self) -> str:
        return f"{self.cpu_seconds:.1f} s" if self.failed else "not found"


@dataclass
class Fault:
    """An entry of faults.toml."""

    name: str
    target: str
    file: str
    right: str
    wrong: str

    def planted(self) -> str:
        """The text of its file, with the fault in it."""
        text = (ROOT / self.file).read_text()
        if text.count(self.right) != 1:
            sys.exit(f"fuzz/faults.toml: {self.file} must hold {self.right!r} exactly once")
        return text.replace(self.right, self.wrong)


def output(command: list[str], root: Path = ROOT, variables: dict[str, str] | None = None) -> str:
    """Runs a command that must succeed."""
    environment = os.environ | (variables or {})
    done = subprocess.run(
        command, cwd=root, env=environment, capture_output=True, text=True, check=False
    )
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def copy_of_checkout(scratch: Path) -> Path:
    built = shutil.ignore_patterns("target", ".git", "mutants.out*", "artifacts")
    return shutil.copytree(ROOT, scratch / "copy", ignore=built)


def cpu_seconds_of(pid: int) -> float:
    fields_after_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user_ticks, system_ticks = fields_after_name[11:13]
    return (int(user_ticks) + int(system_ticks)) / os.sysconf("SC_CLK_TCK")


def fuzz(binary: Path, folder: Path, seconds: int, seed: int) -> Run:
    """Runs a fuzzer until it fails, or has used that much CPU time."""
    folder.mkdir(parents=True, exist_ok=True)
    flags = [f"-seed={seed}", "-timeout=20", f"-artifact_prefix={folder}-"]
    process = subprocess.Popen([binary, folder, *flags], stderr=subprocess.DEVNULL)
    used = 0.0
    while process.poll() is None:
        used = cpu_seconds_of(process.pid)
        if used >= seconds:
            # This asks libFuzzer to end with status 0.
            process.send_signal(signal.SIGUSR1)
            process.wait()
        time.sleep(0.05)
    return Run(process.returncode != 0, used)


def measure_exposure(args: argparse.Namespace, scratch: Path) -> bool:
    for target, problem in MODELLED_TARGETS.items():
        folder = scratch / "kept" / target
        if fuzz(Build().binary(target, scratch), folder, args.seconds, args.seed).failed:
            sys.exit(f"{target} found a failure, which `cargo campaign` would store")
        coverage = ["cargo", "run", "--quiet", "--", "corpus", "coverage", problem, "--json"]
        report = json.loads(output([*coverage, str(folder)]))
        total = report["faults_total"]
        print(f"{target} exposes {total - len(report['faults_missed'])} of {total}", flush=True)
    return True


def fails_cargo_test(copy: Path) -> bool:
    """Whether `cargo test` fails. Its quickest parts come first."""
    for part in QUICKEST_TESTS_FIRST:
        output(["cargo", "test", "--no-run", *part], copy)
        # A failure is all that is wanted, so it need not be shrunk.
        variables = os.environ | {"PROPTEST_MAX_SHRINK_ITERS": "0"}
        done = subprocess.run(
            ["cargo", "test", *part], cwd=copy, env=variables, capture_output=True, check=False
        )
        # A failure is recorded there, and would be tried first on the next fault.
        (copy / "tests/properties.proptest-regressions").unlink(missing_ok=True)
        if done.returncode != 0:
            return True
    return False


def measure_faults(args: argparse.Namespace, scratch: Path) -> bool:
    entries = tomllib.loads(args.file.read_text())["fault"]
    faults = [Fault(**entry) for entry in entries]
    faults = [fault for fault in faults if re.search(args.only, fault.name)]
    texts = [fault.planted() for fault in faults]
    if args.check:
        print(f"all {len(faults)} faults can be planted")
        return True

    copy = copy_of_checkout(scratch)
    if args.cargo_test:
        # Otherwise a test that fails anyway would seem to catch every fault.
        output(["cargo", "test"], copy)
    print("| planted fault | target | found in |\n| --- | --- | ---: |")
    are_all_found = True
    for number, (fault, text) in enumerate(zip(faults, texts, strict=True)):
        (copy / fault.file).write_text(text)
        if args.cargo_test:
            is_found = fails_cargo_test(copy)
            row = f"`cargo test` | {'found' if is_found else 'not found'}"
        else:
            binary = Build(copy, incremental=True).binary(fault.target, scratch)
            seeds = range(args.seed, args.seed + args.seeds)
            runs = [fuzz(binary, scratch / f"{number}-{it}", args.seconds, it) for it in seeds]
            is_found = all(run.failed for run in runs)
            row = f"`{fault.target}` | {', '.join(run.time_to_failure() for run in runs)}"
        (copy / fault.file).write_text((ROOT / fault.file).read_text())
        print(f"| {fault.name} | {row} |", flush=True)
        are_all_found &= is_found
    return are_all_found


def measure_example(args: argparse.Namespace, scratch: Path) -> bool:
    build = Build(fuzz_dir="examples/three_ways", rustflags="--cfg mistake")
    binary = build.binary("three_ways", scratch)
    seeds = range(args.seed, args.seed + 10)
    runs = [fuzz(binary, scratch / str(seed), args.seconds, seed) for seed in seeds]
    print("the mistake is found in", ", ".join(run.time_to_failure() for run in runs))
    return all(run.failed for run in runs)


def measure_mutants(args: argparse.Namespace, scratch: Path) -> bool:
    # .cargo/mutants.toml says what is mutated, and that the replay is the only test.
    copy = copy_of_checkout(scratch)
    every_mutant = output(["cargo", "mutants", "--list"], copy).splitlines()
    sample = random.Random(args.seed).sample(every_mutant, min(args.sample, len(every_mutant)))
    print(f"{len(sample)} of {len(every_mutant)} mutants", flush=True)
    command = ["cargo", "mutants", "--in-place", "--output", str(ROOT)]
    for name in sample:
        command += ["--re", "^" + re.sub(r"([^\w\s<>])", r"\\\1", name) + "$"]
    variables = os.environ | {"FUZZ_CORPUS": str(ROOT / "fuzz/corpus")}
    status = subprocess.run(command, cwd=copy, env=variables, check=False).returncode
    # Statuses 2 and 3 say that some mutants survived or hung, which is a result and no error.
    return status in (0, 2, 3)


def measure_lines(args: argparse.Namespace, scratch: Path) -> bool:
    target_dir = ROOT / "target/lines"
    variables = {"RUSTFLAGS": "-C instrument-coverage"}
    variables["LLVM_PROFILE_FILE"] = str(scratch / "build-%p.profraw")
    build = ["cargo", "build", "--config", "profile.dev.opt-level=0", "--target-dir"]
    output([*build, str(target_dir)], ROOT, variables)

    binary, raw, merged = str(target_dir / "debug/duckcube"), scratch / "raw", scratch / "merged"
    output([binary, "corpus", "check"], ROOT, {"LLVM_PROFILE_FILE": str(raw)})
    output(["llvm-profdata", "merge", str(raw), "-o", str(merged)])
    report = output(["llvm-cov", "export", "-format=lcov", f"-instr-profile={merged}", binary])

    # The report has a record for each file, with an entry `DA:LINE,COUNT` for each line of code.
    counts_by_module: dict[str, dict[tuple[Path, int], int]] = {module: {} for module in CORE}
    for record in report.split("SF:")[1:]:
        path = Path(record.partition("\n")[0])
        if path.parent.parent == ROOT / "src" and path.parent.name in CORE:
            for number, count in re.findall(r"\nDA:(\d+),(\d+)", record):
                counts_by_module[path.parent.name][path.relative_to(ROOT), int(number)] = int(count)

    for module, counts in counts_by_module.items():
        missed = [place for place, count in counts.items() if count == 0]
        print(f"{module}: {len(counts) - len(missed)} of {len(counts)} lines")
        for path, line in missed:
            print(f"  {path}:{line}: {(ROOT / path).read_text().splitlines()[line - 1].strip()}")
    return True


Measure = Callable[[argparse.Namespace, Path], bool]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    modes = parser.add_subparsers(required=True)

    def add_mode(name: str, measure: Measure, seconds: int, what: str) -> argparse.ArgumentParser:
        mode = modes.add_parser(name, help=what, description=what)
        mode.add_argument("--seconds", type=int, default=seconds, help=f"of each run ({seconds})")
        mode.add_argument("--seed", type=int, default=1, help="of the random choices (1)")
        mode.set_defaults(measure=measure)
        return mode

    add_mode("exposed", measure_exposure, 10, "count the modelled faults that a fuzzer exposes")
    add_mode("lines", measure_lines, 1, "list the lines of the core that the corpus does not reach")

    faults = add_mode(
        "faults", measure_faults, 15, "plant each of faults.toml, and time the search"
    )
    faults.add_argument("--file", type=Path, default=ROOT / "fuzz/faults.toml", help="other faults")
    faults.add_argument("--seeds", type=int, default=1, help="how many seeds to try (1)")
    faults.add_argument("--check", action="store_true", help="only check that each can be planted")
    faults.add_argument("--cargo-test", action="store_true", help="run `cargo test`, not a fuzzer")
    faults.add_argument("--only", default="", metavar="REGEX", help="only faults of such a name")

    add_mode(
        "example", measure_example, 5, "find the mistake of examples/three_ways, with 10 seeds"
    )

    mutants = add_mode("mutants", measure_mutants, 60, "replay what a campaign has kept on mutants")
    mutants.add_argument("--sample", type=int, default=200, help="how many mutants (200)")

    args = parser.parse_args()
    if args.seconds < 1:
        parser.error("--seconds must be 1 or more")
    return args


def main() -> None:
    args = parse_arguments()
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if args.measure(args, Path(scratch)) else 1)


if __name__ == "__main__":
    main()
