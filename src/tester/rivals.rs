//! Looking for a wrong answer that is simpler than the one first found.
//!
//! Shrinking keeps to one situation, but a solution often has several faults, and one fault often
//! shows in several situations. A *rival* is another wrong answer, which is shrunk in its turn.
//! There are three sources:
//!
//! - the openings, which are shorter than anything that shrinking could reach;
//! - the stored samples, whose first wrong line may come from another fault;
//! - each further wrong line of those games, set up afresh. If the check test forgets every piece's
//!   legs, the first failure may need a horse far from home, where an elephant would be quick.
//!
//! To set a line up afresh is to take its [`Setup`], the few squares that matter and the commands
//! to give there, and have the planner find a short legal game that reaches it.

use super::failure::{Failure, Verdict};
use super::samples::{Sample, Series};
use super::shrinking::{is_smaller, shrink_failure};
use super::subject::{Finding, Subject};
use super::symptom::Symptom;
use crate::differential::Moves;
use crate::duck::{Kind, Move};
use crate::judge::Problem;
use crate::model::answer::{AnswerLine, Field, lines};
use crate::model::geometry::used_by;
use crate::model::mailbox::Mailbox;
use crate::model::planner::Setup;

/// The most symptoms that get a failure of their own shrunk.
const MOST_SYMPTOMS: usize = 4;

/// A game of no more commands than this is not worth the runs that further wrong lines take.
const SHORT_ENOUGH: usize = 4;

/// Of the further wrong lines, so many are set up afresh for each kind of piece, and so many in all
/// are shrunk.
const TRIES_PER_KIND: usize = 3;
const MOST_LINES_SHRUNK: usize = 5;

/// The most commands of a game that sets up such a line.
const LONGEST_GAME: usize = 40;

/// The smallest of `best` and its rivals.
pub(super) fn simplest_wrong_answer(
    subject: &mut impl Subject,
    best: Finding,
    series: &Series,
) -> Finding {
    let mut contest = Contest { subject, best };
    // If the time runs out, the best so far stands.
    let _ = contest.try_every_rival(series);
    contest.best
}

struct TimeIsUp;

struct Contest<'a, S> {
    subject: &'a mut S,
    best: Finding,
}

impl<S: Subject> Contest<'_, S> {
    fn try_every_rival(&mut self, series: &Series) -> Result<(), TimeIsUp> {
        if series.problem == Problem::Cube {
            return self.try_first_wrong_lines(&series.stored).map(drop);
        }
        if self.commands() <= 1 {
            return Ok(());
        }

        self.try_openings()?;
        let failures = self.try_first_wrong_lines(&series.stored)?;
        self.try_further_wrong_lines(&failures)
    }

    fn commands(&self) -> usize {
        self.best.failure.sample.input.case_count()
    }

    fn wrong_answer(&mut self, sample: &Sample) -> Result<Option<Failure>, TimeIsUp> {
        let run = self.subject.run(sample).ok_or(TimeIsUp)?;
        let failure = Failure::of(sample.clone(), run);
        Ok(failure.filter(|failure| failure.verdict() == Verdict::WrongAnswer))
    }

    fn shrink(&mut self, rival: &Failure) {
        let shrunk = shrink_failure(self.subject, rival);
        if is_smaller(&shrunk.failure, &self.best.failure) {
            self.best = shrunk;
        }
    }

    fn try_openings(&mut self) -> Result<(), TimeIsUp> {
        for opening in openings() {
            if opening.len() < self.commands()
                && let Some(rival) = self.wrong_answer(&Sample::of_game(opening))?
            {
                self.shrink(&rival);
            }
        }
        Ok(())
    }

    /// Shrinking takes many runs, so a sample is shrunk only if it is smaller already, or if its
    /// symptom is new and so points to another fault. Returns all the wrong answers.
    fn try_first_wrong_lines(&mut self, stored: &[Sample]) -> Result<Vec<Failure>, TimeIsUp> {
        let mut symptoms = vec![self.best.failure.symptom()];
        let mut failures = Vec::new();
        for sample in stored {
            let Some(rival) = self.wrong_answer(sample)? else { continue };
            let symptom = rival.symptom();
            let is_new = symptoms.len() < MOST_SYMPTOMS && !symptoms.contains(&symptom);
            if is_new || is_smaller(&rival, &self.best.failure) {
                symptoms.push(symptom);
                self.shrink(&rival);
            }
            failures.push(rival);
        }
        Ok(failures)
    }

    /// Takes the lines that are quickest to set up, and shrinks one for each kind of piece.
    fn try_further_wrong_lines(&mut self, failures: &[Failure]) -> Result<(), TimeIsUp> {
        let mut leads: Vec<Lead> = failures.iter().flat_map(leads).collect();
        leads.sort_by_cached_key(|lead| lead.setup.fewest_commands());

        let mut tried: Vec<&Lead> = Vec::new();
        let mut shrunk: Vec<&Lead> = Vec::new();
        for lead in &leads {
            if self.commands() <= SHORT_ENOUGH || shrunk.len() == MOST_LINES_SHRUNK {
                break;
            }
            let count_alike =
                |others: &[&Lead]| others.iter().filter(|it| it.is_like(lead)).count();
            let is_repeat = tried.iter().any(|other| other.setup == lead.setup);
            if is_repeat || count_alike(&shrunk) > 0 || count_alike(&tried) == TRIES_PER_KIND {
                continue;
            }
            tried.push(lead);

            let Some(game) = lead.setup.plan(&Mailbox::start(), LONGEST_GAME) else { continue };
            if let Some(rival) = self.wrong_answer(&Sample::of_game(game))? {
                shrunk.push(lead);
                self.shrink(&rival);
            }
        }
        Ok(())
    }
}

/// A game for each first move of red, and one for each reply of blue to one of those.
fn openings() -> Vec<Vec<Move>> {
    let start = Mailbox::start();
    let mut games: Vec<Vec<Move>> = start.legal_moves().map(|first| vec![first]).collect();

    let first = start.legal_moves().next().expect("red has a first move");
    for reply in start.after(first).legal_moves() {
        games.push(vec![first, reply]);
    }
    games
}

/// A piece that may be to blame for a wrong line, with the squares around its move.
struct Lead {
    symptom: Symptom,
    kind: Kind,
    setup: Setup,
}

impl Lead {
    fn is_like(&self, other: &Lead) -> bool {
        self.symptom == other.symptom && self.kind == other.kind
    }
}

/// The leads from each wrong line of a game, for as long as the solution has the right position.
fn leads(failure: &Failure) -> Vec<Lead> {
    let Some(game) = Moves::of(&failure.sample.input) else { return Vec::new() };
    let expected = lines(&failure.expected).map(AnswerLine);
    let printed = lines(&failure.run.stdout).map(AnswerLine);

    let mut leads = Vec::new();
    let mut board = Mailbox::start();
    for (&command, (expected, printed)) in game.commands().iter().zip(expected.zip(printed)) {
        if expected != printed {
            leads.extend(leads_of_line(&board, command, Symptom::of(expected, printed)));
        }
        if !expected.stays_in_step_with(printed) {
            break;
        }
        board.play(command);
    }
    leads
}

/// For a wrong word about check, each piece that aims at a captain. Otherwise the piece that moves.
fn leads_of_line(before: &Mailbox, command: Move, symptom: Symptom) -> Vec<Lead> {
    let lead = |board: &Mailbox, mv: Move, setup| {
        Some(Lead { symptom, kind: board.at(mv.from)?.kind(), setup })
    };
    if symptom.field != Some(Field::Check) {
        return lead(before, command, Setup::of(before, &[command], [])).into_iter().collect();
    }

    let after = before.after(command);
    // A plan never takes a captain by itself, so a command that ends the game is kept.
    let setup_of = |aim| {
        if after.is_over() {
            Setup::of(before, &[command], used_by(aim))
        } else {
            Setup::of(&after, &[], used_by(aim))
        }
    };
    after.aims().filter_map(|aim| lead(&after, aim, setup_of(aim))).collect()
}
