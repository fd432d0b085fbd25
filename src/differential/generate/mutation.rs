//! A fuzzer's step from one game to the next.
//!
//! Random bytes seldom add a legal move, let alone the one move that puts a blocker between a
//! car and a captain. This mutator adds such moves, and rule coverage keeps the games that got
//! somewhere. It has three stages:
//!
//! 1. Replay the old game's legal moves, perhaps reflected.
//! 2. Add a few commands as `games` does, but prefer those that show a new rule.
//! 3. Add the invalid commands that show a new rule there.
//!
//! Small steps take long to bring two given kinds together. So now and then the old game is set
//! aside for a fresh one, which is planned to reach a [`Scene`] that shows a new rule.

use super::games::Weights;
use super::intent::{Intent, pick_command};
use super::random::random_bytes;
use super::scene::Scene;
use crate::differential::coverage::{self, Rule};
use crate::differential::inputs::{Choices, Moves};
use crate::differential::model::mailbox::Mailbox;
use crate::differential::model::reflection::Reflection;
use crate::duck::{Kind, Move};

/// More random bytes than the longest mutation uses.
const BYTES_PER_MUTATION: usize = 320;

/// One mutation in this many looks for a scene, and draws at most this many.
const SCENE_ODDS: usize = 8;
const MOST_SCENES: usize = 8;

/// One mutation in this many flips the columns, and one in this many flips the rows.
const FLIP_ODDS: usize = 8;

const MOST_ADDED_COMMANDS: usize = 5;
const ADDED_COMMANDS: Weights = Weights(&[
    // Checks, given and blocked.
    (Intent::Aim, 4),
    (Intent::Interpose, 6),
    (Intent::Unblock, 4),
    (Intent::Expose, 4),
    // Moves that lead to other positions.
    (Intent::Quiet, 2),
    (Intent::Stroll, 3),
    (Intent::Drive, 4),
    (Intent::Capture, 2),
    (Intent::TakeCaptain, 2),
    // Commands that are refused, and must not affect the next.
    (Intent::BlockedOnce, 2),
    (Intent::Misshapen, 2),
    (Intent::OwnTarget, 2),
    (Intent::WrongSide, 1),
    (Intent::StandStill, 1),
    (Intent::EmptySource, 1),
]);

/// A mutation ends in a sweep through the options of one of these intents.
const SWEEPS: Weights =
    Weights(&[(Intent::BlockedOnce, 5), (Intent::OwnTarget, 2), (Intent::Misshapen, 1)]);
/// The most options that a sweep tries.
const LONGEST_SWEEP: usize = 40;

/// The most options that are tried for a new rule. Trying one costs far less than a run of the
/// fuzz target, which replays the whole game on the reference.
const LOOKAHEAD: usize = 8;

impl Moves {
    /// A structure-aware mutation of a fuzzer's bytes: the same game, perhaps mirrored, with a
    /// few more commands that line a piece up on a captain, block it, or run into a block.
    /// Among a few such commands it prefers one that shows a rule that `is_new`. Now and then it
    /// returns a fresh game instead, which is planned to show such a rule.
    ///
    /// # Examples
    ///
    /// A fuzzer in miniature, which keeps a mutation if it shows a rule for the first time:
    ///
    /// ```
    /// use arbitrary::{Arbitrary, Unstructured};
    /// use duckcube::differential::Moves;
    /// use std::collections::HashSet;
    ///
    /// let mut kept = Vec::new();
    /// let mut seen = HashSet::new();
    /// for seed in 0..100 {
    ///     let bytes = Moves::mutate(&kept, seed, |rule| !seen.contains(&rule));
    ///     let rules = Moves::arbitrary_take_rest(Unstructured::new(&bytes))?.rules();
    ///     if rules.iter().any(|rule| !seen.contains(rule)) {
    ///         seen.extend(rules);
    ///         kept = bytes;
    ///     }
    /// }
    /// assert!(seen.len() > 50);
    /// # Ok::<(), arbitrary::Error>(())
    /// ```
    pub fn mutate(bytes: &[u8], seed: u64, is_new: impl Fn(Rule) -> bool) -> Vec<u8> {
        let random = random_bytes(seed, BYTES_PER_MUTATION);
        let mut mutation = Mutation::new(Choices::new(&random));

        if mutation.one_in(SCENE_ODDS)
            && let Some(commands) = mutation.game_for_new_scene(&is_new)
        {
            mutation.play_all(commands);
            mutation.sweep(Intent::BlockedOnce, &is_new);
            return Moves(mutation.commands).encode();
        }

        mutation.replay(Moves::decode(bytes).commands());
        for _ in 0..=mutation.choices.below(MOST_ADDED_COMMANDS) {
            mutation.add_command(&is_new);
        }
        let intent = SWEEPS.draw(&mut mutation.choices);
        mutation.sweep(intent, &is_new);
        Moves(mutation.commands).encode()
    }
}

/// The new game, as it is being played.
struct Mutation<'a> {
    choices: Choices<'a>,
    /// The kind of piece that takes the captain, or tries misshapen moves.
    featured: Kind,
    commands: Vec<Move>,
    /// The position after those commands.
    board: Mailbox,
    /// Whether the last of them is invalid.
    has_refused: bool,
}

impl Mutation<'_> {
    fn new(mut choices: Choices<'_>) -> Mutation<'_> {
        let featured = choices.pick(&Kind::ALL);
        Mutation {
            choices,
            featured,
            commands: Vec::new(),
            board: Mailbox::start(),
            has_refused: false,
        }
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.choices.below(odds) == 0
    }

    fn play_if_legal(&mut self, mv: Move) {
        if self.board.play(mv) {
            self.commands.push(mv);
        }
    }

    /// Adds commands, legal or not.
    fn play_all(&mut self, commands: impl IntoIterator<Item = Move>) {
        for mv in commands {
            self.has_refused = !self.board.play(mv);
            self.commands.push(mv);
        }
    }

    fn game_for_new_scene(&mut self, is_new: &impl Fn(Rule) -> bool) -> Option<Vec<Move>> {
        let mut scenes = (0..MOST_SCENES).filter_map(|_| Scene::draw(&mut self.choices));
        scenes.find(|scene| scene.rules().into_iter().any(is_new))?.game()
    }

    /// Plays the old game's legal moves. Its invalid commands have already shown what they can.
    /// A reflection turns the rules that it showed into those of another direction or side.
    fn replay(&mut self, old: &[Move]) {
        let flips_columns = self.one_in(FLIP_ODDS);
        let flips_rows = self.one_in(FLIP_ODDS);
        let reflection = Reflection { flips_rows, flips_columns };
        if flips_rows {
            // Red's moves become blue's, so red has to spend a move first.
            let quiet_moves = Intent::Quiet.options(&self.board, self.featured);
            let opening = pick_command(&quiet_moves, self.choices.wide());
            self.play_if_legal(opening);
        }
        for &mv in old {
            self.play_if_legal(reflection.of_move(mv));
        }
    }

    /// Adds one command, legal or not.
    fn add_command(&mut self, is_new: &impl Fn(Rule) -> bool) {
        let options = ADDED_COMMANDS.draw(&mut self.choices).options(&self.board, self.featured);
        let choice = self.choices.wide();

        // A move may show that the invalid command before it has changed nothing.
        let refused = self.commands.last().copied().filter(|_| self.has_refused);
        let shows_new_rule = |&mv: &Move| {
            let commands: Vec<Move> = refused.into_iter().chain([mv]).collect();
            let sightings = coverage::duck::continuing(self.board.clone(), &commands);
            sightings.iter().any(|it| it.case + 1 == commands.len() && is_new(it.rule))
        };
        let novel = sample(&options, LOOKAHEAD, choice).find(shows_new_rule);
        self.play_all([novel.unwrap_or_else(|| pick_command(&options, choice))]);
    }

    /// Adds each invalid command that shows a new rule. libFuzzer's own work grows with the number
    /// of inputs that it keeps, so one input with ten new rules is far cheaper than ten with one.
    fn sweep(&mut self, intent: Intent, is_new: &impl Fn(Rule) -> bool) {
        let options = intent.options(&self.board, self.featured);
        let mut swept = Vec::new();
        for mv in sample(&options, LONGEST_SWEEP, self.choices.wide()) {
            if self.board.is_legal(mv) {
                continue;
            }
            let rules = coverage::duck::continuing(self.board.clone(), &[mv]);
            let mut rules = rules.iter().map(|sighting| sighting.rule);
            if let Some(rule) = rules.find(|&rule| is_new(rule) && !swept.contains(&rule)) {
                swept.push(rule);
                self.commands.push(mv);
            }
        }
    }
}

/// At most `most` options. They are in the order of their squares, so an even spread is a
/// varied sample.
fn sample(options: &[Move], most: usize, choice: usize) -> impl Iterator<Item = Move> {
    let stride = 1 + options.len() / most;
    options.iter().copied().skip(choice % stride).step_by(stride)
}
