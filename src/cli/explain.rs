//! `duckcube explain`.

use super::args::Source;
use super::streams::{Status, print};
use crate::duck::Game;
use crate::explain::{self, Explanation};
use crate::judge::{self, Error, Parser, Problem, Writer};
use anyhow::{Result, bail};
use std::io::{BufRead, BufReader};

pub(super) fn run(source: &Source, only: Option<u32>) -> Result<Status> {
    let (input, terminal) = source.open()?;
    // A position is one short line, so a look at the first bytes tells.
    let mut input = BufReader::new(input);
    let start = input.fill_buf().map_err(|error| source.failure(Error::Read(error)))?;
    if source.problem == Problem::Duck
        && let Some(game) = source.position(start)?
    {
        let Explanation { answer, picture, reason } = explain::duck::position(&game);
        return print(format_args!(
            "{}\n\n{picture}Answer: {answer}\nWhy: {reason}.\n",
            explain::legend(Problem::Duck)
        ));
    }
    let work = |parser: &mut Parser<'_>, writer: &Writer<'_>| explain_all(parser, writer, only);
    let count = source.stream_from((input, terminal), &mut anstream::stdout().lock(), work)?;
    if let Some(case) = only.filter(|&case| case > count) {
        bail!("{} has no {} {case}, only {count}", source.name(), source.problem.case_noun());
    }
    Ok(Status::Fine)
}

/// Returns the number of cases.
fn explain_all(
    parser: &mut Parser<'_>,
    writer: &Writer<'_>,
    only: Option<u32>,
) -> Result<u32, Error> {
    let (problem, mut game, mut count) = (parser.problem, Game::new(), 0);
    let is_wanted = |number| only.is_none_or(|only| only == number);
    let show = |number, title: String, Explanation { answer, picture, reason }| {
        if number == only.unwrap_or(1) {
            writer.line(explain::legend(problem))?;
        }
        let noun = problem.case_noun();
        writer.line(format_args!(
            "\n{noun} {number}: {title}\n{picture}Answer: {answer}\nWhy: {reason}."
        ))
    };
    while problem == Problem::Cube
        && let Some(maze) = parser.next_maze()?
    {
        count += 1;
        if is_wanted(count) {
            show(
                count,
                format!("{} x {}", maze.rows(), maze.columns()),
                explain::cube::explain(&maze),
            )?;
        }
    }
    while problem == Problem::Duck
        && let Some(command @ [xs, ys, xt, yt]) = parser.next_command()?
    {
        count += 1;
        if is_wanted(count) {
            show(
                count,
                format!("{xs} {ys} {xt} {yt}"),
                explain::duck::explain(&game, command, None),
            )?;
        }
        judge::play(&mut game, command);
    }
    Ok(count)
}
