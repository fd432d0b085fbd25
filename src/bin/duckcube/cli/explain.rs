//! `duckcube explain`: a picture, the answer and the reason for it, for each case or for just one.
//!
//! The input is streamed, so a typed case is explained at once. For duck chess it may instead be a
//! position in FEN, which is simply drawn.

use super::args::Source;
use super::streams::{Status, print};
use anyhow::{Result, bail};
use duckcube::differential::explain::{cube, duck, legend};
use duckcube::duck::Game;
use duckcube::judge::internal::{Parser, Writer};
use duckcube::judge::{self, Error, Problem};
use std::io::BufRead;

/// Explains the case whose number, from 1, is `only`, or else every case.
pub(super) fn run(source: &Source, only: Option<u32>) -> Result<Status> {
    let problem = source.problem;
    let mut input = source.open()?;

    // A position is one short line, so a look at the first bytes tells.
    let first_bytes = input.reader.fill_buf().map_err(|error| source.read_failure(error))?;
    if let Some(game) = source.position(first_bytes)? {
        return print(format!("{}\n\n{}\n", legend(problem), duck::position(&game)));
    }

    let count = source.stream(input, &mut anstream::stdout().lock(), |parser, writer| {
        let mut explainer = Explainer { writer, problem, only, case: 0 };
        match problem {
            Problem::Cube => explainer.mazes(parser)?,
            Problem::Duck => explainer.commands(parser)?,
        }
        Ok(explainer.case)
    })?;

    if let Some(case) = only.filter(|&case| case > count) {
        bail!("{} has no {} {case}, only {count}", source.name(), problem.case_noun());
    }
    Ok(Status::Fine)
}

/// Counts the cases of an input, and explains those that were asked for.
struct Explainer<'a, 'output> {
    writer: &'a Writer<'output>,
    problem: Problem,
    only: Option<u32>,
    /// The number of the latest case, from 1.
    case: u32,
}

impl Explainer<'_, '_> {
    fn mazes(&mut self, parser: &mut Parser<'_>) -> Result<(), Error> {
        while let Some(maze) = parser.next_maze()? {
            self.case += 1;
            if self.is_wanted() {
                let explanation = cube::explain(&maze);
                self.show(&format!("{} x {}\n{explanation}", maze.rows(), maze.columns()))?;
            }
        }
        Ok(())
    }

    fn commands(&mut self, parser: &mut Parser<'_>) -> Result<(), Error> {
        let mut game = Game::new();
        while let Some(command) = parser.next_command()? {
            self.case += 1;
            if self.is_wanted() {
                let [xs, ys, xt, yt] = command;
                let explanation = duck::explain(&game, command, None);
                self.show(&format!("{xs} {ys} {xt} {yt}\n{explanation}"))?;
            }
            judge::internal::play(&mut game, command);
        }
        Ok(())
    }

    fn is_wanted(&self) -> bool {
        self.only.is_none_or(|only| only == self.case)
    }

    /// Writes what there is to say about the latest case. The legend goes before the first shown.
    fn show(&self, text: &str) -> Result<(), Error> {
        let first_shown = self.only.unwrap_or(1);
        if self.case == first_shown {
            self.writer.line(legend(self.problem))?;
        }
        self.writer.line(format_args!("\n{} {}: {text}", self.problem.case_noun(), self.case))
    }
}
