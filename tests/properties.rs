//! Properties over the harness's own generators. proptest supplies and shrinks the bytes;
//! a failure prints the judge text that they stand for.
//!
//! `PROPTEST_CASES` sets the number of cases, and `PROPTEST_RNG_SEED` the seed.

use duckcube::cube::Maze;
use duckcube::differential::{Profile, Target};
use duckcube::duck::{Game, Move, Square};
use duckcube::judge::{self, Input, Problem};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn seeded() -> ProptestConfig {
    let config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    match config.rng_seed {
        RngSeed::Random => ProptestConfig { rng_seed: RngSeed::Fixed(2019), ..config },
        _ => config,
    }
}

fn bytes(most: usize) -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), 0..most)
}

fn decoded(target: Target, most: usize) -> impl Strategy<Value = String> {
    bytes(most).prop_map(move |bytes| String::from_utf8(target.decode(&bytes)).unwrap())
}

fn any_input() -> impl Strategy<Value = (Problem, String)> {
    prop_oneof![
        (Just(Problem::Cube), decoded(Target::CubeMazes, 40)),
        (Just(Problem::Duck), decoded(Target::DuckMoves, 200)),
    ]
}

fn read(problem: Problem, text: &str) -> Input {
    Input::read(problem, text.as_bytes()).unwrap().0
}

fn answers(problem: Problem, text: impl AsRef<[u8]>) -> String {
    judge::solve_to_string(problem, text).unwrap()
}

/// Mirrors a maze top to bottom, and about its diagonal too if asked, which turns it.
fn transformed(maze: &Maze, turn: bool) -> Maze {
    let rows: Vec<String> = maze.to_string().lines().rev().map(String::from).collect();
    let column = |index| rows.iter().map(|row| &row[index..=index]).collect();
    Maze::from_rows(&if turn { (0..maze.columns()).map(column).collect() } else { rows }).unwrap()
}

/// Overwrites or inserts a few bytes, to get text that is almost right.
fn damaged(text: String, edits: Vec<(Index, u8, bool)>) -> Vec<u8> {
    let mut bytes = text.into_bytes();
    for (place, byte, insert) in edits {
        let place = place.index(bytes.len());
        bytes.splice(place..place + usize::from(!insert), [byte]);
    }
    bytes
}

fn edits() -> impl Strategy<Value = Vec<(Index, u8, bool)>> {
    let byte = prop_oneof![select(&b"019 \n\r*.BHb+-/kK"[..]), any::<u8>()];
    vec((any::<Index>(), byte, any::<bool>()), 0..3)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn core_equals_reference_on_games(bytes in bytes(900)) {
        Target::DuckMoves.check(&bytes)?;
    }

    #[test]
    fn core_equals_reference_on_positions(bytes in bytes(90)) {
        Target::DuckPosition.check(&bytes)?;
    }

    #[test]
    fn core_equals_reference_on_mazes(bytes in bytes(120)) {
        Target::CubeMazes.check(&bytes)?;
    }

    #[test]
    fn parsers_agree_on_damaged_judge_text((problem, text) in any_input(), edits in edits()) {
        let target = if problem == Problem::Cube { Target::CubeText } else { Target::DuckText };
        target.check(&damaged(text, edits))?;
    }

    #[test]
    fn parsers_agree_on_damaged_fen(fen in decoded(Target::DuckPosition, 90), edits in edits()) {
        Target::Fen.check(&damaged(fen, edits))?;
    }

    #[test]
    fn turning_or_mirroring_a_maze_keeps_its_answer(text in decoded(Target::CubeMazes, 600), turn: bool) {
        let Input::Cube(mazes) = read(Problem::Cube, &text) else { panic!("not mazes") };
        let moved = Input::Cube(mazes.iter().map(|maze| transformed(maze, turn)).collect());
        prop_assert_eq!(answers(Problem::Cube, moved.to_string()), answers(Problem::Cube, &text), "\n{}", text);
    }

    #[test]
    fn mirroring_a_game_keeps_its_answers(text in decoded(Target::DuckMoves, 900)) {
        let Input::Duck(commands) = read(Problem::Duck, &text) else { panic!("not a game") };
        let mirrored = Input::Duck(commands.iter().map(|&[a, b, c, d]| [a, 8 - b, c, 8 - d]).collect());
        prop_assert_eq!(answers(Problem::Duck, mirrored.to_string()), answers(Problem::Duck, &text), "\n{}", text);
    }

    #[test]
    fn swapping_colours_swaps_them_in_every_answer(fen in decoded(Target::DuckPosition, 90)) {
        let (board, turn) = fen.split_once(' ').unwrap();
        let other_case = |c: char| if c.is_alphabetic() { (c as u8 ^ 32) as char } else { c };
        let board: String = board.rsplit('/').collect::<Vec<_>>().join("/").chars().map(other_case).collect();
        let swapped: Game = format!("{board} {}", if turn == "w" { 'b' } else { 'w' }).parse()?;
        let game: Game = fen.parse()?;
        prop_assert_eq!(game.perft(2), swapped.perft(2), "{}", fen);
        for mv in game.legal_moves() {
            let [a, b, c, d] = mv.coordinates();
            let line = swapped.clone().play(Move::from_coordinates([9 - a, b, 9 - c, d]).unwrap())?.to_string();
            let line = line.replace("red", "?").replace("blue", "red").replace('?', "blue");
            prop_assert_eq!(game.clone().play(mv)?.to_string(), line, "{} in {}", mv, fen);
        }
    }

    #[test]
    fn an_invalid_command_changes_nothing(fen in decoded(Target::DuckPosition, 90)) {
        let before: Game = fen.parse()?;
        let mut game = before.clone();
        for mv in Square::all().flat_map(|from| Square::all().map(move |to| Move { from, to })) {
            prop_assert!(before.is_legal(mv) || (game.play(mv).is_err() && game == before), "{} in {}", mv, fen);
        }
    }

    #[test]
    fn fen_round_trips(fen in decoded(Target::DuckPosition, 90)) {
        prop_assert_eq!(fen.parse::<Game>()?.to_string(), fen);
    }

    #[test]
    fn judge_text_round_trips((problem, text) in any_input()) {
        prop_assert_eq!(read(problem, &text).to_string(), text);
    }

    #[test]
    fn harmless_reformatting_changes_no_answer(
        (problem, text) in any_input(),
        space in "[ \t\u{a0}\u{3000}]{1,3}",
        line_end in "[ \t]?(\n|\r\n|\r){1,2} ?",
        ending in "\x1a?",
        lower_case: bool,
        utf16: bool,
    ) {
        let mut messy = text.trim_end().replace(' ', &space).replace('\n', &line_end) + &ending;
        if lower_case {
            messy.make_ascii_lowercase();
        }
        let wide = format!("\u{feff}{messy}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let bytes: Vec<u8> = if utf16 { wide } else { messy.into() };
        prop_assert_eq!(answers(problem, bytes), answers(problem, &text), "\n{}", text);
    }

    #[test]
    fn an_encoded_input_decodes_to_itself(
        target in select(&[Target::DuckMoves, Target::DuckPosition, Target::CubeMazes][..]),
        bytes in bytes(300),
    ) {
        let text = target.decode(&bytes);
        let again = target.decode(&target.encode(&text).unwrap());
        prop_assert_eq!(String::from_utf8(again)?, String::from_utf8(text)?);
    }

    #[test]
    fn every_profile_generates_what_the_statement_allows(
        profile in select(Problem::ALL.into_iter().flat_map(Profile::all).collect::<Vec<_>>()),
        seed: u64,
    ) {
        let input = profile.generate(seed);
        prop_assert!(input.case_count() > 0);
        judge::validate(input.problem(), format!("{input:#}").as_bytes())?;
    }
}
