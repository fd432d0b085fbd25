//! `duckcube explain`.

use super::args::Source;
use super::streams::{Status, print};
use crate::duck::Game;
use crate::explain::{cube, duck, legend};
use crate::judge::{self, Error, Parser, Problem, Writer};
use anyhow::{Result, bail};
use std::io::{BufRead, BufReader};

pub(super) fn run(source: &Source, only: Option<u32>) -> Result<Status> {
    let (problem, noun) = (source.problem, source.problem.case_noun());
    let (input, terminal) = source.open()?;
    // A position is one short line, so a look at the first bytes tells.
    let mut input = BufReader::new(input);
    let start = input.fill_buf().map_err(|error| source.failure(Error::Read(error)))?;
    if let Some(game) = source.position(start)? {
        return print(format!("{}\n\n{}\n", legend(problem), duck::position(&game)));
    }
    let (mut game, mut count) = (Game::new(), 0);
    let explain_all = |parser: &mut Parser<'_>, writer: &Writer<'_>| loop {
        let is_wanted = only.is_none_or(|only| only == count + 1);
        let shown = if problem == Problem::Cube {
            let Some(maze) = parser.next_maze()? else { return Ok(()) };
            let title = format!("{} x {}", maze.rows(), maze.columns());
            is_wanted.then(|| format!("{title}\n{}", cube::explain(&maze)))
        } else {
            let Some(command @ [xs, ys, xt, yt]) = parser.next_command()? else { return Ok(()) };
            let explanation = is_wanted.then(|| duck::explain(&game, command, None));
            judge::play(&mut game, command);
            explanation.map(|explanation| format!("{xs} {ys} {xt} {yt}\n{explanation}"))
        };
        count += 1;
        if count == only.unwrap_or(1) {
            writer.line(legend(problem))?;
        }
        shown.map_or(Ok(()), |shown| writer.line(format!("\n{noun} {count}: {shown}")))?;
    };
    source.stream((input, terminal), &mut anstream::stdout().lock(), explain_all)?;
    if let Some(case) = only.filter(|&case| case > count) {
        bail!("{} has no {noun} {case}, only {count}", source.name());
    }
    Ok(Status::Fine)
}
