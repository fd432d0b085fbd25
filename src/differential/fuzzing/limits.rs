//! Inputs at each limit of the formats and of the core, and one step to either side of it.
//!
//! Coverage does not lead a fuzzer to a limit, since the same code runs for 999 commands as for
//! three. Magnitudes lead it towards large inputs, but not to an exact number, and only slowly to
//! the worst mazes. So those are listed here.

use crate::differential::model::limits::{
    COORDINATES, COUNTS, SIDES, SPECIAL_CHARACTERS, WORD_LENGTHS,
};
use crate::differential::model::rows::{Rows, images, is_on_winding_passage, judge_text};
use crate::differential::{Target, by_reference};
use crate::judge::Problem;

/// The worst mazes known, which `benches/slow_mazes.rs` found. The first is a room that takes A*
/// just past its budget. The others have the longest answer and the longest search, at the
/// statement's size and at the core's.
const WORST_MAZES: [&str; 5] = [
    include_str!("../../../benches/workloads/slowest.in"),
    include_str!("../../../corpus/cube/longest-answer.in"),
    include_str!("../../../corpus/cube/most-states-1.in"),
    include_str!("../../../corpus/cube/lenient/longest-answer-32.in"),
    include_str!("../../../corpus/cube/lenient/most-states-32.in"),
];

/// The most rows or columns that the core takes.
const LARGEST_SIDE: usize = 32;

const COMMAND: &str = "0 0 1 0\n";
const SHORTEST_MAZE: &str = "1 4\nBBHH\n";
const WALLED_MAZE: &str = "3 6\n******\n*BBHH*\n******\n";

/// Texts at each documented limit of a text target's format, and on both sides of it. Some are
/// valid and some are not, and a few are over half a megabyte long.
///
/// [`Target::CubeLarge`] gets the mazes that strain the core most. The other typed targets have
/// none.
///
/// ```
/// use duckcube::differential::{Target, fuzzing};
///
/// for fen in fuzzing::texts_at_limits(Target::Fen) {
///     Target::Fen.check(fen.as_bytes())?;
/// }
/// # Ok::<(), duckcube::differential::Mismatch>(())
/// ```
pub fn texts_at_limits(target: Target) -> Vec<String> {
    match target {
        Target::CubeText => cube_texts(),
        Target::DuckText => duck_texts(),
        Target::Fen => fens(),
        Target::CubeLarge => extreme_mazes(),
        _ => Vec::new(),
    }
}

fn cube_texts() -> Vec<String> {
    let mut texts = with_each_count(WALLED_MAZE, SHORTEST_MAZE);
    texts.extend(with_each_number(&["1", "\n", "1", " ", "4", "\nBBHH\n"]));
    texts.extend(with_each_special_character("1\n1 5\nBB?HH\n"));
    texts.extend(with_each_special_character("1\n1 5\nB?B#HH\n"));
    texts.extend(with_each_special_character("1\n1? 4\nBBHH\n"));

    for side in SIDES {
        for (rows, columns) in [(side, 6), (6, side), (side, side)] {
            texts.push(format!("1\n{}", maze(rows, columns)));
        }
        // The fast path for rows is only taken if enough text follows.
        let row = format!("{:.<1$}", "BH", side.saturating_sub(2));
        texts.push(format!("3\n1 {side}\n{row}HB\n{WALLED_MAZE}\n{WALLED_MAZE}"));
    }
    for rows in ["BBH\nH.", "BB\nHH.", "BBB\nHH.", "BBH\nHH.", "B..\nHH.", "BB.\nH.."] {
        texts.push(format!("1\n2 3\n{rows}\n"));
        texts.push(format!("3\n2 3\n{rows}\n{WALLED_MAZE}{WALLED_MAZE}"));
    }
    for blank_lines in ["", "\n", "\n\n"] {
        texts.push(format!("1\n{blank_lines}{WALLED_MAZE}"));
        texts.push(format!("2\n{WALLED_MAZE}{blank_lines}{WALLED_MAZE}"));
    }

    let largest_maze = maze(22, 22);
    let largest_input = format!("100\n{}", [largest_maze.as_str(); 100].join("\n"));
    texts.push(format!("100\n{largest_maze}"));
    texts.push(format!("{largest_input}\n"));
    texts.push(largest_input);
    texts
}

/// A maze that is nearly all wall, and so quick to solve. Its marks lie just inside its last
/// corner.
fn maze(rows: usize, columns: usize) -> String {
    let mut cells = vec![vec!['*'; columns]; rows];
    let inside = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let is_inside = |index: usize, side: usize| side < 3 || (1..side - 1).contains(&index);
    let inside = inside.filter(|&(row, column)| is_inside(row, rows) && is_inside(column, columns));
    for ((row, column), mark) in inside.rev().zip("HHBB".chars()) {
        cells[row][column] = mark;
    }
    let lines: String = cells.iter().map(|row| String::from_iter(row) + "\n").collect();
    format!("{rows} {columns}\n{lines}")
}

/// A counter that wraps at 512, or a queue that is a little too short, needs a maze that random
/// walls never make.
fn extreme_mazes() -> Vec<String> {
    let mut mazes = vec![longest_passage(), largest_room()];
    for text in WORST_MAZES {
        mazes.extend(by_reference::mazes(&by_reference::read(Problem::Cube, text.as_bytes())));
    }
    // Each maze comes once before any comes again, turned or mirrored.
    let mut all: Vec<(usize, Rows)> =
        mazes.iter().flat_map(|maze| images(maze).into_iter().enumerate()).collect();
    all.sort_by_key(|&(turn, _)| turn);
    all.into_iter().map(|(_, image)| judge_text(&[image])).collect()
}

/// The balls are at one end of a passage that winds through every other row, and the holes at the
/// other end, over 512 cells away.
fn longest_passage() -> Rows {
    let tile =
        |row, column| if is_on_winding_passage(row, column, LARGEST_SIDE) { '.' } else { '*' };
    let row = |row| (0..LARGEST_SIDE).map(|column| tile(row, column)).collect();
    let mut rows: Rows = (0..LARGEST_SIDE).map(row).collect();
    rows[0].replace_range(..2, "BB");
    rows[LARGEST_SIDE - 2].replace_range(..2, "HH");
    rows
}

/// Every cell is open, and the balls start side by side in a corner, where they collide. The answer
/// is short, so this reaches the highest cell numbers without a long search.
fn largest_room() -> Rows {
    let mut rows = vec![".".repeat(LARGEST_SIDE); LARGEST_SIDE];
    rows[LARGEST_SIDE - 1].replace_range(LARGEST_SIDE - 2.., "BB");
    rows[LARGEST_SIDE - 4].replace_range(LARGEST_SIDE - 1.., "H");
    rows[LARGEST_SIDE - 3].replace_range(LARGEST_SIDE - 1.., "H");
    rows
}

fn duck_texts() -> Vec<String> {
    let mut texts = with_each_count(COMMAND, COMMAND);
    texts.extend(with_each_number(&["1", "\n", "0", " ", "0", " ", "1", " ", "0", "\n"]));
    // A single byte in these places leaves a line with the eight bytes of the fast path.
    for line in ["? 0 1 0\n", "0?0 1 0\n", "0 0 1 ?\n", "0 0 1 0?"] {
        texts.extend(with_each_special_character(&format!("3\n9 8 9 8\n{line}9 0 8 0\n")));
    }
    for line in ["0 0 1\n", "0 0 1 0 0\n"] {
        for count in 2..=4 {
            texts.push(format!("{count}\n{COMMAND}{line}{COMMAND}"));
        }
    }
    texts
}

/// Each count with that many cases, and with only one. Counts beyond 16 bits get the short case.
fn with_each_count(case: &str, short_case: &str) -> Vec<String> {
    let mut texts = Vec::new();
    for count in COUNTS {
        if count > usize::from(u16::MAX / 2) {
            texts.push(format!("{count}\n{short_case}"));
        } else {
            texts.push(format!("{count}\n{case}"));
            texts.push(format!("{count}\n{}", case.repeat(count)));
        }
    }
    let [.., largest] = COUNTS;
    texts.push(format!("{largest}\n{}", short_case.repeat(largest)));
    texts
}

/// The pieces are numbers and what follows them, in turn. Each number is changed in every way.
fn with_each_number(pieces: &[&str]) -> Vec<String> {
    let mut texts = Vec::new();
    for (index, number) in pieces.iter().enumerate().step_by(2) {
        let mut spellings = COORDINATES.map(|number| number.to_string()).to_vec();
        spellings.extend(WORD_LENGTHS.map(|length| format!("{number:0>length$}")));
        spellings.extend(["+", "-", "0"].map(|prefix| format!("{prefix}{number}")));
        for spelling in spellings {
            texts.push(pieces[..index].concat() + &spelling + &pieces[index + 1..].concat());
        }
    }
    texts
}

/// Each takes the place of the `?`.
fn with_each_special_character(text: &str) -> Vec<String> {
    SPECIAL_CHARACTERS.chars().map(|special| text.replace('?', &special.to_string())).collect()
}

fn fens() -> Vec<String> {
    let fen = |top: &str, bottom: &str| format!("{top}/9/9/9/9/9/9/{bottom} w");
    // Two rows with 15, 16 and 17 pieces, and with 0, 1 and 2 captains.
    let armies = [
        "ksssssss1/sssssss2",
        "ksssssss1/ssssssss1",
        "ksssssss1/sssssssss",
        "ssssssss1/ssssssssk",
        "s8/9",
        "k8/9",
        "k8/8k",
    ];
    let mut texts = Vec::new();
    for blue in armies {
        for red in armies {
            texts.push(fen(blue, &red.to_uppercase()));
        }
    }
    // Rows of 8, 9 and 10 squares, and boards of 9, 10 and 11 rows.
    for rows in ["8", "9", "91", "7s", "8s", "9s", "s9", "09", "45", "55", "9/9", ""] {
        texts.push(fen(&format!("k8/{rows}"), "9/8K"));
        texts.push(fen("k8/9", &format!("8K/{rows}")));
    }
    texts.push(fen("k8", "9/8K"));

    let grid = "k8/9/9/9/9/9/9/9/9/8K";
    for ending in ["", " ", "w", " b", " wb", " w-", " w - - 0 1", " b - - 0 9 x"] {
        texts.push(format!("{grid}{ending}"));
    }
    for pattern in [format!("?{grid}?w?"), format!("{grid} b ?"), format!("?{grid} x")] {
        texts.extend(with_each_special_character(&pattern));
    }
    texts
}
