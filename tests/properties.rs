//! Properties over typed inputs. A failure shrinks, prints as judge text, and is recorded in
//! `properties.proptest-regressions`, which later runs try first.
//!
//! `PROPTEST_CASES` sets the number of cases, and `PROPTEST_RNG_SEED` the seed.

use duckcube::cube::{Maze, Solver, breadth_first};
use duckcube::differential::oracle::{Authority, Depth, shipped};
use duckcube::differential::{Moves, OddMazes, Position, Profile, Target, ValidMaze, fuzzing};
use duckcube::duck::{Game, Move, Square};
use duckcube::judge::{self, Input, Problem};
use duckcube::reference;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{FileFailurePersistence, RngSeed};
use std::sync::LazyLock;

fn seeded() -> ProptestConfig {
    let beside_this_file = FileFailurePersistence::WithSource("proptest-regressions");
    let config = ProptestConfig::with_failure_persistence(beside_this_file);
    match config.rng_seed {
        RngSeed::Random => ProptestConfig { rng_seed: RngSeed::Fixed(2019), ..config },
        _ => config,
    }
}

fn scratch() -> Vec<u32> {
    vec![0; Solver::scratch_words(Maze::MAX_SIDE, Maze::MAX_SIDE)]
}

fn any_input() -> impl Strategy<Value = (Problem, String)> {
    prop_oneof![
        any::<ValidMaze>().prop_map(|maze| (Problem::Cube, maze.to_string())),
        any::<Moves>().prop_map(|moves| (Problem::Duck, moves.to_string())),
    ]
}

fn answers(problem: Problem, text: impl AsRef<[u8]>) -> String {
    judge::solve_to_string(problem, text).unwrap()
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

const TEXT_TARGETS: [Target; 3] = [Target::CubeText, Target::DuckText, Target::Fen];

/// The texts at the limits that are quick enough to check many times, each with its target.
static SHORT_TEXTS: LazyLock<Vec<(Target, String)>> = LazyLock::new(|| {
    let with_texts =
        |target| fuzzing::texts_at_limits(target).into_iter().map(move |text| (target, text));
    TEXT_TARGETS.into_iter().flat_map(with_texts).filter(|(_, text)| text.len() < 1200).collect()
});

/// A text in the other forms that editors save: with other line ends, and in UTF-16.
fn other_forms(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{text}");
    [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).chain([0x1A]).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ]
}

#[test]
fn parsers_equal_the_reference_at_every_limit() {
    for target in TEXT_TARGETS {
        for text in fuzzing::texts_at_limits(target) {
            target.check(text.as_bytes()).unwrap();
        }
    }
}

#[test]
fn parsers_equal_the_reference_at_the_limits_in_other_forms() {
    for (target, text) in SHORT_TEXTS.iter().filter(|(target, _)| *target != Target::Fen) {
        for form in other_forms(text) {
            target.check(&form).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn core_equals_reference_on_games(moves: Moves) {
        let text = moves.to_string();
        let expected = reference::duck::solve(&text).unwrap();
        let got = judge::solve_to_string(Problem::Duck, &text)?;
        prop_assert_eq!(got, expected);
        // And in what no answer shows yet: the board, the reasons, the checks, the legal moves.
        shipped::game(&moves, Depth::LegalMoves)?;
    }

    #[test]
    fn core_equals_reference_on_positions(position: Position) {
        let fen = position.to_string();
        prop_assert_eq!(&fen.parse::<Game>()?.to_string(), &fen);
        // Every command of every piece, played on both.
        shipped::position(fen.as_bytes())?;
    }

    #[test]
    fn core_equals_reference_on_a_valid_maze(valid: ValidMaze) {
        let expected = reference::cube::solve(&valid.to_string()).unwrap().trim().parse().ok();
        let (maze, mut scratch) = (Maze::from_rows(valid.rows())?, scratch());
        prop_assert_eq!(breadth_first(&maze, &mut scratch)?, expected);
        prop_assert_eq!(Solver::new(&mut scratch).fewest_presses(&maze)?, expected);
    }

    #[test]
    fn core_equals_reference_on_odd_mazes_in_turn(odd: OddMazes) {
        // One solver for all; the counts are compared, and the routes replayed.
        shipped::mazes(odd.mazes(), Authority::Reference)?;
    }

    #[test]
    fn parsers_equal_the_reference_on_damaged_text((problem, text) in any_input(), edits in edits()) {
        let bytes = damaged(text, edits);
        shipped::text(problem, &bytes)?;
    }

    #[test]
    fn parsers_equal_the_reference_on_damaged_fen(position: Position, edits in edits()) {
        shipped::position(&damaged(position.to_string(), edits))?;
    }

    #[test]
    fn parsers_equal_the_reference_on_damaged_limits(
        (target, text) in select(&SHORT_TEXTS[..]),
        edits in edits(),
    ) {
        target.check(&damaged(text, edits))?;
    }

    #[test]
    fn turning_or_mirroring_a_maze_keeps_its_answer(valid: ValidMaze) {
        let mirrored: Vec<String> = valid.rows().iter().rev().cloned().collect();
        let column = |index| mirrored.iter().map(|row| &row[index..=index]).collect();
        let turned: Vec<String> = (0..mirrored[0].len()).map(column).collect();
        for rows in [mirrored, turned] {
            let text = Input::Cube(vec![Maze::from_rows(&rows)?]).to_string();
            prop_assert_eq!(answers(Problem::Cube, text), answers(Problem::Cube, valid.to_string()));
        }
    }

    #[test]
    fn mirroring_a_game_keeps_its_answers(moves: Moves) {
        let commands = moves.commands().iter().map(|mv| mv.coordinates());
        let mirrored = Input::Duck(commands.map(|[a, b, c, d]| [a, 8 - b, c, 8 - d]).collect());
        prop_assert_eq!(answers(Problem::Duck, mirrored.to_string()), answers(Problem::Duck, moves.to_string()));
    }

    #[test]
    fn swapping_colours_swaps_them_in_every_answer(position: Position) {
        let fen = position.to_string();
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
    fn an_invalid_command_changes_nothing(position: Position) {
        let fen = position.to_string();
        let before: Game = fen.parse()?;
        let mut game = before.clone();
        for mv in Square::all().flat_map(|from| Square::all().map(move |to| Move { from, to })) {
            prop_assert!(before.is_legal(mv) || (game.play(mv).is_err() && game == before), "{} in {}", mv, fen);
        }
    }

    #[test]
    fn judge_text_round_trips((problem, text) in any_input()) {
        prop_assert_eq!(Input::read(problem, text.as_bytes())?.0.to_string(), text);
    }

    #[test]
    fn typed_inputs_parse_what_they_print(
        moves: Moves,
        position: Position,
        valid: ValidMaze,
        odd: OddMazes,
    ) {
        prop_assert_eq!(moves.to_string().parse(), Ok(moves));
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        prop_assert_eq!(valid.to_string().parse(), Ok(valid));
        prop_assert_eq!(odd.to_string().parse(), Ok(odd));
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
        target in select(Target::ALL),
        bytes in vec(any::<u8>(), 0..300),
    ) {
        let text = target.decode(&bytes);
        let again = target.decode(&target.encode(&text).unwrap());
        prop_assert_eq!(again.escape_ascii().to_string(), text.escape_ascii().to_string());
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
