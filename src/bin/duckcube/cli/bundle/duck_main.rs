//! The `main` of the duck chess bundle: a whole judge solution, once `mod duck` is put beside it.
//!
//! Like the core's sources, it must compile under every edition, from Rust 1.85.

use crate::duck::{Game, INVALID_COMMAND, Move};
use std::io::{self, BufWriter, Write};

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Ctrl-Z, with which DOS ends a file.
const END_OF_FILE_MARK: char = '\x1a';

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut words = input.split(is_separator).filter(|word| !word.is_empty());
    let mut next_number = || parse_number(words.next());

    let mut output = BufWriter::new(io::stdout().lock());
    let mut game = Game::new();
    let command_count = next_number()?;
    for _ in 0..command_count {
        let command = [next_number()?, next_number()?, next_number()?, next_number()?];
        match Move::from_coordinates(command).and_then(|mv| game.play(mv).ok()) {
            Some(outcome) => writeln!(output, "{outcome}")?,
            None => writeln!(output, "{INVALID_COMMAND}")?,
        }
    }
    output.flush()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == BYTE_ORDER_MARK || c == END_OF_FILE_MARK
}

fn parse_number(word: Option<&str>) -> io::Result<i32> {
    let word = word.unwrap_or("the end of the input");
    word.parse().map_err(|_| io::Error::other(format!("expected an integer, found {word:.24}")))
}
