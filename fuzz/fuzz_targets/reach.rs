//! No target to fuzz, but the measure by which `corpus grow --reach` tells new code of the core.
//!
//! A real target also runs the reference and the oracles, and libFuzzer cannot tell their code from
//! the core's. This calls the core alone, as the replay of a stored case does. The first byte says
//! whether the rest is the text of cube (`c`), of duck chess (`d`) or a FEN.
#![no_main]

use duckcube::cube::{Maze, Solver, breadth_first};
use duckcube::duck::{Game, Move, Square};
use duckcube::judge::{self, Input, Problem};
use libfuzzer_sys::fuzz_target;
use std::hint::black_box;
use std::io;

fuzz_target!(|bytes: &[u8]| {
    match bytes {
        [b'c', text @ ..] => judge_text(Problem::Cube, text),
        [b'd', text @ ..] => judge_text(Problem::Duck, text),
        [_, text @ ..] => fen(&String::from_utf8_lossy(text)),
        [] => {}
    }
});

fn judge_text(problem: Problem, text: &[u8]) {
    black_box(judge::validate(problem, text).map_err(|error| error.to_string())).ok();
    match judge::solve(problem, text, io::sink()) {
        Ok(warning) => black_box(warning.map(|warning| warning.to_string())),
        Err(error) => black_box(Some(error.to_string())),
    };
    match Input::read(problem, text) {
        Ok((Input::Cube(mazes), _)) => mazes.iter().for_each(every_search),
        Ok((Input::Duck(commands), _)) => {
            let mut game = Game::new();
            for mv in commands.into_iter().filter_map(Move::from_coordinates) {
                if black_box(game.play(mv)).is_ok() {
                    every_query(&game);
                }
            }
        }
        Err(_) => {}
    }
}

fn every_search(maze: &Maze) {
    let scratch = &mut vec![0; Solver::scratch_words(maze.rows(), maze.columns())];
    black_box(breadth_first(maze, scratch)).ok();
    black_box(Solver::new(scratch).shortest_route(maze)).ok();
}

fn fen(text: &str) {
    let game: Game = match text.parse() {
        Ok(game) => game,
        Err(error) => return drop(black_box(error.to_string())),
    };
    every_query(&game);
    black_box(game.perft(2));
    for (from, _) in game.pieces() {
        for to in Square::all() {
            black_box(game.clone().play(Move { from, to }).map(|outcome| outcome.to_string())).ok();
        }
    }
}

fn every_query(game: &Game) {
    black_box((game.is_check(), game.checks().count(), game.to_string()));
    black_box(game.legal_moves().collect::<Vec<_>>());
}
