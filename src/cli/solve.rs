//! `duckcube solve`.

use super::{args::Source, streams::Status};
use crate::judge::{self, Error, Parser, Writer};
use crate::reference;
use anyhow::Result;
use std::io;

pub(super) fn run(source: &Source, use_reference: bool) -> Result<Status> {
    let work = if use_reference { answer_naively } else { judge::answer_all };
    source.stream(source.open()?, &mut io::stdout().lock(), work)?;
    Ok(Status::Fine)
}

fn answer_naively(parser: &mut Parser<'_>, writer: &Writer<'_>) -> Result<(), Error> {
    if parser.problem == judge::Problem::Duck {
        let mut game = reference::duck::Game::new();
        while let Some([xs, ys, xt, yt]) = parser.next_command()? {
            writer.line(game.step((xs, ys), (xt, yt)))?;
        }
    } else {
        while let Some(rows) = parser.next_maze()?.map(|maze| maze.to_string()) {
            let maze = reference::cube::Maze::parse(&rows.lines().collect::<Vec<_>>());
            writer.line(maze.expect("the rows are clean").answer())?;
        }
    }
    Ok(())
}
