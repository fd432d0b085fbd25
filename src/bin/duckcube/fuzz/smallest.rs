//! Making a case small and tidy, for as long as it does what it is kept for.
//!
//! That may be to fail, to hold a record or to reach some code. A fuzzer's input is mostly noise,
//! and is often malformed for no reason. So wherever a tidier text will do, that is taken: best of
//! all a valid input, which can test any solution.

use crate::corpus::Case;
use crate::progress::Bar;
use anyhow::{Error, Result};
use duckcube::differential::model::rows::{Rows, judge_text, with_border};
use duckcube::differential::shrinking::{GAME, MAZES, Strategy, Trial};
use duckcube::differential::{Position, by_reference, shrink};
use duckcube::duck::Move;
use duckcube::judge::internal::Command;
use duckcube::judge::{Input, Problem};
use std::time::{Duration, Instant};

/// Shrinking then stops with the best so far.
const LONGEST_SHRINKING: Duration = Duration::from_secs(30);

/// The best case that is seen to serve, given that this one does.
pub(super) fn smallest(
    case: &Case,
    serves: &mut dyn FnMut(&Case) -> Result<bool>,
    bar: &Bar,
) -> Result<Case> {
    bar.begin("shrinking", LONGEST_SHRINKING.as_secs());
    let mut search =
        Search { best: case.clone(), serves, started: Instant::now(), bar, error: None };
    search.tidy();
    search.shrink();
    // A small maze may have room for a border, and a short text may have lost its flaw.
    if search.tidy() {
        search.shrink();
    }
    search.error.map_or(Ok(search.best), Err)
}

/// The tidier forms of a case, the best first: as much of it as the statement allows, and then what
/// can be read of it, in the statement's layout.
pub(super) fn tidier_forms(case: &Case) -> Vec<Case> {
    if case.category.is_fen() {
        return Vec::from_iter(position_of(case).map(|position| of_position(&position)));
    }
    let reading = by_reference::read(case.problem, &case.bytes);
    let nearer_to_valid = match case.problem {
        Problem::Cube => {
            let mazes = by_reference::mazes(&reading);
            of_mazes(&Vec::from_iter(mazes.iter().filter_map(|rows| with_border(rows))))
        }
        Problem::Duck => {
            let mut commands = by_reference::commands(&reading);
            commands.retain(|&command| Move::from_coordinates(command).is_some());
            commands.truncate(Problem::Duck.max_cases());
            of_game(&commands)
        }
    };
    let mut forms = vec![Case::of_text(case.problem, reading.clean_text().into()), nearer_to_valid];
    forms.sort_by_key(|form| form.category);
    forms.dedup();
    forms
}

struct Search<'a> {
    best: Case,
    serves: &'a mut dyn FnMut(&Case) -> Result<bool>,
    started: Instant,
    bar: &'a Bar,
    /// What has put an end to the trials.
    error: Option<Error>,
}

impl Search<'_> {
    /// Takes the best of the tidier forms that serves, and says whether there is one.
    fn tidy(&mut self) -> bool {
        let untidy = self.best.clone();
        let mut better_forms = tidier_forms(&untidy).into_iter().take_while(|form| *form != untidy);
        better_forms.any(|form| matches!(self.try_out(form), Trial::Fails { .. }))
    }

    /// A tidy case is shrunk as the game, mazes or position that it is, and any other as mere text.
    fn shrink(&mut self) {
        let case = self.best.clone();
        let reading = by_reference::read(case.problem, &case.bytes);
        if !tidier_forms(&case).contains(&case) {
            self.shrink_text();
        } else if let Some(position) = position_of(&case) {
            let mut serves = |it: &_| matches!(self.try_out(of_position(it)), Trial::Fails { .. });
            let _ = shrink(&position, &mut serves);
        } else if case.problem == Problem::Cube {
            MAZES
                .shrink(&by_reference::mazes(&reading), None, &mut |it| self.try_out(of_mazes(it)));
        } else {
            GAME.shrink(&by_reference::commands(&reading), None, &mut |it| {
                self.try_out(of_game(it))
            });
        }
    }

    fn shrink_text(&mut self) {
        let Case { problem, category, bytes } = self.best.clone();
        let of_bytes = |bytes: Vec<u8>| match category.is_fen() {
            true => Case::of_fen(bytes),
            false => Case::of_text(problem, bytes),
        };
        let lines = Vec::from_iter(bytes.split_inclusive(|&byte| byte == b'\n').map(Vec::from));
        Strategy::DELETING
            .shrink(&lines, None, &mut |lines| self.try_out(of_bytes(lines.concat())));

        let bytes = self.best.bytes.clone();
        Strategy::DELETING.shrink(&bytes, None, &mut |bytes| self.try_out(of_bytes(bytes.into())));
    }

    /// Keeps a candidate that serves. To the shrinker, that is one which still fails.
    fn try_out(&mut self, candidate: Case) -> Trial {
        let elapsed = self.started.elapsed();
        if elapsed > LONGEST_SHRINKING || self.error.is_some() {
            return Trial::Stop;
        }
        self.bar.advance(elapsed.as_secs());
        if candidate.category > self.best.category {
            return Trial::Passes;
        }
        let serves = (self.serves)(&candidate).unwrap_or_else(|error| {
            self.error = Some(error);
            false
        });
        if serves {
            self.best = candidate;
        }
        Trial::of(serves)
    }
}

fn position_of(case: &Case) -> Option<Position> {
    String::from_utf8_lossy(&case.bytes).parse().ok().filter(|_| case.category.is_fen())
}

fn of_position(position: &Position) -> Case {
    Case::of_fen(format!("{position}\n").into())
}

fn of_mazes(mazes: &[Rows]) -> Case {
    Case::of_text(Problem::Cube, judge_text(mazes).into())
}

fn of_game(commands: &[Command]) -> Case {
    Case::of_text(Problem::Duck, Input::Duck(commands.to_vec()).to_string().into())
}

#[cfg(test)]
mod tests {
    use super::{Bar, Case, Problem, smallest};

    fn smallest_with(problem: Problem, text: &str, needed: &str) -> String {
        let mut serves = |case: &Case| Ok(String::from_utf8_lossy(&case.bytes).contains(needed));
        let case = Case::of_text(problem, text.into());
        String::from_utf8(smallest(&case, &mut serves, &Bar::hidden()).unwrap().bytes).unwrap()
    }

    #[test]
    fn a_valid_text_is_taken_if_one_serves() {
        let game = "9\r\n0 0 1 0\r\n7 7 7 7\r\n0 0 -1 0\r\nnoise";
        assert_eq!(smallest_with(Problem::Duck, game, "7 7 7 7"), "1\n7 7 7 7\n");
        let maze = "2 1 6 BB..HH ?";
        assert_eq!(smallest_with(Problem::Cube, maze, "BB"), "1\n3 6\n******\n*BBHH*\n******\n");
    }

    #[test]
    fn a_flaw_stays_if_it_is_what_serves() {
        assert_eq!(smallest_with(Problem::Duck, "2\n0 0 1 0\n0 0 -1 0\n", "-1"), "1\n0 0 -1 0\n");
        assert_eq!(smallest_with(Problem::Duck, "2\n0 0 1 0\n0 x 1 0\n", "x"), "0 x");
    }
}
