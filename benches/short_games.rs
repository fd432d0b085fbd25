//! Breeds a short game for each rule of duck chess, for the shrinker:
//!
//! ```sh
//! cargo bench --bench short_games > games.txt
//! mv games.txt src/differential/shrinking/short_games.txt
//! ```
//!
//! It keeps the shortest game so far whose last command shows each rule, and starts from what the
//! planner makes of the corpus. A new game takes red's moves from one of those and blue's from the
//! same or another, and changes a few.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use duckcube::differential::model::mailbox::{Mailbox, START};
use duckcube::differential::model::planner::Ending;
use duckcube::differential::tester::built_in;
use duckcube::differential::{Moves, Rule, coverage};
use duckcube::duck::{Move, Piece, Side, Square};
use duckcube::judge::Problem;
use std::collections::BTreeSet;

const GAMES_TO_BREED: usize = 8_000_000;

/// A rule that takes more commands gets no game. A witness is seldom that long to begin with.
const LONGEST_GAME: usize = 24;

fn main() {
    let mut shortest: Vec<Vec<Move>> = vec![Vec::new(); Rule::all(Problem::Duck).len()];
    for game in planned_games() {
        keep_where_shortest(&game, &mut shortest);
    }
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(1));
    for _ in 0..GAMES_TO_BREED {
        let [mother, father] = [(); 2].map(|()| &shortest[dice.below(shortest.len())]);
        keep_where_shortest(&bred(mother, father, &mut dice), &mut shortest);
    }

    for game in shortest {
        let commands = game.into_iter().map(Move::coordinates);
        let words = commands.map(|[xs, ys, xt, yt]| format!("{xs}{ys}-{xt}{yt}"));
        println!("{}", Vec::from_iter(words).join(" "));
    }
}

fn keep_where_shortest(game: &[Move], shortest: &mut [Vec<Move>]) {
    for sighting in coverage::duck::in_game(game) {
        let known = &mut shortest[sighting.rule.index()];
        // An equal is taken too, since it may be a step towards a shorter one.
        if known.is_empty() || sighting.case < known.len() {
            *known = game[..=sighting.case].to_vec();
        }
    }
}

/// For each rule: what first shows it in the corpus, set up afresh in every part of the board.
fn planned_games() -> Vec<Vec<Move>> {
    let (mut games, mut planned) = (Vec::new(), BTreeSet::new());
    for test in built_in(Problem::Duck) {
        let moves: Moves = test.text.parse().expect("a built-in case is valid");
        let sightings = coverage::duck::in_game(moves.commands()).into_iter();
        for sighting in sightings.filter(|sighting| planned.insert(sighting.rule)) {
            let ending = Ending::of(&moves.commands()[..=sighting.case]);
            let setup = match sighting.line_to_captain {
                Some(line) => ending.setup(0, &[line]),
                None => ending.setup(1, &[]),
            };
            games.extend(setup.everywhere().filter_map(|place| place.plan(&START, LONGEST_GAME)));
        }
    }
    games
}

/// The mother's game with some changes. It may end in commands that are invalid.
fn bred(mother: &[Move], father: &[Move], dice: &mut Dice) -> Vec<Move> {
    const MOST_COMMANDS_IN_ENDING: usize = 2;
    let kept = dice.below(MOST_COMMANDS_IN_ENDING + 1).min(mother.len());
    let (opening, ending) = mother.split_at(mother.len() - kept);

    let mut aims = Side::ALL.map(|side| {
        let parent = if dice.is_one_in(6) { father } else { opening };
        let mut aims = aims_of(parent, side);
        if !aims.is_empty() && dice.is_one_in(2) {
            aims.remove(dice.below(aims.len()));
        }
        aims.into_iter()
    });

    let (mut board, mut game) = (Mailbox::start(), Vec::new());
    let length = (opening.len() + 1).saturating_sub(dice.below(4));
    while game.len() < length {
        let aim = aims[board.turn as usize].next().filter(|_| !dice.is_one_in(2 * length));
        let aimed = aim.and_then(|(piece, to)| {
            let sources = board.pieces().filter(|&(_, other)| other == piece);
            sources.map(|(from, _)| Move { from, to }).find(|&mv| board.is_legal(mv))
        });
        let Some(mv) = aimed.or_else(|| dice.pick(board.legal_moves())) else { break };
        board.play(mv);
        game.push(mv);
    }

    game.extend(ending);
    board = board.after_all(ending);
    for _ in 0..MOST_COMMANDS_IN_ENDING {
        let command = any_command(&board, dice);
        board.play(command);
        game.push(command);
    }
    game.truncate(LONGEST_GAME);
    game
}

/// Where one side's pieces go in a game. A piece may get there from elsewhere in another game.
fn aims_of(game: &[Move], side: Side) -> Vec<(Piece, Square)> {
    let mut board = Mailbox::start();
    let aim_of = |&mv: &Move| board.at(mv.from).filter(|_| board.play(mv)).zip(Some(mv.to));
    game.iter().filter_map(aim_of).filter(|(piece, _)| piece.side() == side).collect()
}

/// A legal move, or else any piece's command to any square.
fn any_command(board: &Mailbox, dice: &mut Dice) -> Move {
    let legal = dice.pick(board.legal_moves()).filter(|_| dice.is_one_in(2));
    legal.unwrap_or_else(|| {
        let [anywhere, to] = [(); 2].map(|()| dice.pick(Square::all()).expect("there are squares"));
        let occupied = dice.pick(board.pieces()).filter(|_| !dice.is_one_in(20));
        Move { from: occupied.map_or(anywhere, |(square, _)| square), to }
    })
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn is_one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn pick<T: Copy>(&mut self, choices: impl Iterator<Item = T>) -> Option<T> {
        let choices = Vec::from_iter(choices);
        choices.get(self.below(choices.len().max(1))).copied()
    }
}
