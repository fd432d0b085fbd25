//! `duckcube solve`: the judge's answers to an input.
//!
//! With `--reference` the naive solutions answer in place of the core. The same parser feeds both,
//! so they accept the same inputs and give the same errors.

use super::args::Source;
use super::progress::Bar;
use super::streams::Status;
use crate::judge::{self, Error, Parser, Problem, Writer};
use crate::progress::{Progress, Unshown};
use crate::reference;
use anyhow::Result;
use std::io::{self, IsTerminal};

pub(super) fn run(source: &Source, use_reference: bool) -> Result<Status> {
    let input = source.open()?;
    let is_typed = input.is_typed();
    source.stream(input, &mut io::stdout().lock(), |parser, writer| match source.problem {
        _ if !use_reference => judge::answer_all(parser, writer),
        Problem::Duck => answer_commands_naively(parser, writer),
        // On a terminal the answers themselves show the progress.
        Problem::Cube if is_typed || io::stdout().is_terminal() => {
            answer_mazes_naively(parser, writer, &Unshown)
        }
        Problem::Cube => answer_mazes_naively(parser, writer, &Bar::new()),
    })?;
    Ok(Status::Fine)
}

/// The reference can take a second on a maze, so each answer goes out at once.
fn answer_mazes_naively(
    parser: &mut Parser<'_>,
    writer: &Writer<'_>,
    progress: &dyn Progress,
) -> Result<(), Error> {
    progress.begin("asking the reference", parser.cases_left() as u64);
    let mut done = 0;
    while let Some(maze) = parser.next_maze()? {
        // The reference shares no type with the core, so the maze reaches it as text.
        let text = maze.to_string();
        let rows: Vec<&str> = text.lines().collect();
        let naive_maze = reference::cube::Maze::parse(&rows).expect("the rows are clean");
        writer.line(naive_maze.answer())?;
        writer.flush()?;
        done += 1;
        progress.advance(done, "");
    }
    Ok(())
}

fn answer_commands_naively(parser: &mut Parser<'_>, writer: &Writer<'_>) -> Result<(), Error> {
    let mut game = reference::duck::Game::new();
    while let Some([xs, ys, xt, yt]) = parser.next_command()? {
        writer.line(game.step((xs, ys), (xt, yt)))?;
    }
    Ok(())
}
