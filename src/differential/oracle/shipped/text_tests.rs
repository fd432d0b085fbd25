//! Each comparison of the shipped text oracles can fail.
//!
//! The core is built into them, so each is given a core and a reference that have read different
//! texts, or a message that was made up.

use super::tests::assert_differs;
use super::{messages, streams, stretch, text};
use crate::cube::{Maze, MazeError};
use crate::differential::oracle::text::naive_reading;
use crate::duck::Game;
use crate::judge::Problem::{Cube, Duck};
use crate::judge::{self, Error, Input};
use crate::reference::text::Found;
use std::io;

/// The tests of this file, for the check that they leave out no comparison.
pub(in crate::differential::oracle) const ALL: &[fn()] = &[
    a_wrong_place_is_caught,
    a_message_that_lacks_a_fact_is_caught,
    a_wrong_input_is_caught,
    a_mishandled_stream_is_caught,
];

const MOVE: &[u8] = b"1\n0 0 1 0\n";
const WRONG_ANSWER: &str = "Invalid command\n";

#[test]
fn a_wrong_place_is_caught() {
    let complaint = |core: &str, reference: &str| {
        let solved = judge::solve(Duck, core.as_bytes(), io::sink());
        messages::same_complaint(Duck, &solved, &naive_reading(Duck, reference.as_bytes()))
    };
    assert_differs(complaint("1\n\nx", "1\r\nx"), "got Some((3, 1)), expected Some((2, 1))");
    assert_differs(complaint("2 0 0 1 0\nx", "1\nx"), "the place in");
    assert_differs(complaint("0\nx", "0 x"), "the text after the last case");
    assert_differs(complaint("1\n0 0 1 0\n\nx", "1\n0 0 1\n0\nx"), "got {4}, expected {2, 4}");

    let fen_error = |fen: &str| fen.parse::<Game>().err();
    assert_differs(messages::same_fen_error(None, "9/x"), "the FEN has an error");
    assert_differs(messages::same_fen_error(fen_error("x"), "9/x"), "expected \"character 3\"");
    assert_differs(messages::same_fen_error(fen_error("y"), "x"), "tells what was expected");
}

#[test]
fn a_message_that_lacks_a_fact_is_caught() {
    let tells = |told: &str, found| {
        messages::tells(&format!("here: expected more, found {told}"), "here", &found)
    };
    let long_word = "7".repeat(60);
    assert_differs(tells("'7'", Found::End), "tells what");
    assert_differs(tells("2 B and 1 H", Found::Marks { balls: 1, holes: 2 }), "tells what");
    assert_differs(tells(&long_word, Found::Text(long_word.clone())), "tells what");
    assert_differs(tells("\u{202e}", Found::Text("\u{202e}".into())), "an unescaped character");

    for (message, found) in [("no cause", "１"), ("GBK", "１"), ("full-width", "1")] {
        assert_differs(messages::names_the_cause(message, &Found::Text(found.into())), "the cause");
    }
}

#[test]
fn a_quoted_word_does_not_pass_for_a_cause() {
    text::text(Cube, b"1 1 4 BBHH.GBK").unwrap();
    text::text(Duck, b"UTF-16").unwrap();
}

#[test]
fn a_wrong_input_is_caught() {
    let naive = naive_reading(Duck, MOVE);
    assert_differs(text::same_cases(&Input::Duck(vec![]), Duck, &naive), "count of cases");
    assert_differs(text::same_cases(&Input::Duck(vec![[0; 4]]), Duck, &naive), "as text");
    assert_differs(text::same_as_a_string(Duck, MOVE, Ok(WRONG_ANSWER)), "`solve_to_string`");
    assert_differs(text::is_named_in_order([Duck, Cube]), "their names");
}

#[test]
fn a_mishandled_stream_is_caught() {
    let broken = || Error::Write(io::ErrorKind::Other.into());
    assert_differs(streams::same_with_stalls(Duck, MOVE, 1, WRONG_ANSWER, &Ok(None)), "stall");
    assert_differs(streams::is_the_same_verdict(&Err(broken()), &Ok(())), "the verdict");
    assert_differs(streams::is_a_read_error_if(true, Some(broken())), "a broken input");

    let after_the_command = streams::same_with_a_broken_input(Duck, MOVE, 10, 1, WRONG_ANSWER);
    assert_differs(after_the_command, "flushed in time");
    let within_the_answer = streams::same_with_a_broken_output(Duck, MOVE, 3, 1, WRONG_ANSWER);
    assert_differs(within_the_answer, "a write error");
}

#[test]
fn a_text_that_ends_early_is_stretched() {
    // The repeats of a case that is really two would be too many for the count.
    let mut naive = naive_reading(Duck, b"3\n0 0 1 0\n");
    naive.cases[0] += "9 0 8 0\n";
    assert_differs(stretch::same_when_stretched(Duck, b"", &naive), "repeated up to the count");
}

#[test]
fn empty_rows_can_be_too_many() {
    assert_eq!(Maze::from_rows(&[""; 32]), Err(MazeError::WrongCount));
    assert_eq!(Maze::from_rows(&[""; 33]), Err(MazeError::TooLarge));
}

#[test]
fn an_invisible_character_in_a_row_takes_a_column() {
    let Err(Error::Input(error)) = judge::solve_to_string(Cube, "1 1 5\nB\u{200b}B#HH") else {
        panic!("the row holds an unknown cell");
    };
    assert_eq!((error.line(), error.column()), (2, 4));
}
