//! Typed inputs from the text that they print as, so that a finding can be pasted into a test.
//!
//! The reference reads the text, and the core is asked only to put an error into words.

use super::{Moves, OddMazes, Position, ValidMaze};
use crate::differential::by_reference;
use crate::differential::model::rows::{Rows, inside};
use crate::duck::{Game, Move};
use crate::judge::internal::STATEMENT_SIDE;
use crate::judge::{Input, Problem};
use crate::reference::text::{Ending, Reading};
use std::fmt;
use std::str::FromStr;

/// Why a text is not the typed input that was asked for. Its message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseInputError(String);

impl fmt::Display for ParseInputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseInputError {}

/// Reads duck chess judge text, as leniently as `duckcube solve` does. There must be at most 1,000
/// commands, all on the board, and no text after them.
impl FromStr for Moves {
    type Err = ParseInputError;

    fn from_str(text: &str) -> Result<Moves, ParseInputError> {
        let reading = read_whole(Problem::Duck, text)?;
        let mut moves = Vec::new();
        for (index, command) in by_reference::commands(&reading).into_iter().enumerate() {
            let Some(mv) = Move::from_coordinates(command) else {
                let line = reading.cases[index].trim_end();
                let number = index + 1;
                return Err(ParseInputError(format!("command {number}: {line} is off the board")));
            };
            moves.push(mv);
        }
        Ok(Moves(moves))
    }
}

/// Reads cube judge text, as leniently as `duckcube solve` does. There must be at most 100 mazes,
/// and no text after them.
impl FromStr for OddMazes {
    type Err = ParseInputError;

    fn from_str(text: &str) -> Result<OddMazes, ParseInputError> {
        Ok(OddMazes(by_reference::mazes(&read_whole(Problem::Cube, text)?)))
    }
}

/// Reads cube judge text that holds exactly one maze, which the statement must allow.
impl FromStr for ValidMaze {
    type Err = ParseInputError;

    fn from_str(text: &str) -> Result<ValidMaze, ParseInputError> {
        let OddMazes(mazes) = text.parse()?;
        let [rows] = <[Rows; 1]>::try_from(mazes)
            .map_err(|mazes| ParseInputError(format!("expected 1 maze, found {}", mazes.len())))?;
        if rows.len().max(rows[0].len()) > STATEMENT_SIDE {
            let size = format!("{}x{}", rows.len(), rows[0].len());
            let limit = format!("{STATEMENT_SIDE}x{STATEMENT_SIDE}");
            return Err(ParseInputError(format!("maze 1: expected at most {limit}, found {size}")));
        }
        if inside(&rows).is_none() {
            return Err(ParseInputError("maze 1: expected a wall (*) all round its border".into()));
        }
        Ok(ValidMaze(rows))
    }
}

/// Reads a FEN.
impl FromStr for Position {
    type Err = ParseInputError;

    fn from_str(fen: &str) -> Result<Position, ParseInputError> {
        let Some(bytes) = Position::encode(fen) else {
            return Err(in_words(fen.parse::<Game>().err()));
        };
        Ok(Position::decode(&bytes))
    }
}

/// Reads a text that holds the cases that it announces, no more than the statement allows.
fn read_whole(problem: Problem, text: &str) -> Result<Reading, ParseInputError> {
    let reading = by_reference::read(problem, text.as_bytes());
    if reading.ending != Ending::Complete {
        return Err(match Input::read(problem, text.as_bytes()) {
            Ok((_, trailing)) => in_words(trailing.map(|text| {
                format!("line {}: expected nothing after the last announced case", text.line())
            })),
            Err(error) => in_words(Some(error)),
        });
    }
    if reading.announced > problem.max_cases() {
        let expected = format!("at most {} {}s", problem.max_cases(), problem.case_noun());
        return Err(ParseInputError(format!("expected {expected}, found {}", reading.announced)));
    }
    Ok(reading)
}

/// The core's complaint about a text that the reference refuses. A faulty core may have none.
fn in_words(complaint: Option<impl fmt::Display>) -> ParseInputError {
    match complaint {
        Some(complaint) => ParseInputError(complaint.to_string()),
        None => {
            ParseInputError("the reference refuses this text, although the core does not".into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error<T: FromStr<Err = ParseInputError> + fmt::Debug>(text: &str) -> String {
        text.parse::<T>().unwrap_err().to_string()
    }

    #[test]
    fn text_as_people_paste_it_gives_the_clean_input() {
        let moves: Moves = "\u{feff} 2\r\n0 0 1 0\r\n\r\n9 4  8 4".parse().unwrap();
        assert_eq!(moves.to_string(), "2\n0 0 1 0\n9 4 8 4\n");

        let mazes: OddMazes = "2 1 4 bbhh\n\n2 2\nBH\nBH".parse().unwrap();
        assert_eq!(mazes.mazes(), [vec!["BBHH"], vec!["BH", "BH"]]);

        let position: Position = " 4k4/9/9/9/9/9/9/9/9/R3K4 b - - 0 1\n".parse().unwrap();
        assert_eq!(position.to_string(), "4k4/9/9/9/9/9/9/9/9/R3K4 b");
    }

    #[test]
    fn a_refusal_names_the_place_and_the_cause() {
        assert_eq!(error::<Moves>("2\n0 0 1 0\n0 0 10 0"), "command 2: 0 0 10 0 is off the board");
        assert!(error::<Moves>("1\n0 0 x 0").starts_with("line 2, column 5, command 1: expected"));
        assert!(error::<Moves>("0\n\nmore").starts_with("line 3: expected nothing after"));
        assert!(error::<Position>("k8/9 w").starts_with("character 5: expected '/'"));
        assert_eq!(error::<ValidMaze>("0"), "expected 1 maze, found 0");
        assert!(error::<ValidMaze>("1\n1 4\nBBHH").contains("all round its border"));
    }

    #[test]
    fn each_limit_holds_to_the_case_and_the_column() {
        let repeated = |count: usize, case: &str| format!("{count}\n{}", case.repeat(count));
        assert!(repeated(1000, "0 0 0 0\n").parse::<Moves>().is_ok());
        assert!(error::<Moves>(&repeated(1001, "0 0 0 0\n")).ends_with("commands, found 1001"));
        assert!(repeated(100, "1 4 BBHH\n").parse::<OddMazes>().is_ok());
        assert!(error::<OddMazes>(&repeated(101, "1 4 BBHH\n")).ends_with("mazes, found 101"));

        let wide = |columns: usize| {
            let wall = "*".repeat(columns);
            format!("1 3 {columns} {wall} *BBHH{} {wall}", "*".repeat(columns - 5))
        };
        assert!(wide(22).parse::<ValidMaze>().is_ok());
        assert_eq!(error::<ValidMaze>(&wide(23)), "maze 1: expected at most 22x22, found 3x23");
    }
}
