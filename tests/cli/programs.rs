//! `duckcube test`, against programs that misbehave in every way we know of.

use super::{BINARY, Ran, duckcube, feed, run};
use serde_json::Value;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::thread::sleep;
use std::time::Duration;
use tempfile::{TempDir, tempdir};

/// Never reports check.
pub(super) const NO_CHECK: &str = "solve duck | sed 's/yes;no/no;no/'";

/// Tests a shell script, in which `solve` is a right solution.
pub(super) fn tester(dir: &TempDir, options: &str, script: &str) -> Command {
    let mut command = duckcube(&format!("test {options} --seed 1 -- sh -c"));
    let script = format!("solve() {{ \"$RIGHT\" solve \"$@\"; }}; {script}");
    command.arg(script).env("RIGHT", BINARY).current_dir(dir);
    command
}

pub(super) fn report(options: &str, script: &str) -> Ran {
    feed(&mut tester(&tempdir().unwrap(), &format!("{options} --time 0"), script), "")
}

/// Asserts the verdict and the status that goes with it.
#[track_caller]
pub(super) fn judged(ran: Ran, verdict: &str) -> Value {
    let json: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!(
        (json["verdict"].as_str(), ran.status),
        (Some(verdict), i32::from(verdict != "AC")),
        "{json}"
    );
    assert!(json["seed"].is_u64() && json["runs"].as_u64() > Some(0));
    // A key that is missing reads as null, and would pass for a failure without a cause.
    assert!(verdict == "AC" || json.get("cause").is_some(), "{json}");
    json
}

/// Fails if the condition does not come to hold within half a minute.
#[track_caller]
pub(super) fn wait_until(holds: impl Fn() -> bool) {
    for _ in 0..3000 {
        if holds() {
            return;
        }
        sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}

#[track_caller]
fn assert_gone(pid_file: &Path) {
    let pids = fs::read_to_string(pid_file).unwrap();
    assert!(!pids.is_empty());
    for pid in pids.split_whitespace() {
        let alive =
            Command::new("sh").args(["-c", "kill -0 $0 2>/dev/null", pid]).status().unwrap();
        assert!(!alive.success(), "process {pid} was left behind");
    }
}

#[test]
fn a_right_program_is_never_blamed() {
    for script in [
        "solve duck",
        "solve duck | awk '{ printf \"%s \\r\\n\", $0 }'; echo; echo",
        "printf %s \"$(solve duck)\"",
        // Far more than a pipe holds, on both streams.
        "head -c 300000 /dev/zero >&2; solve duck; yes '' | head -c 300000",
    ] {
        judged(report("duck --json", script), "AC");
    }
    // An absolute path is used as it is, and generated inputs follow the corpus.
    let json = judged(
        feed(
            duckcube("test cube --json --seed 1 --time 0.5 --").args([BINARY, "solve", "cube"]),
            "",
        ),
        "AC",
    );
    assert!(json["cpu_seconds"].is_f64() && json["memory_limit_bytes"] == 32 << 20);
}

#[test]
fn a_wrong_answer_is_shrunk_saved_and_explained() {
    let dir = tempdir().unwrap();
    let json = judged(feed(&mut tester(&dir, "duck --json --save w.in", NO_CHECK), ""), "WA");
    let field = |name: &str| json[name].as_str().unwrap();
    assert_eq!(fs::read_to_string(dir.path().join("w.in")).unwrap(), field("input"));
    assert!(field("input").lines().count() <= 10);
    assert_eq!(run("solve duck", field("input")).fine(), field("expected"));
    assert_eq!(field("actual"), field("expected").replace("yes;no", "no;no"));
    assert!(field("reason").ends_with("so this is check"));
    report("duck --save w.in", NO_CHECK)
        .says(1, "Likely cause: check is never reported")
        .says(1, " < w.in\nKeep it:    duckcube corpus add duck w.in\n");
    let refused = report("duck --save missing/w.in", NO_CHECK).says(2, "cannot write missing/w.in");
    assert_eq!(refused.stdout, "");
}

#[test]
#[ignore = "slow"]
fn one_seed_gives_one_witness() {
    let witness = |jobs: u8| {
        let script = "cat > $$; [ $(wc -l < $$) -gt 60 ] && exit 3; solve duck $$";
        judged(report(&format!("duck --json --jobs {jobs}"), script), "RE")["input"].clone()
    };
    assert_eq!(witness(1), witness(3));
}

#[test]
fn a_wrong_maze_is_shown_with_its_solution_and_cause() {
    report("cube", "solve cube | sed 's/^3$/4/'")
        .says(1, "  start     1 ")
        .says(1, "Why: 3 presses drop both balls");
    report("cube", "solve cube | sed 's/ ,/,/g'")
        .says(1, "only spacing differs")
        .says(1, "Likely cause: the Sorry line is misspelt");
    // State left over from the first maze needs two to show.
    report("cube", "solve cube | sed '2s/.*/0/'")
        .says(1, "Input (2 mazes")
        .says(1, "Observed: maze 2 passes alone");
}

#[test]
fn odd_output_is_a_wrong_answer_and_is_escaped() {
    report("duck", "solve duck | tr i I").says(1, "only upper and lower case");
    report("duck", "solve duck; echo done").says(1, "too many lines");
    // It never reads its input.
    report("cube", "exec <&-").says(1, "the output ends too early");
    report("duck", "echo cannot open duck.in").says(1, "seems not to read standard input");
    let garbage = "printf '\\377\\033[2J\\302\\233'; head -c 200000 /dev/zero | tr '\\0' x";
    for options in ["cube", "cube --json"] {
        let shown = report(options, garbage).says(1, "WA").stdout;
        assert!(
            !shown.contains(['\x1b', '\u{9b}'])
                && shown.contains('\u{fffd}')
                && shown.len() < 70_000
        );
    }
}

#[test]
fn a_crash_is_a_runtime_error_even_with_right_output() {
    report("duck", "solve duck; seq 5000 >&2; exit 7")
        .says(1, "RE")
        .says(1, "exit status: 7")
        .says(1, "  5000\n");
    report("cube", "kill -SEGV $$").says(1, "SIGSEGV");
}

#[test]
#[ignore = "slow"]
fn endless_output_is_cut_off() {
    judged(report("duck --json", "yes"), "OLE");
    let json = judged(report("duck --json --time-limit 0.3", "yes >&2"), "TLE");
    assert!(json["reason"].as_str().unwrap().contains("needs at least 0.3 s"), "{json}");
}

#[test]
#[ignore = "slow"]
fn a_sleeper_times_out_and_takes_its_children_along() {
    let dir = tempdir().unwrap();
    let escape = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!("trap '' TERM INT; {escape} sleep 60 & echo $$ $! >> pids; sleep 60");
    judged(feed(&mut tester(&dir, "duck --json --time-limit 0.5", &script), ""), "TLE");
    assert_gone(&dir.path().join("pids"));
}

#[test]
fn a_time_out_that_does_not_recur_alone_is_forgiven() {
    judged(
        report("duck --json --time-limit 2", "mkdir once 2>/dev/null && sleep 60; solve duck"),
        "AC",
    );
}

#[test]
fn children_that_hold_the_pipe_are_ended() {
    let escapes: &[&str] = if cfg!(target_os = "linux") { &["", "setsid"] } else { &[""] };
    for escape in escapes {
        let dir = tempdir().unwrap();
        let script = format!("{escape} sleep 60 & echo $! >> pids; solve duck");
        judged(feed(&mut tester(&dir, "duck --json --time 0", &script), ""), "AC");
        assert_gone(&dir.path().join("pids"));
    }
}

/// Interrupts the tester once the script has written `pids`.
fn interrupted(signal: &str, script: &str) -> Ran {
    let dir = tempdir().unwrap();
    let mut command = tester(&dir, "duck --json --time-limit 60", script);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let pids = dir.path().join("pids");
    wait_until(|| !fs::read(&pids).unwrap_or_default().is_empty());
    assert!(
        Command::new("sh")
            .arg("-c")
            .arg(format!("kill -{signal} {}", child.id()))
            .status()
            .unwrap()
            .success()
    );
    let ran = child.wait_with_output().unwrap().into();
    assert_gone(&pids);
    ran
}

#[test]
fn ctrl_c_leaves_nothing_running() {
    // The tests may run under nohup. A signal that has a handler here is not ignored in a child.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::default()).unwrap();
    for signal in ["INT", "TERM", "QUIT", "HUP"] {
        interrupted(signal, "sleep 60 & echo $$ $! >> pids; wait").says(2, "interrupted");
    }
}

#[test]
fn ctrl_c_while_shrinking_keeps_the_best_so_far() {
    // It is wrong on line 20, and hangs on the input cut down to that line.
    let script = "cat > $$; [ $(head -n 1 $$) = 20 ] && echo $$ >> pids && sleep 60; \
        solve duck $$ | sed '20s/^/x/'";
    let json = judged(interrupted("INT", script), "WA");
    assert!(json["input"].as_str().unwrap().lines().count() > 21 && json["cause"].is_null());
    assert_eq!(json["notes"][0], "shrinking was cut short by a signal, such as Ctrl-C");
}

#[test]
fn a_program_that_cannot_start_is_no_finding() {
    run("test duck -- ./missing", "").says(2, "cannot start ./missing");
    run("test duck -- Cargo.toml", "").says(2, "did you mean ./Cargo.toml?");
    run("test duck -- ./Cargo.toml", "").says(2, "compile it");
}

#[test]
fn a_finding_keeps_its_status_when_nobody_reads_it() {
    let (reader, closed) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(
        tester(&tempdir().unwrap(), "duck", "exit 1").stdout(closed).status().unwrap().code(),
        Some(1)
    );
}
