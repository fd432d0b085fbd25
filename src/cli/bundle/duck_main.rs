//! A whole judge solution for duck chess. `duckcube bundle` joins it with the core's sources.

use duckcube::duck::{Game, INVALID_COMMAND, Move};
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let mut words = input.split(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\x1a');
    let mut number = || {
        let word = words.find(|word| !word.is_empty()).unwrap_or("the end of the input");
        word.parse().map_err(|_| io::Error::other(format!("expected an integer, found {word:.24}")))
    };
    let mut output = BufWriter::new(io::stdout().lock());
    let mut game = Game::new();
    for _ in 0..number()? {
        let command = Move::from_coordinates([number()?, number()?, number()?, number()?]);
        match command.and_then(|mv| game.play(mv).ok()) {
            Some(outcome) => writeln!(output, "{outcome}")?,
            None => writeln!(output, "{INVALID_COMMAND}")?,
        }
    }
    output.flush()
}
