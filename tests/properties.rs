//! Properties: claims that must hold for every input, each tried on a few hundred random ones.
//!
//! There are three kinds here. The first compares the core with the reference, through the same
//! oracles as the fuzz targets. The second needs no reference: a change to the input, such as a
//! mirror image, must have a known effect on the answer. The third is a round trip, such as printing
//! an input and reading it back.
//!
//! An argument such as `moves: Moves` is drawn from that type's own strategy. A failure is shrunk,
//! printed as judge text, and recorded in `properties.proptest-regressions`, which later runs try
//! first. The seed is fixed, so every run tries the same cases. To explore further, set
//! `PROPTEST_RNG_SEED` or `PROPTEST_CASES`.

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

/// The default settings, with a fixed seed unless the environment gives one.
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

/// Valid judge text of either problem.
fn any_input() -> impl Strategy<Value = (Problem, String)> {
    prop_oneof![
        any::<ValidMaze>().prop_map(|maze| (Problem::Cube, maze.to_string())),
        any::<Moves>().prop_map(|moves| (Problem::Duck, moves.to_string())),
    ]
}

fn answers(problem: Problem, text: impl AsRef<[u8]>) -> String {
    judge::solve_to_string(problem, text).unwrap()
}

#[derive(Clone, Debug)]
enum Edit {
    Overwrite(Index, u8),
    Insert(Index, u8),
}

/// Overwrites or inserts a few bytes, to get text that is almost right.
fn damaged(text: String, edits: Vec<Edit>) -> Vec<u8> {
    let mut bytes = text.into_bytes();
    for edit in edits {
        match edit {
            Edit::Overwrite(place, byte) => *place.get_mut(&mut bytes) = byte,
            Edit::Insert(place, byte) => bytes.insert(place.index(bytes.len()), byte),
        }
    }
    bytes
}

/// Up to two edits, half of them with a byte that means something in one of the formats.
fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let byte = prop_oneof![select(&b"019 \n\r*.BHb+-/kK"[..]), any::<u8>()];
    let edit = (any::<Index>(), byte, any::<bool>()).prop_map(|(place, byte, inserts)| {
        if inserts { Edit::Insert(place, byte) } else { Edit::Overwrite(place, byte) }
    });
    vec(edit, 0..3)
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

/// The same position with red and blue swapped, and the board upside down to match.
fn with_sides_swapped(fen: &str) -> String {
    let (board, turn) = fen.split_once(' ').unwrap();
    let upside_down = board.rsplit('/').collect::<Vec<_>>().join("/");
    let other_case = |letter: char| {
        if letter.is_uppercase() {
            letter.to_ascii_lowercase()
        } else {
            letter.to_ascii_uppercase()
        }
    };
    let board: String = upside_down.chars().map(other_case).collect();
    let turn = if turn == "w" { "b" } else { "w" };
    format!("{board} {turn}")
}

fn with_colour_names_swapped(line: &str) -> String {
    let between_reds = line.split("red").map(|part| part.replace("blue", "red"));
    between_reds.collect::<Vec<_>>().join("blue")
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
        // The "Sorry" line is no number, and so becomes `None`.
        let expected = reference::cube::solve(&valid.to_string()).unwrap().trim().parse().ok();
        let maze = Maze::from_rows(valid.rows())?;
        let mut scratch = scratch();
        prop_assert_eq!(breadth_first(&maze, &mut scratch)?, expected);
        prop_assert_eq!(Solver::new(&mut scratch).fewest_presses(&maze)?, expected);
    }

    #[test]
    fn core_equals_reference_on_odd_mazes_in_turn(odd: OddMazes) {
        // One solver answers them all, so that what a maze leaves behind can show.
        shipped::mazes(odd.mazes(), Authority::Reference)?;
    }

    #[test]
    fn parsers_equal_the_reference_on_damaged_text(
        (problem, text) in any_input(),
        edits in edits(),
    ) {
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
        let expected = answers(Problem::Cube, valid.to_string());
        for rows in [mirrored, turned] {
            let text = Input::Cube(vec![Maze::from_rows(&rows)?]).to_string();
            prop_assert_eq!(answers(Problem::Cube, text), expected.as_str());
        }
    }

    #[test]
    fn mirroring_a_game_keeps_its_answers(moves: Moves) {
        let commands = moves.commands().iter().map(|mv| mv.coordinates());
        let mirrored = commands.map(|[xs, ys, xt, yt]| [xs, 8 - ys, xt, 8 - yt]);
        let got = answers(Problem::Duck, Input::Duck(mirrored.collect()).to_string());
        prop_assert_eq!(got, answers(Problem::Duck, moves.to_string()));
    }

    #[test]
    fn swapping_colours_swaps_them_in_every_answer(position: Position) {
        let fen = position.to_string();
        let swapped: Game = with_sides_swapped(&fen).parse()?;
        let game: Game = fen.parse()?;
        prop_assert_eq!(game.perft(2), swapped.perft(2), "{}", fen);
        for mv in game.legal_moves() {
            let [xs, ys, xt, yt] = mv.coordinates();
            let upside_down = Move::from_coordinates([9 - xs, ys, 9 - xt, yt]).unwrap();
            let line = game.clone().play(mv)?.to_string();
            let swapped_line = swapped.clone().play(upside_down)?.to_string();
            prop_assert_eq!(line, with_colour_names_swapped(&swapped_line), "{} in {}", mv, fen);
        }
    }

    #[test]
    fn an_invalid_command_changes_nothing(position: Position) {
        let fen = position.to_string();
        let before: Game = fen.parse()?;
        let mut game = before.clone();
        for mv in Square::all().flat_map(|from| Square::all().map(move |to| Move { from, to })) {
            if !before.is_legal(mv) {
                prop_assert!(game.play(mv).is_err(), "{} in {}", mv, fen);
                prop_assert_eq!(&game, &before, "after {}", mv);
            }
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
        // The alternate form has a blank line between mazes, which the statement allows too.
        judge::validate(input.problem(), format!("{input:#}").as_bytes())?;
    }
}
