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
//! 3. It goes on with a plan for the nearest setup, again and again, until it is nearly full or
//!    nothing more can be reached. Then it ends in a wanted way if it can, and the next game
//!    starts.

mod recipe;

use duckcube::differential::coverage::{self, Rule, Sighting};
use duckcube::differential::model::mailbox::Mailbox;
use duckcube::differential::model::territory::Distances;
use duckcube::duck::Move;
use duckcube::judge::{Input, Problem};
use recipe::Recipe;
use std::collections::{BTreeMap, BTreeSet};

/// The most commands that are spent on one setup.
const LONGEST_PLAN: usize = 50;
/// The last commands of a game are kept for an ending, since each game can show only one.
const ROOM_FOR_ENDING: usize = 2 * LONGEST_PLAN;
/// So are the last pieces. Without them the game could not end, and the ending would need another.
const PIECES_FOR_ENDING: usize = 13;

/// The rules that no packed game shows yet.
type Wanted<'a> = BTreeMap<Rule, Recipe<'a>>;

/// Games that show every rule that the valid games in `found` do and `covered` lacks. Each adds
/// some.
pub(super) fn games(found: &[Input], covered: &BTreeSet<Rule>) -> Vec<Input> {
    let moves_of = |input: &Input| match input {
        Input::Duck(commands) => commands.iter().copied().map(Move::from_coordinates).collect(),
        Input::Cube(_) => None,
    };
    let found: Vec<Vec<Move>> = found.iter().filter_map(moves_of).collect();
    let mut wanted = recipes(&found, covered);

    let mut games = Vec::new();
    while let Some(first) = wanted.values().min_by_key(|it| (it.ends_the_game, it.cost)) {
        let commands = pack_game(first.original_game, &mut wanted);
        games.push(Input::Duck(commands.into_iter().map(Move::coordinates).collect()));
    }
    games
}

fn recipes<'a>(found: &'a [Vec<Move>], covered: &BTreeSet<Rule>) -> Wanted<'a> {
    let mut wanted = Wanted::new();
    for game in found {
        let mut board = Mailbox::start();
        let ending = game.iter().position(|&mv| board.play(mv) && board.is_over());
        for sighting in coverage::duck::in_game(game) {
            // A game has only one ending, so that is not spent on a rule that can do without.
            let is_better = match wanted.get(&sighting.rule) {
                Some(known) => known.ends_the_game && ending.is_none_or(|it| sighting.case < it),
                None => !covered.contains(&sighting.rule),
            };
            if is_better {
                wanted.insert(sighting.rule, Recipe::new(game, sighting));
            }
        }
    }
    wanted
}

/// Plays one game, and strikes off the rules that it shows.
fn pack_game(opening: &[Move], wanted: &mut Wanted<'_>) -> Vec<Move> {
    // What failed in one game may work in the next.
    for recipe in wanted.values_mut() {
        recipe.attempts_made = 0;
    }

    let mut game = Game { commands: Vec::new(), board: Mailbox::start(), refused: Vec::new() };
    let mut next_plan = Some(opening.to_vec());
    while let Some(plan) = next_plan {
        for sighting in game.sightings_in(&plan) {
            wanted.remove(&sighting.rule);
        }
        game.play(&plan);

        let plan = |ends_the_game| game.plan_nearest(wanted, ends_the_game);
        let order = if game.is_due_to_end() { [true, false] } else { [false, true] };
        next_plan = order.into_iter().find_map(plan);
    }
    game.commands
}

/// A packed game, as far as it has been played.
struct Game {
    commands: Vec<Move>,
    board: Mailbox,
    /// The invalid commands since the last legal move.
    refused: Vec<Move>,
}

impl Game {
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

    /// Commands that there is room for, of which the last shows a wanted rule. They follow a recipe
    /// that ends the game, or one that does not.
    fn plan_nearest(&self, wanted: &mut Wanted<'_>, ends_the_game: bool) -> Option<Vec<Move>> {
        let distances = &Distances::on(&self.board);
        loop {
            let recipes = wanted.iter().filter(|(_, recipe)| recipe.ends_the_game == ends_the_game);
            let goals = recipes.flat_map(|(&rule, recipe)| {
                recipe.setups_to_try().iter().filter_map(move |setup| {
                    Some((recipe.cost + setup.fewest_commands(distances)?, rule, setup))
                })
            });
            let (_, rule, setup) = goals.min_by_key(|&(cost, ..)| cost)?;
            let plan = setup.plan(&self.board, LONGEST_PLAN.min(self.room()));
            wanted.get_mut(&rule).expect("a goal's rule is wanted").attempts_made += 1;
            let Some(mut plan) = plan.filter(|plan| plan.len() <= self.room()) else { continue };

            // A plan that misses its rule may still show others.
            let sightings = self.sightings_in(&plan);
            if let Some(last_useful) = sightings.iter().rfind(|it| wanted.contains_key(&it.rule)) {
                plan.truncate(last_useful.case + 1);
                return Some(plan);
            }
        }
    }
}
