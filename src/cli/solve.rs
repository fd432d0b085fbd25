//! `duckcube solve`.

use super::args::Source;
use super::streams::{Failure, Status};
use crate::judge::{Error, Problem, Reader};
use crate::reference;
use std::io;

pub(super) fn run(source: &Source, use_reference: bool) -> Result<Status, Failure> {
    source.stream(&mut io::stdout().lock(), |reader| match source.problem {
        _ if !use_reference => reader.solve(),
        Problem::Cube => reference_cube(reader),
        Problem::Duck => reference_duck(reader),
    })?;
    Ok(Status::Fine)
}

fn reference_cube(reader: &mut Reader<'_>) -> Result<(), Error> {
    while let Some(maze) = reader.next_maze()? {
        let rows = maze.to_string();
        let maze = reference::cube::Maze::parse(&rows.lines().collect::<Vec<_>>());
        reader.answer(maze.expect("the rows are clean").answer())?;
    }
    Ok(())
}

fn reference_duck(reader: &mut Reader<'_>) -> Result<(), Error> {
    let mut game = reference::duck::Game::new();
    while let Some([xs, ys, xt, yt]) = reader.next_command()? {
        reader.answer(game.step((xs, ys), (xt, yt)))?;
    }
    Ok(())
}
