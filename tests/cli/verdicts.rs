//! `duckcube test` accuses nobody wrongly, and says of a failure only what is true.

use super::programs::{judged, report, tester};
use super::{feed, run_in};
use snapbox::assert_data_eq;
use std::fs;
use tempfile::tempdir;

#[test]
fn a_program_that_keeps_a_file_passes() {
    let script = "cat > in; solve duck in > out; cat out";
    judged(report("duck --json --jobs 4", script), "AC");
    assert!(!report("duck --jobs 1", script).fine().contains("Note"));
}

#[test]
fn a_failure_that_does_not_repeat_blames_no_rule() {
    for when in ["$n = 1", "$((n % 5)) = 0"] {
        let script = format!("echo >> n; n=$(wc -l < n); [ {when} ] && echo x; solve duck");
        let json = judged(report("duck --json", &script), "WA");
        assert!(json["repeats"] == false && json["cause"].is_null(), "{json}");
        assert_data_eq!(json["reason"].as_str().unwrap(), "the failure does not repeat[..]");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_gets_the_judges_stack_and_dumps_no_core() {
    let script = "[ $(ulimit -s) = 131072 ] && [ $(ulimit -c) = 0 ] && solve duck";
    judged(report("duck --json", script), "AC");
}

#[test]
fn a_habit_is_named_instead_of_a_rule() {
    for (script, reason) in [
        ("solve duck > duck.out", "[..]freopen[..]-DONLINE_JUDGE"),
        ("printf 'Moves? '; solve duck", "[..]\"Moves?\": a prompt[..]"),
        ("printf '\\357\\273\\277'; solve duck", "[..]byte order mark[..]"),
        ("solve duck | sed 's/./&@/g' | tr @ '\\0'", "[..]UTF-16[..]"),
    ] {
        let json = judged(report("duck --json", script), "WA");
        assert_data_eq!(json["reason"].as_str().unwrap(), reason);
    }
}

#[test]
fn of_two_faults_the_one_in_the_shorter_test_is_reported() {
    let script = "solve duck | sed 's/yes;no/no;no/; s/^[a-z]* horse;//'";
    let json = judged(report("duck --json", script), "WA");
    assert!(json["input"].as_str().unwrap().starts_with("1\n") && json["cause"].is_null());
}

#[test]
fn a_fault_that_only_resembles_a_known_one_has_no_cause() {
    // Check goes unreported, but only after a capture.
    let script = "solve duck | sed '/;NA;/!s/yes;no/no;no/'";
    assert!(judged(report("duck --json", script), "WA")["cause"].is_null());
}

#[test]
fn a_sanitizers_headline_is_shown_and_not_its_legend() {
    let script = "{ echo '==7==ERROR: AddressSanitizer: bad read'; seq 60; } >&2; exit 1";
    let ran = report("duck", script).says(1, "standard error:\n  ==7==ERROR: AddressSanitizer");
    assert!(!ran.stdout.contains("  60\n"));
}

#[test]
#[ignore = "slow"]
fn memory_is_the_programs_own_and_is_held_against_the_limit() {
    let peak = judged(report("cube --json", "solve cube"), "AC")["peak_memory_bytes"].as_u64();
    assert!((1 << 20..16 << 20).contains(&peak.unwrap()), "{peak:?}");
    let hog = "dd if=/dev/zero of=/dev/null bs=40000k count=1 2>/dev/null";
    let always = format!("{hog}; solve cube");
    report("cube", &always).says(1, "MLE").says(1, "all its answers were right, but");
    report("cube --judge-limits", &always).says(1, "MLE").says(1, "the limit is 32 MiB");
    report("cube --memory-limit 64", &always).says(0, "(the limit is 64 MiB)");

    // An excess counts only if it recurs, and only if no answer is wrong.
    report("cube", &format!("mkdir once 2>/dev/null && {hog}; solve cube")).says(0, "AC");
    report("cube", &format!("{always} | sed 's/^3$/4/'")).says(1, "WA");
}

#[test]
#[ignore = "slow"]
fn the_judges_time_counts_unless_another_limit_is_given() {
    // It burns a little over a second, which even a busy machine does before the run is stopped.
    // `times` reads the clock that the tester reads, whereas `ulimit -t` may end a process early.
    let script = "is_under_a_second() { times > $$.t; read used rest < $$.t; \
            [ ${used%.*} = 0m0 ]; }; \
        spin() { n=0; while [ $n -lt 10000 ]; do n=$((n + 1)); done; }; \
        cat > $$; [ $(head -n 1 $$) = 0 ] && while is_under_a_second; do spin; done; solve duck $$";
    let json = judged(report("duck --json", script), "TLE");
    let reason = "all its answers were right, but [..] of CPU time, and the limit is 1 s";
    assert_data_eq!(json["reason"].as_str().unwrap(), reason);
    judged(report("duck --json --time-limit 60", script), "AC");
}

#[test]
#[ignore = "slow"]
fn judge_limits_add_the_heaviest_input() {
    // It burns two seconds of CPU time on 100 mazes that each take 80 to 99 presses.
    let script = "[ $(solve cube | tee $$ | grep -c '^[89].$') = 100 ] && \
        (ulimit -t 2; while :; do :; done); cat $$";
    judged(report("cube --json --judge-limits", script), "TLE");
    judged(report("cube --json", script), "AC");
}

#[test]
fn the_users_own_corpus_runs_first() {
    let (dir, game) = (tempdir().unwrap(), "1\n7 7 7 7\n");
    let script = "cat > $$; [ -e first ] || cp $$ first; solve duck $$";
    super::run_in(dir.path(), "corpus add duck - --dir mine", game).says(0, "");
    judged(feed(&mut tester(&dir, "duck --json --time 0 --dir mine", script), ""), "AC");
    assert_eq!(fs::read_to_string(dir.path().join("first")).unwrap(), game);
}

#[test]
fn a_blank_at_the_end_of_a_line_fails_only_where_the_judge_minds() {
    report("cube", "solve cube | sed 's/$/ /'").says(1, "WA").says(1, "Presentation Error");
    judged(report("duck --json", "solve duck | sed 's/$/ /'"), "AC");
}

#[test]
fn a_cube_program_meets_the_timing_test_that_a_judge_is_given() {
    let dir = tempdir().unwrap();
    run_in(dir.path(), "corpus export cube data --format plain --max 3", "").fine();
    let script = "cat > in; cmp -s in data/3.in && touch met; solve cube in";
    judged(feed(&mut tester(&dir, "cube --json --time 0 --jobs 1", script), ""), "AC");
    assert!(dir.path().join("met").exists());
}
