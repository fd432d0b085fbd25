//! Gathering what a wrong program prints on inputs that tell one fault from another.
//!
//! The *evidence* is a list of *exhibits*, each an input with the right output and the program's.
//! The inputs are of three kinds:
//!
//! - the built-in corpus, which shows every rule;
//! - the failure moved all over the board, which shows whether its place matters;
//! - what was run while shrinking, which lies on both sides of any threshold.

use crate::differential::Moves;
use crate::duck::Square;
use crate::judge::{Input, Problem};
use crate::model::answer::{AnswerLine, Field, lines};
use crate::model::geometry::used_by;
use crate::model::mailbox::Mailbox;
use crate::model::planner::Setup;
use crate::tester::failure::{Failure, Verdict};
use crate::tester::find::Subject;
use crate::tester::program::Trials;
use crate::tester::samples::{Sample, built_in};

/// How many places on the board a failure is tried again in.
const PLACES: usize = 40;

/// The most commands of a game that leads to such a place.
const LONGEST_GAME: usize = 80;

/// An input, with the lines of the right output and of the program's.
pub(super) struct Exhibit {
    pub(super) input: Input,
    pub(super) expected: Vec<String>,
    pub(super) printed: Vec<String>,
    /// Whether it was run only on the way here. Most such inputs are the shrinker's near copies of
    /// one another, which would inflate any count.
    pub(super) is_incidental: bool,
}

/// Whether two programs that print these lines for a case still agree on the state afterwards.
///
/// Once one has played a move that the other refused, or only one has ended the game, their later
/// lines cannot be compared. Mazes do not depend on one another.
pub(super) fn stay_in_step(problem: Problem, line: AnswerLine<'_>, other: AnswerLine<'_>) -> bool {
    match problem {
        Problem::Cube => true,
        Problem::Duck => {
            line.is_refusal() == other.is_refusal() && line.ends_game() == other.ends_game()
        }
    }
}

/// The evidence on a wrong answer, shortest input first, since those refute a guess soonest.
///
/// Returns `None` for another verdict, or if time runs out: a part of the evidence could mislead.
pub(super) fn gather(failure: &Failure, trials: &mut Trials<'_>) -> Option<Vec<Exhibit>> {
    if failure.verdict() != Verdict::WrongAnswer {
        return None;
    }

    let mut chosen = match failing_setup(failure) {
        Some(setup) => games_all_over_the_board(&setup),
        None => Vec::new(),
    };
    chosen.extend(built_in(failure.sample.input.problem()));
    for sample in &chosen {
        trials.run(sample)?;
    }

    let mut runs: Vec<_> = trials.remembered().iter().collect();
    runs.sort_by_key(|run| run.sample.text.len());
    let exhibits = runs.into_iter().map(|run| Exhibit {
        input: run.sample.input.clone(),
        expected: lines(&run.sample.answer()).map(String::from).collect(),
        printed: lines(&run.stdout).map(String::from).collect(),
        is_incidental: chosen.iter().all(|sample| sample.text != run.sample.text),
    });
    Some(exhibits.collect())
}

/// The command that is answered wrongly, with the part of the board that decides its answer.
/// Returns `None` if the wrong line answers no duck chess command.
fn failing_setup(failure: &Failure) -> Option<Setup> {
    let game = Moves::of(&failure.sample.input)?;
    let wrong_line = failure.wrong_line?;
    let command = *game.commands().get(wrong_line)?;
    let before = Mailbox::start().after_all(&game.commands()[..wrong_line]);

    // Check depends on more than the move: on every piece that aims at a captain, and its path.
    let mut check_squares: Vec<Square> = Vec::new();
    if failure.symptom().field == Some(Field::Check) {
        check_squares.extend(before.after(command).aims().flat_map(used_by));
    }
    Some(Setup::of(&before, &[command], check_squares))
}

/// Short games that end in the setup, in places spread evenly over those where it fits.
fn games_all_over_the_board(setup: &Setup) -> Vec<Sample> {
    // It fits at least where it came from.
    let places: Vec<Setup> = setup.everywhere().collect();
    let last_place = places.len() - 1;

    let mut games = Vec::new();
    for number in 0..PLACES {
        let place = &places[number * last_place / (PLACES - 1)];
        if let Some(commands) = place.plan(&Mailbox::start(), LONGEST_GAME) {
            games.push(Sample::of_game(commands));
        }
    }
    games
}
