//! Gathering what a wrong program prints on inputs that tell one fault from another.
//!
//! The *evidence* is a list of *exhibits*, each an input with the right output and the program's.
//! The inputs are of three kinds:
//!
//! - the built-in corpus, which shows every rule;
//! - the failure moved all over the board, which shows whether its place matters;
//! - what was run while shrinking and isolating, which lies on both sides of any threshold.

use super::witness::Witness;
use crate::judge::{Input, Problem};
use crate::model::answer::{AnswerLine, lines};
use crate::model::mailbox::Mailbox;
use crate::model::planner::Setup;
use crate::tester::failure::{Failure, first_different_line};
use crate::tester::program::Trials;
use crate::tester::samples::{Sample, built_in};
use crate::tester::subject::Subject;

/// How many places on the board a failure is tried again in.
const PLACES: usize = 40;

/// The most commands of a game that leads to such a place.
const LONGEST_GAME: usize = 80;

pub(super) struct Evidence {
    /// The shortest input comes first, since those refute a guess soonest.
    pub(super) exhibits: Vec<Exhibit>,
    /// Whether there was time to run all that was meant to be.
    pub(super) is_complete: bool,
}

/// An input, with the lines of the right output and of the program's.
pub(super) struct Exhibit {
    pub(super) input: Input,
    pub(super) expected: Vec<String>,
    pub(super) printed: Vec<String>,
    /// How many lines can be set beside the right ones. If the program prints too few or too many,
    /// those after its first wrong line may belong to other cases.
    pub(super) aligned_lines: usize,
    /// Whether it was run only on the way here. Most such inputs are the shrinker's near copies of
    /// one another, which would inflate any count.
    pub(super) is_incidental: bool,
}

impl Evidence {
    pub(super) fn gather(failure: &Failure, trials: &mut Trials<'_>) -> Evidence {
        let mut chosen = built_in(failure.sample.input.problem());
        if let Some(witness) = Witness::of(failure) {
            chosen.extend(games_all_over_the_board(&witness.setup()));
        }
        let is_complete = chosen.iter().all(|sample| trials.run(sample).is_some());

        let mut runs: Vec<_> = trials.remembered().iter().collect();
        runs.sort_by_key(|run| run.sample.text.len());
        let exhibits = runs.into_iter().map(|run| {
            let is_incidental = chosen.iter().all(|sample| sample.text != run.sample.text);
            Exhibit::new(&run.sample, &run.stdout, is_incidental)
        });
        Evidence { exhibits: exhibits.collect(), is_complete }
    }
}

impl Exhibit {
    fn new(sample: &Sample, stdout: &str, is_incidental: bool) -> Exhibit {
        let answer = sample.answer();
        let expected: Vec<String> = lines(&answer).map(String::from).collect();
        let printed: Vec<String> = lines(stdout).map(String::from).collect();
        let aligned_lines = match first_different_line(&answer, stdout) {
            Some(index) if printed.len() != expected.len() => expected.len().min(index + 1),
            _ => expected.len(),
        };
        Exhibit { input: sample.input.clone(), expected, printed, aligned_lines, is_incidental }
    }

    /// The program's line for each case, as far as that is known. A missing one is empty.
    pub(super) fn answers(&self) -> impl Iterator<Item = AnswerLine<'_>> {
        let line = |index| AnswerLine(self.printed.get(index).map_or("", String::as_str));
        (0..self.aligned_lines).map(line)
    }

    /// Whether later lines can be compared after these two. Mazes do not depend on one another.
    pub(super) fn stays_in_step(&self, line: AnswerLine<'_>, other: AnswerLine<'_>) -> bool {
        self.input.problem() == Problem::Cube || line.stays_in_step_with(other)
    }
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
