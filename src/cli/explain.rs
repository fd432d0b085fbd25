//! `duckcube explain`.

use super::args::Source;
use super::streams::{Failure, Status};
use crate::duck::Game;
use crate::explain::{self, Explanation};
use crate::judge::{Error, Problem, Reader};

pub(super) fn run(source: &Source, only: Option<u32>) -> Result<Status, Failure> {
    let problem = source.problem;
    let count = source
        .stream(&mut anstream::stdout().lock(), |reader| explain_all(reader, problem, only))?;
    match only {
        Some(case) if case > count => {
            Err(format!("{} has no {} {case}, only {count}", source.name(), problem.case_noun())
                .into())
        }
        _ => Ok(Status::Fine),
    }
}

/// Returns the number of cases.
fn explain_all(reader: &mut Reader<'_>, problem: Problem, only: Option<u32>) -> Result<u32, Error> {
    let (mut game, mut count) = (Game::new(), 0);
    loop {
        let number = count + 1;
        let wanted = only.is_none_or(|only| only == number);
        let explained = match problem {
            Problem::Cube => reader.next_maze()?.map(|maze| {
                wanted.then(|| {
                    (format!("{} x {}", maze.rows(), maze.columns()), explain::cube::explain(&maze))
                })
            }),
            Problem::Duck => reader.next_command()?.map(|command @ [xs, ys, xt, yt]| {
                if !wanted {
                    game.obey(command);
                }
                wanted.then(|| {
                    (
                        format!("{xs} {ys} {xt} {yt}"),
                        explain::duck::explain(&mut game, command, None),
                    )
                })
            }),
        };
        let Some(explained) = explained else { return Ok(count) };
        if let Some((title, Explanation { answer, picture, reason })) = explained {
            if number == only.unwrap_or(1) {
                reader.answer(explain::legend(problem))?;
            }
            let noun = problem.case_noun();
            reader.answer(format_args!(
                "\n{noun} {number}: {title}\n{picture}Answer: {answer}\nWhy: {reason}."
            ))?;
        }
        count = number;
    }
}
