//! The general oracles get faulty and panicking engines. Each must name the difference, and give a
//! reproducer that fails again.

use super::assert_caught;
use crate::cube::{Key, Maze, Solver};
use crate::differential::oracle::{self, Authority, CubeEngine, Depth, DuckEngine};
use crate::differential::{Moves, OddMazes};
use crate::duck::{FenError, Game, Kind, Move, Piece, Side, Square};
use crate::reference;
use std::fmt;
use std::str::FromStr;

/// The tests of this file, for the check that they leave out no comparison.
pub(super) const ALL: &[fn()] = &[
    the_game_oracle_stops_at_the_first_wrong_command,
    the_position_oracle_tries_every_command,
    the_maze_oracle_checks_the_count_and_replays_the_route,
    the_maze_oracle_checks_its_own_authority,
];

const NO_CHECK: u8 = 0;
const PANICS: u8 = 1;
const GHOST: u8 = 2;
const STUCK_TURN: u8 = 3;
const NO_CHECKERS: u8 = 4;
const LOSES_A_MOVE: u8 = 5;
const ACCEPTS_ALL: u8 = 6;
const MISCOUNTS: u8 = 7;
const LAX_FEN: u8 = 8;
const WRITES_NO_TURN: u8 = 9;

#[derive(Clone, Default)]
struct FaultyGame<const FAULT: u8>(Game);

impl<const FAULT: u8> DuckEngine for FaultyGame<FAULT> {
    fn answer(&mut self, command: [i32; 4]) -> String {
        let line = self.0.answer(command);
        assert!(FAULT != PANICS || !line.contains("yes"), "planted");
        if FAULT == NO_CHECK { line.replace("yes;no", "no;no") } else { line }
    }

    fn board(&self) -> ([Option<Piece>; 90], Side) {
        let (mut board, turn) = self.0.board();
        if FAULT == GHOST {
            board[0] = Some(Piece::new(Side::Red, Kind::Car));
        }
        (board, if FAULT == STUCK_TURN { Side::Red } else { turn })
    }

    fn checkers(&self) -> Vec<Square> {
        if FAULT == NO_CHECKERS { vec![] } else { self.0.checkers() }
    }

    fn moves(&self) -> Vec<Move> {
        self.0.moves().split_off(usize::from(FAULT == LOSES_A_MOVE))
    }

    fn accepts(&self, mv: Move) -> bool {
        FAULT == ACCEPTS_ALL || self.0.accepts(mv)
    }

    fn perft_2(&self) -> u64 {
        self.0.perft_2() + u64::from(FAULT == MISCOUNTS)
    }
}

impl<const FAULT: u8> FromStr for FaultyGame<FAULT> {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        if FAULT == LAX_FEN { fen.replace("kk", "k1").parse() } else { fen.parse() }.map(FaultyGame)
    }
}

impl<const FAULT: u8> fmt::Display for FaultyGame<FAULT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fen = self.0.to_string();
        f.write_str(if FAULT == WRITES_NO_TURN { fen.trim_end_matches(" w") } else { &fen })
    }
}

#[test]
fn the_game_oracle_stops_at_the_first_wrong_command() {
    fn caught<const FAULT: u8>(depth: Depth, words: &str, commands: usize) {
        let game = "6\n0 0 1 0\n9 4 8 4\n1 0 1 3\n6 0 5 0\n1 3 8 3\n9 0 8 0\n";
        let check = |text: &str| {
            oracle::game(FaultyGame::<FAULT>::default, &text.parse::<Moves>().unwrap(), depth)
        };
        assert_eq!(assert_caught(game, words, check).reproducer().lines().count(), 1 + commands);
    }
    caught::<NO_CHECK>(
        Depth::Board,
        "command 5: the answer: got \"red car;NA;no;no\", expected \"red car;NA;yes;no\"",
        5,
    );
    caught::<PANICS>(Depth::Board, "command 5: a panic: planted", 5);
    caught::<GHOST>(Depth::Board, "the piece on (0,0): got Some(red car), expected None", 1);
    caught::<STUCK_TURN>(Depth::Board, "the turn: got Red, expected Blue", 1);
    caught::<NO_CHECKERS>(Depth::LegalMoves, "who gives check: got [], expected [(8, 3)]", 5);
    caught::<LOSES_A_MOVE>(Depth::LegalMoves, "the list of legal moves", 1);
}

#[test]
fn the_position_oracle_tries_every_command() {
    fn caught<const FAULT: u8>(fen: &str, words: &str) {
        assert_caught(fen, words, |fen| oracle::position::<FaultyGame<FAULT>>(fen.as_bytes()));
    }
    let fen = "4k4/9/9/9/9/9/9/9/9/R3K4 w";
    caught::<NO_CHECK>(fen, "after 0 0 9 0, the answer");
    caught::<PANICS>(fen, "a panic: planted");
    caught::<GHOST>(fen, "the piece on (0,0)");
    caught::<ACCEPTS_ALL>(fen, "a command is legal");
    caught::<WRITES_NO_TURN>(fen, "the FEN, written back");
    caught::<MISCOUNTS>(fen, "perft 2");
    caught::<LAX_FEN>("kk7/9/9/9/9/9/9/9/9/K8 w", "the FEN is valid: got true, expected false");
}

/// The core, with its route passed through `spoil`, which also learns the maze's number.
struct FaultySolver {
    spoil: fn(usize, Vec<Key>) -> Vec<Key>,
    mazes: usize,
}

impl CubeEngine for FaultySolver {
    fn presses(&mut self, maze: &Maze) -> Option<usize> {
        self.mazes += 1;
        self.route(maze).map(|route| route.len())
    }

    fn route(&mut self, maze: &Maze) -> Option<Vec<Key>> {
        let route = Solver::new(&mut vec![0; Solver::scratch_words(4, 4)]).route(maze)?;
        Some((self.spoil)(self.mazes, route))
    }
}

#[test]
fn the_maze_oracle_checks_the_count_and_replays_the_route() {
    let text = "3\n2 2\nBH\nBH\n1 4\nBBHH\n1 4\nHHBB\n";
    for authority in [Authority::Reference, Authority::BreadthFirst] {
        let caught = |spoil, words, mazes: &str| {
            let check = |text: &str| {
                let all: OddMazes = text.parse().unwrap();
                oracle::mazes(&mut FaultySolver { spoil, mazes: 0 }, all.mazes(), authority)
            };
            assert!(assert_caught(text, words, check).reproducer().starts_with(mazes));
        };
        caught(
            |number, route| route.repeat(number),
            "maze 2: the fewest presses: got Some(6), expected Some(3)",
            "2\n",
        );
        caught(
            |_, route| vec![Key::Right; route.len()],
            "maze 3: the route drops both balls",
            "3\n",
        );
        caught(|_, _| panic!("planted"), "maze 1: a panic: planted", "1\n");
    }
}

/// The core's count, with a route that is one press too long.
struct Dawdler;

impl CubeEngine for Dawdler {
    fn presses(&mut self, maze: &Maze) -> Option<usize> {
        CountsOnly.presses(maze)
    }

    fn route(&mut self, maze: &Maze) -> Option<Vec<Key>> {
        Some(vec![Key::Right; self.presses(maze)? + 1])
    }
}

#[test]
fn the_maze_oracle_checks_its_own_authority() {
    let difference = |rows: &str| {
        let mazes = [vec![rows.to_string()]];
        oracle::mazes(&mut Dawdler, &mazes, Authority::Reference).unwrap_err().difference
    };
    assert!(difference("BBHH").contains("the length of the route: got Some(4), expected Some(3)"));

    // The reference has no limit on size, so it takes rows that the core refuses.
    let too_wide = format!("BBHH{}", ".".repeat(29));
    assert!(difference(&too_wide).contains("the rows are a maze: got false, expected true"));

    let maze = Maze::from_rows(&["BBHH"]).unwrap();
    let another = reference::cube::Maze::parse(&["BB.HH"]).unwrap();
    let expected = oracle::cube::expected_presses(&maze, &another, Authority::Reference);
    assert!(expected.is_err_and(|difference| difference.0.contains("breadth first: got Some(3)")));
}

/// An engine that offers no routes.
struct CountsOnly;

impl CubeEngine for CountsOnly {
    fn presses(&mut self, maze: &Maze) -> Option<usize> {
        Solver::new(&mut vec![0; Solver::scratch_words(4, 4)]).presses(maze)
    }
}

/// An engine that offers only the two methods that are required.
#[derive(Clone, Default)]
struct AnswersOnly<const FAULT: u8>(FaultyGame<FAULT>);

impl<const FAULT: u8> DuckEngine for AnswersOnly<FAULT> {
    fn answer(&mut self, command: [i32; 4]) -> String {
        let line = self.0.answer(command);
        if FAULT == ACCEPTS_ALL { line.replace("Invalid command", "fine") } else { line }
    }

    fn board(&self) -> ([Option<Piece>; 90], Side) {
        self.0.board()
    }
}

impl<const FAULT: u8> FromStr for AnswersOnly<FAULT> {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        fen.parse().map(AnswersOnly)
    }
}

impl<const FAULT: u8> fmt::Display for AnswersOnly<FAULT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[test]
fn what_an_engine_does_not_offer_is_not_compared() {
    let mazes: OddMazes = "2\n1 4\nBBHH\n2 3\nB*H\nB*H\n".parse().unwrap();
    oracle::mazes(&mut CountsOnly, mazes.mazes(), Authority::Reference).unwrap();

    // The fault is in `checkers`, which this engine keeps to itself.
    let moves: Moves = "5\n0 0 1 0\n9 4 8 4\n1 0 1 3\n6 0 5 0\n1 3 8 3\n".parse().unwrap();
    let fen = b"R3k4/9/9/9/9/9/9/9/9/4K4 w";
    oracle::game(AnswersOnly::<NO_CHECKERS>::default, &moves, Depth::LegalMoves).unwrap();
    oracle::position::<AnswersOnly<NO_CHECKERS>>(fen).unwrap();

    // What it does offer is still compared, on illegal commands too.
    oracle::game(AnswersOnly::<NO_CHECK>::default, &moves, Depth::LegalMoves).unwrap_err();
    oracle::position::<AnswersOnly<ACCEPTS_ALL>>(fen).unwrap_err();
}
