//! The oracles can fail. Each gets faulty and panicking engines, and must name the difference
//! and give a reproducer that fails again.

use super::typed;
use duckcube::cube::{Key, Maze, Solver};
use duckcube::differential::oracle::{self, Authority, CubeEngine, Depth, DuckEngine};
use duckcube::differential::{Mismatch, Moves, OddMazes, Target};
use duckcube::duck::{FenError, Game, Kind, Move, Piece, Side, Square};
use duckcube::judge::{self, Error, Problem, TrailingText};
use std::fmt;
use std::io::Read;
use std::str::FromStr;

/// Asserts that `check` fails on `text` with these words, and just so on its own reproducer.
#[track_caller]
fn assert_caught(
    text: &str,
    words: &str,
    check: impl Fn(&str) -> Result<(), Mismatch>,
) -> Mismatch {
    let mismatch = check(text).unwrap_err();
    assert!(mismatch.difference().contains(words), "{mismatch}");
    assert_eq!(check(mismatch.reproducer()), Err(mismatch.clone()));
    mismatch
}

const NO_CHECK: u8 = 0;
const PANICS: u8 = 1;
const GHOST: u8 = 2;
const STUCK_TURN: u8 = 3;
const NO_CHECKERS: u8 = 4;
const LOSES_A_MOVE: u8 = 5;
const ACCEPTS_ALL: u8 = 6;
const MISCOUNTS: u8 = 7;
const LAX_FEN: u8 = 8;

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
        self.0.fmt(f)
    }
}

#[test]
fn the_game_oracle_stops_at_the_first_wrong_command() {
    fn caught<const FAULT: u8>(depth: Depth, words: &str, commands: usize) {
        let game = "6\n0 0 1 0\n9 4 8 4\n1 0 1 3\n6 0 5 0\n1 3 8 3\n9 0 8 0\n";
        let check = |text: &str| {
            oracle::game(
                FaultyGame::<FAULT>::default,
                &typed::<Moves>(Target::DuckMoves, text),
                depth,
            )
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
                let all: OddMazes = typed(Target::CubeMazes, text);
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

type Solved = Result<Option<TrailingText>, Error>;

/// The core's reader, on the text as `misread` leaves it.
fn misreading(misread: fn(&str) -> String) -> impl Fn(&str) -> Result<(), Mismatch> {
    move |text| {
        oracle::reader(Problem::Cube, text.as_bytes(), |input, output| -> Solved {
            judge::solve(
                Problem::Cube,
                misread(&std::io::read_to_string(input).unwrap()).as_bytes(),
                output,
            )
        })
    }
}

#[test]
fn the_text_oracle_knows_what_to_accept_and_what_to_refuse() {
    assert_caught(
        "1\n1 5\nBB#HH\n",
        "expected (Malformed",
        misreading(|text| text.replace('#', ".")),
    );
    let wide = format!("1\n1 23\nBBHH{}\n", ".".repeat(19));
    assert_caught(&wide, "got (Malformed", misreading(|text| text.replace(" 23", " 33")));
    assert_caught("0 more", "expected (TrailingText", misreading(|_| "0".into()));
    assert_caught("0", "a panic: planted", misreading(|_| panic!("planted")));
    for (text, words) in [("0\n", "got false"), ("0 \n", "got true")] {
        let validate = |text: &[u8]| {
            judge::validate(Problem::Duck, if text == b"0\n" { &b""[..] } else { b"0\n" })
        };
        assert_caught(text, words, |text| {
            oracle::validator(Problem::Duck, text.as_bytes(), validate)
        });
    }
}

#[test]
fn the_text_oracle_splits_the_text_and_crosses_the_buffers_edge() {
    let one_read = |text: &str| {
        oracle::reader(Problem::Duck, text.as_bytes(), |input, output| -> Solved {
            let mut buffer = vec![0; 1 << 20];
            let count = input.read(&mut buffer).unwrap();
            judge::solve(Problem::Duck, &buffer[..count], output)
        })
    };
    assert_caught("1\n0 0 1 0\n", "read in chunks of [1]", one_read);

    let one_buffer = |text: &str| {
        oracle::reader(Problem::Duck, text.as_bytes(), |input, output| {
            judge::solve(Problem::Duck, input.take(8192), output)
        })
    };
    let mut texts = (0..100).map(|n| format!("1\n0 0 1 {n}"));
    assert_caught(&texts.find(|text| one_buffer(text).is_err()).unwrap(), " blanks", one_buffer);
}
