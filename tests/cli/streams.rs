//! Terminals, pipes, endless input and memory.

use super::{Ran, duckcube};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// Starts the binary with a pipe on each of its three streams.
fn piped(arguments: &str) -> Child {
    duckcube(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The two ends of a pseudo-terminal.
struct Terminal {
    /// The keyboard and the screen.
    user: File,
    program: File,
}

impl Terminal {
    fn open() -> Terminal {
        let pair = nix::pty::openpty(None, None).unwrap();
        Terminal { user: pair.master.into(), program: pair.slave.into() }
    }
}

#[test]
fn a_terminal_gets_each_answer_at_once_and_needs_no_end_of_file() {
    for arguments in ["solve duck", "solve duck --reference"] {
        let Terminal { user: mut keyboard, program: stdin } = Terminal::open();
        let mut child = duckcube(arguments).stdin(stdin).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (typed, answer) in
            [("2\n0 0 1 0\n", "red car;NA;no;no"), ("0 0\n1 0\n", "Invalid command")]
        {
            keyboard.write_all(typed.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

/// The line is shorter than the byte order mark that a decoder would wait for.
#[test]
fn a_typed_count_of_zero_ends_the_run() {
    for arguments in ["solve duck", "solve cube", "explain duck"] {
        let Terminal { user: mut keyboard, program: stdin } = Terminal::open();
        let mut child = duckcube(arguments).stdin(stdin).spawn().unwrap();
        keyboard.write_all(b"0\n").unwrap();

        let deadline = Instant::now() + Duration::from_secs(30);
        while child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "{arguments} is waiting for more");
            thread::sleep(Duration::from_millis(10));
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn colour_is_for_terminals_and_honours_no_color() {
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let Terminal { user: mut screen, program: stdout } = Terminal::open();
        let mut command = duckcube("explain cube corpus/cube/readme-example.in");
        command.env("NO_COLOR", no_color).env("TERM", "xterm").env_remove("CLICOLOR");
        assert!(command.stdout(stdout).status().unwrap().success());

        let mut shown = [0; 300];
        screen.read_exact(&mut shown).unwrap();
        assert_eq!(shown.contains(&0x1b), is_coloured);
    }
}

#[test]
fn a_job_that_can_take_long_shows_progress_on_a_terminal() {
    let dir = tempfile::tempdir().unwrap();
    std::fs::copy("corpus/cube/readme-example.in", dir.path().join("1.in")).unwrap();
    for (arguments, stage) in [
        ("corpus add cube 1.in", "asking the reference"),
        ("corpus check corpus", "checking"),
        ("corpus coverage cube 1.in", "finding rules"),
        ("corpus export cube out --max 1", "finding rules"),
        ("corpus seed", "writing seeds"),
        ("solve cube 1.in --reference", "asking the reference"),
    ] {
        let Terminal { user: mut screen, program: stderr } = Terminal::open();
        let mut command = duckcube(arguments);
        command.env("TERM", "xterm").current_dir(&dir).stdout(Stdio::null()).stderr(stderr);
        let mut child = command.spawn().unwrap();
        drop(command);

        // Reading fails once the program has closed its end.
        let mut shown = Vec::new();
        let _ = screen.read_to_end(&mut shown);
        assert!(child.wait().unwrap().success());
        assert!(String::from_utf8_lossy(&shown).contains(stage), "{arguments}");
    }
}

#[test]
fn an_endless_word_fails_quickly() {
    for (arguments, start, filler, status) in [
        ("solve duck", "", "7", 2),
        ("solve duck", "1\n", "0", 2),
        ("solve cube", "1\n3 6\n", "*", 2),
        ("solve duck", "0\n", "x", 0),
        ("validate duck", "", "0", 1),
    ] {
        let mut child = piped(arguments);
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(start.as_bytes()).unwrap();

        // A write fails once the program has gone.
        let block = filler.repeat(4096);
        let has_stopped_reading = (0..1000).any(|_| stdin.write_all(block.as_bytes()).is_err());
        assert!(has_stopped_reading, "{arguments} read 4 MB of one word");

        let ran = Ran::from(child.wait_with_output().unwrap()).says(status, "line ");
        assert!(ran.stderr.len() < 200);
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    for arguments in [
        "solve duck corpus/duck/thousand-commands.in",
        "explain cube corpus/cube/thin.in",
        "gen duck --seed 1",
        "bundle",
        "perft 1",
        "--help",
    ] {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        Ran::from(duckcube(arguments).stdout(closed).output().unwrap()).fine();

        let full = File::create("/dev/full").unwrap();
        Ran::from(duckcube(arguments).stdout(full).output().unwrap())
            .says(2, "cannot write the output");
    }
}

/// The most memory that a running process has held, in KiB.
fn peak_memory(child: &Child) -> u32 {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let (_, after_label) = status.split_once("VmHWM:").unwrap();
    after_label.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn peak_memory_stays_under_8_mib() {
    let hardest = include_str!("../../corpus/cube/most-states-1.in").strip_prefix("1\n").unwrap();
    let four_commands = "0 0 1 0\n9 0 8 0\n1 0 0 0\n8 0 9 0\n";
    for (arguments, count, cases) in [
        ("solve cube", 100, hardest.repeat(100)),
        ("solve duck", 1_000_000, four_commands.repeat(250_000)),
        ("solve duck", 1, " ".repeat(16 << 20) + "0 0 1 0\n"),
    ] {
        let input = format!("{count}\n{cases}");
        let mut child = piped(arguments);
        let mut stdin = child.stdin.take().unwrap();
        let stdout = child.stdout.take().unwrap();
        thread::scope(|scope| {
            scope.spawn(|| stdin.write_all(input.as_bytes()).unwrap());
            assert_eq!(BufReader::new(stdout).lines().take(count).count(), count);
        });

        // All is answered, but the open input keeps the process there to be measured.
        let peak = peak_memory(&child);
        assert!(peak < 8 * 1024, "{arguments}: {peak} KiB");
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}
