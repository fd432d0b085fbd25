//! The text oracles get faulty and panicking readers, and must catch each.

use super::assert_caught;
use duckcube::differential::{Mismatch, oracle};
use duckcube::judge::{self, Error, Problem, TrailingText};
use std::io::{self, Read};

type Solved = Result<Option<TrailingText>, Error>;

/// The core's reader, on the text as `misread` leaves it.
fn misreading(misread: fn(&str) -> String) -> impl Fn(&str) -> Result<(), Mismatch> {
    move |text| {
        oracle::reader(Problem::Cube, text.as_bytes(), |input, output| -> Solved {
            judge::solve(
                Problem::Cube,
                misread(&std::io::read_to_string(input).unwrap()).as_bytes(),
                output,
            )
        })
    }
}

#[test]
fn the_text_oracle_knows_what_to_accept_and_what_to_refuse() {
    assert_caught(
        "1\n1 5\nBB#HH\n",
        "expected (Malformed",
        misreading(|text| text.replace('#', ".")),
    );
    let wide = format!("1\n1 23\nBBHH{}\n", ".".repeat(19));
    assert_caught(&wide, "got (Malformed", misreading(|text| text.replace(" 23", " 33")));
    assert_caught("0 more", "expected (TrailingText", misreading(|_| "0".into()));
    assert_caught("0", "a panic: planted", misreading(|_| panic!("planted")));
    for (text, words) in [("0\n", "got false"), ("0 \n", "got true")] {
        let validate = |text: &[u8]| {
            judge::validate(Problem::Duck, if text == b"0\n" { &b""[..] } else { b"0\n" })
        };
        assert_caught(text, words, |text| {
            oracle::validator(Problem::Duck, text.as_bytes(), validate)
        });
    }
}

#[test]
fn the_text_oracle_splits_the_text_and_crosses_the_buffers_edge() {
    let one_read = |text: &str| {
        oracle::reader(Problem::Duck, text.as_bytes(), |input, output| -> Solved {
            let mut buffer = vec![0; 1 << 20];
            let count = input.read(&mut buffer).unwrap();
            judge::solve(Problem::Duck, &buffer[..count], output)
        })
    };
    assert_caught("1\n0 0 1 0\n", "read in chunks of [1]", one_read);

    let one_buffer = |text: &str| {
        oracle::reader(Problem::Duck, text.as_bytes(), |input, output| {
            judge::solve(Problem::Duck, input.take(8192), output)
        })
    };
    let mut texts = (0..100).map(|n| format!("1\n0 0 1 {n}"));
    assert_caught(&texts.find(|text| one_buffer(text).is_err()).unwrap(), " blanks", one_buffer);
}

#[test]
fn a_message_that_is_unsafe_to_print_is_caught() {
    let rings_the_bell = || Error::Read(io::Error::other("\x07"));
    assert_caught("x", "a control character", |text| {
        oracle::reader(Problem::Duck, text.as_bytes(), |_, _| Err(rings_the_bell()))
    });
    assert_caught("x", "a control character", |text| {
        oracle::validator(Problem::Duck, text.as_bytes(), |_| Err(rings_the_bell()))
    });
}
