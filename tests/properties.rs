//! Properties: claims that must hold for every input, each tried on many random ones.
//!
//! There are three kinds here. The first compares the core with the reference, through the same
//! oracles as the fuzz targets. The second needs no reference: a change to the input, such as a
//! mirror image, must have a known effect on the answer. The third is a round trip, such as
//! printing an input and reading it back.
//!
//! An argument such as `moves: Moves` is drawn from that type's own strategy. A failure is shrunk,
//! and prints the first difference and then the input as judge text. It is recorded in
//! `properties.proptest-regressions`, which later runs try first. The seed is fixed, so every run
//! tries the same cases. To explore further, set `PROPTEST_RNG_SEED` or `PROPTEST_CASES`.

mod dial;

use dial::dial;
use duckcube::cube::{Maze, Solver, breadth_first};
use duckcube::differential::oracle::{Authority, Compared, Depth, shipped};
use duckcube::differential::{Moves, OddMazes, Position, Profile, Target, ValidMaze, fuzzing};
use duckcube::duck::{Game, Move, Square};
use duckcube::judge::{self, Input, Problem};
use duckcube::reference;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{FileFailurePersistence, RngSeed, TestCaseResult};
use std::fmt;
use std::sync::LazyLock;

/// proptest's own settings, with a fixed seed and in the slow tier more cases, unless the
/// environment gives those.
fn seeded() -> ProptestConfig {
    let beside_this_file = FileFailurePersistence::WithSource("proptest-regressions");
    let mut config = ProptestConfig::with_failure_persistence(beside_this_file);
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = dial(config.cases, 4 * config.cases);
    }
    match config.rng_seed {
        RngSeed::Random => ProptestConfig { rng_seed: RngSeed::Fixed(2019), ..config },
        _ => config,
    }
}

/// An oracle's verdict. A mismatch's own copy of the input is dropped, since proptest prints one.
fn holds(compared: Compared) -> TestCaseResult {
    compared.map_err(|mismatch| TestCaseError::fail(mismatch.difference().to_string()))
}

/// Compares two texts, and names only the first line that differs.
fn same_lines(got: &str, expected: &str) -> TestCaseResult {
    let mut got_lines = got.split('\n');
    let mut expected_lines = expected.split('\n');
    for number in 1.. {
        match (got_lines.next(), expected_lines.next()) {
            (None, None) => break,
            (got, expected) => {
                prop_assert!(got == expected, "line {number}: got {got:?}, expected {expected:?}");
            }
        }
    }
    Ok(())
}

/// The input of a parser. It prints line by line, where a `String` or a `Vec<u8>` would not.
#[derive(Clone)]
struct Text {
    /// The fuzz target of the parser that it is for.
    target: Target,
    bytes: Vec<u8>,
}

impl Text {
    fn new(target: Target, text: impl ToString) -> Text {
        Text { target, bytes: text.to_string().into() }
    }

    fn problem(&self) -> Problem {
        self.target.problem()
    }

    /// For a text that has not been damaged.
    fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap()
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "for {}:", self.target.name())?;
        let mut lines = self.bytes.split(|&byte| byte == b'\n');
        lines.try_for_each(|line| write!(f, "\n{}", line.escape_ascii()))
    }
}

/// Valid judge text of either problem.
fn judge_text() -> impl Strategy<Value = Text> {
    prop_oneof![
        any::<ValidMaze>().prop_map(|maze| Text::new(Target::CubeText, maze)),
        any::<Moves>().prop_map(|moves| Text::new(Target::DuckText, moves)),
    ]
}

fn fen_text() -> impl Strategy<Value = Text> {
    any::<Position>().prop_map(|position| Text::new(Target::Fen, position))
}

fn answers(problem: Problem, text: impl AsRef<[u8]>) -> String {
    judge::solve_to_string(problem, text).unwrap()
}

/// Texts that are almost right: they have mixed line ends, and one flaw somewhere.
fn damaged(texts: impl Strategy<Value = Text>) -> impl Strategy<Value = Text> {
    let seeds = any::<u64>().no_shrink();
    (texts, seeds)
        .prop_map(|(text, seed)| Text { bytes: fuzzing::damage(&text.bytes, seed), ..text })
}

const TEXT_TARGETS: [Target; 3] = [Target::CubeText, Target::DuckText, Target::Fen];

/// The texts at the limits that are quick enough to check many times.
static SHORT_TEXTS: LazyLock<Vec<Text>> = LazyLock::new(|| {
    let texts_of = |target| {
        fuzzing::texts_at_limits(target).into_iter().map(move |text| Text::new(target, text))
    };
    TEXT_TARGETS.into_iter().flat_map(texts_of).filter(|text| text.bytes.len() < 1200).collect()
});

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
        same_lines(&got, &expected)?;
        // And in what no answer shows yet: the board, the reasons, the checks, the legal moves.
        holds(shipped::game(&moves, Depth::LegalMoves))?;
    }

    #[test]
    fn core_equals_reference_on_positions(position: Position) {
        let fen = position.to_string();
        prop_assert_eq!(&fen.parse::<Game>()?.to_string(), &fen);
        // Every command of every piece, played on both.
        holds(shipped::position(fen.as_bytes()))?;
    }

    #[test]
    fn core_equals_reference_on_a_valid_maze(valid: ValidMaze) {
        // The "Sorry" line is no number, and so becomes `None`.
        let expected = reference::cube::solve(&valid.to_string()).unwrap().trim().parse().ok();
        let maze = Maze::from_rows(valid.rows())?;
        let mut scratch = vec![0; Solver::scratch_words(maze.rows(), maze.columns())];
        prop_assert_eq!(breadth_first(&maze, &mut scratch)?, expected);
        prop_assert_eq!(Solver::new(&mut scratch).fewest_presses(&maze)?, expected);
        // And in what that answer does not show: the route, and the searches at any threshold.
        holds(shipped::mazes(&[valid.rows().to_vec()], Authority::BreadthFirst))?;
    }

    #[test]
    fn core_equals_reference_on_odd_mazes_in_turn(odd: OddMazes) {
        // One solver answers them all, so that what a maze leaves behind can show.
        holds(shipped::mazes(odd.mazes(), Authority::Reference))?;
    }

    #[test]
    fn parsers_equal_the_reference_on_damaged_text(text in damaged(judge_text())) {
        holds(shipped::text(text.problem(), &text.bytes))?;
    }

    #[test]
    fn parsers_equal_the_reference_on_damaged_fen(text in damaged(fen_text())) {
        holds(shipped::position(&text.bytes))?;
    }

    #[test]
    fn parsers_equal_the_reference_on_damaged_limits(text in damaged(select(&SHORT_TEXTS[..]))) {
        holds(text.target.check(&text.bytes))?;
    }

    #[test]
    fn turning_or_mirroring_a_maze_keeps_its_answer(valid: ValidMaze) {
        let mirrored: Vec<String> = valid.rows().iter().rev().cloned().collect();
        let column = |index| mirrored.iter().map(|row| &row[index..=index]).collect();
        let turned: Vec<String> = (0..mirrored[0].len()).map(column).collect();
        let expected = answers(Problem::Cube, valid.to_string());
        for rows in [mirrored, turned] {
            let text = Input::Cube(vec![Maze::from_rows(&rows)?]).to_string();
            same_lines(&answers(Problem::Cube, text), &expected)?;
        }
    }

    #[test]
    fn mirroring_a_game_keeps_its_answers(moves: Moves) {
        let commands = moves.commands().iter().map(|mv| mv.coordinates());
        let mirrored = commands.map(|[xs, ys, xt, yt]| [xs, 8 - ys, xt, 8 - yt]);
        let got = answers(Problem::Duck, Input::Duck(mirrored.collect()).to_string());
        same_lines(&got, &answers(Problem::Duck, moves.to_string()))?;
    }

    #[test]
    fn swapping_colours_swaps_them_in_every_answer(position: Position) {
        let fen = position.to_string();
        let swapped: Game = with_sides_swapped(&fen).parse()?;
        let game: Game = fen.parse()?;
        prop_assert_eq!(game.perft(2), swapped.perft(2), "perft 2");
        for mv in game.legal_moves() {
            let [xs, ys, xt, yt] = mv.coordinates();
            let upside_down = Move::from_coordinates([9 - xs, ys, 9 - xt, yt]).unwrap();
            let line = game.clone().play(mv)?.to_string();
            let swapped_line = swapped.clone().play(upside_down)?.to_string();
            prop_assert_eq!(line, with_colour_names_swapped(&swapped_line), "for {}", mv);
        }
    }

    #[test]
    fn an_invalid_command_changes_nothing(position: Position) {
        let before: Game = position.to_string().parse()?;
        let mut game = before.clone();
        for mv in Square::all().flat_map(|from| Square::all().map(move |to| Move { from, to })) {
            if !before.is_legal(mv) {
                prop_assert!(game.play(mv).is_err(), "{mv} is played, though it is not legal");
                prop_assert_eq!(&game, &before, "after {}", mv);
            }
        }
    }

    #[test]
    fn judge_text_round_trips(text in judge_text()) {
        let (input, _) = Input::read(text.problem(), &*text.bytes)?;
        same_lines(&input.to_string(), text.as_str())?;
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
        text in judge_text(),
        space in "[ \t\u{a0}\u{3000}]{1,3}",
        line_end in "[ \t]?(\n|\r\n|\r){1,2} ?",
        ending in "\x1a?",
        lower_case: bool,
        utf16: bool,
    ) {
        let clean = text.as_str();
        let mut messy = clean.trim_end().replace(' ', &space).replace('\n', &line_end) + &ending;
        if lower_case {
            messy.make_ascii_lowercase();
        }
        let wide = format!("\u{feff}{messy}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let bytes: Vec<u8> = if utf16 { wide } else { messy.into() };
        same_lines(&answers(text.problem(), bytes), &answers(text.problem(), clean))?;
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
