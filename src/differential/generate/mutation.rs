//! A fuzzer's step from one game to the next.
//!
//! Random bytes seldom add a legal move, let alone the one move that puts a blocker between a
//! car and a captain. This mutator adds such moves, and rule coverage keeps the games that got
//! somewhere. It has four stages:
//!
//! 1. Replay the old game's legal moves, perhaps cut short or reflected.
//! 2. Sometimes, march a piece across the board.
//! 3. Add a few commands with an [`Intent`], preferring those that show a new rule.
//! 4. Add the invalid commands that show a new rule there, or else one invalid command and a move
//!    that would go wrong if it had changed anything.
//!
//! Small steps take long to bring two given kinds together. So now and then the old game is set
//! aside for a fresh one, which is planned to reach a [`Scene`] that shows a new rule.

use super::intent::{Intent, pick_command};
use super::random::random_bytes;
use super::scene::Scene;
use crate::differential::coverage::{self, Rule};
use crate::differential::inputs::{Choices, Moves};
use crate::duck::{Kind, Move, Piece, Side, Square};
use crate::model::geometry::Offset;
use crate::model::mailbox::Mailbox;
use crate::model::reflection::Reflection;

/// More random bytes than the longest mutation uses.
const BYTES_PER_MUTATION: usize = 320;

/// One mutation in this many looks for a scene, and draws at most this many.
const SCENE_ODDS: usize = 8;
const MOST_SCENES: usize = 8;

/// One mutation in this many flips the columns, and one in this many flips the rows.
const FLIP_ODDS: usize = 8;
/// How many commands are dropped from the end of the old game. Half of the time it is none.
const DROPPED_COMMANDS: [usize; 8] = [0, 0, 0, 0, 1, 1, 2, 4];

/// One mutation in this many has a march.
const MARCH_ODDS: usize = 4;
const MARCH_DIRECTIONS: [Offset; 4] =
    [Offset::new(1, 0), Offset::new(-1, 0), Offset::new(0, 1), Offset::new(0, -1)];
/// These count the moves of both sides. The longest march takes a captain nearly across the board.
const SHORTEST_MARCH: usize = 2;
const LONGEST_MARCH: usize = 17;

const MOST_ADDED_COMMANDS: usize = 4;
/// The intents of the added commands, each as often as it is to be drawn.
const INTENTS: &[Intent] = &[
    // Checks, given and blocked.
    Intent::Aim,
    Intent::Aim,
    Intent::Interpose,
    Intent::Interpose,
    Intent::Interpose,
    Intent::Unblock,
    Intent::Unblock,
    Intent::Expose,
    Intent::Expose,
    // Commands that are refused.
    Intent::BlockedOnce,
    Intent::Misshapen,
    Intent::OwnTarget,
    // Moves that lead to other positions.
    Intent::Stroll,
    Intent::Drive,
    Intent::Drive,
    Intent::Capture,
    Intent::TakeCaptain,
];

/// One mutation in this many ends in an invalid command and a legal move.
const SECOND_TRY_ODDS: usize = 6;
/// The intents of that invalid command.
const REFUSALS: [Intent; 6] = [
    Intent::EmptySource,
    Intent::WrongSide,
    Intent::OwnTarget,
    Intent::StandStill,
    Intent::Misshapen,
    Intent::Blocked,
];

/// The other mutations end in a sweep through the options of one of these intents.
const SWEEPS: [Intent; 8] = [
    Intent::BlockedOnce,
    Intent::BlockedOnce,
    Intent::BlockedOnce,
    Intent::BlockedOnce,
    Intent::BlockedOnce,
    Intent::OwnTarget,
    Intent::OwnTarget,
    Intent::Misshapen,
];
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
        if mutation.one_in(MARCH_ODDS) {
            mutation.march();
        }
        for _ in 0..mutation.between(1, MOST_ADDED_COMMANDS) {
            mutation.add_command(&is_new);
        }
        if mutation.one_in(SECOND_TRY_ODDS) {
            mutation.add_second_try(&is_new);
        } else {
            let intent = mutation.choices.pick(&SWEEPS);
            mutation.sweep(intent, &is_new);
        }
        Moves(mutation.commands).encode()
    }
}

/// The new game, as it is being played.
struct Mutation<'a> {
    choices: Choices<'a>,
    /// The kind of piece that marches, takes the captain, or tries misshapen moves.
    featured: Kind,
    commands: Vec<Move>,
    /// The position after those commands.
    board: Mailbox,
}

impl Mutation<'_> {
    fn new(mut choices: Choices<'_>) -> Mutation<'_> {
        let featured = choices.pick(&Kind::ALL);
        Mutation { choices, featured, commands: Vec::new(), board: Mailbox::start() }
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.choices.below(odds) == 0
    }

    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.choices.below(most - least + 1)
    }

    fn play_if_legal(&mut self, mv: Move) {
        if self.board.play(mv) {
            self.commands.push(mv);
        }
    }

    /// Adds commands, legal or not.
    fn play_all(&mut self, commands: impl IntoIterator<Item = Move>) {
        for mv in commands {
            self.board.play(mv);
            self.commands.push(mv);
        }
    }

    fn play_one_of(&mut self, options: &[Move]) {
        let mv = pick_command(options, self.choices.wide());
        self.play_if_legal(mv);
    }

    fn quiet_moves(&self) -> Vec<Move> {
        Intent::Quiet.options(&self.board, self.featured)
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
            self.play_one_of(&self.quiet_moves());
        }

        let dropped = self.choices.pick(&DROPPED_COMMANDS);
        let kept = &old[..old.len().saturating_sub(dropped)];
        self.commands.reserve(kept.len());
        for &mv in kept {
            self.play_if_legal(reflection.of_move(mv));
        }
    }

    /// Keeps one side's captain or featured pieces moving in one direction, while the other side
    /// plays any quiet moves. Some rules show only at the far side of the board.
    fn march(&mut self) {
        let direction = self.choices.pick(&MARCH_DIRECTIONS);
        let side = self.choices.pick(&Side::ALL);
        let kind = self.choices.pick(&[Kind::Captain, self.featured]);
        let marcher = Piece::new(side, kind);

        for _ in 0..self.between(SHORTEST_MARCH, LONGEST_MARCH) {
            let mut options = self.quiet_moves();
            if self.board.turn == side {
                options.retain(|&mv| {
                    self.board.at(mv.from) == Some(marcher) && advances(mv, direction)
                });
            }
            self.play_one_of(&options);
        }
    }

    /// Adds one command, legal or not.
    fn add_command(&mut self, is_new: &impl Fn(Rule) -> bool) {
        let intent = self.choices.pick(INTENTS);
        let options = intent.options(&self.board, self.featured);
        let choice = self.choices.wide();
        let novel =
            sample(&options, LOOKAHEAD, choice).find(|&mv| self.shows_new_rule(&[mv], is_new));

        self.play_all([novel.unwrap_or_else(|| pick_command(&options, choice))]);
    }

    /// Adds an invalid command and a legal move, which if possible uses one of the same squares.
    fn add_second_try(&mut self, is_new: &impl Fn(Rule) -> bool) {
        let mut options = self.choices.pick(&REFUSALS).options(&self.board, self.featured);
        options.retain(|&mv| !self.board.is_legal(mv));
        // Few commands involve a captain, and those have the most to damage.
        if self.one_in(2) {
            options.retain(|mv| self.holds_captain(mv.from) || self.holds_captain(mv.to));
        }
        // A rule that was only ever seen with an ending would take up a whole game of the corpus.
        let goes_on = |mv: &Move| !self.holds_captain(mv.to);
        let legal: Vec<Move> = self.board.legal_moves().filter(goes_on).collect();
        let choice = self.choices.wide();
        let witnesses_source = self.one_in(2);

        let with_witness = |refused: Move| {
            let square = if witnesses_source { refused.from } else { refused.to };
            let witness = legal.iter().copied().find(|mv| mv.from == square || mv.to == square);
            [refused, witness.unwrap_or_else(|| pick_command(&legal, choice))]
        };
        let mut pairs = sample(&options, LOOKAHEAD, choice).map(with_witness);
        let novel = pairs.find(|pair| self.shows_new_rule(pair, is_new));

        let pair = novel.unwrap_or_else(|| with_witness(pick_command(&options, choice)));
        self.play_all(pair);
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

    fn holds_captain(&self, square: Square) -> bool {
        self.board.at(square).is_some_and(|piece| piece.kind() == Kind::Captain)
    }

    fn shows_new_rule(&self, commands: &[Move], is_new: &impl Fn(Rule) -> bool) -> bool {
        let sightings = coverage::duck::continuing(self.board.clone(), commands);
        sightings.iter().any(|sighting| is_new(sighting.rule))
    }
}

/// At most `most` options. They are in the order of their squares, so an even spread is a
/// varied sample.
fn sample(options: &[Move], most: usize, choice: usize) -> impl Iterator<Item = Move> {
    let stride = 1 + options.len() / most;
    options.iter().copied().skip(choice % stride).step_by(stride)
}

/// Whether a move gains ground in a direction, whatever it does across it.
fn advances(mv: Move, direction: Offset) -> bool {
    let offset = Offset::of(mv);
    offset.rows * direction.rows + offset.columns * direction.columns > 0
}
