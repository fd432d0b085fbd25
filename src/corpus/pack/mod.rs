//! Packing what a fuzzer found into a few long games.
//!
//! A fuzzer keeps thousands of brief games, each for a rule or two. Only a few squares matter to a
//! rule, so one long game can show hundreds, if the planner walks from each rule's setup to the
//! nearest next one:
//!
//! 1. Each wanted rule gets a [`Recipe`], from the first of the fuzzer's games that shows it
//!    before its end, or failing that at its end.
//! 2. A packed game opens as one of the fuzzer's did. So every game shows at least one wanted
//!    rule, even if the planner can reach none.
//! 3. It goes on with a plan for the cheapest setup, again and again, until it is nearly full,
//!    few pieces are left, or nothing more can be reached. Then it ends in a wanted way if it can,
//!    and the next game starts.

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
/// So are the last pieces. Without them the game could not end, and the ending would need another.
const PIECES_FOR_ENDING: usize = 13;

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

/// The index of the command that takes a captain, or else the length of the game.
fn index_of_ending(game: &[Move]) -> usize {
    let mut board = Mailbox::start();
    game.iter().position(|&mv| board.play(mv) && board.is_over()).unwrap_or(game.len())
}

/// A packed game, as far as it has been played.
struct Game {
    commands: Vec<Move>,
    board: Mailbox,
    /// The invalid commands since the last legal move.
    refused: Vec<Move>,
}

impl Game {
    fn new() -> Game {
        Game { commands: Vec::new(), board: Mailbox::start(), refused: Vec::new() }
    }

    fn room(&self) -> usize {
        Problem::Duck.max_cases() - self.commands.len()
    }

    fn is_due_to_end(&self) -> bool {
        self.room() <= ROOM_FOR_ENDING || self.board.pieces().count() <= PIECES_FOR_ENDING
    }

    fn play(&mut self, plan: &[Move]) {
        for &mv in plan {
            self.commands.push(mv);
            if self.board.play(mv) {
                self.refused.clear();
            } else {
                self.refused.push(mv);
            }
        }
    }

    /// What a plan would show if it came next. That depends on the invalid commands before it.
    fn sightings_in(&self, plan: &[Move]) -> Vec<Sighting> {
        let commands = [&self.refused, plan].concat();
        let sightings = coverage::duck::continuing(self.board.clone(), &commands);
        let in_plan = |sighting: Sighting| {
            let case = sighting.case.checked_sub(self.refused.len())?;
            Some(Sighting { case, ..sighting })
        };
        sightings.into_iter().filter_map(in_plan).collect()
    }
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
        let mut recipes: BTreeMap<Rule, Recipe<'a>> = BTreeMap::new();
        for game in found.iter().map(Moves::commands) {
            let ending = index_of_ending(game);
            for sighting in coverage::duck::in_game(game) {
                // A game has only one ending, so that is not spent on a rule that can do without.
                let is_better = match recipes.get(&sighting.rule) {
                    Some(known) => known.ends_the_game() && sighting.case < ending,
                    None => !covered.contains(&sighting.rule),
                };
                if is_better {
                    recipes.insert(sighting.rule, Recipe::new(game, sighting));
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

        let mut game = Game::new();
        let mut next_plan = Some(opening.to_vec());
        while let Some(plan) = next_plan {
            self.strike_off(&game.sightings_in(&plan));
            game.play(&plan);

            next_plan = if game.board.is_over() {
                self.command_after_the_end(&game)
            } else {
                self.plan_cheapest_goal(&game)
            };
        }
        game.commands
    }

    /// A plan of one command that shows a wanted rule in a finished game, where nothing can move.
    fn command_after_the_end(&self, game: &Game) -> Option<Vec<Move>> {
        if game.room() == 0 {
            return None;
        }
        for (from, piece) in game.board.pieces() {
            for mv in moves_from(piece.kind(), from) {
                let sightings = game.sightings_in(&[mv]);
                if sightings.iter().any(|sighting| self.is_wanted(sighting)) {
                    return Some(vec![mv]);
                }
            }
        }
        None
    }

    /// Commands that the game has room for, of which the last shows a wanted rule.
    fn plan_cheapest_goal(&mut self, game: &Game) -> Option<Vec<Move>> {
        let only_endings = game.is_due_to_end() && self.recipes.values().any(Recipe::ends_the_game);
        let distances = Distances::on(&game.board);
        loop {
            let Goal { rule, setup, cost } = self.cheapest_goal(&distances, only_endings)?;
            let plan = setup.plan(&game.board, LONGEST_PLAN.min(game.room()));
            self.recipes.get_mut(&rule).expect("a goal's rule is wanted").count_attempt();
            let Some(mut plan) = plan.filter(|plan| plan.len() <= game.room()) else { continue };

            // A plan that misses its rule may still show others. But if it is an ending, it
            // would waste the game.
            let sightings = game.sightings_in(&plan);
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

    fn cheapest_goal(&self, distances: &Distances<'_>, only_endings: bool) -> Option<Goal<'_>> {
        self.recipes
            .iter()
            .filter(|(_, recipe)| !only_endings || recipe.ends_the_game())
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
