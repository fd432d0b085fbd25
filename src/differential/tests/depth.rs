//! Generators rot silently: the properties stay green while the inputs stop reaching the
//! rules. These tests count what a fixed set of seeds reaches.

use crate::cube::{Maze, Solver};
use crate::differential::Profile;
use crate::duck::{Game, Illegal, Kind, Move};
use crate::judge::{Input, Problem, scratch_for};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
struct Tally(BTreeMap<&'static str, BTreeSet<String>>);

impl Tally {
    fn note(&mut self, event: &'static str, variant: impl std::fmt::Debug) {
        self.0.entry(event).or_default().insert(format!("{variant:?}"));
    }

    fn require(&self, least: &[(&str, usize)]) {
        let variants = |event| self.0.get(event).map_or(0, BTreeSet::len);
        let short = least.iter().filter(|&&(event, least)| variants(event) < least);
        let short: Vec<_> = short
            .map(|&(event, least)| format!("{event}: {} of {least}", variants(event)))
            .collect();
        assert!(short.is_empty(), "generation has turned shallow: {short:#?}");
    }
}

fn heading(mv: Move) -> [i32; 2] {
    [mv.to.row() - mv.from.row(), mv.to.column() - mv.from.column()]
}

fn note_command(tally: &mut Tally, game: &mut Game, mv: Move) {
    // A car's distance does not count as a direction.
    let entry = |game: &Game, mv: Move| {
        let piece = game.piece_at(mv.from).unwrap();
        (piece, heading(mv).map(|n| if piece.kind() == Kind::Car { n.signum() } else { n }))
    };
    let before = game.clone();
    match game.play(mv) {
        Err(Illegal::Blocked(square)) => {
            tally.note("blocked", (entry(game, mv), game.piece_at(square).unwrap().side()))
        }
        Err(Illegal::OwnPieceOnTarget) => {
            tally.note("own target", (game.piece_at(mv.from), mv.from == mv.to))
        }
        Err(why) => tally.note("other refusals", why),
        Ok(outcome) => {
            tally.note("moves", entry(&before, mv));
            tally.note(
                "captures",
                (outcome.moved.kind(), outcome.captured.map(|piece| piece.kind())),
            );
            if outcome.over {
                tally.note("takes the captain", outcome.moved);
            }
            if game.pieces().count() <= 8 && outcome.captured.is_none() {
                tally.note("quiet endgames", game.pieces().count());
            }
            match game.checks().collect::<Vec<_>>()[..] {
                [check] => tally.note("lone checks", entry(game, check)),
                [] => game.aims().for_each(|aim| tally.note("blocked checks", entry(game, aim))),
                _ => {}
            }
        }
    }
}

#[test]
fn generated_games_reach_every_rule() {
    let mut tally = Tally::default();
    for seed in 0..400 {
        let Input::Duck(commands) = Profile::mixed(Problem::Duck).generate(seed) else {
            panic!("not a game")
        };
        let mut game = Game::new();
        for command in commands {
            note_command(&mut tally, &mut game, Move::from_coordinates(command).unwrap());
        }
    }
    // Each figure is all that there are, but for the endgames.
    tally.require(&[
        ("moves", 80),
        ("lone checks", 72),
        ("blocked", 96),
        ("blocked checks", 48),
        ("captures", 54),
        ("takes the captain", 14),
        ("own target", 28),
        ("other refusals", 4),
        ("quiet endgames", 5),
    ]);
}

fn note_maze(tally: &mut Tally, maze: &Maze, solver: &mut Solver<'_>) {
    let presses = solver.fewest_presses(maze).unwrap();
    let is_adjacent = |[a, b]: [crate::cube::Cell; 2]| {
        a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
    };
    let size = (maze.rows(), maze.columns());
    tally.note("sizes", size);
    for (event, happened) in [
        ("no answer", presses.is_none()),
        ("one press", presses == Some(1)),
        ("above 255", presses > Some(255)),
        ("adjacent balls", is_adjacent(maze.balls())),
        ("adjacent holes", is_adjacent(maze.holes())),
        ("thinnest", size == (3, 22) || size == (22, 3)),
        ("largest", size == (22, 22)),
    ] {
        if happened {
            tally.note(event, maze);
        }
    }
}

#[test]
fn generated_mazes_reach_every_rule() {
    let mut tally = Tally::default();
    for seed in 0..1000 {
        let Input::Cube(mazes) = Profile::mixed(Problem::Cube).generate(seed) else {
            panic!("not mazes")
        };
        let mut scratch = scratch_for(&mazes);
        let mut solver = Solver::new(&mut scratch);
        mazes.iter().for_each(|maze| note_maze(&mut tally, maze, &mut solver));
        tally.note("mazes in a file", mazes.len());
    }
    tally.require(&[
        ("sizes", 350),
        ("mazes in a file", 20),
        ("no answer", 200),
        ("one press", 20),
        ("above 255", 1),
        ("adjacent balls", 500),
        ("adjacent holes", 500),
        ("thinnest", 5),
        ("largest", 200),
    ]);
}
