#!/usr/bin/env python3
"""Prints the fuzzing tables of docs/testing.md. Needs Python 3.11 and cargo-fuzz.

Every run starts from an empty scratch folder, on one core, and leaves the checkout as it was.
"""
import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGETS = sorted(path.stem for path in (ROOT / "fuzz/fuzz_targets").glob("*.rs"))
FAULTS = tomllib.loads((ROOT / "fuzz/faults.toml").read_text())["fault"]


def output(command: list[str], root: Path = ROOT, **env: str) -> str:
    done = subprocess.run(command, cwd=root, env=os.environ | env, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def build(root: Path, target: str, scratch: Path, sanitize: bool = False) -> Path:
    """Returns a copy of the target's binary, which a later build leaves alone."""
    cargo = ["cargo", "+nightly"] if sanitize else ["cargo"]
    directory = root / "fuzz/target" / ("address" if sanitize else "")
    sanitizer = "address" if sanitize else "none"
    output([*cargo, "fuzz", "build", "-s", sanitizer, "--target-dir", str(directory), target], root)
    host = output(["rustc", "--print", "host-tuple"]).strip()
    return Path(shutil.copy(directory / host / "release" / target, scratch))


def fuzz(binary: Path, folder: Path, seconds: int, seed: int) -> tuple[bool, str]:
    """Returns whether it found a failure, and its log."""
    folder.mkdir(parents=True, exist_ok=True)
    flags = [f"-max_total_time={seconds}", f"-seed={seed}", "-timeout=20", "-print_final_stats=1"]
    if binary.name.endswith(("text", "fen")):
        flags.append(f"-dict={ROOT}/fuzz/text.dict")
    done = subprocess.run([binary, folder, *flags], cwd=binary.parent, capture_output=True)
    return done.returncode != 0, done.stderr.decode(errors="replace")


def run_targets(args: argparse.Namespace, scratch: Path) -> bool:
    folders = args.keep.resolve() if args.keep else scratch / "corpus"
    if args.seeded:
        output(["cargo", "run", "--quiet", "--", "corpus", "seed", str(folders)])
    binaries = [build(ROOT, target, scratch, args.sanitize) for target in args.target or TARGETS]
    print("| target | runs | a second | compared | faults exposed |\n| --- | ---: | ---: | ---: | ---: |")
    for binary in binaries:
        target = binary.name
        failed, log = fuzz(binary, folders / target, args.seconds, args.seed)
        if failed:
            print(f"{target} found a failure:\n{log[-4000:]}", file=sys.stderr)
            return False
        runs = int(re.findall(r"number_of_executed_units: (\d+)", log)[-1])
        tallies = re.findall(r"compared (\d+) (\w+)", log)
        compared = f"{int(tallies[-1][0]):,} {tallies[-1][1]}" if tallies else ""
        exposed = ""
        if target in ("duck_moves", "cube_mazes"):
            test = ["cargo", "test", "--lib", "--", "--ignored", "--nocapture", "fuzzers_folder"]
            report = output(test, FUZZ_CORPUS=str(folders), FUZZ_TARGET=target)
            exposed = re.findall(r"exposed (\d+ of \d+)", report)[-1]
            print(re.findall(r"hidden: (.*)", report)[-1], file=sys.stderr)
        print(f"| `{target}` | {runs:,} | {runs // args.seconds:,} | {compared} | {exposed} |", flush=True)
    return True


def planted(fault: dict[str, str]) -> str:
    """The text of the fault's file, with the fault in it."""
    text = (ROOT / fault["file"]).read_text()
    if text.count(fault["right"]) != 1:
        sys.exit(f"fuzz/faults.toml: {fault['file']} must hold {fault['right']!r} exactly once")
    return text.replace(fault["right"], fault["wrong"])


def run_faults(args: argparse.Namespace, scratch: Path) -> bool:
    faults = [(fault, planted(fault)) for fault in FAULTS if fault["target"] in (args.target or TARGETS)]
    if args.check:
        print(f"all {len(faults)} faults can be planted")
        return True
    copy = scratch / "copy"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns("target", ".git", "mutants.out*"))
    print("| planted fault | target | found in |\n| --- | --- | ---: |")
    all_found = True
    for number, (fault, text) in enumerate(faults):
        (copy / fault["file"]).write_text(text)
        binary = build(copy, fault["target"], scratch)
        shutil.copyfile(ROOT / fault["file"], copy / fault["file"])
        started = time.monotonic()
        found, _ = fuzz(binary, scratch / str(number), args.seconds, args.seed)
        result = f"{time.monotonic() - started:.1f} s" if found else "not found"
        print(f"| {fault['name']} | `{fault['target']}` | {result} |", flush=True)
        all_found &= found
    return all_found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    modes = parser.add_subparsers(required=True)
    targets = modes.add_parser("targets", help="run each target, and say how far it got")
    targets.add_argument("--seeded", action="store_true", help="start from `duckcube corpus seed`")
    targets.add_argument("--sanitize", action="store_true", help="use AddressSanitizer (nightly Rust)")
    targets.add_argument("--keep", type=Path, metavar="DIR", help="fuzz in DIR/TARGET, and keep it")
    faults = modes.add_parser("faults", help="plant each of faults.toml in a copy, and time the search")
    faults.add_argument("--check", action="store_true", help="only check that each can be planted")
    for mode, run in [(targets, run_targets), (faults, run_faults)]:
        mode.add_argument("--seconds", type=int, default=60, help="for each run (default 60)")
        mode.add_argument("--seed", type=int, default=1, help="libFuzzer's (default 1)")
        mode.add_argument("--target", action="append", choices=TARGETS, help="only this one; may repeat")
        mode.set_defaults(run=run)
    args = parser.parse_args()
    if args.seconds < 1:
        parser.error("--seconds must be 1 or more")
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if args.run(args, Path(scratch)) else 1)


if __name__ == "__main__":
    main()
