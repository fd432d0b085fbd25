#!/usr/bin/env python3
"""Measures the harness, for the tables of docs/testing.md.

Every mode leaves the checkout as it was. A fuzzer that is run by itself starts from an empty
folder, on one core, and its time is CPU time, so that a busy machine changes the figures little.
This needs Linux, Python 3.11 and cargo-fuzz, and cargo-mutants for `mutants`.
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
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MODELLED_TARGETS = {"duck_moves": "duck", "cube_mazes": "cube"}
# The first two are parts of the last, and spare most faults the build of the rest.
QUICKEST_TESTS_FIRST = [["--test", "properties"], ["--lib"], []]
# These make `cargo mutants` run only the test that replays the stored corpus.
STORED_CORPUS = ["--cargo-arg=--test=whole_binary", "--cargo-test-arg=the_committed_corpus_passes"]
# What `cargo mutants` calls a mutant that does not compile, fails a test, hangs, or survives.
MUTANTS_FATES = ["unviable", "caught", "timeout", "missed"]
MUTANTS_LOGS = ROOT / "target/mutants"
BUILD_FOLDERS = ["target", "fuzz/target"]
FUZZERS_FOLDERS = ["fuzz/corpus", "fuzz/artifacts"]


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
class Edit:
    """Puts `wrong` in the place of `right`."""

    file: str
    right: str
    wrong: str


@dataclass
class Fault:
    """An entry of a file such as faults.toml."""

    name: str
    # The fuzz target that is meant to find it, if any is.
    target: str | None
    edits: list[Edit]

    def faulty_files(self) -> dict[str, str]:
        """The text of each file that it changes, by name."""
        texts: dict[str, str] = {}
        for edit in self.edits:
            text = texts.get(edit.file) or (ROOT / edit.file).read_text()
            if text.count(edit.right) != 1:
                sys.exit(f"{self.name}: {edit.file} must hold {edit.right!r} exactly once")
            texts[edit.file] = text.replace(edit.right, edit.wrong)
        return texts

    @contextmanager
    def planted_in(self, copy: Path) -> Iterator[None]:
        texts = self.faulty_files()
        for name, text in texts.items():
            (copy / name).write_text(text)
        yield
        for name in texts:
            shutil.copy(ROOT / name, copy / name)


def read_faults(file: Path) -> list[Fault]:
    return [
        Fault(entry["name"], entry.get("target"), [Edit(**edit) for edit in entry["edit"]])
        for entry in tomllib.loads(file.read_text())["fault"]
    ]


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
    """Its sources are newer than its builds, so all but the dependencies are built afresh."""
    copy = scratch / "copy"
    for folder in BUILD_FOLDERS:
        if (ROOT / folder).is_dir():
            shutil.copytree(ROOT / folder, copy / folder)
    made = shutil.ignore_patterns("target", ".git", "mutants.out*")
    shutil.copytree(ROOT, copy, ignore=made, copy_function=shutil.copy, dirs_exist_ok=True)
    return copy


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


def fails_campaign(copy: Path, seed: int) -> bool:
    """Whether a plain campaign finds the core wrong, as it would in a fresh clone."""
    for folder in FUZZERS_FOLDERS:
        shutil.rmtree(copy / folder, ignore_errors=True)
    command = ["cargo", "campaign", "--seed", str(seed)]
    done = subprocess.run(command, cwd=copy, capture_output=True, text=True, check=False)
    print(done.stdout, file=sys.stderr, flush=True)
    if done.returncode not in (0, 1):
        sys.exit(f"the campaign could not run:\n{done.stderr}")
    # What it has stored would help `cargo test` with the next fault.
    shutil.rmtree(copy / "corpus")
    shutil.copytree(ROOT / "corpus", copy / "corpus")
    return done.returncode == 1


def try_plain_commands(args: argparse.Namespace, copy: Path) -> tuple[bool, str]:
    """Whether the chosen commands find the fault that is planted, and which does so first."""
    if args.cargo_test and fails_cargo_test(copy):
        return True, "`cargo test`"
    if not args.campaign:
        return False, "not found"
    reds = sum(fails_campaign(copy, seed) for seed in range(args.seed, args.seed + args.seeds))
    return reds == args.seeds, f"`cargo campaign`, under {reds} of {args.seeds} seeds"


def try_fuzzer(args: argparse.Namespace, copy: Path, fault: Fault) -> tuple[bool, str]:
    """Whether the fault's own target finds it, and how soon."""
    if fault.target is None:
        sys.exit(f"{fault.name}: it names no target, so use --cargo-test or --campaign")
    folder = Path(tempfile.mkdtemp(dir=copy.parent))
    binary = Build(copy, incremental=True).binary(fault.target, folder)
    seeds = range(args.seed, args.seed + args.seeds)
    runs = [fuzz(binary, folder / str(seed), args.seconds, seed) for seed in seeds]
    times = ", ".join(run.time_to_failure() for run in runs)
    return all(run.failed for run in runs), f"`{fault.target}`, {times}"


def measure_faults(args: argparse.Namespace, scratch: Path) -> bool:
    faults = [fault for fault in read_faults(args.file) if re.search(args.only, fault.name)]
    files = {name for fault in faults for name in fault.faulty_files()}
    if args.check:
        print(f"all {len(faults)} faults can be planted, in {len(files)} files")
        return True

    copy = copy_of_checkout(scratch)
    if args.cargo_test and fails_cargo_test(copy):
        sys.exit("`cargo test` fails without a fault, and so would seem to catch every one")
    print("| planted fault | found by |\n| --- | --- |")
    found = 0
    for fault in faults:
        with fault.planted_in(copy):
            if args.cargo_test or args.campaign:
                is_found, how = try_plain_commands(args, copy)
            else:
                is_found, how = try_fuzzer(args, copy, fault)
        print(f"| {fault.name} | {how} |", flush=True)
        found += is_found
    print(f"{found} of {len(faults)} are found")
    return found == len(faults)


def measure_example(args: argparse.Namespace, scratch: Path) -> bool:
    build = Build(fuzz_dir="examples/three_ways", rustflags="--cfg mistake")
    binary = build.binary("three_ways", scratch)
    seeds = range(args.seed, args.seed + 10)
    runs = [fuzz(binary, scratch / str(seed), args.seconds, seed) for seed in seeds]
    print("the mistake is found in", ", ".join(run.time_to_failure() for run in runs))
    return all(run.failed for run in runs)


def run_mutants(mutants: list[str], selection: list[str], logs: Path) -> dict[str, list[str]]:
    """Runs the selected tests on each mutant, and sorts the mutants by what became of them."""
    logs.mkdir(parents=True, exist_ok=True)
    command = ["cargo", "mutants", "--jobs", str(os.cpu_count()), "--output", str(logs), *selection]
    for name in mutants:
        command += ["--re", "^" + re.sub(r"([^\w\s<>])", r"\\\1", name) + "$"]
    variables = os.environ | {"PROPTEST_MAX_SHRINK_ITERS": "0"}
    variables["PROPTEST_DISABLE_FAILURE_PERSISTENCE"] = "1"
    done = subprocess.run(command, cwd=ROOT, env=variables, stdout=sys.stderr, check=False)
    # Statuses 2 and 3 say that some mutants survived or hung, which is a result and no error.
    if done.returncode not in (0, 2, 3):
        sys.exit(f"cargo mutants ended with status {done.returncode}")

    fates = {}
    for fate in MUTANTS_FATES:
        listed = (logs / f"mutants.out/{fate}.txt").read_text().splitlines()
        # It also runs the mutants that delete a field, whatever `--re` says.
        fates[fate] = [name for name in mutants if name in listed]
    if sum(map(len, fates.values())) != len(mutants):
        sys.exit(f"cargo mutants has not tried each mutant just once; see {logs}")
    return fates


def measure_mutants(args: argparse.Namespace, scratch: Path) -> bool:
    every_mutant = output(["cargo", "mutants", "--list"]).splitlines()
    mutants = random.Random(args.seed).sample(every_mutant, min(args.sample, len(every_mutant)))
    print(f"{len(mutants)} of {len(every_mutant)} mutants", flush=True)
    for tests, selection in [("corpus", STORED_CORPUS), ("cargo-test", [])]:
        if not mutants:
            break
        fates = run_mutants(mutants, selection, MUTANTS_LOGS / tests)
        counts = ", ".join(f"{len(names)} {fate}" for fate, names in fates.items())
        mutants = fates["missed"]
        print(f"{tests}: {counts}", *sorted(mutants), sep="\n  ", flush=True)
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

    faults = add_mode(
        "faults", measure_faults, 15, "plant each of faults.toml, and time the search"
    )
    faults.add_argument("--file", type=Path, default=ROOT / "fuzz/faults.toml", help="other faults")
    faults.add_argument("--seeds", type=int, default=1, help="how many seeds to try (1)")
    faults.add_argument("--check", action="store_true", help="only check that each can be planted")
    faults.add_argument("--cargo-test", action="store_true", help="run `cargo test`, not a fuzzer")
    faults.add_argument(
        "--campaign", action="store_true", help="run `cargo campaign`, if need be after that"
    )
    faults.add_argument("--only", default="", metavar="REGEX", help="only faults of such a name")

    add_mode(
        "example", measure_example, 5, "find the mistake of examples/three_ways, with 10 seeds"
    )

    mutants = add_mode("mutants", measure_mutants, 60, "try the corpus, then all tests, on mutants")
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
