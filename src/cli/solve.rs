//! `duckcube solve`: the judge's answers to an input.
//!
//! With `--reference` the naive solutions answer in place of the core. The same parser feeds both,
//! so they accept the same inputs and give the same errors.

use super::args::Source;
use super::streams::Status;
use crate::judge::{self, Error, Parser, Problem, Writer};
use crate::reference;
use anyhow::Result;
use std::io;

pub(super) fn run(source: &Source, use_reference: bool) -> Result<Status> {
    let answer_all = if use_reference { answer_all_naively } else { judge::answer_all };
    source.stream(source.open()?, &mut io::stdout().lock(), answer_all)?;
    Ok(Status::Fine)
}

fn answer_all_naively(parser: &mut Parser<'_>, writer: &Writer<'_>) -> Result<(), Error> {
    match parser.problem() {
        Problem::Cube => answer_mazes_naively(parser, writer),
        Problem::Duck => answer_commands_naively(parser, writer),
    }
}

fn answer_mazes_naively(parser: &mut Parser<'_>, writer: &Writer<'_>) -> Result<(), Error> {
    while let Some(maze) = parser.next_maze()? {
        // The reference shares no type with the core, so the maze reaches it as text.
        let text = maze.to_string();
        let rows: Vec<&str> = text.lines().collect();
        let naive_maze = reference::cube::Maze::parse(&rows).expect("the rows are clean");
        writer.line(naive_maze.answer())?;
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
