//! What `duckcube test` can say of a fault that it has no model of, and how short its witness is.

use super::feed;
use super::planted::report_on;
use super::programs::{judged, report, tester};
use serde_json::Value;
use snapbox::assert_data_eq;
use tempfile::tempdir;

fn text<'a>(json: &'a Value, key: &str) -> &'a str {
    json[key].as_str().unwrap_or_else(|| panic!("no {key} in {json}"))
}

fn commands(json: &Value) -> usize {
    text(json, "input").lines().count() - 1
}

#[test]
fn an_invalid_command_that_spoils_the_state_leads_a_report_of_two_commands() {
    for fault in ["threat-ends-game", "refused-elephant-vanishes"] {
        let json = report_on(&[fault]);
        assert_eq!(commands(&json), 2, "{json}");
        assert_data_eq!(
            text(&json, "reason"),
            "command 1 is invalid and must change nothing: [..]"
        );
        assert_eq!(text(&json, "observed"), "without the invalid command 1 it passes");

        let second_command = text(&json, "input").lines().nth(2).unwrap();
        assert_eq!(text(&json, "passing_input"), format!("1\n{second_command}\n"));
    }
}

#[test]
fn a_fault_on_the_far_rows_has_a_short_witness_and_nothing_idle_is_said_of_it() {
    let json = report_on(&["far-checks-jump"]);
    assert!(commands(&json) <= 12 && json["observed"].is_null(), "{json}");
}

#[test]
fn a_second_fault_is_no_excuse_for_a_cause_that_is_contradicted() {
    let json = report_on(&["elephant-looks-back", "captain-checks-anyone"]);
    assert!(json["cause"].is_null(), "{json}");
}

#[test]
fn the_size_at_which_mazes_go_wrong_is_observed() {
    let script = "solve cube | awk '/^[0-9]/ && $1 >= 40 { $1++ } { print }'";
    let json = judged(report("cube --json", script), "WA");
    assert_data_eq!(text(&json, "observed"), "[..] mazes of under 40 presses were right");

    // The presses are summed up, where each would have had a line.
    let shown = report("cube", script).stdout;
    assert!(shown.lines().count() < 70 && !shown.contains("rolls to"), "{shown}");
}

#[test]
fn a_blank_line_that_trips_a_program_is_observed() {
    let script = "cat > $$; grep -q '^$' $$ && exit 3; solve cube $$";
    let ran = feed(&mut tester(&tempdir().unwrap(), "cube --json", script), "");
    assert_data_eq!(text(&judged(ran, "RE"), "observed"), "it passes without the blank line [..]");
}

#[test]
fn a_line_that_is_left_out_is_explained_and_is_no_matter_of_files() {
    for (problem, refusal) in [("duck", "Invalid"), ("cube", "Sorry")] {
        let script = format!("solve {problem} | sed /^{refusal}/d");
        let json = judged(report(&format!("{problem} --json"), &script), "WA");
        assert_data_eq!(
            text(&json, "reason"),
            "the output ends too early, with no line for [..] 1: [..]"
        );
    }
}

#[test]
fn extra_text_is_named_and_no_rule_is_blamed() {
    for (edit, reason) in [
        ("s/o$/o;/", "the line has the extra text \";\" after the right answer"),
        ("s/car;/car;@/", "the line has a zero byte (NUL) after \"red car;\"[..]"),
    ] {
        let script = format!("solve duck | sed '{edit}' | tr @ '\\0'");
        assert_data_eq!(text(&judged(report("duck --json", &script), "WA"), "reason"), reason);
    }
}

#[test]
fn only_a_crash_on_every_input_is_put_down_to_files() {
    report("duck", "kill -SEGV $$").says(1, "If it opens files");
    let on_the_empty_game = "cat > $$; [ $(head -n 1 $$) = 0 ] && kill -SEGV $$; solve duck $$";
    let ran = report("duck", on_the_empty_game).says(1, "Input (0 commands)");
    assert!(!ran.stdout.contains("files"));
}
