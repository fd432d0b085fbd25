//! How to show a rule again, learnt from a game that showed it once.
//!
//! A recipe has two setups. The *minimal* one holds only the squares that the rule is about, and
//! may be put anywhere on the board, so it is usually near. But it can leave out something that
//! mattered. The *full* one is the fallback: it stays where it was in the original game, and also
//! holds the captains and every check.

use crate::differential::coverage::{self, Needs, Sighting};
use crate::duck::{Kind, Move, Piece};
use crate::model::geometry::{fits, path, used_by};
use crate::model::mailbox::Mailbox;
use crate::model::planner::Setup;

// A recipe's cost is the harm that it does to the rest of the game, counted in moves.
/// A capture takes a piece away from later setups.
const CAPTURE_COST: usize = 3;
/// An ending takes them all, so it waits until nothing else is in reach.
pub(super) const ENDING_COST: usize = 300;
/// An ending while a captain is attacked shows all that a plain one does, so that goes first.
const PLAIN_ENDING_COST: usize = 2 * ENDING_COST;

/// The ways to show one rule.
pub(super) struct Recipe<'a> {
    /// The fuzzer's game, up to the command that shows the rule.
    pub(super) original_game: &'a [Move],
    pub(super) cost: usize,
    /// The minimal setup, in every place where it fits.
    minimal: Vec<Setup>,
    full: Setup,
    next_attempt: Attempt,
}

/// Each setup gets one attempt in each packed game.
#[derive(Clone, Copy)]
enum Attempt {
    Minimal,
    Full,
    GivenUp,
}

impl Recipe<'_> {
    pub(super) fn new(game: &[Move], sighting: Sighting) -> Recipe<'_> {
        let scene = Scene::of(game, sighting);
        let (minimal, cost) = match sighting.line_to_captain {
            Some(line) => (scene.setup_for_check(line), 0),
            None => scene.setup_for_command(),
        };
        Recipe {
            original_game: &game[..=sighting.case],
            cost,
            minimal: minimal.everywhere().collect(),
            full: scene.full_setup(),
            next_attempt: Attempt::Minimal,
        }
    }

    pub(super) fn ends_the_game(&self) -> bool {
        self.cost >= ENDING_COST
    }

    /// The setups among which the next attempt may choose.
    pub(super) fn setups_to_try(&self) -> &[Setup] {
        match self.next_attempt {
            Attempt::Minimal => &self.minimal,
            Attempt::Full => std::slice::from_ref(&self.full),
            Attempt::GivenUp => &[],
        }
    }

    pub(super) fn count_attempt(&mut self) {
        self.next_attempt = match self.next_attempt {
            Attempt::Minimal => Attempt::Full,
            Attempt::Full | Attempt::GivenUp => Attempt::GivenUp,
        };
    }

    /// Forgets the attempts, since what failed in one game may work in the next.
    pub(super) fn start_over(&mut self) {
        self.next_attempt = Attempt::Minimal;
    }
}

/// The command that shows a rule, between its two positions.
struct Scene {
    needs: Needs,
    before: Mailbox,
    /// The invalid command just before, if the rule is about that.
    refused: Option<Move>,
    command: Move,
    after: Mailbox,
}

impl Scene {
    fn of(game: &[Move], sighting: Sighting) -> Scene {
        let index = sighting.case;
        let needs = coverage::needs(sighting.rule);
        let before = Mailbox::start().after_all(&game[..index]);
        let command = game[index];
        let after = before.after(command);
        let refused = (needs == Needs::Refusal).then(|| game[index - 1]);
        Scene { needs, before, refused, command, after }
    }

    fn commands(&self) -> Vec<Move> {
        self.refused.into_iter().chain([self.command]).collect()
    }

    /// The checks after the command, including those that do not count because the game is over.
    fn attacks(&self) -> impl Iterator<Item = Move> {
        self.after.aims().filter(|&aim| self.after.is_clear(aim))
    }

    /// The minimal setup for a rule of check: the line to the captain, however it came about.
    fn setup_for_check(&self, line: Move) -> Setup {
        let mut setup = Setup::of(&self.after, &[], used_by(line));
        if self.needs == Needs::BlockersKind {
            return setup;
        }
        replace_blockers(&mut setup, line, |rest_of_line| {
            // A soldier next to the captain would give check itself.
            if fits(Kind::Soldier, rest_of_line) { Kind::Horse } else { Kind::Soldier }
        });
        setup
    }

    /// The minimal setup for any other rule, which is about the command itself, and its cost.
    fn setup_for_command(&self) -> (Setup, usize) {
        let needs_attack = self.after.is_over() || self.needs == Needs::Check;
        let attack = self.attacks().last().filter(|_| needs_attack);
        let cost = if !self.after.is_over() {
            if self.before.at(self.command.to).is_some() { CAPTURE_COST } else { 0 }
        } else if attack.is_some() {
            ENDING_COST
        } else {
            PLAIN_ENDING_COST
        };

        let more_squares = attack.into_iter().flat_map(used_by);
        let mut setup = Setup::of(&self.before, &self.commands(), more_squares);
        if self.needs != Needs::BlockersKind {
            replace_blockers(&mut setup, self.command, |_| Kind::Soldier);
        }
        (setup, cost)
    }

    fn full_setup(&self) -> Setup {
        let checks =
            self.before.checks().chain(self.attacks()).chain(self.attacks_on_refused_target());
        let captains = self.before.lines_to_captains().map(|line| line.to);
        Setup::of(&self.before, &self.commands(), checks.flat_map(used_by).chain(captains))
    }

    /// These would be checks if a refused command had moved a captain there.
    fn attacks_on_refused_target(&self) -> impl Iterator<Item = Move> {
        let lines =
            self.after.pieces().filter_map(|(from, _)| Some(Move { from, to: self.refused?.to }));
        lines.filter(|&line| self.after.has_shape(line) && self.after.is_clear(line))
    }
}

/// Changes the kind of each piece on a move's legs. Most rules hold for any blocker, and
/// soldiers are the easiest to come by. `new_kind` is given the way from the leg to the target.
fn replace_blockers(setup: &mut Setup, blocked: Move, new_kind: impl Fn(Move) -> Kind) {
    for required in &mut setup.squares {
        if let Some(blocker) = required.piece
            && path(blocked).contains(&required.square)
        {
            let kind = new_kind(Move { from: required.square, to: blocked.to });
            required.piece = Some(Piece::new(blocker.side(), kind));
        }
    }
}
