//! Input as people really bring it, and both sides of every limit.

use super::{Ran, SORRY, run};

const GAME: &str = "3\n0 0 1 0\n0 0 1 0\n9 4 8 4\n";
const GAME_ANSWERS: &str = "red car;NA;no;no\nInvalid command\nblue captain;NA;no;no\n";
const MAZES: &str = "2\n3 6\n******\n*BBHH*\n******\n3 7\n*******\n*BBH*H*\n*******\n";

/// Runs the core and the reference, which must behave alike.
#[track_caller]
fn solve(problem: &str, input: impl AsRef<[u8]>) -> Ran {
    let core = run(&format!("solve {problem}"), &input);
    assert_eq!(core, run(&format!("solve {problem} - --reference"), &input));
    core
}

fn forms(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(unit).collect()
    };
    let mut forms = vec![utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    let others = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.replace(' ', "\t"),
        text.replace(' ', "   "),
        text.replace('\n', " \n  "),
        text.replace(' ', "\u{a0}").replace('\n', "\u{3000}\n"),
        format!("\n{}", text.replace('\n', "\n\n\n")),
        text.trim_end().into(),
        format!("{text}\x1a"),
        format!("{}\x1a", text.trim_end()),
        format!("+{}", text.replace(' ', " +")),
        format!("0{}", text.replace(' ', " 0")),
        text.replace([' ', '\n'], "\n"),
        text.replace('\n', " "),
        text.to_lowercase(),
        format!("\u{feff}\u{feff}{text}"),
        text.replace(' ', "\u{200b} ").replace('B', "B\u{2060}"),
    ];
    forms.extend(others.into_iter().filter(|form| form != text).map(String::into_bytes));
    forms
}

#[test]
fn every_form_gives_the_clean_result_except_in_validate() {
    for (problem, text, answers) in
        [("duck", GAME, GAME_ANSWERS.into()), ("cube", MAZES, format!("3\n{SORRY}"))]
    {
        let [explain, validate] =
            ["explain", "validate"].map(|command| format!("{command} {problem}"));
        let explained = run(&explain, text).fine();
        assert_eq!(run(&validate, text).fine(), "");
        for form in forms(text) {
            assert_eq!(solve(problem, &form).fine(), answers, "{}", form.escape_ascii());
            assert_eq!(run(&explain, &form).fine(), explained);
            run(&validate, &form).says(1, "invalid: standard input: line ");
        }
    }
}

fn repeated(count: usize, case: &str) -> String {
    format!("{count}\n{}", case.repeat(count))
}

/// A maze of walls, with `BBHH` along its last inner row.
fn sized(rows: usize, columns: usize) -> String {
    let wall = "*".repeat(columns) + "\n";
    format!(
        "1\n{rows} {columns}\n{}{}BBHH*\n{wall}",
        wall.repeat(rows - 2),
        "*".repeat(columns - 5)
    )
}

#[test]
fn solve_goes_beyond_the_statement_and_validate_does_not() {
    let maze = "3 6\n******\n*BBHH*\n******\n";
    for (problem, within, beyond, answers, limit) in [
        (
            "duck",
            repeated(1000, "4 4 4 4\n"),
            repeated(1001, "4 4 4 4\n"),
            "Invalid command\n".repeat(1001),
            "0 to 1000",
        ),
        ("cube", repeated(100, maze), repeated(101, maze), "3\n".repeat(101), "0 to 100"),
        ("cube", sized(22, 22), sized(23, 22), "3\n".into(), "rows (from 1 to 22)"),
        ("cube", sized(22, 22), sized(22, 23), "3\n".into(), "columns (from 1 to 22)"),
        ("cube", sized(3, 6), "1\n1 4\nBBHH\n".into(), "3\n".into(), "a wall (*) on the border"),
        (
            "duck",
            repeated(1, "9 8 9 8\n"),
            repeated(1, "10 8 9 8\n"),
            "Invalid command\n".into(),
            "a row (from 0 to 9)",
        ),
        (
            "duck",
            repeated(1, "9 8 9 8\n"),
            repeated(1, "0 8 0 9\n"),
            "Invalid command\n".into(),
            "a column (from 0 to 8)",
        ),
        (
            "duck",
            repeated(0, ""),
            repeated(1, "0 0 -1 0\n"),
            "Invalid command\n".into(),
            "found \"-1\"",
        ),
    ] {
        run(&format!("validate {problem}"), within).fine();
        run(&format!("validate {problem}"), &beyond).says(1, limit);
        assert_eq!(solve(problem, beyond).fine(), answers);
    }
}

#[test]
fn validate_allows_one_blank_line_between_mazes_only() {
    let with_gap = |gap| run("validate cube", MAZES.replace("3 7", gap));
    with_gap("\n3 7").fine();
    with_gap("\n\n3 7").says(1, "line 7, column 1, maze 2: expected the number of rows");
    run("validate cube", MAZES.replace("3 6", "\n3 6")).says(1, "line 2, column 1");
    run("validate cube", format!("{MAZES}\n"))
        .says(1, "expected the end of the input, found a line end");
    run("validate cube", MAZES.replace("BBHH", "BB.H")).says(1, "found 2 B and 1 H");
}

#[test]
fn mazes_are_solved_up_to_32x32() {
    assert_eq!(solve("cube", sized(32, 32)).fine(), "3\n");
    // No rows follow: the size alone is refused.
    solve("cube", "1\n33 32\n").says(
        2,
        "line 2, column 1, maze 1: expected the number of rows (from 1 to the limit of 32)",
    );
    solve("cube", "1\n32 33\n").says(
        2,
        "line 2, column 4, maze 1: expected the number of columns (from 1 to the limit of 32)",
    );
    solve("cube", "1\n0 4\n").says(2, "found \"0\"");
}

#[test]
fn numbers_have_32_bits() {
    assert_eq!(solve("duck", "1\n2147483647 0 -2147483648 0").fine(), "Invalid command\n");
    solve("duck", "1\n2147483648 0 0 0")
        .says(2, "line 2, column 1, command 1: expected the coordinate xs (a 32-bit integer)");
    solve("duck", "1\n0 0 0 -2147483649").says(2, "line 2, column 7, command 1");
    solve("duck", "2147483647\n").says(2, "(2147483647 announced)");
    solve("duck", "2147483648\n").says(2, "expected the number of commands");
    assert_eq!(solve("duck", "0".repeat(64)).fine(), "");
    solve("duck", "0".repeat(65)).says(2, "found \"000000000000000000000000...\"");
}

#[test]
fn text_after_the_last_case_is_a_warning() {
    let ran = solve("duck", format!("{GAME}\n0 0 1 0\n"))
        .says(0, "warning: standard input: line 6: ignored");
    assert_eq!(ran.stdout, GAME_ANSWERS);
    solve("cube", format!("{MAZES}end"))
        .says(0, "line 10: ignored the text after the last announced maze");
}

#[test]
fn a_line_of_too_many_numbers_is_pointed_at() {
    solve("duck", "3\n0 0 1 0\n9 4 8 4 4\n1 0 2 0\n")
        .says(0, "input: line 3 has too few or too many");
    solve("duck", "3\n0 0 1\n9 4 8 4\n1 0 2 0\n").says(2, "line 2 has too few or too many");
}

#[test]
fn a_foreign_encoding_is_named() {
    let utf16: Vec<u8> = GAME.encode_utf16().flat_map(u16::to_le_bytes).collect();
    solve("duck", utf16).says(2, "UTF-16 without a byte order mark");
    solve("duck", GAME.replace('9', "９")).says(2, "full-width");
    solve("cube", MAZES.replace('B', "Ｂ")).says(2, "full-width");
    solve("duck", b"1\n0\xa1\xa10 1 0\n").says(2, "GBK");
}

#[test]
fn an_error_follows_the_answers_so_far_and_names_its_place() {
    let second_maze = |row: &str| MAZES.replace("*BBH*H*", row);
    for (problem, input, answers, error) in [
        (
            "duck",
            String::new(),
            "",
            "line 1, column 1: expected the number of commands (a 32-bit integer, 0 or more), found the end of the input",
        ),
        (
            "cube",
            format!("Sample Input\n{MAZES}"),
            "",
            "line 1, column 1: expected the number of mazes (a 32-bit integer, 0 or more), found \"Sample\"",
        ),
        (
            "cube",
            "-1".into(),
            "",
            "line 1, column 1: expected the number of mazes (a 32-bit integer, 0 or more), found \"-1\"",
        ),
        (
            "duck",
            "2\r\n0 0 1 0\r\n9\u{a0}4 \x1b[2J 4".into(),
            "red car;NA;no;no\n",
            "line 3, column 5, command 2: expected the coordinate xt (a 32-bit integer), found \"\\u{1b}[2J\"",
        ),
        (
            "duck",
            GAME.replacen('3', "4", 1),
            GAME_ANSWERS,
            "line 5, column 1, command 4: expected the coordinate xs (a 32-bit integer), found the end of the input (4 announced)",
        ),
        (
            "cube",
            second_maze("*BBHH*"),
            "3\n",
            "line 8, column 7, maze 2: expected a row of 7 cells, found only 6, \"*BBHH*\"",
        ),
        (
            "cube",
            second_maze("*BBHH..*"),
            "3\n",
            "line 8, column 8, maze 2: expected a row of 7 cells, found a longer one, \"*BBHH..*\"",
        ),
        (
            "cube",
            second_maze("*BBH#H*"),
            "3\n",
            "line 8, column 5, maze 2: expected a cell (one of * . B H), found '#'",
        ),
        (
            "cube",
            second_maze("*BBHBH*"),
            "3\n",
            "line 8, column 5, maze 2: expected two balls and two holes, found a third B",
        ),
        (
            "cube",
            second_maze("*BB..H*"),
            "3\n",
            "line 6, column 1, maze 2: expected two balls and two holes, found 2 B and 1 H",
        ),
        (
            "cube",
            "1\n3 6\n******\n".into(),
            "",
            "line 4, column 1, maze 1: expected a row of 6 cells, found the end of the input (1 announced)",
        ),
    ] {
        let expected = Ran {
            status: 2,
            stdout: answers.into(),
            stderr: format!("error: standard input: {error}\n"),
        };
        assert_eq!(solve(problem, input), expected);
    }
    solve("duck", b"1\n0 \xff").says(2, "found \"\u{fffd}\"");
}

#[test]
fn an_unreadable_file_is_named() {
    for command in ["solve duck", "validate cube", "explain cube", "corpus add duck"] {
        run(&format!("{command} missing.in"), "").says(2, "error: missing.in: cannot read");
        run(&format!("{command} src"), "").says(2, "error: src: cannot read");
    }
}
