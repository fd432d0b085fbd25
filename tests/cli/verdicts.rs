//! `duckcube test` accuses nobody wrongly, and says of a failure only what is true.

use super::feed;
use super::programs::{judged, report, tester};
use snapbox::assert_data_eq;
use std::fs;
use tempfile::tempdir;

/// A field of the JSON report on a duck chess script that gives a wrong answer.
fn on_wrong_answer(script: &str, field: &str) -> String {
    let json = judged(report("duck --json", script), "WA");
    json[field].as_str().unwrap_or("none").into()
}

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
        assert_data_eq!(on_wrong_answer(script, "reason"), reason);
    }
}

#[test]
fn of_two_faults_the_simpler_is_reported_and_described() {
    let script = "solve duck | sed 's/yes;no/no;no/; s/^[a-z]* horse;//'";
    let json = judged(report("duck --json", script), "WA");
    assert!(json["input"].as_str().unwrap().starts_with("1\n") && json["cause"].is_null());
    let observed = json["observed"].as_str().unwrap();
    assert_data_eq!(observed, "wrong on all [..] lines where a horse moves, and on [..]");
}

#[test]
fn a_fault_that_only_resembles_a_known_one_has_no_cause() {
    // Check goes unreported, but only after a capture.
    let script = "solve duck | sed '/;NA;/!s/yes;no/no;no/'";
    assert_eq!(on_wrong_answer(script, "cause"), "none");
}

#[test]
fn a_sanitizers_headline_is_shown_and_not_its_legend() {
    let script = "{ echo '==7==ERROR: AddressSanitizer: bad read'; seq 60; } >&2; exit 1";
    let ran = report("duck", script).says(1, "standard error:\n  ==7==ERROR: AddressSanitizer");
    assert!(!ran.stdout.contains("  60\n"));
}

#[test]
fn memory_is_the_programs_own_and_is_held_against_the_limit() {
    let peak = judged(report("cube --json", "solve cube"), "AC")["peak_memory_bytes"].as_u64();
    assert!(peak < Some(16 << 20), "{peak:?}");
    let hog = "dd if=/dev/zero of=/dev/null bs=40000k count=1 2>/dev/null";
    let once = format!("mkdir once 2>/dev/null && {hog}; solve cube");
    report("cube", &once).says(0, "MiB, which is over the judge's limit");
    let always = format!("{hog}; solve cube");
    report("cube --judge-limits", &always).says(1, "MLE").says(1, "the statement's worst case");
}

#[test]
fn judge_limits_add_the_heaviest_input_and_enforce_cpu_time() {
    // It burns two seconds of CPU time on 100 mazes that each take 80 to 99 presses.
    let script = "[ $(solve cube | tee $$ | grep -c '^[89].$') = 100 ] && \
        (ulimit -t 2; while :; do :; done); cat $$";
    let json = judged(report("cube --json --judge-limits --time-limit 60", script), "TLE");
    assert_data_eq!(json["reason"].as_str().unwrap(), "[..] of CPU time, which is over [..]");
}

#[test]
fn the_users_own_corpus_runs_first() {
    let (dir, game) = (tempdir().unwrap(), "1\n7 7 7 7\n");
    let script = "cat > $$; [ -e first ] || cp $$ first; solve duck $$";
    super::run_in(dir.path(), "corpus add duck - --dir mine", game).says(0, "");
    judged(feed(&mut tester(&dir, "duck --json --time 0 --dir mine", script), ""), "AC");
    assert_eq!(fs::read_to_string(dir.path().join("first")).unwrap(), game);
}
