//! Packing what a fuzzer found into a few long games.
//!
//! A fuzzer keeps thousands of brief games, each for a rule or two. Only a few squares matter to a
//! rule, so one long game can show hundreds, if the planner walks from each rule's setup to the
//! nearest next one:
//!
//! 1. Each wanted rule gets a [`Recipe`], from the first of the fuzzer's games that shows it.
//! 2. A packed game opens as one of the fuzzer's did. So every game shows at least one wanted
//!    rule, even if the planner can reach none.
//! 3. It goes on with a plan for the cheapest setup, again and again, until it is full or nothing
//!    more can be reached. Then the next game starts.

mod distances;
mod recipe;

use crate::differential::coverage::{self, Rule, Sighting};
use crate::differential::inputs::Moves;
use crate::duck::Move;
use crate::judge::{Input, Problem};
use crate::model::geometry::moves_from;
use crate::model::mailbox::Mailbox;
use crate::model::planner::Setup;
use distances::{Distances, UNREACHABLE};
use recipe::{ENDING_COST, Recipe};
use std::collections::{BTreeMap, BTreeSet};

/// The most commands that are spent on one setup.
const LONGEST_PLAN: usize = 50;
/// The last commands of a game are kept for an ending, since each game can show only one.
const ROOM_FOR_ENDING: usize = 2 * LONGEST_PLAN;

/// Games that show every rule that `found` does and `covered` lacks. Each adds some.
pub(super) fn games(found: &[Input], covered: &BTreeSet<Rule>) -> Vec<Input> {
    let found: Vec<Moves> = found.iter().filter_map(Moves::of).collect();
    let mut wanted = Wanted::new(&found, covered);

    let mut games = Vec::new();
    while let Some(opening) = wanted.cheapest_opening() {
        let commands = wanted.pack_game(opening);
        games.push(Input::from(&Moves(commands)));
    }
    games
}

/// The rules that no packed game shows yet.
struct Wanted<'a> {
    recipes: BTreeMap<Rule, Recipe<'a>>,
}

/// A setup that should show a wanted rule.
struct Goal<'a> {
    rule: Rule,
    setup: &'a Setup,
    /// The recipe's own cost, and an estimate of the moves that it takes to get there.
    cost: usize,
}

impl<'a> Wanted<'a> {
    fn new(found: &'a [Moves], covered: &BTreeSet<Rule>) -> Wanted<'a> {
        let mut recipes = BTreeMap::new();
        for game in found.iter().map(Moves::commands) {
            for sighting in coverage::duck::in_game(game) {
                if !covered.contains(&sighting.rule) {
                    recipes.entry(sighting.rule).or_insert_with(|| Recipe::new(game, sighting));
                }
            }
        }
        Wanted { recipes }
    }

    fn cheapest_opening(&self) -> Option<&'a [Move]> {
        let cheapest = self.recipes.values().min_by_key(|recipe| recipe.cost)?;
        Some(cheapest.original_game)
    }

    fn strike_off(&mut self, sightings: &[Sighting]) {
        for sighting in sightings {
            self.recipes.remove(&sighting.rule);
        }
    }

    fn is_wanted(&self, sighting: &Sighting) -> bool {
        self.recipes.contains_key(&sighting.rule)
    }

    /// Plays one game, and strikes off the rules that it shows.
    fn pack_game(&mut self, opening: &[Move]) -> Vec<Move> {
        for recipe in self.recipes.values_mut() {
            recipe.start_over();
        }

        let mut board = Mailbox::start();
        let mut game = Vec::new();
        let mut next_plan = Some(opening.to_vec());
        while let Some(plan) = next_plan {
            self.strike_off(&coverage::duck::continuing(board.clone(), &plan));
            board = board.after_all(&plan);
            game.extend(plan);

            let room = Problem::Duck.max_cases() - game.len();
            next_plan = if board.is_over() {
                self.command_after_the_end(&board, room)
            } else {
                self.plan_cheapest_goal(&board, room)
            };
        }

        // A rule may span two plans, and then shows only in the whole game.
        self.strike_off(&coverage::duck::in_game(&game));
        game
    }

    /// A plan of one command that shows a wanted rule in a finished game, where nothing can move.
    fn command_after_the_end(&self, board: &Mailbox, room: usize) -> Option<Vec<Move>> {
        if room == 0 {
            return None;
        }
        for (from, piece) in board.pieces() {
            for mv in moves_from(piece.kind(), from) {
                let sightings = coverage::duck::continuing(board.clone(), &[mv]);
                if sightings.iter().any(|sighting| self.is_wanted(sighting)) {
                    return Some(vec![mv]);
                }
            }
        }
        None
    }

    /// At most `room` commands, of which the last shows a wanted rule.
    fn plan_cheapest_goal(&mut self, board: &Mailbox, room: usize) -> Option<Vec<Move>> {
        let distances = Distances::on(board);
        loop {
            let Goal { rule, setup, cost } = self.cheapest_goal(&distances, room)?;
            let plan = setup.plan(board, LONGEST_PLAN.min(room));
            self.recipes.get_mut(&rule).expect("a goal's rule is wanted").count_attempt();
            let Some(mut plan) = plan else { continue };

            // A plan that misses its rule may still show others. But if it is an ending, it
            // would waste the game.
            let sightings = coverage::duck::continuing(board.clone(), &plan);
            let shows_its_rule = sightings.iter().any(|sighting| sighting.rule == rule);
            if cost >= ENDING_COST && !shows_its_rule {
                continue;
            }

            if let Some(last_useful) = sightings.iter().rfind(|sighting| self.is_wanted(sighting)) {
                plan.truncate(last_useful.case + 1);
                return Some(plan);
            }
        }
    }

    fn cheapest_goal(&self, distances: &Distances<'_>, room: usize) -> Option<Goal<'_>> {
        self.recipes
            .iter()
            .filter(|(_, recipe)| room > ROOM_FOR_ENDING || recipe.ends_the_game())
            .flat_map(|(&rule, recipe)| {
                recipe.setups_to_try().iter().map(move |setup| {
                    let cost = recipe.cost + distances.to_setup(setup);
                    Goal { rule, setup, cost }
                })
            })
            .filter(|goal| goal.cost < UNREACHABLE)
            .min_by_key(|goal| goal.cost)
    }
}
