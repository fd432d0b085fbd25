//! `duckcube solve`: the judge's answers to an input.
//!
//! With `--reference` the naive solutions answer in place of the core. The same parser feeds both,
//! so they accept the same inputs and give the same errors.

use super::args::Source;
use super::streams::Status;
use crate::progress::Bar;
use anyhow::Result;
use duckcube::differential::by_reference;
use duckcube::judge::internal::{Parser, Writer};
use duckcube::judge::{self, Error, Input, Problem};
use std::io::{self, IsTerminal};

pub(super) fn run(source: &Source, use_reference: bool) -> Result<Status> {
    let input = source.open()?;
    let is_typed = input.is_typed();
    source.stream(input, &mut io::stdout().lock(), |parser, writer| match source.problem {
        _ if !use_reference => judge::internal::answer_all(parser, writer),
        Problem::Duck => answer_commands_naively(parser, writer),
        // On a terminal the answers themselves show the progress.
        Problem::Cube if is_typed || io::stdout().is_terminal() => {
            answer_mazes_naively(parser, writer, &Bar::hidden())
        }
        Problem::Cube => answer_mazes_naively(parser, writer, &Bar::new()),
    })?;
    Ok(Status::Fine)
}

/// The reference can take a second on a maze, so each answer goes out at once.
fn answer_mazes_naively(
    parser: &mut Parser<'_>,
    writer: &Writer<'_>,
    bar: &Bar,
) -> Result<(), Error> {
    bar.begin("asking the reference", parser.cases_left() as u64);
    let mut done = 0;
    while let Some(maze) = parser.next_maze()? {
        // The reference shares no type with the core, so the maze reaches it as text.
        let text = Input::Cube(vec![maze]).to_string();
        writer.line(by_reference::answers(Problem::Cube, &text).trim_end())?;
        writer.flush()?;
        done += 1;
        bar.advance(done);
    }
    Ok(())
}

fn answer_commands_naively(parser: &mut Parser<'_>, writer: &Writer<'_>) -> Result<(), Error> {
    let mut answer = by_reference::game();
    while let Some(command) = parser.next_command()? {
        writer.line(answer(command))?;
    }
    Ok(())
}
