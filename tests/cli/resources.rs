//! `duckcube test` and the time, memory and processes of a program: it reports what it measured,
//! and is safe to leave running.

use super::planted::compiled;
use super::programs::{judged, report, tester, wait_until};
use super::{BINARY, Ran, duckcube, feed};
use snapbox::assert_data_eq;
use std::fs;
use std::process::{Command, Stdio};
use tempfile::tempdir;

/// The tester's command, started by a shell that has run `setup` first.
fn after_setup(setup: &str, tester: &Command) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup}; exec \"$@\""), "sh", BINARY]).args(tester.get_args());
    shell.env("RIGHT", BINARY).current_dir(tester.get_current_dir().unwrap());
    shell
}

#[test]
fn a_full_disk_is_our_trouble_and_no_verdict() {
    let dir = tempdir().unwrap();
    // A limit on the size of files stands for the full disk, once its signal is ignored.
    let no_room_for_the_input = ("trap '' XFSZ; ulimit -f 0", "solve duck");
    let no_room_for_the_report = ("trap '' XFSZ", "prlimit --pid $PPID --fsize=0; solve duck");
    for (setup, script) in [no_room_for_the_input, no_room_for_the_report] {
        feed(&mut after_setup(setup, &tester(&dir, "duck", script)), "")
            .says(2, "cannot write a temporary file in")
            .says(2, "File too large");
    }
}

#[test]
fn a_child_may_finish_the_output_after_the_program_has_ended() {
    let script = "cat > $$; { sleep 0.03; solve duck $$; } &";
    judged(report("duck --json", script), "AC");
}

#[test]
fn a_crash_shows_the_last_lines_of_any_amount_of_standard_error() {
    report("duck", "yes | head -c 17000000 >&2; echo the end >&2; exit 1").says(1, "  the end\n");
}

#[test]
fn a_stack_smaller_than_the_judges_is_noted() {
    let dir = tempdir().unwrap();
    let mut command = after_setup("ulimit -s 8192", &tester(&dir, "duck", "kill -SEGV $$"));
    feed(&mut command, "").says(1, "a stack of only 8.0 MiB");
}

#[test]
#[ignore = "slow"]
fn a_program_that_eats_memory_is_stopped() {
    // Should it not be, this limit ends it with another verdict.
    let eater = "ulimit -v 3000000; tail /dev/zero";
    for options in ["duck --judge-limits", "duck --time-limit 60"] {
        let json = judged(report(&format!("{options} --json"), eater), "MLE");
        assert_data_eq!(
            json["reason"].as_str().unwrap(),
            "the program needs at least [..] MiB, where it was stopped[..]"
        );
    }
}

#[test]
fn memory_is_named_beside_another_verdict() {
    let script = "dd if=/dev/zero of=/dev/null bs=40000k count=1 2>/dev/null; exit 1";
    report("cube", script).says(1, "RE").says(1, "mind the memory too: a run took");
}

/// Fills as many MiB as its first argument says, with the data that its file holds or on the heap.
/// Then it runs the rest of its arguments.
const FILLER: &str = r#"
    static TABLE: &[u8] = include_bytes!("table");
    fn main() {
        let words: Vec<String> = std::env::args().collect();
        let bytes = words[1].parse::<usize>().unwrap() << 20;
        let pages = std::hint::black_box(TABLE).iter().take(bytes).step_by(4096);
        let heap = vec![pages.fold(0, |a, b| a ^ b) | 1; bytes.saturating_sub(TABLE.len())];
        std::process::Command::new(&words[2]).args(&words[3..]).status().unwrap();
        std::hint::black_box(heap);
    }
"#;

#[test]
#[ignore = "slow"]
fn only_a_languages_runtime_gets_more_memory() {
    fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/table"), vec![1; 40 << 20]).unwrap();
    let native = compiled("filler", FILLER);
    let runtime = native.with_file_name("node");
    fs::copy(&native, &runtime).unwrap();
    for (program, mebibytes, verdict) in
        [(&native, "40", "MLE"), (&runtime, "40", "AC"), (&runtime, "100", "MLE")]
    {
        let mut command = duckcube("test cube --json --time 0 --");
        judged(feed(command.arg(program).args([mebibytes, BINARY, "solve", "cube"]), ""), verdict);
    }
}

#[test]
fn pages_that_processes_share_count_once() {
    // The shell holds 6 MB, and then waits for eight copies of itself.
    let script = "big=$(head -c 6000000 /dev/zero | tr '\\0' x); \
        for copy in 1 2 3 4 5 6 7 8; do (sleep 0.05; :) & done; wait; solve cube";
    judged(report("cube --json --time-limit 60", script), "AC");
}

#[test]
fn under_nohup_a_hangup_is_ignored() {
    let dir = tempdir().unwrap();
    let script = "[ -e sent ] || { touch sent; kill -HUP $TESTER; }; solve duck";
    let tester = tester(&dir, "duck --json --time 0", script);
    judged(feed(&mut after_setup("trap '' HUP; export TESTER=$$", &tester), ""), "AC");
}

#[test]
fn nothing_outlives_a_tester_that_is_killed() {
    let dir = tempdir().unwrap();
    let script = "setsid sleep 60 & echo $$ $! > new; mv new pids; sleep 60";
    let mut command = tester(&dir, "duck --time-limit 60", script);
    let mut tester = command.env("TMPDIR", dir.path()).stdout(Stdio::null()).spawn().unwrap();

    let pids = dir.path().join("pids");
    wait_until(|| pids.exists());
    let files_while_running = fs::read_dir(&dir).unwrap().count();
    tester.kill().unwrap();
    tester.wait().unwrap();

    for pid in fs::read_to_string(&pids).unwrap().split_whitespace() {
        wait_until(|| !fs::exists(format!("/proc/{pid}")).unwrap());
    }
    // No file of ours has a name while the program runs, so none can be left behind.
    assert_eq!(files_while_running, 1);
    assert_eq!(fs::read_dir(&dir).unwrap().count(), 1);
}

#[test]
fn a_command_in_quotes_gets_a_hint() {
    let start = |name| -> Ran { feed(duckcube("test cube --").arg(name), "") };
    start("java Main").says(2, "drop the quotes");
    start("./a.out | tee log").says(2, "put sh -c before it");
}
