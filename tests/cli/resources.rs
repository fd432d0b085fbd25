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
fn a_program_that_eats_memory_is_stopped() {
    // Should it not be, this limit ends it with another verdict.
    let eater = "ulimit -v 3000000; tail /dev/zero";
    for options in ["duck --judge-limits", "duck --time-limit 60"] {
        let json = judged(report(&format!("{options} --json"), eater), "MLE");
        assert_data_eq!(
            json["reason"].as_str().unwrap(),
            "[..] was stopped at [..] MiB of memory[..]"
        );
    }
}

#[test]
fn memory_is_named_beside_another_verdict() {
    let script = "dd if=/dev/zero of=/dev/null bs=40000k count=1 2>/dev/null; exit 1";
    report("cube", script).says(1, "RE").says(1, "mind the memory too: a run took");
}

/// Has 20 MiB of its own file in memory, as a runtime has its code, and as many of heap as its first
/// argument says. Then it runs the rest of its arguments.
const RUNTIME: &str = r#"
    static CODE: &[u8] = include_bytes!("runtime-code");
    fn main() {
        let words: Vec<String> = std::env::args().collect();
        let touched: u8 = std::hint::black_box(CODE).iter().step_by(4096).fold(0, |a, b| a ^ b);
        let heap = vec![touched | 1; words[1].parse::<usize>().unwrap() << 20];
        std::thread::sleep(std::time::Duration::from_millis(50));
        std::process::Command::new(&words[2]).args(&words[3..]).status().unwrap();
        std::hint::black_box(heap);
    }
"#;

#[test]
fn a_runtimes_own_memory_is_not_held_against_the_solution() {
    fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/runtime-code"), vec![1; 20 << 20]).unwrap();
    let runtime = compiled("runtime", RUNTIME);
    let with_heap = |mebibytes: &str| {
        let mut command = duckcube("test cube --time 0 --judge-limits --");
        feed(command.arg(&runtime).args([mebibytes, BINARY, "solve", "cube"]), "")
    };
    with_heap("16").says(0, "MiB is the language runtime's own memory");
    with_heap("90").says(1, "MLE");
}

/// Uses that many seconds of CPU time.
fn burn(seconds: u32) -> String {
    format!("(ulimit -t {seconds}; while :; do :; done)")
}

#[test]
fn the_time_on_the_heaviest_input_is_measured_and_not_forecast() {
    let hardest = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/cube/most-states-1.in");
    let slow_on_one = format!("cat > $$; cmp -s $$ '{hardest}' && {}", burn(1));
    let options = "cube --time-limit 60";

    let warms_up = report(options, &format!("{slow_on_one}; solve cube $$"));
    let shown = warms_up.says(0, "One more run, on 100 of the hardest mazes: 0.").stdout;
    assert!(!shown.contains("mazes need"), "{shown}");

    let slow_on_all = format!("[ $(wc -c < $$) -gt 50000 ] && {}", burn(3));
    report(options, &format!("{slow_on_one}; {slow_on_all}; solve cube $$"))
        .says(0, "100 of the hardest mazes need at least");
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
