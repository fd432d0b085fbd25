//! How large an input is, in each way in which code might be right only up to some size.
//!
//! A list with room for 128 moves, or a counter of 8 bits, breaks no rule and runs no new code
//! until it is full. So each such quantity is a *magnitude* of the input. A fuzzer keeps an input
//! that reaches a new level of one, and so climbs by itself, as in the IJON paper (Aschermann and
//! others, 2020). The corpus keeps the inputs that hold a record.

use super::by_reference;
use super::inputs::{Moves, OddMazes, Position};
use super::model::floor::{CellMap, Floor};
use super::model::mailbox::Mailbox;
use super::targets::{Check, Target, check_of};
use crate::cube::{Key, Maze, Solver};
use crate::duck::{Game, Piece};
use crate::judge::Problem;
use crate::reference::fen;
use std::cell::RefCell;
use std::collections::VecDeque;

/// What is counted, as words that follow a number, and the count.
pub type Magnitude = (&'static str, usize);

/// Those of whatever a target's bytes stand for.
pub fn of(target: Target, bytes: &[u8]) -> Vec<Magnitude> {
    match check_of(target) {
        Check::Game(_) => of_game(&Moves::decode(bytes)),
        Check::Position(_) => of_position(&Position::decode(bytes)),
        Check::Mazes(_) => of_mazes(&OddMazes::decode(bytes)),
        Check::Text(problem, _) => of_text(problem, bytes),
        Check::Fen(_) => of_fen(bytes),
    }
}

pub fn of_position(Position(board): &Position) -> Vec<Magnitude> {
    let count_of = |piece: Piece| board.pieces().filter(|&(_, other)| other == piece).count();
    vec![
        ("legal moves in a position", board.legal_moves().count()),
        ("checks in a position", board.checks().count()),
        ("pieces aimed at a captain", board.aims().count()),
        ("blocked checks before an open one", blocked_checks_first(board)),
        ("pieces of one kind and side", Piece::all().map(count_of).max().unwrap_or(0)),
        ("pieces in a position", board.pieces().count()),
    ]
}

/// How far a search for check has to look before it finds one.
fn blocked_checks_first(board: &Mailbox) -> usize {
    board.aims().position(|aim| board.is_clear(aim)).unwrap_or(0)
}

/// A game has many positions, so the core counts here, which is quick. That only chooses the
/// inputs.
pub fn of_game(moves: &Moves) -> Vec<Magnitude> {
    let mut game = Game::new();
    let (mut played, mut most_moves, mut most_checks) = (0, 0, 0);
    for &mv in moves.commands() {
        if game.play(mv).is_ok() {
            played += 1;
            most_moves = most_moves.max(game.perft(1) as usize);
            most_checks = most_checks.max(game.checks().count());
        }
    }
    vec![
        ("moves played in a game", played),
        ("captures in a game", Game::new().pieces().count().saturating_sub(game.pieces().count())),
        ("legal moves at once in a game", most_moves),
        ("checks at once in a game", most_checks),
    ]
}

pub fn of_mazes(mazes: &OddMazes) -> Vec<Magnitude> {
    thread_local! {
        static SCRATCH: RefCell<Vec<u32>> =
            RefCell::new(vec![0; Solver::scratch_words(Maze::MAX_SIDE, Maze::MAX_SIDE)]);
    }
    let mut most = vec![
        ("mazes", mazes.mazes().len()),
        ("open cells", 0),
        ("steps from a hole", 0),
        ("presses", 0),
        ("states visited", 0),
        ("presses after the solver has handed over", 0),
    ];
    for rows in mazes.mazes() {
        let Ok(maze) = Maze::from_rows(rows) else { continue };
        let solved = SCRATCH.with_borrow_mut(|scratch| Solver::new(scratch).solve(&maze));
        let Ok(effort) = solved else { continue };

        let floor = Floor::new(rows);
        let presses = effort.presses.unwrap_or(0);
        let counts = [
            floor.open_cells().len(),
            farthest_from_a_hole(&floor, &maze),
            presses,
            effort.astar_states + effort.bfs_states,
            if effort.bfs_states > 0 { presses } else { 0 },
        ];
        for ((_, most), count) in most[1..].iter_mut().zip(counts) {
            *most = count.max(*most);
        }
    }
    most
}

fn farthest_from_a_hole(floor: &Floor, maze: &Maze) -> usize {
    let mut farthest = 0;
    for hole in maze.holes() {
        let mut is_reached = CellMap::filled_with(false);
        let mut queue = VecDeque::from([(hole, 0)]);
        while let Some((cell, steps)) = queue.pop_front() {
            if !std::mem::replace(&mut is_reached[cell], true) {
                farthest = farthest.max(steps);
                queue.extend(
                    Key::ALL.iter().filter_map(|&key| Some((floor.ahead(cell, key)?, steps + 1))),
                );
            }
        }
    }
    farthest
}

/// A reader stops at the first flaw, so only what comes before that counts.
pub fn of_text(problem: Problem, bytes: &[u8]) -> Vec<Magnitude> {
    let reading = by_reference::read(problem, bytes);
    let (line, column) = reading.flaw.map_or((0, 0), |flaw| (flaw.place.line, flaw.place.column));
    vec![
        ("cases read", reading.cases.len()),
        ("lines up to an error or a warning", line.max(reading.trailing_line.unwrap_or(0))),
        ("columns up to an error", column),
    ]
}

pub fn of_fen(bytes: &[u8]) -> Vec<Magnitude> {
    let text = String::from_utf8_lossy(bytes);
    let place = fen::first_error(&text).map_or(0, |index| index + 1);
    vec![("characters of a FEN up to an error", place)]
}
