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

/// The text as Windows saves it in UTF-16: with a byte order mark and CRLF.
fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    marked.encode_utf16().flat_map(byte_order).collect()
}

/// Other ways to write a clean text, all of which mean the same.
fn forms(text: &str) -> Vec<Vec<u8>> {
    let mut forms = Vec::new();
    for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
        forms.push(utf16(text, byte_order));
    }
    let utf8_forms = [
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
    forms.extend(utf8_forms.into_iter().filter(|form| form != text).map(String::into_bytes));
    forms
}

#[test]
fn every_form_gives_the_clean_result_except_in_validate() {
    for (problem, text, answers) in
        [("duck", GAME, GAME_ANSWERS.into()), ("cube", MAZES, format!("3\n{SORRY}"))]
    {
        let explain = format!("explain {problem}");
        let validate = format!("validate {problem}");
        let explained = run(&explain, text).fine();
        assert_eq!(run(&validate, text).fine(), "");
        for form in forms(text) {
            assert_eq!(solve(problem, &form).fine(), answers, "{}", form.escape_ascii());
            assert_eq!(run(&explain, &form).fine(), explained);
            run(&validate, &form).says(1, "invalid: standard input: line ");
        }
    }
}

/// An input that holds the same case `count` times.
fn repeated(count: usize, case: &str) -> String {
    format!("{count}\n{}", case.repeat(count))
}

/// A maze of walls, with `BBHH` along its last inner row.
fn sized(rows: usize, columns: usize) -> String {
    let wall = "*".repeat(columns) + "\n";
    let upper_rows = wall.repeat(rows - 2);
    let left_cells = "*".repeat(columns - 5);
    format!("1\n{rows} {columns}\n{upper_rows}{left_cells}BBHH*\n{wall}")
}

/// One of the statement's limits, with an input on each side of it.
struct Limit<'a> {
    problem: &'a str,
    within: String,
    beyond: String,
    /// What `validate` says of the input beyond the limit.
    complaint: &'a str,
    /// What `solve` answers to it.
    answers: &'a str,
}

impl Limit<'_> {
    #[track_caller]
    fn binds_only_validate(self) {
        let validate = format!("validate {}", self.problem);
        run(&validate, self.within).fine();
        run(&validate, &self.beyond).says(1, self.complaint);
        assert_eq!(solve(self.problem, self.beyond).fine(), self.answers);
    }
}

#[test]
fn solve_goes_beyond_the_statement_and_validate_does_not() {
    let maze = "3 6\n******\n*BBHH*\n******\n";
    let invalid = "Invalid command\n";
    let limits = [
        Limit {
            problem: "duck",
            within: repeated(1000, "4 4 4 4\n"),
            beyond: repeated(1001, "4 4 4 4\n"),
            complaint: "0 to 1000",
            answers: &invalid.repeat(1001),
        },
        Limit {
            problem: "cube",
            within: repeated(100, maze),
            beyond: repeated(101, maze),
            complaint: "0 to 100",
            answers: &"3\n".repeat(101),
        },
        Limit {
            problem: "cube",
            within: sized(22, 22),
            beyond: sized(23, 22),
            complaint: "rows (from 1 to 22)",
            answers: "3\n",
        },
        Limit {
            problem: "cube",
            within: sized(22, 22),
            beyond: sized(22, 23),
            complaint: "columns (from 1 to 22)",
            answers: "3\n",
        },
        Limit {
            problem: "cube",
            within: sized(3, 6),
            beyond: repeated(1, "1 4\nBBHH\n"),
            complaint: "a wall (*) on the border",
            answers: "3\n",
        },
        Limit {
            problem: "duck",
            within: repeated(1, "9 8 9 8\n"),
            beyond: repeated(1, "10 8 9 8\n"),
            complaint: "a row (from 0 to 9)",
            answers: invalid,
        },
        Limit {
            problem: "duck",
            within: repeated(1, "9 8 9 8\n"),
            beyond: repeated(1, "0 8 0 9\n"),
            complaint: "a column (from 0 to 8)",
            answers: invalid,
        },
        Limit {
            problem: "duck",
            within: repeated(0, ""),
            beyond: repeated(1, "0 0 -1 0\n"),
            complaint: "found \"-1\"",
            answers: invalid,
        },
    ];
    for limit in limits {
        limit.binds_only_validate();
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
    let unmarked: Vec<u8> = GAME.encode_utf16().flat_map(u16::to_le_bytes).collect();
    solve("duck", unmarked).says(2, "UTF-16 without a byte order mark");
    solve("duck", GAME.replace('9', "９")).says(2, "full-width");
    solve("cube", MAZES.replace('B', "Ｂ")).says(2, "full-width");
    solve("duck", b"1\n0\xa1\xa10 1 0\n").says(2, "GBK");
}

/// Asserts that an input gets exactly these answers, and then exactly this error.
#[track_caller]
fn assert_refused(problem: &str, input: &str, answers: &str, error: &str) {
    let stderr = format!("error: standard input: {error}\n");
    assert_eq!(solve(problem, input), Ran { status: 2, stdout: answers.into(), stderr });
}

#[test]
fn an_error_follows_the_answers_so_far_and_names_its_place() {
    let second_maze = |row: &str| MAZES.replace("*BBH*H*", row);
    assert_refused(
        "duck",
        "",
        "",
        "line 1, column 1: expected the number of commands (a 32-bit integer, 0 or more), found the end of the input",
    );
    assert_refused(
        "cube",
        &format!("Sample Input\n{MAZES}"),
        "",
        "line 1, column 1: expected the number of mazes (a 32-bit integer, 0 or more), found \"Sample\"",
    );
    assert_refused(
        "cube",
        "-1",
        "",
        "line 1, column 1: expected the number of mazes (a 32-bit integer, 0 or more), found \"-1\"",
    );
    assert_refused(
        "duck",
        "2\r\n0 0 1 0\r\n9\u{a0}4 \x1b[2J 4",
        "red car;NA;no;no\n",
        "line 3, column 5, command 2: expected the coordinate xt (a 32-bit integer), found \"\\u{1b}[2J\"",
    );
    assert_refused(
        "duck",
        &GAME.replacen('3', "4", 1),
        GAME_ANSWERS,
        "line 5, column 1, command 4: expected the coordinate xs (a 32-bit integer), found the end of the input (4 announced)",
    );
    assert_refused(
        "cube",
        &second_maze("*BBHH*"),
        "3\n",
        "line 8, column 7, maze 2: expected a row of 7 cells, found only 6, \"*BBHH*\"",
    );
    assert_refused(
        "cube",
        &second_maze("*BBHH..*"),
        "3\n",
        "line 8, column 8, maze 2: expected a row of 7 cells, found a longer one, \"*BBHH..*\"",
    );
    assert_refused(
        "cube",
        &second_maze("*BBH#H*"),
        "3\n",
        "line 8, column 5, maze 2: expected a cell (one of * . B H), found '#'",
    );
    assert_refused(
        "cube",
        &second_maze("*BBHBH*"),
        "3\n",
        "line 8, column 5, maze 2: expected two balls and two holes, found a third B",
    );
    assert_refused(
        "cube",
        &second_maze("*BB..H*"),
        "3\n",
        "line 6, column 1, maze 2: expected two balls and two holes, found 2 B and 1 H",
    );
    assert_refused(
        "cube",
        "1\n3 6\n******\n",
        "",
        "line 4, column 1, maze 1: expected a row of 6 cells, found the end of the input (1 announced)",
    );
    solve("duck", b"1\n0 \xff").says(2, "found \"\u{fffd}\"");
}

#[test]
fn an_unreadable_file_is_named() {
    for command in ["solve duck", "validate cube", "explain cube", "corpus add duck"] {
        run(&format!("{command} missing.in"), "").says(2, "error: missing.in: cannot read");
    }
    for command in ["solve duck", "validate cube", "explain cube"] {
        run(&format!("{command} src"), "").says(2, "error: src: cannot read");
    }
    run("corpus add duck src", "").says(2, "error: no duck cases in src");
}
