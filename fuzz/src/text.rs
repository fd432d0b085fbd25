//! The input type and the mutator of the text targets.
//!
//! Byte by byte it would take minutes to spell a wide maze, a number at a limit or a text in
//! UTF-16. So half of the mutations are [`Step`]s that know the formats, and the rest are
//! libFuzzer's own.

use crate::{Dice, Limits, overwrite};
use duckcube::differential::model::limits::{
    COORDINATES, COUNTS, LINE_ENDS, SIDES, SPECIAL_CHARACTERS,
};
use duckcube::differential::model::rows::{judge_text, walled};
use duckcube::differential::{Profile, Target, by_reference, fuzzing};
use duckcube::judge::Problem;
use duckcube::judge::internal::STATEMENT_SIDE;
use libfuzzer_sys::arbitrary::{Arbitrary, Result, Unstructured};
use libfuzzer_sys::{Corpus, fuzzer_mutate};
use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

/// Raw bytes, which `cargo fuzz` shows as text and not as a list of numbers.
pub struct Text<'a>(pub &'a [u8]);

impl<'a> Arbitrary<'a> for Text<'a> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        bytes.bytes(bytes.len()).map(Text)
    }
}

impl Text<'_> {
    /// A long text is checked once and not kept, since it would slow every run that builds on it.
    pub fn kept_if_short(&self) -> Corpus {
        if self.0.len() <= LONGEST_TEXT { Corpus::Keep } else { Corpus::Reject }
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.0.split(|&byte| byte == b'\n');
        lines.try_for_each(|line| writeln!(f, "{}", line.escape_ascii()))
    }
}

/// The most bytes of a text that is built on. That is room for a maze of 33x33.
const LONGEST_TEXT: usize = 1200;

/// A custom mutator switches off libFuzzer's own slow growth of inputs, and this takes its place.
const MOST_GROWTH: usize = 40;

/// The most bytes of a typed input to start from.
const LONGEST_TYPED_INPUT: usize = 30;

/// One mutation in this many is a full-size text, which takes as long as a hundred short ones.
const FULL_SIZE_ODDS: usize = 200;

const LONG_NUMBER: &[&str] = &["00000000000000000000000000000000"];
const CUBE_WORDS: &[&str] =
    &["1 4\nBBHH\n", "3 6\n******\n*BBHH*\n******\n", "********", "........"];
const DUCK_WORDS: &[&str] = &["0 0 1 0\n", "9 8 8 8\n", "9 9 9 9\n", "0 "];
const FEN_WORDS: &[&str] = &["/9", "4k4/", "ssssssss", "SSSSSSSS", " w", " b - - 0 1"];

/// A change that knows something of the formats.
#[derive(Clone, Copy)]
enum Step {
    /// Starts afresh from a short input of the typed target.
    StartFromTypedInput,
    /// Starts afresh from a text at a limit, or beside one.
    StartAtLimit,
    /// Puts a limit, or one of its neighbours, in the place of a number.
    MoveNumberToLimit,
    /// Raises a number by a power of two, which a narrow integer would lose.
    AddHighBit,
    ChangeAllLineEnds,
    /// Changes some line ends, and adds a flaw.
    Damage,
    ChangeEncoding,
    InsertCharacter,
    InsertWord,
    /// Repeats a few bytes many times, which climbs far faster than inserting them one by one.
    Repeat,
    /// Puts one of its bytes in the place of another, everywhere.
    Substitute,
}

/// A step that is listed twice is taken twice as often.
const STEPS: &[Step] = &[
    Step::StartFromTypedInput,
    Step::StartAtLimit,
    Step::StartAtLimit,
    Step::MoveNumberToLimit,
    Step::AddHighBit,
    Step::ChangeAllLineEnds,
    Step::Damage,
    Step::Damage,
    Step::ChangeEncoding,
    Step::InsertCharacter,
    Step::InsertWord,
    Step::Repeat,
    Step::Substitute,
];

/// The mutator of a text target. It changes `data[..size]`, and returns the new size.
pub fn mutate_text(
    target: Target,
    data: &mut [u8],
    size: usize,
    max_size: usize,
    seed: u32,
) -> usize {
    let limits = Limits::of(target, LONGEST_TEXT);
    if let Some(input) = limits.untried() {
        return overwrite(data, max_size, input);
    }
    let dice = &mut Dice::new(seed);
    if target != Target::Fen && dice.below(FULL_SIZE_ODDS) == 0 {
        let valid = full_size_text(target.problem(), dice);
        return overwrite(data, max_size, &fuzzing::damage(valid.as_bytes(), seed.into()));
    }

    let max_size = max_size.min(size.max(LONGEST_TEXT));
    if seed.is_multiple_of(2) {
        return fuzzer_mutate(data, size, max_size.min(size + MOST_GROWTH));
    }
    let text = &data[..size];
    let text = match dice.pick(STEPS) {
        Step::StartFromTypedInput => typed_input(target, dice),
        Step::StartAtLimit => limits.any(dice),
        Step::MoveNumberToLimit => {
            let sizes = COUNTS.iter().chain(&SIDES).map(|&size| size as i64);
            let limit = *dice.pick(&Vec::from_iter(sizes.chain(COORDINATES)));
            change_number(text, dice, |_| limit)
        }
        Step::AddHighBit => {
            let bit = *dice.pick(&[1 << 8, 1 << 16, 1 << 32]);
            change_number(text, dice, |number| number.saturating_add(bit))
        }
        Step::ChangeAllLineEnds => {
            let lines: Vec<&[u8]> = text.split(|&byte| byte == b'\n').collect();
            lines.join(dice.pick(&LINE_ENDS).as_bytes())
        }
        Step::Damage => fuzzing::damage(text, seed.into()),
        Step::ChangeEncoding => change_encoding(text, dice),
        Step::InsertCharacter => {
            let character = *dice.pick(&Vec::from_iter(SPECIAL_CHARACTERS.chars()));
            insert(&character.to_string(), text, dice)
        }
        Step::InsertWord => {
            let words = *dice.pick(&[own_words(target), own_words(target), LONG_NUMBER]);
            let word = *dice.pick(words);
            insert(word, text, dice)
        }
        Step::Repeat => repeat(text, dice),
        Step::Substitute => substitute(text, dice),
    };
    overwrite(data, max_size, &text)
}

/// A valid input with the most cases that the statement allows.
fn full_size_text(problem: Problem, dice: &mut Dice) -> String {
    let count = problem.max_cases();
    match problem {
        Problem::Cube => judge_text(&Vec::from_iter((0..count).map(|_| mostly_wall(dice)))),
        Problem::Duck => {
            let game = Profile::mixed(problem).generate(dice.below(usize::MAX) as u64).to_string();
            let commands = by_reference::read(problem, game.as_bytes()).cases;
            format!("{count}\n{}", String::from_iter(commands.into_iter().cycle().take(count)))
        }
    }
}

/// A valid maze of any size, with so few open cells that the reference can answer a hundred.
fn mostly_wall(dice: &mut Dice) -> Vec<String> {
    const OPEN_TILES: &[u8] = b"BBHH....";
    let mut side = || 3 + dice.below(STATEMENT_SIDE - 4);
    let (rows, columns) = (side(), side());

    // The open cells lie together, in any order, so that some mazes have an answer.
    let mut tiles = vec![b'*'; rows * columns];
    let first = dice.below(tiles.len() - OPEN_TILES.len() + 1);
    for (nth, &tile) in OPEN_TILES.iter().enumerate() {
        tiles[first + nth] = tile;
        tiles.swap(first + nth, first + dice.below(nth + 1));
    }
    walled(&Vec::from_iter(tiles.chunks(columns).map(|row| row.escape_ascii().to_string())))
}

fn typed_input(target: Target, dice: &mut Dice) -> Vec<u8> {
    let typed = match target {
        Target::CubeText => Target::CubeMazes,
        Target::DuckText => Target::DuckMoves,
        _ => Target::DuckPosition,
    };
    let length = 1 + dice.below(LONGEST_TYPED_INPUT);
    typed.decode(&dice.bytes(length))
}

fn change_number(text: &[u8], dice: &mut Dice, change: impl Fn(i64) -> i64) -> Vec<u8> {
    let numbers = runs_of_digits(text);
    if numbers.is_empty() {
        return text.to_vec();
    }
    let digits = dice.pick(&numbers).clone();
    let number = String::from_utf8_lossy(&text[digits.clone()]).parse().unwrap_or(0);
    [&text[..digits.start], change(number).to_string().as_bytes(), &text[digits.end..]].concat()
}

fn runs_of_digits(text: &[u8]) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    let mut start = 0;
    for run in text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            runs.push(start..start + run.len());
        }
        start += run.len();
    }
    runs
}

/// UTF-8 or UTF-16, mostly with a byte order mark, and at times with a Ctrl-Z of one byte.
fn change_encoding(text: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mark = dice.pick(&["\u{feff}", "\u{feff}", "\u{feff}", ""]);
    let text = format!("{mark}{}", String::from_utf8_lossy(text));
    let mut bytes: Vec<u8> = match dice.below(3) {
        0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    };
    bytes.extend(dice.pick(&["", "", "\x1a"]).bytes());
    bytes
}

fn own_words(target: Target) -> &'static [&'static str] {
    match target {
        Target::CubeText => CUBE_WORDS,
        Target::DuckText => DUCK_WORDS,
        _ => FEN_WORDS,
    }
}

fn insert(word: &str, text: &[u8], dice: &mut Dice) -> Vec<u8> {
    let (front, back) = text.split_at(dice.below(text.len() + 1));
    [front, word.as_bytes(), back].concat()
}

fn repeat(text: &[u8], dice: &mut Dice) -> Vec<u8> {
    let (front, back) = text.split_at(dice.below(text.len() + 1));
    let piece = &back[..back.len().min(1 << dice.below(4))];
    let most_times = 1 << dice.below(LONGEST_TEXT.ilog2() as usize + 1);
    [front, &piece.repeat(dice.below(most_times)), back].concat()
}

fn substitute(text: &[u8], dice: &mut Dice) -> Vec<u8> {
    let kinds = Vec::from_iter(BTreeSet::from_iter(text.iter().chain(b" ")));
    let [old, new] = [**dice.pick(&kinds), **dice.pick(&kinds)];
    text.iter().map(|&byte| if byte == old { new } else { byte }).collect()
}
