//! Raw bytes as judge text: every parser against every other.

use super::{Mismatch, same};
use crate::cube::Maze;
use crate::duck::Move;
use crate::judge::{self, Input, Problem, STATEMENT_SIDE};
use crate::reference;
use std::io::{self, Read};

pub(in crate::differential) fn text(problem: Problem, bytes: &[u8]) -> Result<(), Mismatch> {
    parsers_agree(problem, bytes).map_err(|difference| Mismatch::on_bytes(difference, bytes))
}

/// The reference, from judge text to judge text.
pub(crate) fn reference_answers(problem: Problem, text: &str) -> Option<String> {
    match problem {
        Problem::Cube => reference::cube::solve(text),
        Problem::Duck => reference::duck::solve(text),
    }
}

/// Gives one byte a read, which keeps the reader off all its fast paths.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

fn parsers_agree(problem: Problem, bytes: &[u8]) -> Result<(), String> {
    let solve = |input: &mut dyn Read| {
        let mut answers = Vec::new();
        let end = judge::solve(problem, input, &mut answers).map_err(|error| error.to_string());
        (String::from_utf8_lossy(&answers).into_owned(), end)
    };
    let naive = |text: &str| reference_answers(problem, text);
    let whole = solve(&mut &*bytes);
    same("the result, read whole and byte by byte", &whole, &solve(&mut Trickle(bytes)))?;
    let (answers, end) = whole;
    let strict = judge::validate(problem, bytes).map_err(|error| error.to_string());
    for message in [end.as_ref().err(), strict.as_ref().err()].into_iter().flatten() {
        same("an error is safe to print", message.contains(char::is_control), false)?;
    }

    let text = String::from_utf8_lossy(bytes);
    let Ok((input, _)) = Input::read(problem, bytes) else {
        same("malformed text is refused", (end.is_err(), strict.is_err()), (true, true))?;
        // The reference has no limit on a maze's size or a number's length.
        let over_a_limit =
            end.is_err_and(|error| error.contains("limit") || error.contains("...\""));
        return same("the reference refuses it too", over_a_limit || naive(&text).is_none(), true);
    };
    let clean = input.to_string();
    let expected = naive(&text).or_else(|| naive(&clean));
    same("the answers", end.ok().and(Some(answers)), expected)?;
    let again = Input::read(problem, clean.as_bytes()).ok();
    same("the clean text, read back", again, Some((input.clone(), None)))?;
    let allowed = is_within_statement(&input);
    same("the clean text is valid", judge::validate(problem, clean.as_bytes()).is_ok(), allowed)?;
    let is_clean = allowed && text.replace("*\n\n", "*\n") == clean && !text.ends_with("\n\n");
    let gaps_between_mazes = !text.contains("\n\n*");
    same("the text is valid", strict.is_ok(), is_clean && gaps_between_mazes)
}

fn is_within_statement(input: &Input) -> bool {
    let is_walled = |maze: &Maze| {
        let text = maze.to_string();
        text.lines().enumerate().all(|(index, row)| {
            let is_lid = index == 0 || index + 1 == maze.rows();
            row.starts_with('*')
                && row.ends_with('*')
                && (!is_lid || row.bytes().all(|b| b == b'*'))
        })
    };
    let each = match input {
        Input::Cube(mazes) => {
            let fits = |maze: &Maze| maze.rows().max(maze.columns()) <= STATEMENT_SIDE;
            mazes.iter().all(|maze| fits(maze) && is_walled(maze))
        }
        Input::Duck(commands) => commands.iter().all(|&c| Move::from_coordinates(c).is_some()),
    };
    each && input.case_count() <= input.problem().max_cases()
}
