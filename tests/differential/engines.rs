//! The general oracles get faulty and panicking engines. Each must name the difference, and give a
//! reproducer that fails again.

use super::assert_caught;
use duckcube::cube::{Key, Maze, Solver};
use duckcube::differential::oracle::{self, Authority, CubeEngine, Depth, DuckEngine};
use duckcube::differential::{Moves, OddMazes};
use duckcube::duck::{FenError, Game, Illegal, Kind, Move, Piece, Side, Square};
use std::cell::Cell;
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    NoCheck,
    Panics,
    Ghost,
    StuckTurn,
    NoCheckers,
    LosesAMove,
    AcceptsAll,
    NeverRefuses,
    WrongReason,
    Miscounts,
    Inconsistent,
    LaxFen,
    WritesNoTurn,
}

thread_local! {
    /// The oracles make their engines themselves, so an engine learns its fault from here.
    static PLANTED: Cell<Option<Fault>> = const { Cell::new(None) };
}

fn has(fault: Fault) -> bool {
    PLANTED.get() == Some(fault)
}

#[derive(Clone, Default)]
struct FaultyGame(Game);

impl DuckEngine for FaultyGame {
    fn answer(&mut self, command: [i32; 4]) -> String {
        let line = self.0.answer(command);
        assert!(!has(Fault::Panics) || !line.contains("yes"), "planted");
        match PLANTED.get() {
            Some(Fault::NoCheck) => line.replace("yes;no", "no;no"),
            Some(Fault::NeverRefuses) => line.replace("Invalid command", "fine"),
            _ => line,
        }
    }

    fn board(&self) -> ([Option<Piece>; 90], Side) {
        let (mut board, turn) = self.0.board();
        if has(Fault::Ghost) {
            board[0] = Some(Piece::new(Side::Red, Kind::Car));
        }
        (board, if has(Fault::StuckTurn) { Side::Red } else { turn })
    }

    fn checkers(&self) -> Vec<Square> {
        if has(Fault::NoCheckers) { vec![] } else { self.0.checkers() }
    }

    fn moves(&self) -> Vec<Move> {
        self.0.moves().split_off(usize::from(has(Fault::LosesAMove)))
    }

    fn accepts(&self, mv: Move) -> bool {
        has(Fault::AcceptsAll) || self.0.accepts(mv)
    }

    fn refusal(&self, mv: Move) -> Option<Illegal> {
        let reason = DuckEngine::refusal(&self.0, mv)?;
        Some(if has(Fault::WrongReason) { Illegal::WrongShape } else { reason })
    }

    fn perft_2(&self) -> u64 {
        self.0.perft_2() + u64::from(has(Fault::Miscounts))
    }

    fn cross_check(&self) -> Result<(), String> {
        if has(Fault::Inconsistent) { Err("planted".into()) } else { Ok(()) }
    }
}

impl FromStr for FaultyGame {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        if has(Fault::LaxFen) { fen.replace("kk", "k1").parse() } else { fen.parse() }
            .map(FaultyGame)
    }
}

impl fmt::Display for FaultyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fen = self.0.to_string();
        f.write_str(if has(Fault::WritesNoTurn) { fen.trim_end_matches(" w") } else { &fen })
    }
}

#[test]
fn the_game_oracle_stops_at_the_first_wrong_command() {
    let game = "6\n0 0 1 0\n9 4 8 4\n1 0 1 3\n6 0 5 0\n1 3 8 3\n9 0 8 0\n";
    for (fault, depth, words, commands) in [
        (Fault::NoCheck, Depth::Board, "command 5: the answer: got \"red car;NA;no;no\"", 5),
        (Fault::Panics, Depth::Board, "command 5: a panic: planted", 5),
        (Fault::Ghost, Depth::Board, "the piece on (0,0): got Some(red car), expected None", 1),
        (Fault::StuckTurn, Depth::Board, "the turn: got Red, expected Blue", 1),
        (Fault::NoCheckers, Depth::LegalMoves, "who gives check: got [], expected [(8, 3)]", 5),
        (Fault::LosesAMove, Depth::LegalMoves, "the list of legal moves", 1),
        (Fault::Inconsistent, Depth::LegalMoves, "command 1: planted", 1),
    ] {
        PLANTED.set(Some(fault));
        let check = |text: &str| oracle::game(FaultyGame::default, &text.parse().unwrap(), depth);
        assert_eq!(assert_caught(game, words, check).reproducer().lines().count(), 1 + commands);
    }
}

#[test]
fn the_position_oracle_tries_every_command() {
    let fen = "4k4/9/9/9/9/9/9/9/9/R3K4 w";
    for (fault, fen, words) in [
        (Fault::NoCheck, fen, "after 0 0 9 0, the answer"),
        (Fault::Panics, fen, "a panic: planted"),
        (Fault::Ghost, fen, "the piece on (0,0)"),
        (Fault::AcceptsAll, fen, "the command is legal"),
        (Fault::WrongReason, fen, "the reason for refusing"),
        (Fault::WritesNoTurn, fen, "the FEN, written back"),
        (Fault::Miscounts, fen, "perft 2"),
        (Fault::LaxFen, "kk7/9/9/9/9/9/9/9/9/K8 w", "the FEN is valid: got true, expected false"),
    ] {
        PLANTED.set(Some(fault));
        assert_caught(fen, words, |fen| oracle::position::<FaultyGame>(fen.as_bytes()));
    }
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
fn the_maze_oracle_measures_the_route_and_compares_the_reading() {
    let difference = |rows: &str| {
        let mazes = [vec![rows.to_string()]];
        oracle::mazes(&mut Dawdler, &mazes, Authority::Reference).unwrap_err().to_string()
    };
    assert!(difference("BBHH").contains("the length of the route: got Some(4), expected Some(3)"));

    // The reference has no limit on size, so it takes rows that the core refuses.
    let too_wide = format!("BBHH{}", ".".repeat(29));
    assert!(difference(&too_wide).contains("the rows are a maze: got false, expected true"));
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
struct AnswersOnly(FaultyGame);

impl DuckEngine for AnswersOnly {
    fn answer(&mut self, command: [i32; 4]) -> String {
        self.0.answer(command)
    }

    fn board(&self) -> ([Option<Piece>; 90], Side) {
        self.0.board()
    }
}

impl FromStr for AnswersOnly {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        fen.parse().map(AnswersOnly)
    }
}

impl fmt::Display for AnswersOnly {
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
    PLANTED.set(Some(Fault::NoCheckers));
    oracle::game(AnswersOnly::default, &moves, Depth::LegalMoves).unwrap();
    oracle::position::<AnswersOnly>(fen).unwrap();

    // What it does offer is still compared, on illegal commands too.
    PLANTED.set(Some(Fault::NoCheck));
    oracle::game(AnswersOnly::default, &moves, Depth::LegalMoves).unwrap_err();
    PLANTED.set(Some(Fault::NeverRefuses));
    oracle::position::<AnswersOnly>(fen).unwrap_err();
}
